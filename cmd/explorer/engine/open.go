package engine

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/sheets"
	"github.com/fateroll/fateroll/scenarios/source"
)

// An Actor is someone in a pack.
type Actor struct {
	Name string `json:"name"`
	// OnlyFoe is set for a creature, and for one who lacks what a character needs.
	OnlyFoe bool `json:"onlyFoe"`
}

// open reads files as the field "as" says: one file's "text", their "party" or their "foes", or "either" a
// text or a party.
// Where a pack has several actors, it lists them until the request picks some.
func open(_ context.Context, env ask.Env, r Request) (Reply, error) {
	files := env.Opener.Files
	if len(files) == 1 && (sheets.IsScenario(files[0]) || r.field("as") == "text") {
		return openText(files[0])
	}
	if r.Party != nil || r.Foes != nil {
		return openPicked(files, r)
	}
	packs, err := readPacks(files, r.field("as") == "foes")
	if err != nil && len(files) == 1 && r.field("as") == "either" && isYAML(files[0]) {
		return openText(files[0]) // It may be a scenario that needs mending.
	}
	if err != nil {
		return Reply{}, err
	}
	if slices.ContainsFunc(packs,
		func(p *sheets.Pack) bool { return p.Kind >= sheets.ActorList && len(p.Sheets) > 1 }) {
		return listActors(files)
	}
	var party sheets.Party
	for _, p := range packs {
		if err := party.Add(p.File, p.Playable()); err != nil {
			return Reply{}, err
		}
		party.Notes = append(party.Notes, p.Notes...)
	}
	return imported(party), nil
}

func imported(p sheets.Party) Reply {
	return Reply{Text: string(p.Lists()), Reading: p.AllNotes(), Imported: true}
}

func openText(file scenarios.File) (Reply, error) {
	if len(file.Text) > source.MaxBytes {
		return Reply{}, fault.PastLimit.New("the file is past the limit of 1 MiB").Fix("shorten it").At(file.Name, 0)
	}
	text, err := source.DecodeText(file.Name, file.Text)
	return Reply{Text: text}, err
}

func isYAML(file scenarios.File) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file.Name)))
}

func readPacks(files []scenarios.File, asFoes bool) (packs []*sheets.Pack, err error) {
	for _, file := range files {
		pack, err := sheets.Read(file, asFoes)
		if err != nil {
			return nil, err
		}
		packs = append(packs, pack)
	}
	return packs, nil
}

func listActors(files []scenarios.File) (reply Reply, err error) {
	packs, err := readPacks(files, false)
	for _, p := range packs {
		reply.Reading = append(reply.Reading, p.Notes...)
		for _, s := range p.Sheets {
			if !slices.ContainsFunc(reply.Actors, func(a Actor) bool { return a.Name == s.Name }) {
				reply.Actors = append(reply.Actors, Actor{s.Name, s.IsFoe || !s.IsSound()})
			}
		}
	}
	return reply, err
}

func openPicked(files []scenarios.File, r Request) (Reply, error) {
	var party sheets.Party
	for side, wanted := range [][]string{r.Party, r.Foes} {
		if wanted == nil {
			continue
		}
		packs, err := readPacks(files, side == 1)
		if err != nil {
			return Reply{}, err
		}
		for _, p := range packs {
			picked := slices.DeleteFunc(p.Sheets, func(s *sheets.Sheet) bool {
				return !slices.Contains(wanted, s.Name)
			})
			wanted = slices.DeleteFunc(wanted, func(name string) bool {
				return slices.Contains(sheets.Names(picked), name)
			})
			if err := party.Add(p.File, picked); err != nil {
				return Reply{}, err
			}
		}
	}
	return imported(party), nil
}
