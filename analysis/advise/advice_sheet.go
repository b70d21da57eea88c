package advise

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A countSet is a set of amounts of personal points.
type countSet [harn.MaxPoints + 1]bool

// An adviceSheet lists optimal play test by test. A long run of tests has few
// different pieces of advice, so equal lists are shared.
type adviceSheet struct {
	adviser
	ways      map[*harn.Action][]harn.Way
	reachable map[int][]bool
	counts    map[countSet][]int
	recent    [][]ResultAdvice
}

// where lists the amounts of points for which something holds, with the rest of a holding.
func (s *adviceSheet) where(h harn.Holding, holds func(state int) bool) []int {
	var set countSet
	first := s.space.Index(h)
	for points := range s.maxPoints + 1 {
		set[points] = holds(first + points)
	}
	if s.counts[set] == nil {
		list := []int{}
		for points, in := range set {
			if in {
				list = append(list, points)
			}
		}
		s.counts[set] = list
	}
	return s.counts[set]
}

func (s *adviceSheet) results(action *harn.Action, plans []harn.Plan, h harn.Holding) []ResultAdvice {
	var list []ResultAdvice
	if s.ways[action] == nil {
		s.ways[action] = action.Test.Ways()
	}
	for _, w := range s.ways[action] {
		r := resultAdvice(action.Test, w.Situation)
		r.Roll = s.where(h, func(state int) bool { return plans[state].Choice(w.Situation) != harn.Pass })
		r.Spend = s.where(h, func(state int) bool { return plans[state].Choice(w.Situation) == harn.Spend })
		list = append(list, r)
	}
	for _, earlier := range s.recent {
		if sameAdvice(earlier, list) {
			return earlier
		}
	}
	const remembered = 16
	s.recent = append(s.recent[max(0, len(s.recent)-remembered):], list)
	return list
}

func (s *adviceSheet) testAdvice(move harn.Move, plans []harn.Plan, mayHaveBonus bool) TestAdvice {
	start, reachable := s.campaign.Start.Pools, s.reachable[move.Index]
	inCase := func(pools harn.Pools, bonus int) Case {
		h := harn.Holding{Pools: pools, Bonus: bonus}
		return Case{
			pools != start, bonus, s.results(move.Action, plans, h),
			s.where(h, func(state int) bool { return reachable[state] }),
		}
	}
	first := inCase(start, 0)
	t := TestAdvice{
		Step: move.Number, Repeat: move.Repeat + 1, Times: move.Times, Label: s.scenario.Steps[move.Number-1].Label,
		Barred: move.Action.Test.Bar.String(), Results: first.Results,
	}
	t.Pooled = harn.Holding{Pools: start}.Usable(move.Action.Pools) > 0

	bonuses := harn.RuneBonuses[:1]
	if mayHaveBonus {
		bonuses = harn.RuneBonuses
	}
	for _, pools := range slices.Compact([]harn.Pools{start, spentPools(s.campaign)}) {
		usual := t.Results
		for _, bonus := range bonuses {
			c := first
			if pools != start || bonus > 0 {
				c = inCase(pools, bonus)
			}
			if !sameAdvice(c.Results, usual) ||
				c.PoolsSpent && bonus > 0 && !sameAdvice(c.Results, inCase(start, bonus).Results) {
				t.Cases = append(t.Cases, c)
			}
			if bonus == 0 {
				usual = c.Results
			}
		}
	}
	// The usual advice also stands wherever no case replaces it.
	t.Possible = s.where(harn.Holding{Pools: start}, func(state int) bool {
		amounts := s.space.MaxPoints + 1
		for other := state % amounts; other < len(reachable); other += amounts {
			if reachable[other] {
				return true
			}
		}
		return false
	})
	return t
}

// spentPools empties every pool that the campaign can draw on.
func spentPools(c *harn.Campaign) harn.Pools {
	pools := c.Start.Pools
	for _, step := range c.Steps {
		for i, applies := range step.Action.Pools {
			if applies {
				pools[i] = 0
			}
		}
	}
	return pools
}

func sameAdvice(a, b []ResultAdvice) bool {
	return slices.EqualFunc(a, b, func(a, b ResultAdvice) bool {
		return a.Alike(b) && slices.Equal(a.Roll, b.Roll) && slices.Equal(a.Spend, b.Spend)
	})
}
