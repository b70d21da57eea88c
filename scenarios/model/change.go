package model

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// An Edit changes one key as editing the file would. It is what a user types after --set.
type Edit struct {
	// Who is a character, a foe, a group, a step or the rules. It is "" for a key of the top level.
	Who string `json:"who"`
	// Key is one of theirs, or else a skill, or a foe in a fight.
	Key string `json:"key"`
	// Change is "=", "+=" or "-=".
	Change string `json:"change"`
	Value  string `json:"value"`
}

// The owners that an edit can name, besides [combat.RoleNames].
const (
	AllFights = "fights"
	TheRules  = "rules"
)

// Set is the edit that gives a key a value.
func Set(who, key, value string) Edit { return Edit{Who: who, Key: key, Change: "=", Value: value} }

// Path names what is changed.
func (e Edit) Path() string { return strings.TrimPrefix(e.Who+"."+e.Key, ".") }

// String writes the edit as a user would.
func (e Edit) String() string { return e.Path() + e.Change + e.Value }

// A Change is one of the tool's own. It is made to the model, and its Edits only tell a user how to make it too.
type Change struct {
	Edits []Edit
	// Writes are the same, for a form to make in the file.
	Writes []Write
	// Apply is given a copy of a scenario. It must replace, and not alter, any map or inner list.
	Apply func(*Scenario)
}

// A Write gives one key of a file a value.
type Write struct {
	// The key is that of whoever has the Name in a List, or of the step at a Line and Column, or else of the top level.
	List   string `json:"list,omitempty"`
	Name   string `json:"name,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Key    string `json:"key"`
	// Value is as in an [Edit]. For a skill it is an ML, and Was is the one that it replaces.
	Value   string `json:"value"`
	Was     string `json:"was,omitempty"`
	IsSkill bool   `json:"isSkill,omitempty"`
}

// Writes are those of some changes.
func Writes(changes ...Change) (all []Write) {
	for _, c := range changes {
		all = append(all, c.Writes...)
	}
	return all
}

// Edits are those of some changes.
func Edits(changes ...Change) (all []Edit) {
	for _, c := range changes {
		all = append(all, c.Edits...)
	}
	return all
}

// Argument is that of the --set which makes some changes.
func Argument(changes ...Change) string {
	var parts []string
	for _, e := range Edits(changes...) {
		parts = append(parts, e.String())
	}
	return strings.Join(parts, ";")
}

// Owner names someone as the WHO of an edit. It says their role if another has the same name.
func (s *Scenario) Owner(c Character) string {
	isOther := func(other Character) bool {
		return other.Role != c.Role && names.Keyword(other.Name) == names.Keyword(c.Name)
	}
	isGroup := names.Find(c.Name, append([]string{AllFights, TheRules}, combat.RoleNames...)) >= 0
	if isGroup || slices.ContainsFunc(s.Characters, isOther) ||
		slices.ContainsFunc(s.Foes, func(f Foe) bool { return isOther(f.Character) }) {
		return combat.RoleNames[c.Role] + "." + c.Name
	}
	return c.Name
}

// ChangeSheet changes a character, a foe or an ally.
func (s *Scenario) ChangeSheet(c Character, key, value string, apply func(*Character)) Change {
	foe := slices.IndexFunc(s.Foes, func(f Foe) bool { return f.Name == c.Name && f.Role == c.Role })
	write := Write{List: "characters", Name: c.Name, Key: key, Value: value}
	if foe >= 0 {
		write.List = "foes"
	}
	return Change{[]Edit{Set(s.Owner(c), key, value)}, []Write{write}, func(s *Scenario) {
		sheet := &s.Characters[c.Seat]
		if foe >= 0 {
			sheet = &s.Foes[foe].Character
		}
		apply(sheet)
		sheet.Give(key)
	}}
}

// StepName names the nth step written, from 0, as the WHO of an edit: by its label if that will do, or else
// by its number.
func (s *Scenario) StepName(nth int) string {
	all := s.AllSteps()
	label := all[nth].Label
	isShared := slices.ContainsFunc(all, func(other *Step) bool {
		return other != all[nth] && names.Keyword(other.Label) == names.Keyword(label)
	})
	if isShared || strings.ContainsAny(label, ";=") {
		return StepNumber(nth)
	}
	return label
}

// StepNumber is the name that the nth step written, from 0, always has.
func StepNumber(nth int) string { return fmt.Sprint("step ", nth+1) }

// ChangeStep changes the nth step written, from 0.
func (s *Scenario) ChangeStep(nth int, key, value string, apply func(*Step)) Change {
	step := s.AllSteps()[nth]
	write := Write{Line: step.Line, Column: step.Column, Key: key, Value: value}
	return Change{[]Edit{Set(s.StepName(nth), key, value)}, []Write{write}, func(s *Scenario) {
		s.Steps = changeSteps(s.Steps, func(*Step) {})
		apply(s.AllSteps()[nth])
	}}
}

// Changed returns a copy of the scenario with some changes made.
func (s *Scenario) Changed(changes ...Change) *Scenario {
	changed := *s
	changed.Characters = slices.Clone(s.Characters)
	changed.Foes = slices.Clone(s.Foes)
	for _, c := range changes {
		c.Apply(&changed)
	}
	for i := range changed.Characters {
		changed.Characters[i].TakeStartingPoints(changed.Rules)
	}
	return &changed
}

// ChangeSkill adds to the ML of a skill that someone uses, which stops at 0.
func (s *Scenario) ChangeSkill(c Character, u Use, by int) Change {
	by = max(by, -u.ML)
	serving := []harn.Skill{u.Skill}
	if s.Has(harn.KindFight) {
		serving = c.Serving(u.Skill)
	}
	mlOf := func(c *Character, skill harn.Skill) int {
		if u.Listed {
			return c.Skills[skill].ML
		}
		return u.ML
	}
	change := s.ChangeSheet(c, u.Name, strconv.Itoa(u.ML+by), func(c *Character) {
		for _, skill := range serving {
			c.Skills = c.Skills.Set(skill, u.Name, mlOf(c, skill)+by)
		}
	})
	owner := change.Writes[0]
	change.Writes = nil
	for _, skill := range serving {
		change.Writes = append(change.Writes, Write{
			List: owner.List, Name: owner.Name, Key: cmp.Or(c.Skills[skill].Name, u.Name), IsSkill: true,
			Value: strconv.Itoa(mlOf(&c, skill) + by), Was: strconv.Itoa(mlOf(&c, skill)),
		})
	}
	if c.Skills[u.Skill].WasScore {
		return change.AsSum(by / harn.MLPerScore)
	}
	if u.Listed {
		return change.AsSum(by)
	}
	return change
}

// AsSum writes a change's one edit as so much more, or less.
func (c Change) AsSum(by int) Change {
	edit := Edit{Who: c.Edits[0].Who, Key: c.Edits[0].Key, Change: "+=", Value: strconv.Itoa(max(by, -by))}
	if by < 0 {
		edit.Change = "-="
	}
	c.Edits = []Edit{edit}
	return c
}
