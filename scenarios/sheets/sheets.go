// Package sheets reads characters as people keep them, in spreadsheets and in
// Foundry VTT, and writes them as a scenario.
package sheets

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Sheet is one character or foe. Its text is as a scenario would have it.
type Sheet struct {
	Name                            string
	IsFoe                           bool
	Aura                            int
	Points                          *int
	Sunsign, Birthday, Age, Folk    string
	Weapon, Shield, Armour, Missile string
	// OwnWeapon, if set, has the figures of a Weapon that is not one of the game's.
	OwnWeapon *arms.Weapon
	Wears     []arms.Article
	Arrows    arms.Arrows
	// Shots and Move are 0 where they are the usual ones.
	Shots, Move int
	// Like is the stock foe that this one starts from, if any.
	Like string
	// Count is how many there are of a foe, if a spreadsheet says.
	Count  *int
	Beast  *Beast
	Skills []Skill
	Pools  []Pool

	notes []note
	file  string
	line  int
	// weapons are the names in a spreadsheet's cell, until the skills are known.
	weapons string
	// fault is why an actor of a pack cannot be played.
	fault error
}

// A Skill has a Group only if it is not one of the game's.
type Skill struct {
	Name  string
	ML    int
	Group harn.Group
}

// A Pool is Fate Points for one skill.
type Pool struct {
	Points int
	Skill  string
}

// A Party is the characters of some files.
type Party struct {
	Sheets []*Sheet
	// Notes are about a file as a whole.
	Notes []string
}

var scenarioKey = regexp.MustCompile(`(?im)(^|[{,]\s*)["']?(characters|foes)["']?\s*:`)

// IsScenario reports whether a file is a scenario, which has characters or foes of its own.
func IsScenario(file scenarios.File) bool {
	if len(file.Text) > MaxTextBytes || file.Folder != nil || isZip(file.Text) {
		return false
	}
	text, _ := source.DecodeText(file.Name, file.Text) // What is not text is no scenario.
	var top map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &top) == nil {
		return slices.ContainsFunc(slices.Collect(maps.Keys(top)), func(key string) bool {
			return names.Fold(key) == "characters" || names.Fold(key) == "foes"
		})
	}
	return !json.Valid([]byte(text)) && scenarioKey.MatchString(text) && !actorsKey.MatchString(text)
}

// Add takes some sheets into the party, and refuses whatever a scenario would.
func (p *Party) Add(file string, sheets []*Sheet) error {
	if len(p.Sheets)+len(sheets) > model.MaxCharacters {
		return fault.PastLimit.New("this is past the limit of %d characters", model.MaxCharacters).
			Fix("pick some with %s, such as %s", fault.Field("who"), names.Few(Names(sheets))).At(file, 0)
	}
	for _, s := range sheets {
		if s.fault != nil {
			return s.fault
		}
		if slices.ContainsFunc(p.Sheets, func(other *Sheet) bool {
			return other.IsFoe == s.IsFoe && names.Fold(other.Name) == names.Fold(s.Name)
		}) {
			return fault.Duplicate.New("there is already a character named %s", names.Quote(s.Name)).
				Fix("give each a name of their own").At(s.file, s.line)
		}
		p.Sheets = append(p.Sheets, s)
	}
	_, err := scenarios.Parse(file, Party{Sheets: sheets}.Scenario())
	if faults := fault.All(err); faults != nil {
		return faults[0].At(file, 0)
	}
	return nil
}

// Names lists those of some sheets.
func Names(sheets []*Sheet) (all []string) {
	for _, s := range sheets {
		all = append(all, s.Name)
	}
	return all
}
