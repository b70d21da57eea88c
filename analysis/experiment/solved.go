package experiment

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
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
		metric.Score: &m.Score, metric.ScoreWithoutFate: &m.ScoreWithoutFate, metric.Gain: &m.Gain,
		metric.Wins:    &m.Wins,
		metric.Defeats: &m.Defeats, metric.CriticalFailures: &m.CriticalFailures, metric.PointsSpent: &m.PointsSpent,
		metric.Denied: &m.Denied, metric.PointsLeft: &m.PointsLeft, metric.RanDry: &m.RanDry,
	}[which]
}

func (c *CharacterOutcome) setExact(
	solved exact.Outlook, s *model.Scenario, who *model.Character, finalPoints sim.Histogram, trials int64,
) {
	for _, which := range metric.Personal {
		*c.Of(which) = solved.Of(which)
	}
	c.FinalPoints = estimate.Distribution(Possible(solved.FinalPoints), finalPoints, trials)
	c.Steps = slices.Grow(solved.Steps, 1)
	c.Timeline = solved.Timeline
	c.WinsHistogram = sim.Histogram{}
	for i := range c.Steps {
		step := &s.Steps[c.Steps[i].Step-1]
		ml, _ := who.ML(step)
		c.Steps[i].Label = step.Label
		c.Steps[i].ML = ml
	}
}

// Possible cuts a distribution after the last value that can occur.
func Possible(chances []float64) []float64 {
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
			within.Lowest = -within.Highest
			within.Step = highestStakes
		}
		total, squares := t.Sums[which].Sums()
		c.Of(which).Simulated = estimate.Mean(total, squares, trials, within)
	}
	c.Wins.Simulated = estimate.HistogramMean(t.Wins)
	c.PointsLeft.Simulated = estimate.HistogramMean(t.FinalPoints)
	c.RanDry.Simulated = estimate.Wilson(float64(t.Dry[1]), trials)
	c.WinsHistogram = t.Wins
}
