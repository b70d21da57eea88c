package model

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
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
		if _, err := s.Rules.Starting.For(c.Aura, c.Age.Text, ""); err != nil && !c.Gives("fate_points") {
			return fault.At(c.Age.File, c.Age.Line, err)
		}
		if _, err := s.Rules.Starting.For(c.Aura, "", c.Folk.Text); err != nil && !c.Gives("fate_points") {
			return fault.At(c.Folk.File, c.Folk.Line, err)
		}
		if !s.Solvable() && c.Policy == harn.Optimal {
			return ErrOptimalAdventure.In("policy")
		}
	}
	if !s.Solvable() {
		return cmp.Or(s.checkPath(), s.checkFighters())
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
			return fault.PastLimit.New("%s takes %d steps (%d in each of %d game sessions), "+
				"past the limit of %d per character", c.Name, total, steps, s.Sessions, MaxSteps).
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
		own, body := step.Retries, 0
		switch step.Kind {
		case harn.KindScene:
			body = part(step.Body)
		case harn.KindOneOf:
			for choice := range slices.Chunk(step.Body, 1) {
				body = max(body, part(choice))
			}
		default:
			own++
		}
		n := min(max(step.Times*(own+body+max(part(step.OnWin), part(step.OnFail))), part(step.Else)), MaxSteps+1)
		length += n
		if n > most {
			most, longest = n, step
		}
	}
	return length, longest
}

func (s *Scenario) checkPath() error {
	if length, longest := longestPath(s.Steps); length*s.Sessions > MaxSteps {
		return fault.PastLimit.New("with every loop and try played out, "+
			"the longest path is past the limit of %d steps in a campaign, and this step counts for most of it",
			MaxSteps).
			Fix("use fewer times, tries or game sessions").At(s.Source, longest.Line)
	}
	return nil
}

// Offers refuses a metric that this kind of scenario does not have.
func (s *Scenario) Offers(m metric.Metric) error {
	kind, trait := "a linear scenario", metric.Linear
	if !s.Solvable() {
		kind = "an adventure"
		trait = metric.Adventure
	}
	if m.Is(trait) {
		return nil
	}
	return fault.Lacking.New("this is %s, which has no %s", kind, fault.Key(m.String())).
		Fix("use %s", names.Join(metric.Names(metric.Having(trait, 0)), "or"))
}

// checkFighters refuses gear that someone could not use in one of their fights.
func (s *Scenario) checkFighters() error {
	for _, step := range s.StepsOf(harn.KindFight) {
		for _, c := range s.Fighters(step) {
			if _, err := c.Fighter().Check(c.Skills); err != nil {
				return fault.At(s.Source, step.Line, err)
			}
		}
	}
	return nil
}

// NeedsGoal refuses a metric of the goal, where that is not known.
func (s *Scenario) NeedsGoal(m metric.Metric) error {
	if !s.GoalUnclear || m != metric.Goal && m != metric.GoalAlive && m != metric.GoalGain {
		return nil
	}
	own := s.Endings[len(adventure.UsualEndings):]
	return fault.NoGoal.New("this needs a `goal`, and the file names none, though one of its endings follows a win").
		Fix("name the ending that is wanted: %s",
			names.Join(append(slices.Clip(own), s.Endings[adventure.Finished]), "or")).
		Like(`"goal: %s"`, own[0]).At(s.Source, 0)
}
