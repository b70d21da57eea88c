package play

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A stock is all that a test can tell about a holding: whether it has a usable
// point, and what each charge would do to it.
type stock struct {
	usable bool
	after  [harn.Charges]delta
}

func (h holder) readStock(b *lanes.Builder, a *harn.Action) lanes.Var[stock] {
	charges, highestCost := a.Charges(), a.Test.Table.HighestCost()
	simplest := func(held harn.Holding) harn.Holding { return a.Simplest(held, highestCost) }
	return readStores(b, h, simplest, func(held harn.Holding) stock {
		s := stock{usable: a.Test.Bar == harn.NotBarred && held.Usable(a.Pools) > 0}
		for _, charge := range charges {
			s.after[charge.Index()] = deltaOf(held, a.After(held, charge))
		}
		return s
	})
}

// settle applies the charge of a test, in which Fate was called on only with a usable point.
func settle[T comparable](b *lanes.Builder, h holder, r *receipt, a *harn.Action, held lanes.Var[stock], played lanes.Var[T], chargeOf func(T) harn.Charge) {
	// Mostly a charge does the same to every stock that can meet it, which saves a lookup.
	var common [harn.Charges]delta
	alike := true
	for _, x := range played.Values() {
		charge, first := chargeOf(x), true
		for _, s := range held.Values() {
			if d := s.after[charge.Index()]; s.usable || !charge.Rolled {
				alike = alike && (first || d == common[charge.Index()])
				common[charge.Index()], first = d, false
			}
		}
	}
	if alike {
		applyDelta(b, h, r, played, func(x T) delta { return common[chargeOf(x).Index()] })
	} else {
		change := lanes.Map2(held, lanes.Map(played, chargeOf), func(s stock, charge harn.Charge) delta { return s.after[charge.Index()] })
		applyDelta(b, h, r, change, func(d delta) delta { return d })
	}
	if h.most.Bonus > 0 {
		changeBonus(b, h, lanes.Map(played, chargeOf), a.After)
	}
}

// A call is a player's decision, made before the Fate die is read.
type call struct {
	situation harn.Situation
	choice    harn.Choice
	denied    bool
}
