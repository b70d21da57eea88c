package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/sheets"
	"github.com/fateroll/fateroll/sim/harn"
)

var importQuestion = Question{
	Name: "import", Arguments: "FILE...", Short: "Turn spreadsheets and Foundry VTT actors into a scenario",
	Long: "Prints a scenario with the characters of some files (- for standard input), and\n" +
		"a sample step. What was assumed or left out is in its comments. To play them in\nanother scenario, use --party on that command instead.",
	Example: "  fateroll import party.csv > mine.yaml\n  fateroll import kessa.json borin.json --output mine.yaml",
	New:     func() Request { return &Import{} },
}

// Import asks for the characters of some files, as a scenario.
type Import struct{ Files []string }

// Fields implements [Request].
func (r *Import) Fields() []Field { return []Field{field("file", Argument, appendTo(&r.Files))} }

// Answer implements [Request].
func (r *Import) Answer(_ context.Context, env Env) (*render.Document, error) {
	var party sheets.Party
	for _, name := range r.Files {
		file, err := readPartyFile(env, name)
		if err == nil {
			err = party.Add(file)
		}
		if err != nil {
			return nil, err
		}
	}
	return &render.Document{Verbatim: party.Scenario(), Warnings: party.AllNotes()}, nil
}

func readPartyFile(env Env, name string) (scenarios.File, error) {
	text, err := env.Opener.Read(name, sheets.MaxBytes)
	if err != nil {
		return scenarios.File{}, scenarios.Unreadable("file", name, nil, err)
	}
	if name == "-" {
		name = "stdin"
	}
	return scenarios.File{Name: name, Text: text}, nil
}

func partyField(files *[]string) Field {
	return field("party", "FILE: play these characters instead: a spreadsheet, a Foundry actor or a scenario; may be repeated", appendTo(files))
}

// A party is some scenarios' worth of characters, and notes on what they lack.
type party struct {
	files []scenarios.File
	notes []string
}

func openParty(env Env, list []string) (p party, err error) {
	var imported sheets.Party
	for _, name := range list {
		file, err := readPartyFile(env, name)
		if builtin, builtinErr := scenarios.BuiltinText(name); err != nil && builtinErr == nil {
			file, err = scenarios.File{Name: name, Text: builtin}, nil
		}
		if from := len(imported.Sheets); err == nil && !sheets.IsScenario(file) {
			err = imported.Add(file)
			file.Text = sheets.Party{Sheets: imported.Sheets[from:]}.Scenario()
			// A report carries the figures that were used, and not an actor's private prose.
			env.Opener.Summarise(name, file.Text)
		}
		if err != nil {
			return p, fault.In("party", err)
		}
		p.files = append(p.files, file)
	}
	p.notes = imported.AllNotes()
	return p, nil
}

// takeCharacter fills in what the test leaves out, from one of a party.
func (t *OneTest) takeCharacter(env Env, rules harn.Rules) (notes []string, err error) {
	if err := cmp.Or(required(t.Party != nil, "party", "party.csv"), required(t.Circumstances.Skill != "", "skill", "stealth")); err != nil {
		return nil, err
	}
	p, err := openParty(env, t.Party)
	if err != nil {
		return nil, err
	}
	s, err := scenarios.PartyOf(p.files, rules)
	if err == nil && t.Who != "" {
		s, err = s.Only([]string{t.Who})
	}
	if err != nil {
		return nil, fault.In("who", err)
	}
	if len(s.Cast()) > 1 {
		return nil, fault.New("who", "the party has %d characters; name one, such as %s", len(s.Cast()), names.Quote(s.Cast()[0].Name))
	}
	who, c := s.Cast()[0], &t.Circumstances
	own, listed, err := who.Attempt(c.Skill, *cmp.Or(t.Group, new(harn.NoGroup)))
	if err != nil || !listed && t.ML == nil {
		return nil, fault.In("skill", cmp.Or(err, error(fault.New("", "%s has no ML in %s; check the name, or give %s", who.Name, names.Quote(c.Skill), fault.Field("ml")))))
	}
	t.ML, t.Aura, c.Points = cmp.Or(t.ML, &own.ML), cmp.Or(t.Aura, &own.Aura), cmp.Or(c.Points, own.Points)
	c.Sunsign, c.Group, c.Bonus, c.Attempt.Policy, c.Attempt.OnCritical = own.Sunsign, own.Group, c.Bonus+own.Bonus, own.Policy, own.OnCritical
	notes = []string{fmt.Sprintf("The character is %s. Their points include any rune pool for this skill, and their Fate bonus any attunement.", who.Name)}
	for _, note := range p.notes {
		if strings.HasPrefix(note, who.Name+":") || !slices.ContainsFunc(s.Characters, func(c scenarios.Character) bool { return strings.HasPrefix(note, c.Name+":") }) {
			notes = append(notes, note)
		}
	}
	return notes, nil
}
