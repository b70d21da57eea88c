// Package model is a scenario as it was read, and the changes that can be made to one.
package model

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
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
	// HasExpectations stays true though none concerns the characters shown.
	HasExpectations bool
	// Shown are the characters to report on. The party's figures are always everyone's.
	Shown Who
	// Values are all the file's, and Given those that replaced its own.
	Values, Given []source.Value
	// FoesReplaced says that every fight is against foes that were brought in, since none named them.
	FoesReplaced bool
	// Notes are doubts about what the file means, and Imported says what was assumed of any characters brought in.
	// Every report gives both.
	Notes, Imported []string

	// Branches says that the file uses a key by which one character's dice bear on another's.
	Branches bool
	// PartyPool, if set, comes before that of the rules.
	PartyPool *int
	Marks     []adventure.Mark
	Endings   []string
	// Goal lists positions in Endings.
	Goal []int
	// GoalUnclear says that the file names no goal, though one of its endings follows a win.
	GoalUnclear bool
	Care        adventure.Care
	// Foes are those that are fought, or fought beside.
	Foes []Foe

	// Edits are those that it was read with.
	Edits []Edit
}

// Solvable reports whether the scenario has exact answers: whether it is a straight list that each
// character plays alone.
func (s *Scenario) Solvable() bool { return !s.Branches && s.Pool() == 0 }

// Pool is the party's points.
func (s *Scenario) Pool() int { return *cmp.Or(s.PartyPool, &s.Rules.PartyPool) }

// NamesPolicy reports whether the file says anywhere when to call on Fate.
func (s *Scenario) NamesPolicy() bool {
	return slices.ContainsFunc(s.Characters, func(c Character) bool { return c.Gives("policy") }) ||
		slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Policy != nil })
}

// Has reports whether some step is of one of those kinds.
func (s *Scenario) Has(kinds ...harn.Kind) bool {
	return slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return slices.Contains(kinds, step.Kind) })
}

// Wounds reports whether anyone can be injured.
func (s *Scenario) Wounds() bool {
	return s.Has(harn.KindFight, harn.KindHurt) ||
		slices.ContainsFunc(s.Characters, func(c Character) bool { return c.Wounds != nil })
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

	Line, Column int
	// Given lists the keys that the file gives it.
	Given []string
	adventure.Flow
	Fight                     Fight
	Else, Body, OnWin, OnFail []Step
	// Written lists those four in the order of the file.
	Written  []string
	Helpers  *Who
	KeepBack map[int]int
}

// Gives reports whether the file gives the step a key.
func (s *Step) Gives(key string) bool { return slices.Contains(s.Given, key) }

// Branch gives the steps under a key.
func (s *Step) Branch(key string) *[]Step {
	switch key {
	case "else":
		return &s.Else
	case "on_win":
		return &s.OnWin
	case "on_fail":
		return &s.OnFail
	}
	return &s.Body
}

// AllSteps lists the steps and those within them, in the order written.
func (s *Scenario) AllSteps() (all []*Step) {
	var walk func(steps []Step)
	walk = func(steps []Step) {
		for i := range steps {
			all = append(all, &steps[i])
			for _, key := range steps[i].Written {
				walk(*steps[i].Branch(key))
			}
		}
	}
	walk(s.Steps)
	return all
}

// Who lists characters by seat. A nil Who is everyone.
type Who []int

// Includes reports whether c is one of them.
func (w Who) Includes(c Character) bool { return w == nil || slices.Contains(w, c.Seat) }

// SeatOf finds a character by name.
func (s *Scenario) SeatOf(name string, others ...string) (int, error) {
	folded := names.Fold(name)
	known := make([]string, len(s.Characters))
	for i, c := range s.Characters {
		known[i] = c.Name
		if names.Fold(c.Name) == folded {
			return c.Seat, nil
		}
	}
	others = slices.DeleteFunc(slices.Clone(others), func(other string) bool { return slices.Contains(known, other) })
	return 0, names.Unknown("character", name, append(known, others...))
}

// FindTest gives the number, from 1, of the test that has that number or label.
func (s *Scenario) FindTest(text string) (int, error) {
	var labels, matches []string
	number, err := typed.Between(1, MaxSteps).Whole(text)
	if err == nil {
		return number, nil
	}
	for i, step := range s.Steps {
		if step.Kind != harn.KindTest {
			continue
		}
		labels = append(labels, step.Label)
		if names.Fold(step.Label) == names.Fold(text) {
			number = i + 1
			matches = append(matches, strconv.Itoa(i+1))
		}
	}
	switch len(matches) {
	case 0:
		return 0, names.Unknown("test", text, labels)
	case 1:
		return number, nil
	}
	return 0, fault.Ambiguous.New("steps %s all have the label %s", names.Join(matches, "and"), names.Quote(text)).
		Fix("give the number of the one that you mean")
}

// An Expectation is one bound of an expect line.
type Expectation struct {
	metric.Bound
	Who  Who
	Line int
}

// CanFail reports whether a game session could end anywhere but at the goal.
func (s *Scenario) CanFail() bool { return s.Wounds() || s.Has(harn.KindEnd) }

// RulesWithPool are the scenario's, with the party's pool that it is played with.
func (s *Scenario) RulesWithPool() harn.Rules {
	rules := s.Rules
	if slices.ContainsFunc(s.Edits,
		func(e Edit) bool { return e.Who == "" && names.Keyword(e.Key) == names.Keyword("party_pool") }) {
		rules.PartyPool = s.Pool()
	}
	return rules
}
