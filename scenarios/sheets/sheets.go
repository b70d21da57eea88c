// Package sheets reads characters as people keep them, in spreadsheets and in
// Foundry VTT, and writes them as a scenario.
package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// MaxBytes is the limit of a file. Actors are mostly prose, and a list of them runs to a few megabytes.
const MaxBytes = 32 << 20

// A Sheet is one character. Its text is as a scenario would have it.
type Sheet struct {
	Name                                                 string
	Aura                                                 int
	Points                                               *int
	Sunsign, Birthday, Age, Folk, Weapon, Shield, Armour string
	Skills                                               []Skill
	Pools                                                []Pool
	// Notes say what was assumed or left out.
	Notes []string

	file string
	line int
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

var scenarioKey = regexp.MustCompile(`(?im)(^|[{,]\s*)["']?characters["']?\s*:`)

// IsScenario reports whether a file is a scenario, which has characters of its own.
func IsScenario(file scenarios.File) bool {
	text, _ := scenarios.DecodeText(file.Name, file.Text) // What is not text is no scenario.
	var top map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &top) == nil {
		return slices.ContainsFunc(slices.Collect(maps.Keys(top)), func(key string) bool { return names.Fold(key) == "characters" })
	}
	return !json.Valid([]byte(text)) && len(text) <= scenarios.MaxBytes && scenarioKey.MatchString(text)
}

// Add reads a file, whose kind is told by its content.
func (p *Party) Add(file scenarios.File) error {
	switch {
	case len(file.Text) > MaxBytes:
		return fault.At(file.Name, 0, "the file is past the limit of 32 MiB; export fewer characters at a time")
	case bytes.HasPrefix(file.Text, []byte("PK\x03\x04")), bytes.HasPrefix(file.Text, []byte("\xd0\xcf\x11\xe0")):
		return fault.At(file.Name, 0, "this is a workbook (.xlsx, .xls or .ods) or an archive, which cannot be read; open it, and use Save As with the type \"CSV UTF-8\"")
	case IsScenario(file):
		return fault.At(file.Name, 0, "this is already a scenario; use it as it is")
	}
	text, err := scenarios.DecodeText(file.Name, file.Text)
	if err != nil {
		return err
	}
	before := len(p.Sheets)
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || json.Valid([]byte(text)) || actorList.MatchString(start) {
		err = p.addActors(file.Name, text)
	} else {
		err = p.addSpreadsheet(file.Name, text)
	}
	return cmp.Or(err, p.check(file.Name, before))
}

var actorList = regexp.MustCompile(`^\[\s*\{`)

// check looks at the sheets from a position on.
func (p *Party) check(file string, from int) error {
	if len(p.Sheets) > scenarios.MaxCharacters {
		return fault.At(file, 0, "this is past the limit of %d characters; keep just the party", scenarios.MaxCharacters)
	}
	for i := from; i < len(p.Sheets); i++ {
		s := p.Sheets[i]
		if slices.ContainsFunc(p.Sheets[:i], func(other *Sheet) bool { return names.Fold(other.Name) == names.Fold(s.Name) }) {
			return fault.At(s.file, s.line, "there is already a character named %s; give each a name of their own", names.Quote(s.Name))
		}
	}
	if len(p.Sheets) == from {
		return fault.At(file, 0, "there is no character in it; add one")
	}
	// Whatever else a scenario would refuse is refused now, in this file's name.
	_, err := scenarios.Parse(file, Party{Sheets: p.Sheets[from:]}.Scenario())
	if faults := fault.All(err); faults != nil {
		return fault.At(file, 0, "%s", faults[0].Problem())
	}
	return nil
}

func (s *Sheet) note(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

var colonName = regexp.MustCompile(`(?i)^(language|script|ritual) ?: ?(.+)$`)

const maxSkillRunes, maxSkills = 100, 1000

// skillName spells a skill as the game does, where it can.
func skillName(name string, group harn.Group) string {
	name = colonName.ReplaceAllString(names.OneLine(name), "$1 ($2)")
	if harn.SkillOf(name) == harn.HealingRoll && group == harn.Esoterica {
		return "Healing (talent)"
	}
	return name
}

// addSkill adds one at an ML above 0. A skill of the game's keeps the game's group.
func (s *Sheet) addSkill(name string, ml int, group harn.Group) {
	name = skillName(name, group)
	skill, err := harn.ParseSkill(name)
	if skill.Group() != harn.NoGroup {
		group = harn.NoGroup
	}
	same := slices.IndexFunc(s.Skills, func(other Skill) bool { return harn.SkillOf(other.Name) == skill })
	switch {
	case ml == 0:
	case err != nil || skill.Base == "" || utf8.RuneCountInString(name) > maxSkillRunes:
		s.note("%s is left out, as it cannot be a skill's name", names.Quote(name))
	case ml < 0 || ml > scenarios.MLRange.Highest:
		s.note("%s is left out, as %d cannot be an ML", names.Quote(name), ml)
	case skill.Group() == harn.NoGroup && group == harn.NoGroup && (scenarios.IsCharacterKey(name) || mistyped(skill.Base) != ""):
		s.note("%s is left out, as it is not a known skill, and has no group", names.Quote(name))
	case same >= 0:
		s.Skills[same].ML = max(s.Skills[same].ML, ml)
		s.note("%s is listed twice, and the higher ML is taken", names.Quote(name))
	default:
		s.Skills = append(s.Skills, Skill{name, ml, group})
	}
}

var mistyped = names.Typos(harn.SkillNames())

// addAttribute adds a score as a skill, or as Aura.
func (s *Sheet) addAttribute(name string, score int) {
	if names.Fold(name) == "aura" {
		s.Aura = score
	} else {
		s.addSkill(name, attributeML*score, harn.Attribute)
	}
}

const attributeML = 5

func (s *Sheet) setSunsign(text string) {
	if sign, err := harn.ParseSunsign(text); err == nil {
		s.Sunsign = sign.Name
	} else if names.Fold(text) != "" {
		s.note("the sunsign %s is not known, and is left out", names.Quote(text))
	}
}
