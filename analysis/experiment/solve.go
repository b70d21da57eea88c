package experiment

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/sim/metric"
)

// An exactWant is a quantity of linear scenarios.
type exactWant struct {
	Quantity
	into *estimate.Figure
}

// A campaign is one character's part in a case.
type campaign struct {
	*Case
	seat int
}

// campaigns lists those that a term rests on.
func (t term) campaigns() (all []campaign) {
	for seat := range t.Scenario.Characters {
		if seat == t.seat || t.metric.Is(metric.Party) {
			all = append(all, campaign{t.Case, seat})
		}
	}
	return all
}

func (e *Experiment) wantExactly(q Quantity, into *estimate.Figure) {
	e.toSolve = append(e.toSolve, exactWant{q, into})
}

// A solution is a campaign's exact metrics.
type solution [metric.Count]estimate.Figure

// solve fills in the exact quantities, solving each campaign once.
func (e *Experiment) solve(ctx context.Context) error {
	wants := e.toSolve
	e.toSolve = nil
	var campaigns []campaign
	position := map[campaign]int{}
	for _, w := range wants {
		for _, t := range w.terms {
			for _, c := range t.campaigns() {
				if _, listed := position[c]; !listed {
					position[c] = len(campaigns)
					campaigns = append(campaigns, c)
				}
			}
		}
	}
	if err := e.admitCampaigns(ctx, campaigns); err != nil {
		return err
	}
	e.Announce(int64(len(campaigns)))
	progress := e.Options(0).Progress
	solutions, err := Gather(ctx, e.Settings, len(campaigns), func(i int) (s solution) {
		scenario := campaigns[i].Scenario
		outlook := ModelOf(scenario, scenario.Characters[campaigns[i].seat]).Solve(ctx)
		for _, m := range metric.Personal {
			s[m] = outlook.Of(m)
		}
		if progress != nil {
			progress(1)
		}
		return s
	})
	if err != nil {
		return err
	}
	for _, w := range wants {
		*w.into = w.exactly(func(c campaign) *solution { return &solutions[position[c]] })
	}
	return nil
}

func (e *Experiment) admitCampaigns(ctx context.Context, campaigns []campaign) error {
	loads, err := Gather(ctx, e.Settings, len(campaigns), func(i int) Load {
		s := campaigns[i].Scenario
		compiled := compile.Campaign(s, s.Characters[campaigns[i].seat])
		return LoadOf(compiled, compiled.Space())
	})
	workload := NewWorkload(e.Settings)
	workload.limits.Lines = 0 // No step is reported on.
	for i := 0; err == nil && i < len(loads); i++ {
		err = workload.Admit(loads[i])
	}
	return err
}

func (q Quantity) exactly(solutionOf func(campaign) *solution) estimate.Figure {
	var added, taken, gross float64
	for _, t := range q.terms {
		f := t.exactly(solutionOf)
		share := float64(f.Exact * float64(t.weight))
		if t.weight > 0 {
			added += share
		} else {
			taken -= share
		}
		gross += f.Gross
	}
	per := float64(q.per)
	difference := estimate.Difference(estimate.Tidy(added/per), estimate.Tidy(taken/per))
	return estimate.Figure{Exact: estimate.Tidy(difference), Gross: gross}
}

func (t term) exactly(solutionOf func(campaign) *solution) estimate.Figure {
	if t.metric != metric.AnyoneRanDry {
		return solutionOf(campaign{t.Case, t.seat})[t.metric]
	}
	var chances []float64
	for _, c := range t.campaigns() {
		chances = append(chances, solutionOf(c)[metric.RanDry].Exact)
	}
	return estimate.Figure{Exact: anyOf(chances)}
}
