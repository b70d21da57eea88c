// Package d10 works out the second game's rolls.
package d10

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/play"
	"github.com/fateroll/fateroll/sim/suspense"
)

// A Result is the answer of [D10]: one cell, or a list of them.
type Result struct {
	experiment.Sampling
	*Cell
	Cells []*Cell `json:"cells,omitempty"`
}

// All lists the one cell, or the many.
func (r Result) All() []*Cell { return experiment.OneOrMany(r.Cell, r.Cells) }

// A Cell is the odds of one action of the d10 system.
type Cell struct {
	Action suspense.Action `json:"-"`

	Kind      string                          `json:"kind"`
	Criticals string                          `json:"criticals"`
	Attribute int                             `json:"attribute"`
	Modifier  int                             `json:"modifier"`
	Ties      string                          `json:"ties,omitempty"`
	Against   *int                            `json:"against,omitempty"`
	Need      int                             `json:"need,omitempty"`
	MaxRolls  int                             `json:"most_rolls,omitempty"`
	Outcomes  estimate.Named[estimate.Figure] `json:"outcomes"`
	// Rolls is the mean number of rolls or rounds, and Lengths the chance of each number from 0.
	Rolls   *estimate.Figure  `json:"rolls,omitempty"`
	Lengths []estimate.Figure `json:"lengths,omitempty"`
	// CriticalBy is the exact chance that a critical has ended the action within each number of rounds.
	CriticalBy []float64 `json:"critical_by,omitempty"`
}

// D10 works out actions of the d10 system.
func D10(ctx context.Context, s experiment.Settings, actions ...suspense.Action) (Result, error) {
	if limit := s.Bounds().Cells; len(actions) > limit {
		return Result{}, fault.PastLimit.New("the lists make %d cells, past the limit of %d", len(actions), limit).
			Fix("shorten a list")
	}
	var rounds, work int64
	for _, a := range actions {
		states := max(1, a.Need)
		if a.Kind == suspense.Contest {
			states *= states
		}
		rounds += int64(a.Rounds())
		work += int64(a.Rounds() * states)
	}
	if limit := s.Bounds().RunWork * cheapStates; work > limit {
		return Result{}, fault.PastLimit.New("the lists are past the limit of %.0g states × rounds", float64(limit)).
			Fix("shorten one")
	}
	o, sampling, err := s.Plan(rounds)
	if err != nil {
		return Result{}, err
	}
	solved := make([]exact.D10Chances, len(actions))
	if err := s.Each(ctx, len(actions), func(i int) { solved[i] = exact.D10(ctx, actions[i]) }); err != nil {
		return Result{}, err
	}
	result := Result{Sampling: sampling}
	for i, a := range actions {
		var tally play.D10Tally
		if o.Trials > 0 {
			if tally, err = play.D10(ctx, o, a); err != nil {
				return Result{}, err
			}
			result.Agreement.Add(solved[i].Outcomes, tally.Outcomes)
		}
		result.Cells = append(result.Cells, d10Cell(a, solved[i], tally, o.Trials))
	}
	result.Cell, result.Cells = experiment.Split(result.Cells)
	return result, nil
}

func d10Cell(a suspense.Action, solved exact.D10Chances, tally play.D10Tally, trials int64) *Cell {
	c := &Cell{
		Action: a, Kind: a.Kind.String(), Criticals: a.Criticals.String(), Attribute: a.Attribute, Modifier: a.Modifier,
		Outcomes: estimate.Label(a.Kind.Outcomes(), estimate.Distribution(solved.Outcomes, tally.Outcomes, trials)),
	}
	if a.Kind == suspense.Roll {
		return c
	}
	if a.Kind == suspense.Contest {
		c.Against = &a.Against
		c.Ties = TiesNames[harn.OneIf(a.PlayOn)]
	}
	c.Need, c.MaxRolls = a.Need, a.Rolls
	c.Rolls = &estimate.Figure{
		Exact: estimate.Tidy(exact.MeanOf(solved.Lengths)), Simulated: estimate.HistogramMean(tally.Rounds),
	}
	c.Lengths = estimate.Distribution(experiment.Possible(solved.Lengths), tally.Rounds, trials)
	soFar := 0.0
	for _, p := range solved.Criticals[:len(c.Lengths)] {
		soFar += p
		c.CriticalBy = append(c.CriticalBy, estimate.Chance(soFar, true))
	}
	return c
}

// TiesNames says what a contest does when both sides reach the need together: without PlayOn, and with it.
var TiesNames = []string{"draw", "play-on"}

// cheapStates is how many of an action's states cost as much as one of a campaign's.
const cheapStates = 10
