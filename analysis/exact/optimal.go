package exact

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Verdict is the expected score of the rest of the campaign after each
// choice, beyond the test's own score without Fate, and the best of them.
type Verdict struct {
	Values [harn.Spend + 1]float64
	Best   harn.Choice
	// OnCritical is Keep or Spend, whichever is better if a Fate Roll is made.
	OnCritical harn.Choice
}

// afterwards is the worth of the states to which a test can lead from one state.
type afterwards struct {
	// passed and rolled follow the two usual charges.
	passed, rolled float64
	// further has what each unusual charge adds to the usual one of its kind.
	further [harn.Charges]float64
}

func (tm *testModel) look(after *afterwards, state int, next []float64) {
	after.passed = next[tm.passed[state].to]
	after.rolled = next[tm.rolled[state].to]
	for _, i := range tm.unusual {
		usual := after.passed
		if tm.charges[i].Rolled {
			usual = after.rolled
		}
		after.further[i] = next[tm.payments[i][state].to] - usual
	}
}

// weigh judges a situation, for a waiting bonus at that position.
func (tm *testModel) weigh(v *Verdict, o *option, bonus int, after *afterwards) {
	choices := &o.choices[bonus]
	pass := after.passed
	keep := choices[harn.Keep].gain + after.rolled
	spend := choices[harn.Spend].gain + after.rolled
	for _, i := range tm.unusual {
		pass += float64(choices[harn.Pass].charges[i] * after.further[i])
		keep += float64(choices[harn.Keep].charges[i] * after.further[i])
		spend += float64(choices[harn.Spend].charges[i] * after.further[i])
	}
	*v = Verdict{OnCritical: harn.Keep}
	v.Values[harn.Pass] = pass
	v.Values[harn.Keep] = keep
	v.Values[harn.Spend] = spend
	// A bolder choice must win by more than rounding.
	margin := float64(
		estimate.Rounding * (math.Abs(o.baseScore) + math.Abs(after.passed) + math.Abs(choices[harn.Spend].gain)))
	if v.Values[harn.Spend] > v.Values[harn.Keep]+margin {
		v.OnCritical = harn.Spend
	}
	if v.Values[v.OnCritical] > v.Values[harn.Pass]+margin {
		v.Best = v.OnCritical
	}
}

// A DecisionPoint is a test as backward induction meets it. It holds only during the call that it is passed to.
type DecisionPoint struct {
	harn.Move
	// Plans are the best, by state.
	Plans []harn.Plan

	model *Model
	next  []float64
}

// Weigh judges a situation that the test can meet, for one who has a usable point.
func (c DecisionPoint) Weigh(h harn.Holding, s harn.Situation) (v Verdict) {
	tm := c.model.testFor(c.Action)
	var after afterwards
	tm.look(&after, c.model.space.Index(h), c.next)
	tm.weigh(&v, &tm.options[slices.IndexFunc(tm.options, func(o option) bool { return o.situation == s })],
		harn.BonusPosition(h.Bonus), &after)
	return v
}

// Best finds the best expected score of the campaign. watch, if not nil, sees each test, the last first.
func (m *Model) Best(ctx context.Context, watch func(DecisionPoint)) float64 {
	n := m.space.Size()
	next := make([]float64, n)
	now := make([]float64, n)
	plans := make([]harn.Plan, n)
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
				watch(DecisionPoint{move, plans, m, next})
			}
		} else {
			clear(now)
			m.shiftFor(move.Action).each(m.space, func(from, to int, chance float64) {
				now[from] += float64(chance * next[to])
			})
		}
		now, next = next, now
	}
	return estimate.Tidy(next[m.space.Index(m.Start)])
}

// improve finds each state's best plan, and its worth before the test.
func (tm *testModel) improve(now []float64, plans []harn.Plan, next []float64) {
	var after afterwards
	var v Verdict
	for state, own := range tm.passed {
		plan, gain := harn.Plan(0), 0.0
		tm.look(&after, state, next)
		for i := range tm.options {
			o := &tm.options[i]
			tm.weigh(&v, o, int(own.bonus), &after)
			if !own.canCall || o.barred {
				v.Best = harn.Pass
			}
			plan = plan.With(o.situation, v.Best)
			gain += float64(o.chance * (v.Values[v.Best] - next[state]))
		}
		now[state] = next[state] + (tm.baseScore + gain)
		plans[state] = plan
	}
}

// Strategy finds optimal play, or is nil for a fixed policy. Far from the end of a campaign
// tactics repeat, and equal ones are shared.
func (m *Model) Strategy(ctx context.Context) harn.Strategy {
	if m.Policy != harn.Optimal {
		return nil
	}
	strategy := make(harn.Strategy, m.Length())
	known := map[string]*harn.Tactic{}
	var draft harn.Tactic
	var key []byte
	m.Best(ctx, func(c DecisionPoint) {
		draft.Plans = draft.Plans[:0]
		draft.ByState = draft.ByState[:0]
		key = key[:0]
		for _, plan := range c.Plans {
			position := slices.Index(draft.Plans, plan)
			if position < 0 {
				position = len(draft.Plans)
				draft.Plans = append(draft.Plans, plan)
			}
			draft.ByState = append(draft.ByState, uint16(position))
			key = binary.AppendUvarint(key, uint64(position))
		}
		for _, plan := range draft.Plans {
			key = binary.LittleEndian.AppendUint64(key, uint64(plan))
		}
		if known[string(key)] == nil {
			known[string(key)] = &harn.Tactic{Plans: slices.Clone(draft.Plans), ByState: slices.Clone(draft.ByState)}
		}
		strategy[c.Index] = known[string(key)]
	})
	return strategy
}

// Solve plays the campaign by the character's own policy.
func (m *Model) Solve(ctx context.Context) Outlook { return m.Play(ctx, m.Strategy(ctx)) }

// Score is the score by the character's own policy.
func (m *Model) Score(ctx context.Context) float64 {
	if m.Policy == harn.Optimal {
		return m.Best(ctx, nil)
	}
	return m.Play(ctx, nil).metrics[metric.Score]
}
