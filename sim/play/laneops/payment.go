package laneops

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A Stock is all that a test can tell about a holding: whether it has a usable
// point, and what each charge would do to it.
type Stock struct {
	Usable bool
	after  [harn.Charges]Delta
}

// ReadStock reads what could pay for a Fate Roll.
func (h Holder) ReadStock(b *lanes.Builder, a *harn.Action) lanes.Var[Stock] {
	charges := a.Charges()
	highestCost := a.Test.Table.HighestCost()
	simplest := func(held harn.Holding) harn.Holding { return a.Simplest(held, highestCost) }
	return ReadStores(b, h, simplest, func(held harn.Holding) Stock {
		s := Stock{Usable: a.Test.Bar == harn.NotBarred && held.Usable(a.Pools) > 0}
		for _, charge := range charges {
			s.after[charge.Index()] = deltaOf(held, a.After(held, charge))
		}
		return s
	})
}

// Settle applies the charge of a test, in which Fate was called on only with a usable point.
func Settle[T comparable](
	b *lanes.Builder, h Holder, r *Receipt, a *harn.Action, held lanes.Var[Stock], played lanes.Var[T],
	chargeOf func(T) harn.Charge,
) {
	// Mostly a charge does the same to every stock that can meet it, which saves a lookup.
	var common [harn.Charges]Delta
	alike := true
	for _, x := range played.Values() {
		charge, first := chargeOf(x), true
		for _, s := range held.Values() {
			if d := s.after[charge.Index()]; s.Usable || !charge.Rolled {
				alike = alike && (first || d == common[charge.Index()])
				common[charge.Index()], first = d, false
			}
		}
	}
	if alike {
		applyDelta(b, h, r, played, func(x T) Delta { return common[chargeOf(x).Index()] })
	} else {
		change := lanes.Map2(held, lanes.Map(played, chargeOf), func(s Stock, charge harn.Charge) Delta {
			return s.after[charge.Index()]
		})
		applyDelta(b, h, r, change, func(d Delta) Delta { return d })
	}
	if h.Most.Bonus > 0 {
		changeBonus(b, h, lanes.Map(played, chargeOf), a.After)
	}
}

// A Call is a player's decision, made before the Fate die is read.
type Call struct {
	Situation harn.Situation
	Choice    harn.Choice
	Denied    bool
}
