package guess

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/sim/metric"
)

// Tried is what the guesses do to an answer.
type Tried struct {
	// Guesses has the largest effect on a death first.
	Guesses []*Guess `json:"guesses"`
	Range   struct {
		Goal       Span `json:"goal"`
		GoalAlive  Span `json:"goal_alive"`
		AnyoneDied Span `json:"anyone_died"`
	} `json:"range"`
	GuessTrials int64 `json:"guess_trials"`
}

// A Span runs from the lowest of a figure to the highest, over the guesses and the file as written.
type Span struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// SpanOf is that of a chance over some guesses.
func SpanOf(m metric.Metric, asWritten float64, guesses []*Guess) Span {
	span := Span{asWritten, asWritten}
	for _, g := range guesses {
		value := estimate.Tidy(min(max(asWritten+g.Difference.Of(m).Estimate, 0), 1))
		span = Span{min(span.Low, value), max(span.High, value)}
	}
	return span
}

// SetRange works it out from the figures of the file as written.
func (t *Tried) SetRange(asWritten *experiment.PartyStats) {
	t.Range.Goal = SpanOf(metric.Goal, asWritten.Goal.Estimate, t.Guesses)
	t.Range.GoalAlive = SpanOf(metric.GoalAlive, asWritten.GoalAlive.Estimate, t.Guesses)
	t.Range.AnyoneDied = SpanOf(metric.AnyoneDied, asWritten.AnyoneDied.Estimate, t.Guesses)
}

// Try plays each guess on the dice of a case that has been played, and notes on each of its claims those that
// would turn it.
// It returns nil if nobody can be hurt.
func Try(
	ctx context.Context, e *experiment.Experiment, written *experiment.Case, claims []*experiment.Claim,
) (*Tried, error) {
	const mostTrials, runs = 20_000, 1
	if !written.Scenario.Wounds() {
		return nil, nil //nolint:nilnil // There is nothing to guess.
	}
	t := &Tried{Guesses: []*Guess{}}
	all := All(written.Scenario)
	var cases []*experiment.Case
	for _, g := range all {
		cases = append(cases, e.Case(written.Scenario.Changed(g.Changes...)))
	}
	if err := e.Identify(ctx, append(cases, written)...); err != nil {
		return nil, err
	}
	var moves [][]estimate.Figure
	for i, c := range cases {
		if c.PlaysLike(written) {
			continue
		}
		all[i].Difference = c.Headlines(written)
		t.Guesses = append(t.Guesses, all[i])
		moves = append(moves, make([]estimate.Figure, len(claims)))
		for n, claim := range claims {
			e.Want(c.Measure(claim.Metric, claim.Seat).Less(written.Measure(claim.Metric, claim.Seat)),
				&moves[len(moves)-1][n])
		}
	}
	t.GuessTrials = min(mostTrials, e.Trials)
	if e.Settings.Trials < 0 {
		t.GuessTrials = min(t.GuessTrials, e.Affordable(e.Allowance(runs)))
	}
	if err := e.Play(ctx, t.GuessTrials, e.Seed); err != nil {
		return nil, err
	}
	for n, claim := range claims {
		for i, g := range t.Guesses {
			move := moves[i][n]
			if move.Clears(0, 1) && claim.Holds(claim.Figure.Value()+move.Estimate, 0) != claim.Met {
				claim.TurnedBy = append(claim.TurnedBy, g.Name)
			}
		}
	}
	slices.SortStableFunc(t.Guesses, func(a, b *Guess) int {
		return cmp.Compare(math.Abs(b.Difference.AnyoneDied.Estimate), math.Abs(a.Difference.AnyoneDied.Estimate))
	})
	return t, nil
}
