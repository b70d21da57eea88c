package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A gift is the dice of a step that is not a test.
type gift struct {
	boon                lanes.Var[harn.Boon]
	omenDice, pointDice []lanes.Var[int]
}

// rollGift rolls a step's dice in every trial. Where the guard is false, it gives nothing.
func rollGift(b *lanes.Builder, a *harn.Action, guard lanes.Var[bool]) (g gift) {
	omens := lanes.Constant(b, harn.Omens{})
	for nth, sides := range a.OmenDice() {
		die := rollLoneDie(b, sides)
		g.omenDice = append(g.omenDice, die)
		omens = lanes.Map2(omens, lanes.Map(die, func(face int) int8 { return a.Omen(nth, face) }), func(o harn.Omens, omen int8) harn.Omens {
			o[nth] = omen
			return o
		})
	}
	g.boon = guarded(guard, lanes.Map(omens, a.Boon))
	count, sides := a.PointDice()
	for range count {
		g.pointDice = append(g.pointDice, rollDie(b, sides))
	}
	return g
}

// guarded is v where the guard is true, and the zero value elsewhere.
func guarded[T comparable](guard lanes.Var[bool], v lanes.Var[T]) lanes.Var[T] {
	return lanes.Map2(guard, v, func(taken bool, x T) (zero T) {
		if taken {
			return x
		}
		return zero
	})
}

// to gives the change for someone who holds so many points.
func (g gift) to(b *lanes.Builder, points lanes.Var[int]) lanes.Var[delta] {
	restored, given := lanes.Constant(b, 0), lanes.Map(g.boon, func(boon harn.Boon) int { return boon.Dice })
	for i, die := range g.pointDice[:slices.Max(given.Values())] {
		restored = lanes.Map3(restored, given, lanes.Map2(die, points, harn.Restores), func(restored, given int, restores bool) int {
			return restored + harn.OneIf(i < given && restores)
		})
	}
	return lanes.Map3(points, g.boon, restored, func(points int, boon harn.Boon, restored int) delta {
		h := harn.Holding{Points: points}
		return deltaOf(h, h.Receive(boon, restored))
	})
}

// receive applies a gift.
func (h holder) receive(b *lanes.Builder, g gift, r *receipt) {
	change := g.to(b, h.readPoints(b))
	applyDelta(b, h, r, change, func(d delta) delta { return d })
	changeBonus(b, h, g.boon, func(held harn.Holding, boon harn.Boon) harn.Change { return held.Receive(boon, 0) })
}
