package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Variant overrides parts of a scenario for every character. Nil fields change nothing.
type Variant struct {
	// Base is the same file, read with other values.
	Base  *Scenario
	Rules *harn.Rules
	// Policy replaces the steps' policies too.
	Policy  *harn.Policy
	Aura    *int
	Sunsign *harn.Sunsign
	Points  *int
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
		override(&c.Aura, v.Aura)
		override(&c.Sunsign, v.Sunsign)
		if c.OwnPoints = c.OwnPoints || v.Points != nil; !c.OwnPoints && v.Rules != nil {
			c.Points, _ = changed.Rules.Starting.For(c.Age.Text, c.Folk.Text) // Check refuses an unknown word.
		}
		override(&c.Points, v.Points)
	}
	if v.Policy != nil && slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Policy != nil }) {
		changed.Steps = withoutPolicies(s.Steps)
	}
	return &changed
}

func withoutPolicies(steps []Step) []Step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].Policy = nil
		for _, key := range steps[i].Written {
			*steps[i].branch(key) = withoutPolicies(*steps[i].branch(key))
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
func (s *Scenario) Only(wanted []string) (*Scenario, error) {
	var who Who
	for _, entry := range wanted {
		list := []string{entry}
		if _, err := s.seatOf(entry); err != nil {
			list = strings.Split(entry, ",")
		}
		for _, name := range list {
			seat, err := s.seatOf(name)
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
