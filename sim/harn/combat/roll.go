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

// grades is [harn.Grade] by whether a stun impairs the test, the die, and whether that is within the sum.
var grades = func() (all [2 * stunned]uint8) {
	for die := 1; die <= harn.D100; die++ {
		for _, sum := range [...]int{die - 1, die} {
			level := harn.Grade(die, harn.EML(sum))
			all[gradeOf(0, die, sum)], all[gradeOf(stunned, die, sum)] = uint8(level), uint8(max(harn.CF, level-1))
		}
	}
	return all
}()

func gradeOf(s state, die, sum int) state {
	return s&stunned + 2*state(die-1) + state(die-1-sum)>>31
}

// read reads a d100 against an ML with all its modifiers.
func read(die, sum int) Roll { return readAs(0, die, sum) }

// readImpaired is read for a skill that injuries impair, in which the stunned are a level lower.
func (u *Unit) readImpaired(die, sum int) Roll { return readAs(u.state, die, sum) }

func readAs(s state, die, sum int) Roll {
	return Roll{int32(die), int32(sum), harn.Level(grades[gradeOf(s, die, sum)])}
}
