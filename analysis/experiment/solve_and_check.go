package experiment

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A checkedWant is all the figures of a linear scenario: exact, with estimates from rolled dice beside them.
type checkedWant struct {
	scenario *model.Scenario
	*Solved
}

func (e *Experiment) wantSolved(s *model.Scenario) *Solved {
	e.fail(e.load.AdmitAll(s))
	w := &checkedWant{s, &Solved{}}
	e.toCheck = append(e.toCheck, w)
	return w.Solved
}

func (e *Experiment) solveAndCheck(ctx context.Context) error {
	wants := e.toCheck
	e.toCheck = nil
	if wants == nil {
		return nil
	}
	options, sampling, err := e.Settings.Plan(e.load.Tests)
	for i := 0; err == nil && i < len(wants); i++ {
		// Cases meet the same dice, so only the last joins the test of agreement.
		sampling.Agreement, err = wants[i].fill(ctx, e.Settings, options)
	}
	e.Sampling = sampling
	return err
}

func (w *checkedWant) fill(
	ctx context.Context, s Settings, options sim.Options,
) (agreement estimate.Agreement, err error) {
	party := w.scenario.Characters
	members := make([]play.Member, len(party))
	outlooks := make([]exact.Outlook, len(party))
	w.Everyone = make([]CharacterOutcome, len(party))
	err = s.Each(ctx, len(party), func(i int) {
		m := ModelOf(w.scenario, party[i])
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
		outlooks[i] = m.Play(ctx, members[i].Strategy)
		score := outlooks[i].Of(metric.Score).Exact
		w.Everyone[i] = CharacterOutcome{Name: m.Name, Policy: m.Policy.String(), OptimalScore: score}
		if m.Policy != harn.Optimal {
			w.Everyone[i].OptimalScore = estimate.Tidy(score + estimate.Difference(m.Best(ctx, nil), score))
		}
	})
	tally := play.PartyTally{Characters: make([]play.Tally, len(party))}
	if err == nil && options.Trials > 0 {
		tally, err = play.Party(ctx, options, members)
	}
	if err != nil {
		return agreement, err
	}
	w.Party = solveParty(w.scenario, members, outlooks)
	for i, solved := range outlooks {
		w.Everyone[i].setExact(solved, w.scenario, &party[i], tally.Characters[i].FinalPoints, options.Trials)
	}
	if options.Trials > 0 {
		w.Party.AnyoneRanDry.Simulated = estimate.Wilson(float64(tally.AnyoneDry[1]), float64(options.Trials))
		for i := range party {
			w.Everyone[i].setEstimates(tally.Characters[i], members[i].Campaign, float64(options.Trials))
		}
		for _, seat := range w.scenario.Seats() {
			agreement.Add(outlooks[seat].FinalPoints, tally.Characters[seat].FinalPoints)
		}
	}
	for _, seat := range w.scenario.Seats() {
		w.Characters = append(w.Characters, w.Everyone[seat])
	}
	return agreement, nil
}
