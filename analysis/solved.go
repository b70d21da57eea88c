package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// Solved is how a party fares, exactly, with estimates beside that.
type Solved struct {
	Characters []CharacterOutcome `json:"characters"`
	Party      PartyOutcome       `json:"party"`
	// Everyone has those who are not shown, too.
	Everyone []CharacterOutcome `json:"-"`
}

func (s *Solved) figure(which metric.Metric, seat int) estimate.Figure {
	if which == metric.AnyoneRanDry {
		return s.Party.AnyoneRanDry
	}
	return *s.Everyone[seat].Of(which)
}

// A CharacterOutcome is how one character fares.
type CharacterOutcome struct {
	Name   string `json:"name"`
	Policy string `json:"policy"`
	Metrics
	// OptimalScore is the exact score of the best possible play.
	OptimalScore float64 `json:"optimal_score"`
	// Difference is each exact metric less that of the first variant.
	Difference    estimate.Named[float64] `json:"difference,omitempty"`
	FinalPoints   []estimate.Figure       `json:"final_points"`
	WinsHistogram sim.Histogram           `json:"wins_histogram"`
	Steps         []exact.StepOdds        `json:"steps"`
	Timeline      []exact.Moment          `json:"-"`
}

// Metrics are a character's figures over a whole campaign.
type Metrics struct {
	Score            estimate.Figure `json:"score"`
	ScoreWithoutFate estimate.Figure `json:"score_without_fate"`
	Gain             estimate.Figure `json:"gain"`
	Wins             estimate.Figure `json:"wins"`
	Defeats          estimate.Figure `json:"defeats"`
	CriticalFailures estimate.Figure `json:"critical_failures"`
	PointsSpent      estimate.Figure `json:"points_spent"`
	Denied           estimate.Figure `json:"denied"`
	PointsLeft       estimate.Figure `json:"points_left"`
	RanDry           estimate.Figure `json:"ran_dry"`
}

// Of returns one of a character's metrics.
func (m *Metrics) Of(which metric.Metric) *estimate.Figure {
	return [metric.Count]*estimate.Figure{
		metric.Score: &m.Score, metric.ScoreWithoutFate: &m.ScoreWithoutFate, metric.Gain: &m.Gain, metric.Wins: &m.Wins,
		metric.Defeats: &m.Defeats, metric.CriticalFailures: &m.CriticalFailures, metric.PointsSpent: &m.PointsSpent,
		metric.Denied: &m.Denied, metric.PointsLeft: &m.PointsLeft, metric.RanDry: &m.RanDry,
	}[which]
}

func setDifferences(outcomes []*Outcome) {
	for _, o := range outcomes[1:] {
		for i := range o.Characters {
			c, first := &o.Characters[i], &outcomes[0].Characters[i]
			for _, which := range metric.Personal {
				change := estimate.Tidy(estimate.Difference(c.Of(which).Exact, first.Of(which).Exact))
				c.Difference = append(c.Difference, estimate.Entry[float64]{Name: which.String(), Value: change})
			}
		}
	}
}

// Solve fills in outcomes whose scenarios are solvable, and judges the claims about each.
func Solve(ctx context.Context, s Settings, outcomes []*Outcome, claims [][]*experiment.Claim) (Sampling, error) {
	load := NewWorkload(s)
	for _, o := range outcomes {
		if err := load.AdmitAll(o.Scenario); err != nil {
			return Sampling{}, err
		}
	}
	options, sampling, err := s.Plan(load.tests)
	for i := 0; err == nil && i < len(outcomes); i++ {
		// Variants meet the same dice, so only the last joins the test of agreement.
		sampling.Agreement, outcomes[i].Solved = estimate.Agreement{}, &Solved{}
		err = outcomes[i].solve(ctx, s, options, &sampling.Agreement)
		for n := 0; err == nil && n < len(claims[i]); n++ {
			claims[i][n].Decide(outcomes[i].figure(claims[i][n].Metric, claims[i][n].Seat))
		}
	}
	return sampling, err
}

func (o *Outcome) solve(ctx context.Context, s Settings, options sim.Options, agreement *estimate.Agreement) error {
	scenario := o.Scenario
	n := len(scenario.Characters)
	members, outlooks := make([]play.Member, n), make([]exact.Outlook, n)
	o.Characters = make([]CharacterOutcome, n)
	err := s.Each(ctx, n, func(i int) {
		m := ModelOf(scenario, scenario.Characters[i])
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
		outlooks[i] = m.Play(ctx, members[i].Strategy)
		score := outlooks[i].Of(metric.Score).Exact
		o.Characters[i] = CharacterOutcome{Name: m.Name, Policy: m.Policy.String(), OptimalScore: score}
		if m.Policy != harn.Optimal {
			o.Characters[i].OptimalScore = estimate.Tidy(score + estimate.Difference(m.Best(ctx, nil), score))
		}
	})
	if err != nil {
		return err
	}
	tally := play.PartyTally{Characters: make([]play.Tally, n)}
	if options.Trials > 0 {
		if tally, err = play.Party(ctx, options, members); err != nil {
			return err
		}
	}
	for i, solved := range outlooks {
		c := &o.Characters[i]
		c.setExact(solved, scenario, &scenario.Characters[i], tally.Characters[i].FinalPoints, options.Trials)
		if options.Trials > 0 {
			c.setEstimates(tally.Characters[i], members[i].Campaign, float64(options.Trials))
		}
		if options.Trials > 0 && scenario.Shown.Includes(scenario.Characters[i]) {
			agreement.Add(solved.FinalPoints, tally.Characters[i].FinalPoints)
		}
	}
	o.Everyone, o.Characters = o.Characters, nil
	for _, c := range scenario.Cast() {
		o.Characters = append(o.Characters, o.Everyone[c.Seat])
	}
	o.Party = partyOutcome(scenario, members, outlooks)
	if options.Trials > 0 {
		o.Party.AnyoneRanDry.Simulated = estimate.Wilson(float64(tally.AnyoneDry[1]), float64(options.Trials))
	}
	return nil
}

func (c *CharacterOutcome) setExact(solved exact.Outlook, s *model.Scenario, who *model.Character, finalPoints sim.Histogram, trials int64) {
	for _, which := range metric.Personal {
		*c.Of(which) = solved.Of(which)
	}
	c.FinalPoints = estimate.Distribution(possible(solved.FinalPoints), finalPoints, trials)
	c.Steps, c.Timeline, c.WinsHistogram = slices.Grow(solved.Steps, 1), solved.Timeline, sim.Histogram{}
	for i := range c.Steps {
		step := &s.Steps[c.Steps[i].Step-1]
		ml, _ := who.ML(step)
		c.Steps[i].Label, c.Steps[i].ML = step.Label, ml
	}
}

// possible cuts a distribution after the last value that can occur.
func possible(chances []float64) []float64 {
	for len(chances) > 1 && chances[len(chances)-1] == 0 {
		chances = chances[:len(chances)-1]
	}
	return chances
}

func (c *CharacterOutcome) setEstimates(t play.Tally, campaign *harn.Campaign, trials float64) {
	highestStakes := math.Abs(campaign.Scoring.LeftoverPoint)
	for _, step := range campaign.Steps {
		highestStakes = max(highestStakes, step.Action.Stakes)
	}
	for _, which := range metric.Sums {
		within := estimate.Span{Highest: play.Bound(campaign, which), Step: 1}
		if which.Is(metric.Scored) {
			within.Lowest, within.Step = -within.Highest, highestStakes
		}
		total, squares := t.Sums[which].Sums()
		c.Of(which).Simulated = estimate.Mean(total, squares, trials, within)
	}
	c.Wins.Simulated, c.PointsLeft.Simulated = estimate.HistogramMean(t.Wins), estimate.HistogramMean(t.FinalPoints)
	c.RanDry.Simulated = estimate.Wilson(float64(t.Dry[1]), trials)
	c.WinsHistogram = t.Wins
}
