package experiment

import (
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// PlayedFor is the metric that searches and prices go by, unless another is asked for.
// Deaths alone would reward running away, and the goal alone recklessness.
func PlayedFor(s *model.Scenario) metric.Metric {
	switch {
	case s.Solvable():
		return metric.Score
	case s.Wounds():
		return metric.GoalAlive
	case s.CanFail():
		return metric.Goal
	}
	return metric.Wins
}

// OfFate is the metric that says what Fate is worth, unless another is asked for.
func OfFate(s *model.Scenario) metric.Metric {
	return map[metric.Metric]metric.Metric{
		metric.Score: metric.Gain, metric.GoalAlive: metric.LivesSaved, metric.Goal: metric.GoalGain,
		metric.Wins: metric.WinsGain,
	}[PlayedFor(s)]
}
