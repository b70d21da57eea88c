package combat

import "github.com/fateroll/fateroll/sim/harn"

// A Roll is a d100, and how it was read.
type Roll struct {
	// Sum is the ML with all its modifiers.
	Die, Sum int
	Level    harn.Level
	// Lowered says that a stun took a level off.
	Lowered bool
}

// EML is what the die was read against.
func (r Roll) EML() int { return harn.EML(r.Sum) }

func read(die, sum int, lowered bool) Roll {
	level := harn.LevelOf(die <= harn.EML(sum), harn.IsCritical(die))
	if lowered {
		level = max(harn.CF, level-1)
	}
	return Roll{die, sum, level, lowered}
}

// rollImpaired rolls a skill that injuries impair, in which the stunned are a level lower.
func (t *Trial) rollImpaired(u *Unit, sum int) Roll {
	return read(t.Dice.Roll(harn.D100), sum, u.stunned())
}

// testImpaired is rollImpaired for a test outside an exchange.
func (t *Trial) testImpaired(u *Unit, purpose Purpose, sum int) Roll {
	r := t.rollImpaired(u, sum)
	Emit(t, Tested{u, purpose, r})
	return r
}

// Test rolls a test that injuries do not impair.
func (t *Trial) Test(u *Unit, purpose Purpose, sum int) Roll {
	r := read(t.Dice.Roll(harn.D100), sum, false)
	Emit(t, Tested{u, purpose, r})
	return r
}
