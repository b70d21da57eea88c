// Package worth says what Fate, and anything else, is worth in a scenario: by budget, by birth, and by what could be changed.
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
	}
	return metric.Goal
}

// OfFate is the metric that says what Fate is worth, unless another is asked for.
func OfFate(s *model.Scenario) metric.Metric {
	switch {
	case s.Solvable():
		return metric.Gain
	case s.Wounds():
		return metric.LivesSaved
	}
	return metric.GoalGain
}
