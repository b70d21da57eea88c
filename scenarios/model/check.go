package model

import (
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// The limits of a scenario.
const (
	MaxCharacters = 100
	MaxSteps      = 100_000
)

// Check refuses what overrides can make wrong in a scenario that was read without fault.
func (s *Scenario) Check() error {
	for _, c := range s.Characters {
		if _, err := s.Rules.Starting.For(c.Age.Text, ""); err != nil && !c.OwnPoints {
			return fault.At(c.Age.File, c.Age.Line, err)
		}
		if _, err := s.Rules.Starting.For("", c.Folk.Text); err != nil && !c.OwnPoints {
			return fault.At(c.Folk.File, c.Folk.Line, err)
		}
		if !s.Solvable() && c.Policy == harn.Optimal {
			return ErrOptimalAdventure.In("policy")
		}
	}
	if !s.Solvable() {
		return s.checkPath()
	}
	return s.checkLength()
}

// ErrOptimalAdventure refuses that policy.
var ErrOptimalAdventure = fault.NotAllowed.New("optimal play can be worked out only for a linear scenario").
	Fix("use another policy, and ask advise when to keep points back")

// checkLength refuses a campaign in which someone takes too many steps.
func (s *Scenario) checkLength() error {
	for _, c := range s.Characters {
		var steps int64
		for i := range s.Steps {
			if step := &s.Steps[i]; step.Who.Includes(c) {
				steps += int64(step.Times)
			}
		}
		if total := steps * int64(s.Sessions); total > MaxSteps {
			return fault.PastLimit.New("%s takes %d steps (%d in each of %d game sessions), past the limit of %d per character", c.Name, total, steps, s.Sessions, MaxSteps).
				Fix("use fewer sessions, steps or times")
		}
	}
	return nil
}

// longestPath counts the steps of a game session with every loop and try played
// out, up to just past the limit. It also gives the step that counts for most.
func longestPath(steps []Step) (length int, longest *Step) {
	most := 0
	for i := range steps {
		step := &steps[i]
		part := func(steps []Step) int {
			n, _ := longestPath(steps)
			return n
		}
		own := step.Retries
		if step.Kind != harn.KindScene {
			own++
		}
		n := min(max(step.Times*(own+part(step.Body)+max(part(step.OnWin), part(step.OnFail))), part(step.Else)), MaxSteps+1)
		if length += n; n > most {
			most, longest = n, step
		}
	}
	return length, longest
}

func (s *Scenario) checkPath() error {
	if length, longest := longestPath(s.Steps); length*s.Sessions > MaxSteps {
		return fault.PastLimit.New("with every loop and try played out, the longest path is past the limit of %d steps in a campaign, and this step counts for most of it", MaxSteps).
			Fix("use fewer times, tries or game sessions").At(s.Source, longest.Line)
	}
	return nil
}

// Offers refuses a metric that this kind of scenario does not have.
func (s *Scenario) Offers(m metric.Metric) error {
	kind, trait := "a linear scenario", metric.Linear
	if !s.Solvable() {
		kind, trait = "an adventure", metric.Adventure
	}
	if m.Is(trait) {
		return nil
	}
	return fault.Lacking.New("this is %s, which has no %s", kind, fault.Key(m.String())).
		Fix("use %s", names.Join(metric.Names(metric.Having(trait, 0)), "or"))
}
