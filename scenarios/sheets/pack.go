package sheets

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/source"
)

// The limits of what is read. Modules are mostly pictures, which are never unpacked.
const (
	MaxBytes = 512 << 20
	// MaxTextBytes is that of a spreadsheet or a pack, alone or within a module.
	MaxTextBytes = 64 << 20
	// MaxUnpacked is that of all the packs of a module.
	MaxUnpacked = 512 << 20
	MaxEntries  = 100_000
	MaxActors   = 10_000
)

// A Kind is a sort of file.
type Kind int

// The kinds. Of the last two, the user picks some by name.
const (
	Spreadsheet Kind = iota
	OneActor
	ActorList
	// Module is an Adventure, a .db or YAML pack, a folder or a zip.
	Module
)

// A Pack is everyone in one file or folder.
type Pack struct {
	File string
	Kind Kind
	Party
	asFoes bool
}

// Read reads a file, whose kind is told by its content. A creature is a foe whatever is asked.
func Read(file scenarios.File, asFoes bool) (*Pack, error) {
	p := &Pack{File: file.Name, asFoes: asFoes}
	if err := p.read(file); err != nil {
		return nil, err
	}
	if len(p.Sheets) == 0 {
		return nil, fault.NotAllowed.New("there is no character in it").Fix("add one").At(file.Name, 0)
	}
	if p.Kind == Module {
		p.tellApart()
	}
	return p, nil
}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK")) && len(data) > 3 && data[2] <= 5
}

var (
	actorList = regexp.MustCompile(`^\[\s*\{`)
	actorsKey = regexp.MustCompile(`(?m)^ *(- +)?(items|actors): *(\[.*)?\r?$`)
)

func (p *Pack) read(file scenarios.File) error {
	switch {
	case file.Folder != nil:
		return p.readModule(file.Folder)
	case len(file.Text) > MaxBytes:
		return fault.PastLimit.New("the file is past the limit of 512 MiB").
			Fix("unzip it, and name its folder").At(p.File, 0)
	case isZip(file.Text):
		return p.readZip(file.Text)
	case bytes.HasPrefix(file.Text, []byte("\xd0\xcf\x11\xe0")):
		return fault.Unreadable.New("this is an .xls workbook, or one with a password, which cannot be read").
			Fix(saveAsWorkbook).At(p.File, 0)
	case strings.EqualFold(path.Ext(p.File), ".ldb"):
		return errLevelDB.At(p.File, 0)
	case len(file.Text) > MaxTextBytes:
		return errTooMuchText.At(p.File, 0)
	case IsScenario(file):
		return fault.Duplicate.New("this is already a scenario").Fix("use it as it is").At(p.File, 0)
	}
	text, err := source.DecodeText(file.Name, file.Text)
	switch start := strings.TrimSpace(text); {
	case err != nil:
		return err
	case strings.HasPrefix(start, "{") || json.Valid([]byte(text)) || actorList.MatchString(start):
		return p.readActors(p.File, []byte(text))
	case actorsKey.MatchString(text):
		p.Kind = Module
		return p.readYAML(p.File, text)
	}
	return p.readSeparated(text)
}

const saveAsWorkbook = `open it, and use Save As with the type .xlsx or "CSV UTF-8"`

var errTooMuchText = fault.PastLimit.New("the file is past the limit of 64 MiB").
	Fix("export fewer characters at a time")

// tellApart drops the copies that a module often has of one actor, and numbers different actors of one name.
func (p *Pack) tellApart() {
	texts := map[string]bool{}
	counts := map[string]int{}
	p.Sheets = slices.DeleteFunc(p.Sheets, func(s *Sheet) bool {
		text := string(Party{Sheets: []*Sheet{s}}.Scenario())
		isCopy := texts[text]
		texts[text] = true
		return isCopy
	})
	for _, s := range p.Sheets {
		key := names.Fold(s.Name)
		counts[key]++
		if counts[key] > 1 {
			s.Name = fmt.Sprintf("%s (%d)", s.Name, counts[key])
		}
	}
}

// Find gives the sheet of that name, or else the only one whose name has those words in it, or nil.
func (p *Pack) Find(name string) (*Sheet, error) {
	words := func(text string) string {
		return " " + strings.Join(strings.FieldsFunc(names.Fold(text),
			func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }), " ") + " "
	}
	var partly []*Sheet
	for _, s := range p.Sheets {
		if names.Fold(s.Name) == names.Fold(name) {
			return s, nil
		}
		if strings.Contains(words(s.Name), words(name)) {
			partly = append(partly, s)
		}
	}
	if len(partly) > 1 {
		return nil, fault.Ambiguous.New("%s could be %s", names.Quote(name),
			names.Join(Names(partly[:min(len(partly), 10)]), "or")).Fix("give more of the name")
	}
	return cmp.Or(partly...), nil
}

// IsSound is false for an actor who lacks something, such as Aura, and cannot be taken.
func (s *Sheet) IsSound() bool { return s.fault == nil }

// Playable lists the sheets that are taken when none is picked.
// Of a module, it notes those that cannot be played and leaves them out.
func (p *Pack) Playable() []*Sheet {
	sound := slices.DeleteFunc(slices.Clone(p.Sheets), func(s *Sheet) bool { return s.fault != nil })
	if p.Kind != Module || len(sound) == 0 {
		return p.Sheets
	}
	for _, s := range p.Sheets {
		if s.fault != nil {
			p.Notes = append(p.Notes, fmt.Sprintf("%s is left out: %s.", s.Name, fault.All(s.fault)[0].Cause))
		}
	}
	return sound
}
