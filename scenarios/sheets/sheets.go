// Package sheets reads characters as people keep them, in spreadsheets and in
// Foundry VTT, and writes them as a scenario.
package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// MaxBytes is the limit of a file. Actors are mostly prose, and a list of them runs to a few megabytes.
const MaxBytes = 32 << 20

// A Sheet is one character or foe. Its text is as a scenario would have it.
type Sheet struct {
	Name                            string
	IsFoe                           bool
	Aura                            int
	Points                          *int
	Sunsign, Birthday, Age, Folk    string
	Weapon, Shield, Armour, Missile string
	Wears                           []arms.Article
	Arrows                          arms.Arrows
	// Shots and Move are 0 where they are the usual ones.
	Shots, Move int
	Beast       *Beast
	Skills      []Skill
	Pools       []Pool

	notes []note
	file  string
	line  int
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
	text, _ := source.DecodeText(file.Name, file.Text) // What is not text is no scenario.
	var top map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &top) == nil {
		return slices.ContainsFunc(slices.Collect(maps.Keys(top)), func(key string) bool { return names.Fold(key) == "characters" || names.Fold(key) == "foes" })
	}
	return !json.Valid([]byte(text)) && scenarioKey.MatchString(text)
}

// Add reads a file, whose kind is told by its content. A creature is a foe whatever is asked.
func (p *Party) Add(file scenarios.File, asFoes bool) error {
	switch {
	case len(file.Text) > MaxBytes:
		return fault.PastLimit.New("the file is past the limit of 32 MiB").
			Fix("export fewer characters at a time").At(file.Name, 0)
	case bytes.HasPrefix(file.Text, []byte("PK\x03\x04")), bytes.HasPrefix(file.Text, []byte("\xd0\xcf\x11\xe0")):
		return fault.Unreadable.New("this is a workbook (.xlsx, .xls or .ods) or an archive, which cannot be read").
			Fix("open it, and use Save As with the type \"CSV UTF-8\"").At(file.Name, 0)
	case IsScenario(file):
		return fault.Duplicate.New("this is already a scenario").Fix("use it as it is").At(file.Name, 0)
	}
	text, err := source.DecodeText(file.Name, file.Text)
	if err != nil {
		return err
	}
	before := len(p.Sheets)
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || json.Valid([]byte(text)) || actorList.MatchString(start) {
		err = p.addActors(file.Name, text, asFoes)
	} else {
		err = p.addSpreadsheet(file.Name, text, asFoes)
	}
	return cmp.Or(err, p.check(file.Name, before))
}

var actorList = regexp.MustCompile(`^\[\s*\{`)

// check looks at the sheets from a position on.
func (p *Party) check(file string, from int) error {
	if len(p.Sheets) > model.MaxCharacters {
		return fault.PastLimit.New("this is past the limit of %d characters", model.MaxCharacters).
			Fix("keep just the party").At(file, 0)
	}
	for i := from; i < len(p.Sheets); i++ {
		s := p.Sheets[i]
		if slices.ContainsFunc(p.Sheets[:i], func(other *Sheet) bool { return other.IsFoe == s.IsFoe && names.Fold(other.Name) == names.Fold(s.Name) }) {
			return fault.Duplicate.New("there is already a character named %s", names.Quote(s.Name)).
				Fix("give each a name of their own").At(s.file, s.line)
		}
	}
	if len(p.Sheets) == from {
		return fault.NotAllowed.New("there is no character in it").Fix("add one").At(file, 0)
	}
	// Whatever else a scenario would refuse is refused now, in this file's name.
	_, err := scenarios.Parse(file, Party{Sheets: p.Sheets[from:]}.Scenario())
	if faults := fault.All(err); faults != nil {
		return faults[0].At(file, 0)
	}
	return nil
}
