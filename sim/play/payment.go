package play

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A stock is all that a test can tell about a holding: whether it has a usable
// point, and what each toll would do to it.
type stock struct {
	usable bool
	after  [harn.Tolls]delta
}

func (h holder) readStock(b *lanes.Builder, a *harn.Action) lanes.Var[stock] {
	tolls, highestCost := a.Tolls(), a.Test.Table.HighestCost()
	essence := func(held harn.Holding) harn.Holding { return a.Essence(held, highestCost) }
	return readStores(b, h, essence, func(held harn.Holding) stock {
		s := stock{usable: a.Test.Bar == harn.NotBarred && held.Usable(a.Pools) > 0}
		for _, toll := range tolls {
			s.after[toll.Index()] = deltaOf(held, a.After(held, toll))
		}
		return s
	})
}

// settle applies the toll of a test, in which Fate was called on only with a usable point.
func settle[T comparable](b *lanes.Builder, h holder, r *receipt, a *harn.Action, held lanes.Var[stock], played lanes.Var[T], tollOf func(T) harn.Toll) {
	// Mostly a toll does the same to every stock that can meet it, which saves a lookup.
	var common [harn.Tolls]delta
	alike := true
	for _, x := range played.Values() {
		toll, first := tollOf(x), true
		for _, s := range held.Values() {
			if d := s.after[toll.Index()]; s.usable || !toll.Rolled {
				alike = alike && (first || d == common[toll.Index()])
				common[toll.Index()], first = d, false
			}
		}
	}
	if alike {
		applyDelta(b, h, r, played, func(x T) delta { return common[tollOf(x).Index()] })
	} else {
		change := lanes.Map2(held, lanes.Map(played, tollOf), func(s stock, toll harn.Toll) delta { return s.after[toll.Index()] })
		applyDelta(b, h, r, change, func(d delta) delta { return d })
	}
	if h.most.Bonus > 0 {
		changeBonus(b, h, lanes.Map(played, tollOf), a.After)
	}
}
