package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

func rollDie(b *lanes.Builder, sides int) lanes.Var[int] { return lanes.Roll(b, 1, sides) }

// sortedD100 lists a d100's ordinary faces, then its critical ones. It is the
// same die, but each level is now one run of faces, found by comparing.
var sortedD100 = func() []int {
	faces := make([]int, harn.D100)
	for i := range faces {
		faces[i] = i + 1
	}
	slices.SortStableFunc(faces, func(a, b int) int { return int(harn.Grade(a, harn.D100) - harn.Grade(b, harn.D100)) })
	return faces
}()

// rollD100 rolls a d100 that will not be compared with another.
func rollD100(b *lanes.Builder) lanes.Var[int] { return lanes.RollFaces(b, sortedD100) }

func grade(die lanes.Var[int], eml int) lanes.Var[harn.Level] {
	return lanes.Map(die, func(roll int) harn.Level { return harn.Grade(roll, eml) })
}

// testDice are those of a test. Only an opposed one has more than the first.
type testDice struct{ ours, theirs, coin lanes.Var[int] }

// rollTest rolls the character's d100, then any opponent's unless it is given, then any coin.
// With inOrder, the character's can be compared with a number.
func rollTest(b *lanes.Builder, t harn.Test, inOrder bool, theirs *lanes.Var[int]) testDice {
	d100 := func(inOrder bool) lanes.Var[int] {
		if inOrder {
			return rollDie(b, harn.D100)
		}
		return rollD100(b)
	}
	d := testDice{d100(inOrder || t.BreaksTies()), lanes.Constant(b, 0), lanes.Constant(b, 1)}
	if theirs != nil {
		d.theirs = *theirs
	} else if t.Opposed {
		d.theirs = d100(t.BreaksTies())
	}
	if t.NeedsCoin() {
		d.coin = rollDie(b, harn.Coin)
	}
	return d
}

// situation reads the dice, given the character's level.
func (d testDice) situation(b *lanes.Builder, t harn.Test, own lanes.Var[harn.Level]) lanes.Var[harn.Situation] {
	ahead := lanes.Constant(b, false)
	if t.BreaksTies() {
		ahead = lanes.Map2(lanes.Compare(d.ours, d.theirs), d.coin, t.Ahead)
	}
	return lanes.Map3(own, grade(d.theirs, t.OpponentEML), ahead, t.Situation)
}

func rollSituation(b *lanes.Builder, t harn.Test) lanes.Var[harn.Situation] {
	d := rollTest(b, t, false, nil)
	return d.situation(b, t, grade(d.ours, t.EML))
}

// rollLoneDie rolls a die that will not be compared with another.
func rollLoneDie(b *lanes.Builder, sides int) lanes.Var[int] {
	if sides == harn.D100 {
		return rollD100(b)
	}
	return rollDie(b, sides)
}

// rollFate rolls the Fate die and, under rules that reroll, the test's die again.
func rollFate(b *lanes.Builder, t harn.Test, bonus lanes.Var[int]) lanes.Var[harn.FateDice] {
	die, again := rollD100(b), lanes.Constant(b, harn.CF)
	if t.Table.Rerolls() {
		again = grade(rollD100(b), t.EML)
	}
	return readFate(t, bonus, die, again)
}

func readFate(t harn.Test, bonus, die lanes.Var[int], again lanes.Var[harn.Level]) lanes.Var[harn.FateDice] {
	fate := lanes.Map2(bonus, die, func(bonus, roll int) harn.Level { return t.FateLevel(roll, bonus) })
	return lanes.Map2(fate, again, func(fate, again harn.Level) harn.FateDice { return harn.FateDice{Fate: fate, Again: again} })
}
