package analysis

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A countSet is a set of amounts of personal points.
type countSet [harn.MostPoints + 1]bool

// An adviceSheet lists optimal play test by test. A long run of tests has few
// different pieces of advice, so equal lists are shared.
type adviceSheet struct {
	adviser
	model     *model
	reachable map[int][]bool
	counts    map[countSet][]int
	recent    [][]ResultAdvice
}

// where lists the amounts of points for which something holds, with the rest of a holding.
func (s *adviceSheet) where(h harn.Holding, holds func(state int) bool) []int {
	var set countSet
	first := s.space.Index(h)
	for points := range s.mostPoints + 1 {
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
	for _, o := range s.model.testFor(action).options {
		r := resultAdvice(action.Test, o.situation)
		r.Roll = s.where(h, func(state int) bool { return plans[state].Choice(o.situation) != harn.Pass })
		r.Spend = s.where(h, func(state int) bool { return plans[state].Choice(o.situation) == harn.Spend })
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
		return Case{pools != start, bonus, s.results(move.Action, plans, h), s.where(h, func(state int) bool { return reachable[state] })}
	}
	first := inCase(start, 0)
	t := TestAdvice{
		Step: move.Number, Repeat: move.Repeat + 1, Times: move.Times, Label: s.scenario.Steps[move.Number-1].Label,
		Barred: move.Action.Test.Bar.String(), Results: first.Results,
	}
	_, t.Pooled = harn.Holding{Pools: start}.Pay(move.Action.Pools)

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
			if !sameAdvice(c.Results, usual) || c.PoolsSpent && bonus > 0 && !sameAdvice(c.Results, inCase(start, bonus).Results) {
				t.Cases = append(t.Cases, c)
			}
			if bonus == 0 {
				usual = c.Results
			}
		}
	}
	// The usual advice also stands wherever no case replaces it.
	t.Possible = s.where(harn.Holding{Pools: start}, func(state int) bool {
		amounts := s.space.MostPoints + 1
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

// reachable finds the states in which each test of a game session can be met,
// however the player has chosen so far. It is by the move's index.
func (m *model) reachable(ctx context.Context, session int) map[int][]bool {
	byMove, now := map[int][]bool{}, make([]bool, m.space.Size())
	now[m.space.Index(m.Start)] = true
	next := slices.Clone(now)
	for move := range m.Moves() {
		if move.Session > session || ctx.Err() != nil {
			break
		}
		clear(next)
		if move.Action.Kind == harn.KindTest {
			if move.Session == session {
				byMove[move.Index] = now
			}
			m.testFor(move.Action).reach(next, now)
		} else {
			m.shiftFor(move.Action).each(m.space, func(from, to int, _ float64) { next[to] = next[to] || now[from] })
		}
		if !slices.Equal(now, next) {
			now = slices.Clone(next)
		}
	}
	return byMove
}

func (tm *testModel) reach(next, now []bool) {
	for state, pay := range tm.payments {
		next[state] = next[state] || now[state]
		if now[state] && pay.usable && !tm.barred {
			next[pay.kept], next[pay.paid] = true, true
		}
	}
}
