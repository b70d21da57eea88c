package laneops

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A Gift is the dice of a step that is not a test.
type Gift struct {
	Boon                lanes.Var[harn.Boon]
	OmenDice, PointDice []lanes.Var[int]
}

// RollGift rolls a step's dice in every trial. Where the guard is false, it gives nothing.
func RollGift(b *lanes.Builder, a *harn.Action, guard lanes.Var[bool]) (g Gift) {
	omens := lanes.Constant(b, harn.Omens{})
	for nth, sides := range a.OmenDice() {
		die := rollLoneDie(b, sides)
		g.OmenDice = append(g.OmenDice, die)
		omens = lanes.Map2(omens, lanes.Map(die, func(face int) int8 { return a.Omen(nth, face) }),
			func(o harn.Omens, omen int8) harn.Omens {
				o[nth] = omen
				return o
			})
	}
	g.Boon = Guarded(guard, lanes.Map(omens, a.Boon))
	count, sides := a.PointDice()
	for range count {
		g.PointDice = append(g.PointDice, RollDie(b, sides))
	}
	return g
}

// Guarded is v where the guard is true, and the zero value elsewhere.
func Guarded[T comparable](guard lanes.Var[bool], v lanes.Var[T]) lanes.Var[T] {
	return lanes.Map2(guard, v, func(taken bool, x T) (zero T) {
		if taken {
			return x
		}
		return zero
	})
}

// To gives the change for someone who holds so many points.
func (g Gift) To(b *lanes.Builder, points lanes.Var[int]) lanes.Var[Delta] {
	restored := lanes.Constant(b, 0)
	given := lanes.Map(g.Boon, func(boon harn.Boon) int { return boon.Dice })
	for i, die := range g.PointDice[:slices.Max(given.Values())] {
		restored = lanes.Map3(restored, given, lanes.Map2(die, points, harn.Restores),
			func(restored, given int, restores bool) int {
				return restored + harn.OneIf(i < given && restores)
			})
	}
	return lanes.Map3(points, g.Boon, restored, func(points int, boon harn.Boon, restored int) Delta {
		h := harn.Holding{Points: points}
		return deltaOf(h, h.Receive(boon, restored))
	})
}

// Receive applies a gift.
func (h Holder) Receive(b *lanes.Builder, g Gift, r *Receipt) {
	change := g.To(b, h.ReadPoints(b))
	applyDelta(b, h, r, change, func(d Delta) Delta { return d })
	changeBonus(b, h, g.Boon, func(held harn.Holding, boon harn.Boon) harn.Change { return held.Receive(boon, 0) })
}
