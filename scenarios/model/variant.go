package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Variant overrides parts of a scenario for every character. Nil fields change nothing.
type Variant struct {
	// Base is the same file, read with other values or edits.
	Base  *Scenario
	Rules *harn.Rules
	// Policy replaces the steps' policies too.
	Policy  *harn.Policy
	Aura    *int
	Sunsign *harn.Sunsign
	Points  *int
	// ML is that of Skill, and of its specialities. Training is added to every skill.
	ML       *int
	Skill    harn.Skill
	Training int
	NoFate   bool
	// Among, if set, are the only characters whose Aura, sunsign, points, skills and use of Fate change.
	Among Who
}

// With returns a copy of the scenario, changed by a variant.
func (s *Scenario) With(v Variant) *Scenario {
	s = cmp.Or(v.Base, s)
	changed := *s
	override(&changed.Rules, v.Rules)
	changed.Characters = slices.Clone(s.Characters)
	for i := range changed.Characters {
		c := &changed.Characters[i]
		override(&c.Policy, v.Policy)
		if v.Among.Includes(*c) {
			v.changeCharacter(c)
		}
		c.TakeStartingPoints(changed.Rules)
	}
	if v.Policy != nil && slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Policy != nil }) {
		changed.Steps = changeSteps(s.Steps, func(step *Step) { step.Policy = nil })
	}
	return &changed
}

func (v Variant) changeCharacter(c *Character) {
	override(&c.Aura, v.Aura)
	override(&c.Sunsign, v.Sunsign)
	c.Training += v.Training
	c.NoFate = c.NoFate || v.NoFate
	if v.Points != nil {
		c.SetPoints(*v.Points)
	}
	if v.ML != nil {
		c.Skills = c.Skills.With(v.Skill, *v.ML)
	}
}

// WithoutFate returns the scenario in which some characters make no Fate Roll.
func (s *Scenario) WithoutFate(who Who) *Scenario { return s.With(Variant{NoFate: true, Among: who}) }

// Assured returns the scenario in which the nth step written, a test or a fight, is never lost.
func (s *Scenario) Assured(nth int) *Scenario {
	changed := *s
	changed.Steps = changeSteps(s.Steps, func(step *Step) {
		nth--
		if nth == -1 {
			step.Needs = adventure.NeedsNone
			step.Fight.Start.Foes = nil
			step.Fight.Later = nil
		}
	})
	return &changed
}

// changeSteps changes a copy of each step, in the order written.
func changeSteps(steps []Step, change func(*Step)) []Step {
	steps = slices.Clone(steps)
	for i := range steps {
		change(&steps[i])
		for _, key := range steps[i].Written {
			*steps[i].Branch(key) = changeSteps(*steps[i].Branch(key), change)
		}
	}
	return steps
}

func override[T any](field, with *T) {
	if with != nil {
		*field = *with
	}
}

// Cast lists the characters that are shown.
func (s *Scenario) Cast() []Character {
	return slices.DeleteFunc(slices.Clone(s.Characters), func(c Character) bool { return !s.Shown.Includes(c) })
}

// Only returns a copy of the scenario that shows just the named characters, with
// the expectations that concern them. Each entry is a name, or names between commas.
// Others are further names that an unknown one may have meant.
func (s *Scenario) Only(wanted []string, others ...string) (*Scenario, error) {
	var who Who
	for _, entry := range wanted {
		list := []string{entry}
		if _, err := s.SeatOf(entry); err != nil {
			list = strings.Split(entry, ",")
		}
		for _, name := range list {
			seat, err := s.SeatOf(name, others...)
			if err != nil {
				return nil, err
			}
			who = append(who, seat)
		}
	}
	changed := *s
	changed.Shown = who
	cast := changed.Cast()
	changed.Expect = slices.DeleteFunc(slices.Clone(s.Expect), func(e Expectation) bool {
		return !slices.ContainsFunc(cast, e.Who.Includes)
	})
	return &changed, nil
}

// Together returns the scenario as one that its party plays together, and that is simulated.
func (s *Scenario) Together() *Scenario {
	changed := *s
	changed.Branches = true
	return &changed
}

// Seats lists those of the characters that are shown.
func (s *Scenario) Seats() (seats []int) {
	for _, c := range s.Cast() {
		seats = append(seats, c.Seat)
	}
	return seats
}
