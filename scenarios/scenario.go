// Package scenarios reads and checks scenario and house-rules files, and
// compiles them to campaigns. It also holds the built-in scenarios.
package scenarios

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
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
	// Shown are the characters to report on. The party's figures are always everyone's.
	Shown  Who
	Values []Value
	// Notes are for any report on it to give.
	Notes []string

	// IsAdventure says that the party is played together. Only then are the rest set.
	IsAdventure    bool
	PartyPool      int
	Marks, Endings []string
	// Goal lists positions in Endings.
	Goal []int
	// Foes are those that are fought, stock ones included.
	Foes []Foe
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
	// OwnPoints says that Points do not depend on the rules, as they may on Age and Folk.
	OwnPoints bool
	Age, Folk Word

	Arms
	KeepBack int
}

// A Word is a free word in a file, and its place there.
type Word struct {
	Text, File string
	Line       int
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

	// The rest belong to adventures.
	Line int
	adventure.Flow
	Else, Body, OnWin, OnFail []Step
	// Written lists those four in the order of the file.
	Written  []string
	Helpers  *Who
	KeepBack map[int]int
	FateOn   *melee.Uses
}

// branch gives the steps under a key.
func (s *Step) branch(key string) *[]Step {
	return map[string]*[]Step{"else": &s.Else, "steps": &s.Body, "on_win": &s.OnWin, "on_fail": &s.OnFail}[key]
}

// AllSteps lists the steps and those within them, in the order written.
func (s *Scenario) AllSteps() (all []*Step) {
	var walk func(steps []Step)
	walk = func(steps []Step) {
		for i := range steps {
			all = append(all, &steps[i])
			for _, key := range steps[i].Written {
				walk(*steps[i].branch(key))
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

// An Expectation is one bound of an expect line.
type Expectation struct {
	metric.Bound
	Who  Who
	Line int
}
