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

// rollSituation rolls the character's d100, then any opponent's, then any coin.
func rollSituation(b *lanes.Builder, t harn.Test) lanes.Var[harn.Situation] {
	if !t.BreaksTies() {
		own, opponent := grade(rollD100(b), t.EML), lanes.Constant(b, harn.CF)
		if t.Opposed {
			opponent = grade(rollD100(b), t.OpponentEML)
		}
		return lanes.Map3(own, opponent, lanes.Constant(b, false), t.Situation)
	}
	ours, theirs, coin := rollDie(b, harn.D100), rollDie(b, harn.D100), lanes.Constant(b, 1)
	if t.NeedsCoin() {
		coin = rollDie(b, harn.Coin)
	}
	ahead := lanes.Map2(lanes.Compare(ours, theirs), coin, t.Ahead)
	return lanes.Map3(grade(ours, t.EML), grade(theirs, t.OpponentEML), ahead, t.Situation)
}
