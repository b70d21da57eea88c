package analysis

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/play"
)

// A verdict is the expected score of the rest of the campaign after each
// choice, beyond the test's own score without Fate, and the best of them.
type verdict struct {
	values [harn.Spend + 1]float64
	best   harn.Choice
	// onCritical is Keep or Spend, whichever is better if a Fate Roll is made.
	onCritical harn.Choice
}

// weigh judges a situation in a state, given the worth of each state afterwards.
func (o *option) weigh(state int, pay payment, next []float64) verdict {
	stay, kept, paid := next[state], next[pay.kept], next[pay.paid]
	keep, spend := &o.choices[pay.bonus][harn.Keep], &o.choices[pay.bonus][harn.Spend]
	v := verdict{onCritical: harn.Keep}
	v.values[harn.Pass] = stay
	v.values[harn.Keep] = keep.gain + kept + float64(keep.lost*(paid-kept))
	v.values[harn.Spend] = spend.gain + kept + float64(spend.lost*(paid-kept))

	// A bolder choice must win by more than rounding.
	margin := float64(rounding * (math.Abs(o.baseScore) + math.Abs(stay) + math.Abs(spend.gain)))
	if v.values[harn.Spend] > v.values[harn.Keep]+margin {
		v.onCritical = harn.Spend
	}
	if v.values[v.onCritical] > stay+margin {
		v.best = v.onCritical
	}
	return v
}

// A watcher sees each test during backward induction, the last first, with the
// plan for each state and the worth of each state after it. Both are reused.
type watcher func(move harn.Move, plans []harn.Plan, next []float64)

// backward finds the best expected score of the campaign. watch may be nil.
func (m *model) backward(ctx context.Context, watch watcher) float64 {
	n := m.space.Size()
	next, now, plans := make([]float64, n), make([]float64, n), make([]harn.Plan, n)
	for state, h := range m.holdings {
		next[state] = m.Scoring.LeftoverPoint * float64(h.Points)
	}
	for move := range m.Backward() {
		if ctx.Err() != nil {
			return 0
		}
		if move.Action.Kind == harn.KindTest {
			m.testFor(move.Action).improve(now, plans, next)
			if watch != nil {
				watch(move, plans, next)
			}
		} else {
			clear(now)
			m.shiftFor(move.Action).each(m.space, func(from, to int, chance float64) { now[from] += float64(chance * next[to]) })
		}
		now, next = next, now
	}
	return tidy(next[m.space.Index(m.Start)])
}

// improve finds each state's best plan, and its worth before the test.
func (tm *testModel) improve(now []float64, plans []harn.Plan, next []float64) {
	for state, pay := range tm.payments {
		plan, gain := harn.Plan(0), 0.0
		for i := range tm.options {
			if o := &tm.options[i]; pay.usable && !o.barred {
				v := o.weigh(state, pay, next)
				plan = plan.With(o.situation, v.best)
				gain += float64(o.chance * (v.values[v.best] - next[state]))
			}
		}
		now[state], plans[state] = next[state]+(tm.baseScore+gain), plan
	}
}

// strategy finds optimal play. Far from the end of a campaign
// tactics repeat, and equal ones are shared.
func (m *model) strategy(ctx context.Context) harn.Strategy {
	strategy, known := make(harn.Strategy, m.Length()), map[string]*harn.Tactic{}
	var draft harn.Tactic
	var key []byte
	m.backward(ctx, func(move harn.Move, plans []harn.Plan, _ []float64) {
		draft.Plans, draft.ByState, key = draft.Plans[:0], draft.ByState[:0], key[:0]
		for _, plan := range plans {
			position := slices.Index(draft.Plans, plan)
			if position < 0 {
				position, draft.Plans = len(draft.Plans), append(draft.Plans, plan)
			}
			draft.ByState, key = append(draft.ByState, uint16(position)), binary.AppendUvarint(key, uint64(position))
		}
		for _, plan := range draft.Plans {
			key = binary.LittleEndian.AppendUint64(key, uint64(plan))
		}
		if known[string(key)] == nil {
			known[string(key)] = &harn.Tactic{Plans: slices.Clone(draft.Plans), ByState: slices.Clone(draft.ByState)}
		}
		strategy[move.Index] = known[string(key)]
	})
	return strategy
}

func (m *model) member(ctx context.Context) play.Member {
	if m.Policy != harn.Optimal {
		return play.Member{Campaign: m.Campaign}
	}
	return play.Member{Campaign: m.Campaign, Strategy: m.strategy(ctx)}
}

// solve plays the campaign exactly by the character's own policy.
func (m *model) solve(ctx context.Context) outlook { return m.forward(ctx, m.member(ctx).Strategy) }

// Members readies a scenario's characters for [play.Party], solving for those who play optimally.
func Members(ctx context.Context, s *scenarios.Scenario) ([]play.Member, error) {
	members := make([]play.Member, len(s.Characters))
	for i, character := range s.Characters {
		members[i] = modelOf(s, character).member(ctx)
	}
	return members, ctx.Err()
}
