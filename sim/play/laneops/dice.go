package laneops

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// RollDie rolls one die.
func RollDie(b *lanes.Builder, sides int) lanes.Var[int] { return lanes.Roll(b, 1, sides) }

// SortedD100 lists a d100's ordinary faces, then its critical ones. It is the
// same die, but each level is now one run of faces, found by comparing.
var SortedD100 = func() []int {
	faces := make([]int, harn.D100)
	for i := range faces {
		faces[i] = i + 1
	}
	slices.SortStableFunc(faces, func(a, b int) int { return int(harn.Grade(a, harn.D100) - harn.Grade(b, harn.D100)) })
	return faces
}()

// RollD100 rolls a d100 that will not be compared with another.
func RollD100(b *lanes.Builder) lanes.Var[int] { return lanes.RollFaces(b, SortedD100) }

// Grade reads a d100's level.
func Grade(die lanes.Var[int], eml int) lanes.Var[harn.Level] {
	return lanes.Map(die, func(roll int) harn.Level { return harn.Grade(roll, eml) })
}

// TestDice are those of a test. Only an opposed one has more than the first.
type TestDice struct{ Ours, Theirs, coin lanes.Var[int] }

// RollTest rolls the character's d100, then any opponent's unless it is given, then any coin.
// With inOrder, the character's can be compared with a number.
func RollTest(b *lanes.Builder, t harn.Test, inOrder bool, theirs *lanes.Var[int]) TestDice {
	d100 := func(inOrder bool) lanes.Var[int] {
		if inOrder {
			return RollDie(b, harn.D100)
		}
		return RollD100(b)
	}
	d := TestDice{d100(inOrder || t.BreaksTies()), lanes.Constant(b, 0), lanes.Constant(b, 1)}
	if theirs != nil {
		d.Theirs = *theirs
	} else if t.Opposed {
		d.Theirs = d100(t.BreaksTies())
	}
	if t.NeedsCoin() {
		d.coin = RollDie(b, harn.Coin)
	}
	return d
}

// Situation reads the dice, given the character's level.
func (d TestDice) Situation(b *lanes.Builder, t harn.Test, own lanes.Var[harn.Level]) lanes.Var[harn.Situation] {
	ahead := lanes.Constant(b, false)
	if t.BreaksTies() {
		ahead = lanes.Map2(lanes.Compare(d.Ours, d.Theirs), d.coin, t.Ahead)
	}
	return lanes.Map3(own, Grade(d.Theirs, t.OpponentEML), ahead, t.Situation)
}

// RollSituation rolls a test, and any opponent.
func RollSituation(b *lanes.Builder, t harn.Test) lanes.Var[harn.Situation] {
	d := RollTest(b, t, false, nil)
	return d.Situation(b, t, Grade(d.Ours, t.EML))
}

// rollLoneDie rolls a die that will not be compared with another.
func rollLoneDie(b *lanes.Builder, sides int) lanes.Var[int] {
	if sides == harn.D100 {
		return RollD100(b)
	}
	return RollDie(b, sides)
}

// RollFate rolls the Fate die and, under rules that reroll, the test's die again.
func RollFate(b *lanes.Builder, t harn.Test, bonus lanes.Var[int]) lanes.Var[harn.FateDice] {
	die := RollD100(b)
	again := lanes.Constant(b, harn.CF)
	if t.Table.Rerolls() {
		again = Grade(RollD100(b), t.EML)
	}
	return ReadFate(t, bonus, die, again)
}

// ReadFate reads a Fate Roll's dice.
func ReadFate(t harn.Test, bonus, die lanes.Var[int], again lanes.Var[harn.Level]) lanes.Var[harn.FateDice] {
	fate := lanes.Map2(bonus, die, func(bonus, roll int) harn.Level { return t.FateLevel(roll, bonus) })
	return lanes.Map2(fate, again, func(fate, again harn.Level) harn.FateDice {
		return harn.FateDice{Fate: fate, Again: again}
	})
}
