package ask

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
)

var importQuestion = Question{
	Name: "import", Arguments: "[FILE]...", Short: "Turn spreadsheets and Foundry VTT actors into a scenario",
	Long: "Prints a scenario with the characters of some files (- for standard input), and\n" +
		"a sample step. What was assumed or left out is in its comments. A file may be a\n" +
		"CSV, a workbook, an actor, a pack, or a module's folder or zip. To play them in\n" +
		"another scenario, use --party or --foes on that command instead.",
	Example: `  fateroll import party.xlsx > mine.yaml
  fateroll import kessa.json borin.json --output mine.yaml
  fateroll import party.csv --foes module.zip --who 'Corik,Brown Bear'`,
	New: func() Request { return &Import{} },
}

// Import asks for the characters of some files, as a scenario.
type Import struct{ Cast }

// Fields implements [Request].
func (r *Import) Fields() []Field {
	return []Field{
		listField("file", Argument, appendTo(&r.Party)),
		listField("foes", "FILE: bring these in as foes; may be repeated", appendTo(&r.Foes)),
		listField("who", "LIST: take only these, by their names or a part of them", appendTo(&r.Who)),
		foesWhoField(&r.FoesWho),
	}
}

// Answer implements [Request].
func (r *Import) Answer(_ context.Context, env Env) (*render.Document, error) {
	if r.Party == nil && r.Foes == nil {
		return nil, fault.Lacking.New("import needs a file").Fix("name one, or - for standard input")
	}
	sources, err := r.open(env, false)
	if err != nil {
		return nil, err
	}
	unmatched, err := r.pick(sources, true)
	if err != nil {
		return nil, err
	}
	if unmatched != nil {
		return nil, fault.In("who", names.Unknown("character", unmatched[0], everyName(sources)))
	}
	var party sheets.Party
	for _, s := range sources {
		taken := s.taken()
		if s.pack.Kind == sheets.Module && len(taken) > model.MaxCharacters {
			return listActors(s), nil
		}
		if err := party.Add(s.pack.File, taken); err != nil {
			return nil, err
		}
		party.Notes = append(party.Notes, s.pack.Notes...)
		if rest := slices.DeleteFunc(slices.Clone(s.pack.Sheets),
			func(one *sheets.Sheet) bool { return slices.Contains(taken, one) }); s.picked != nil && len(rest) > 0 {
			party.Notes = append(party.Notes,
				fmt.Sprintf("Also in %s: %s.", s.pack.File, strings.Join(sheets.Names(rest), "; ")))
		}
	}
	return &render.Document{Verbatim: party.Scenario(), Warnings: party.AllNotes()}, nil
}

// listActors is the answer for a module that has more of them than a scenario can.
func listActors(s *castSource) *render.Document {
	note := fmt.Sprintf("%s has %d actors, and a scenario holds %d. Pick some with --who.",
		s.pack.File, len(s.pack.Sheets), model.MaxCharacters)
	text := fmt.Appendf(nil, "# %s\n", render.Printable(note))
	for _, one := range s.pack.Sheets {
		text = fmt.Appendf(text, "#   %s%s\n", render.Printable(one.Name),
			prose.Either(one.Beast != nil, " (a creature)", ""))
	}
	return &render.Document{Verbatim: text, Warnings: []string{note}}
}
