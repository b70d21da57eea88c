package combat

import "github.com/fateroll/fateroll/sim/harn"

// A Roll is a d100, and how it was read.
type Roll struct {
	// Sum is the ML with all its modifiers. The two are narrow so that a Plea fits in registers.
	Die, Sum int32
	Level    harn.Level
}

// EML is what the die was read against.
func (r Roll) EML() int { return harn.EML(int(r.Sum)) }

// grades is [harn.Grade] by die, whether that is within the sum, and posture.
var grades = func() (all [128][2][postures]uint8) {
	for die := range harn.D100 + 1 {
		for within, sum := range [...]int{die - 1, die} {
			for s := range postures {
				all[die][within][s] = uint8(max(harn.CF, harn.Grade(die, harn.EML(sum))-harn.Level(harn.OneIf(s&stunned != 0))))
			}
		}
	}
	return all
}()

// read reads a d100 against an ML with all its modifiers.
func read(die, sum int) Roll { return readAs(0, die, sum) }

// readImpaired is read for a skill that injuries impair, in which the stunned are a level lower.
func (u *Unit) readImpaired(die, sum int) Roll { return readAs(u.state, die, sum) }

func readAs(s state, die, sum int) Roll {
	return Roll{int32(die), int32(sum), harn.Level(grades[die&127][uint64(die-sum-1)>>63][s%postures])}
}
