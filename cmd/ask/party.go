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
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
	"github.com/fateroll/fateroll/sim/harn"
)

var importQuestion = Question{
	Name: "import", Arguments: "[FILE]...", Short: "Turn spreadsheets and Foundry VTT actors into a scenario",
	Long: "Prints a scenario with the characters of some files (- for standard input), and\n" +
		"a sample step. What was assumed or left out is in its comments. To play them in\nanother scenario, use --party or --foes on that command instead.",
	Example: "  fateroll import party.csv > mine.yaml\n  fateroll import kessa.json borin.json --output mine.yaml\n  fateroll import party.csv --foes bear.json",
	New:     func() Request { return &Import{} },
}

// Import asks for the characters of some files, as a scenario.
type Import struct{ Files, Foes []string }

// Fields implements [Request].
func (r *Import) Fields() []Field {
	return []Field{listField("file", Argument, appendTo(&r.Files)), listField("foes", "FILE: bring these in as foes; may be repeated", appendTo(&r.Foes))}
}

// Answer implements [Request].
func (r *Import) Answer(_ context.Context, env Env) (*render.Document, error) {
	var party sheets.Party
	if r.Files == nil && r.Foes == nil {
		return nil, fault.Lacking.New("import needs a file").Fix("name one, or - for standard input")
	}
	for i, name := range slices.Concat(r.Files, r.Foes) {
		file, err := readFile(env, name)
		if err == nil {
			err = party.Add(file, i >= len(r.Files))
		}
		if err != nil {
			return nil, err
		}
	}
	return &render.Document{Verbatim: party.Scenario(), Warnings: party.AllNotes()}, nil
}

func readFile(env Env, name string) (scenarios.File, error) {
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
	return listField("party", "FILE: play these characters instead: a spreadsheet, a Foundry actor or a scenario; may be repeated", appendTo(files))
}

// A party is some scenarios' worth of characters, and notes on what they lack.
type party struct {
	files []scenarios.File
	notes []string
}

func foesField(files *[]string) Field {
	return listField("foes", "FILE: fight these: where a fight names them, or else in place of every fight's foes; may be repeated", appendTo(files))
}

func openParty(env Env, list []string, asFoes bool) (p party, err error) {
	var imported sheets.Party
	flag := map[bool]fault.Field{false: "party", true: "foes"}[asFoes]
	for _, name := range list {
		file, err := readFile(env, name)
		if builtin, builtinErr := scenarios.BuiltinText(name); err != nil && builtinErr == nil {
			file, err = scenarios.File{Name: name, Text: builtin}, nil
		}
		if from := len(imported.Sheets); err == nil && !sheets.IsScenario(file) {
			err = imported.Add(file, asFoes)
			own := sheets.Party{Sheets: slices.Clone(imported.Sheets[from:])}
			if err == nil && own.Side(asFoes) == nil {
				err = fault.NotAllowed.New("%s is a creature, and cannot be one of the party", own.Sheets[0].Name).
					Fix("fight it with %s", fault.Field("foes")).At(name, 0)
			}
			for _, other := range own.Side(!asFoes) {
				p.notes = append(p.notes, fmt.Sprintf("%s is a creature, and is left out of the party.", other.Name))
			}
			// A report carries the figures that were used, and not an actor's private prose.
			file.Text = own.Scenario()
			env.Opener.Summarise(name, file.Text)
		}
		if err != nil {
			return p, fault.In(flag, err)
		}
		p.files = append(p.files, file)
	}
	imported.Sheets = imported.Side(asFoes)
	p.notes = append(imported.AllNotes(), p.notes...)
	return p, nil
}

// takeCharacter fills in what the test leaves out, from one of a party.
func (t *OneTest) takeCharacter(env Env, rules harn.Rules) (notes []string, err error) {
	if err := cmp.Or(required(t.Party != nil, "party", "party.csv"), required(t.Circumstances.Skill != "", "skill", "stealth")); err != nil {
		return nil, err
	}
	p, err := openParty(env, t.Party, false)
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
		return nil, fault.NotAllowed.New("the party has %d characters", len(s.Cast())).
			Fix("name one, such as %s", names.Quote(s.Cast()[0].Name)).In("who")
	}
	who, c := s.Cast()[0], &t.Circumstances
	skill, err := scenarios.SkillFor(who, c.Skill)
	own := compile.Attempt(who, skill, *cmp.Or(t.Group, new(harn.NoGroup)))
	if _, listed := who.Skills.ML(skill); err != nil || !listed && t.ML == nil {
		return nil, fault.In("skill", cmp.Or(err, error(fault.Lacking.New("%s has no ML in %s", who.Name, names.Quote(c.Skill)).
			Fix("check the name, or give %s", fault.Field("ml")))))
	}
	t.ML, t.Aura, c.Points = cmp.Or(t.ML, &own.ML), cmp.Or(t.Aura, &own.Aura), cmp.Or(c.Points, own.Points)
	c.Sunsign, c.Group, c.Bonus, c.Attempt.Policy, c.Attempt.OnCritical = own.Sunsign, own.Group, c.Bonus+own.Bonus, own.Policy, own.OnCritical
	notes = []string{fmt.Sprintf("The character is %s. Their points include any rune pool for this skill, and their Fate bonus any attunement.", who.Name)}
	if c.Modifier += own.Modifier; own.Modifier != 0 {
		notes = append(notes, fmt.Sprintf("The modifier includes %+d for their armour.", own.Modifier))
	}
	for _, note := range p.notes {
		if strings.HasPrefix(note, who.Name+":") || !slices.ContainsFunc(s.Characters, func(c model.Character) bool { return strings.HasPrefix(note, c.Name+":") }) {
			notes = append(notes, note)
		}
	}
	return notes, nil
}
