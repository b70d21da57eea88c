// Package scenarios reads and checks scenario and house-rules files, and
// compiles them to campaigns. It also holds the built-in scenarios.
package scenarios

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

// A Scenario is a party, and the steps that it plays in every game session.
type Scenario struct {
	// Source is the file or built-in name that it was read from.
	Source     string
	Name       string
	Rules      harn.Rules
	Sessions   int
	Scoring    harn.Scoring
	Characters []Character
	Steps      []Step
	Expect     []Expectation
	// Shown are the characters to report on. The party's figures are always everyone's.
	Shown Who
}

// A Character is one of the party.
type Character struct {
	Name string
	// Seat is the character's place in the file, from 0.
	Seat       int
	Aura       int
	Sunsign    harn.Sunsign
	Points     int
	Policy     harn.Policy
	OnCritical harn.OnCritical
	// Attunement, if set, replaces that of the skills.
	Attunement *int
	Skills     map[harn.Skill]Mastery
	// Bonuses are by group; that of NoGroup applies to every Fate Roll.
	Bonuses [harn.Attribute + 1]int
	Pools   []Pool
	// Training is added to the ML of every test.
	Training int
}

// A Mastery is a character's ML in a skill, and its group if the file names one.
type Mastery struct {
	// Name is the skill as the file writes it.
	Name  string
	ML    int
	Group harn.Group
}

// A Pool is the Fate Points in a rune-engraved object.
type Pool struct {
	Points int
	Skills []harn.Skill
	Groups []harn.Group
}

// A Step is a line of the scenario. Only the fields of its Kind are set.
type Step struct {
	Kind  harn.Kind
	Label string
	Who   Who
	Times int

	Skill harn.Skill
	// SkillName is the skill as the file writes it.
	SkillName string
	// Group is the one that the step names, if any, and UsualGroup the skill's otherwise.
	Group, UsualGroup harn.Group
	// ML serves characters who lack the skill.
	ML         *int
	Modifier   int
	Against    *int
	Ties       harn.Ties
	Goal       harn.Goal
	Stakes     float64
	AuralShock bool
	Policy     *harn.Policy

	Points int
	Reader harn.Reader
}

// Who lists characters by seat. A nil Who is everyone.
type Who []int

// Includes reports whether c is one of them.
func (w Who) Includes(c Character) bool { return w == nil || slices.Contains(w, c.Seat) }

// A Variant overrides parts of a scenario for every character. Nil fields change nothing.
type Variant struct {
	Rules *harn.Rules
	// Policy replaces the steps' policies too.
	Policy  *harn.Policy
	Aura    *int
	Sunsign *harn.Sunsign
	Points  *int
}

// With returns a copy of the scenario, changed by a variant.
func (s *Scenario) With(v Variant) *Scenario {
	changed := *s
	override(&changed.Rules, v.Rules)
	changed.Characters = slices.Clone(s.Characters)
	for i := range changed.Characters {
		c := &changed.Characters[i]
		override(&c.Policy, v.Policy)
		override(&c.Aura, v.Aura)
		override(&c.Sunsign, v.Sunsign)
		override(&c.Points, v.Points)
	}
	if v.Policy != nil && slices.ContainsFunc(s.Steps, func(step Step) bool { return step.Policy != nil }) {
		changed.Steps = slices.Clone(s.Steps)
		for i := range changed.Steps {
			changed.Steps[i].Policy = nil
		}
	}
	return &changed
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

func (s *Scenario) seatOf(name string) (int, error) {
	folded := names.Fold(name)
	known := make([]string, len(s.Characters))
	for i, c := range s.Characters {
		if known[i] = c.Name; names.Fold(c.Name) == folded {
			return c.Seat, nil
		}
	}
	return 0, names.Unknown("character", name, known)
}

// CheckLength refuses a campaign in which someone takes too many steps.
func (s *Scenario) CheckLength() error {
	for _, c := range s.Characters {
		var steps int64
		for i := range s.Steps {
			if step := &s.Steps[i]; step.Who.Includes(c) {
				steps += int64(step.Times)
			}
		}
		if total := steps * int64(s.Sessions); total > MaxSteps {
			return fmt.Errorf("%s takes %d steps (%d in each of %d game sessions), past the limit of %d per character; use fewer sessions, steps or times",
				c.Name, total, steps, s.Sessions, MaxSteps)
		}
	}
	return nil
}

// FindTest gives the number, from 1, of the test that has that number or label.
func (s *Scenario) FindTest(text string) (int, error) {
	var labels, matches []string
	number, err := TimesRange.Whole(text)
	if err == nil {
		return number, nil
	}
	for i, step := range s.Steps {
		if step.Kind != harn.KindTest {
			continue
		}
		if labels = append(labels, step.Label); names.Fold(step.Label) == names.Fold(text) {
			number, matches = i+1, append(matches, strconv.Itoa(i+1))
		}
	}
	switch len(matches) {
	case 0:
		return 0, names.Unknown("test", text, labels)
	case 1:
		return number, nil
	}
	return 0, fmt.Errorf("steps %s all have the label %s; give the number of the one that you mean", names.Join(matches, "and"), names.Quote(text))
}
