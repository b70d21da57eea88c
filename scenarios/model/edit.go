package model

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit changes one key of a character, a foe or a step, as editing the file would.
type Edit struct {
	// Who is a character, a foe, one of the groups, or a step's label.
	Who string
	// Step, if above 0, picks the step by its place among those written.
	Step int
	// Key is one of theirs, or else a skill, or a foe in a fight. Entry, if set, is a name within the key's mapping.
	Key, Entry string
	// Change is "=", "+=" or "-=".
	Change, Value string
}

// The groups that an edit can name.
const (
	WholeParty = "party"
	AllFoes    = "foes"
)

// Set is the edit that gives a key a value.
func Set(who, key, value string) Edit { return Edit{Who: who, Key: key, Change: "=", Value: value} }

// Path names what is changed.
func (e Edit) Path() string { return strings.TrimSuffix(e.Who+"."+e.Key+"."+e.Entry, ".") }

// String writes the edit as a user would.
func (e Edit) String() string { return e.Path() + e.Change + e.Value }

// Edited returns the scenario as it would be read with further edits. What a Variant changed is not kept.
func (s *Scenario) Edited(edits ...Edit) (*Scenario, error) {
	changed, err := s.Reread(slices.Concat(s.Edits, edits))
	if err != nil {
		return nil, err
	}
	changed.Sessions, changed.Shown, changed.Notes = s.Sessions, s.Shown, s.Notes
	return changed, nil
}

// Edited returns the variant of a scenario with further edits.
func (v Variant) Edited(s *Scenario, edits ...Edit) (edited Variant, err error) {
	v.Base, err = cmp.Or(v.Base, s).Edited(edits...)
	return v, err
}
