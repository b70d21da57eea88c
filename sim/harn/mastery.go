package harn

import (
	"cmp"
	"maps"
)

// A Mastery is someone's ML in a skill, and its group if their sheet names one.
type Mastery struct {
	// Name is the skill as the sheet writes it.
	Name  string
	ML    int
	Group Group
	// WasScore says that the sheet gave an attribute's score, and not its ML.
	WasScore bool
	// IsStock says that the ML is a stock foe's, and so this tool's guess.
	IsStock bool
}

// Masteries are all the skills that someone lists.
type Masteries map[Skill]Mastery

// Find gives the skill of that full name, else its base skill.
func (m Masteries) Find(s Skill) (found Skill, listed bool) {
	if _, has := m[s]; has {
		return s, true
	}
	_, has := m[s.General()]
	return s.General(), has
}

// ML is that of the skill that [Masteries.Find] gives.
func (m Masteries) ML(s Skill) (ml int, listed bool) {
	found, listed := m.Find(s)
	return m[found].ML, listed
}

// MLPerScore is what each point of an attribute's score adds to its ML.
const MLPerScore = 5

// IsScored reports whether the skill is an attribute that sheets give as a score.
func (s Skill) IsScored() bool { return s.Group() == Attribute && s.General() != HealingRoll }

// With returns a copy in which a skill, and any speciality of it, has another ML.
func (m Masteries) With(s Skill, ml int) Masteries {
	changed := Masteries{s: {Name: s.Base, ML: ml, Group: m[s.General()].Group}}
	for listed, mastery := range m {
		if s.Covers(listed) {
			mastery.ML, mastery.WasScore = ml, false
		}
		changed[listed] = mastery
	}
	return changed
}

// Set returns a copy in which just one skill has another ML. name is for a skill that is not listed.
func (m Masteries) Set(s Skill, name string, ml int) Masteries {
	changed := maps.Clone(m)
	changed[s] = Mastery{Name: cmp.Or(m[s].Name, name), ML: ml, Group: m[s].Group}
	return changed
}
