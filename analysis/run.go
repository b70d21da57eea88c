package analysis

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A RunResult is the answer of [Run]: one Outcome, or one for each variant.
type RunResult struct {
	Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target,omitempty"`
	*Outcome
	Variants []*Outcome `json:"variants,omitempty"`
}

// Judge says of each outcome whether it meets a target, for every character shown.
func (r *RunResult) Judge(target metric.Bound) {
	r.Target = &target
	for _, o := range r.Outcomes() {
		o.Verdict = &Verdict{Met: true}
		for nth := range o.Characters {
			o.Met = o.Met && o.Figure(nth, target.Metric).Meets(target)
		}
	}
}

// Outcomes lists the one outcome, or the variants.
func (r RunResult) Outcomes() []*Outcome { return oneOrMany(r.Outcome, r.Variants) }

// An Outcome is how a party fares.
type Outcome struct {
	Conditions
	Characters []CharacterOutcome `json:"characters"`
	Party      PartyOutcome       `json:"party"`
	*Verdict

	// everyone has those who are not shown, too.
	everyone []CharacterOutcome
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

// Run plays a scenario, as it stands or in each of the variants.
func Run(ctx context.Context, s Settings, scenario *scenarios.Scenario, variants ...scenarios.Variant) (RunResult, error) {
	outcomes, sampling, err := s.outcomes(ctx, scenario, orAsItStands(variants))
	if err != nil {
		return RunResult{}, err
	}
	for _, o := range outcomes[1:] {
		for i := range o.Characters {
			c, first := &o.Characters[i], &outcomes[0].Characters[i]
			for _, which := range metric.Personal {
				change := estimate.Tidy(estimate.Difference(c.Of(which).Exact, first.Of(which).Exact))
				c.Difference = append(c.Difference, estimate.Entry[float64]{Name: which.String(), Value: change})
			}
		}
	}
	result := RunResult{Sampling: sampling, Name: scenario.Name}
	result.Outcome, result.Variants = split(outcomes)
	return result, nil
}

func (s Settings) outcomes(ctx context.Context, scenario *scenarios.Scenario, variants []scenarios.Variant) ([]*Outcome, Sampling, error) {
	load, err := s.admitVariants(scenario, variants)
	if err != nil {
		return nil, Sampling{}, err
	}
	o, sampling, err := s.plan(load.tests)
	if err != nil {
		return nil, sampling, err
	}
	outcomes := make([]*Outcome, len(variants))
	for i, v := range variants {
		// Variants meet the same dice, so only the last joins the test of agreement.
		sampling.Agreement = estimate.Agreement{}
		outcomes[i] = &Outcome{Conditions: conditionsOf(scenario, v)}
		if err := s.fill(ctx, o, outcomes[i], &sampling.Agreement); err != nil {
			return nil, sampling, err
		}
	}
	return outcomes, sampling, nil
}

func (s Settings) fill(ctx context.Context, o sim.Options, out *Outcome, agreement *estimate.Agreement) error {
	scenario := out.Scenario
	n := len(scenario.Characters)
	members, outlooks := make([]play.Member, n), make([]exact.Outlook, n)
	out.Characters = make([]CharacterOutcome, n)
	err := s.each(ctx, n, func(i int) {
		m := modelOf(scenario, scenario.Characters[i])
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
		outlooks[i] = m.Play(ctx, members[i].Strategy)
		score := outlooks[i].Of(metric.Score).Exact
		out.Characters[i] = CharacterOutcome{Name: m.Name, Policy: m.Policy.String(), OptimalScore: score}
		if m.Policy != harn.Optimal {
			out.Characters[i].OptimalScore = estimate.Tidy(score + estimate.Difference(m.Best(ctx, nil), score))
		}
	})
	if err != nil {
		return err
	}
	tally := play.PartyTally{Characters: make([]play.Tally, n)}
	if o.Trials > 0 {
		if tally, err = play.Party(ctx, o, members); err != nil {
			return err
		}
	}
	for i, solved := range outlooks {
		c := &out.Characters[i]
		c.setExact(solved, scenario, &scenario.Characters[i], tally.Characters[i].FinalPoints, o.Trials)
		if o.Trials > 0 {
			c.setEstimates(tally.Characters[i], members[i].Campaign, float64(o.Trials))
		}
		if o.Trials > 0 && scenario.Shown.Includes(scenario.Characters[i]) {
			agreement.Add(solved.FinalPoints, tally.Characters[i].FinalPoints)
		}
	}
	out.everyone, out.Characters = out.Characters, nil
	for _, c := range scenario.Cast() {
		out.Characters = append(out.Characters, out.everyone[c.Seat])
	}
	out.Party = partyOutcome(scenario, members, outlooks)
	if o.Trials > 0 {
		out.Party.AnyoneRanDry.Simulated = estimate.Wilson(float64(tally.AnyoneDry[1]), float64(o.Trials))
	}
	return nil
}

func (c *CharacterOutcome) setExact(solved exact.Outlook, s *scenarios.Scenario, who *scenarios.Character, finalPoints sim.Histogram, trials int64) {
	for _, which := range metric.Personal {
		*c.Of(which) = solved.Of(which)
	}
	c.FinalPoints = estimate.Distribution(possible(solved.FinalPoints), finalPoints, trials)
	c.Steps, c.Timeline, c.WinsHistogram = slices.Grow(solved.Steps, 1), solved.Timeline, sim.Histogram{}
	for i := range c.Steps {
		step := &s.Steps[c.Steps[i].Step-1]
		c.Steps[i].Label, c.Steps[i].ML = step.Label, who.ML(step)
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
