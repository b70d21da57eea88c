package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
)

// A Cast is who is brought in from other files.
type Cast struct {
	// Party names files whose characters replace the scenario's, and Foes those that bring foes in.
	Party, Foes []string
	// Who picks actors from packs. A name that picks none is of a character to show. FoesWho picks only foes.
	Who, FoesWho []string
}

func foesWhoField(into *[]string) Field {
	return listField("foes-who", "LIST: pick these as the foes, where the party comes from the same pack",
		appendTo(into))
}

func (c *Cast) fields() []Field {
	return []Field{
		listField("party", "FILE: play these characters instead: a spreadsheet, Foundry actors, "+
			"a module or a scenario; may be repeated", appendTo(&c.Party)),
		listField("foes", "FILE: fight these: where a fight names them, or else in place of every fight's foes; "+
			"may be repeated", appendTo(&c.Foes)),
		listField("who", "LIST: show only these characters; of a pack or a module, pick these actors",
			appendTo(&c.Who)),
		foesWhoField(&c.FoesWho),
	}
}

// A castSource is one of those files. pack is nil if it is a scenario.
type castSource struct {
	// name is as it was typed.
	name   string
	file   scenarios.File
	pack   *sheets.Pack
	asFoes bool
	// picked is nil unless names have picked from this file, or from another on the same side.
	picked []*sheets.Sheet
}

func (s *castSource) flag() fault.Field {
	if s.asFoes {
		return "foes"
	}
	return "party"
}

func (s *castSource) taken() []*sheets.Sheet {
	if s.picked != nil {
		return s.picked
	}
	return s.pack.Playable()
}

func readFile(env Env, name string) (scenarios.File, error) {
	if folder, is := env.Opener.Folder(name); is {
		return folder, nil
	}
	text, err := env.Opener.Read(name, sheets.MaxBytes)
	if err != nil {
		return scenarios.File{}, scenarios.Unreadable("file", name, nil, err)
	}
	if name == "-" {
		name = "stdin"
	}
	return scenarios.File{Name: name, Text: text}, nil
}

func (c *Cast) open(env Env, takesScenarios bool) (all []*castSource, err error) {
	for i, name := range slices.Concat(c.Party, c.Foes) {
		s := &castSource{name: name, asFoes: i >= len(c.Party)}
		s.file, err = readFile(env, name)
		if builtin, builtinErr := scenarios.BuiltinText(name); err != nil && builtinErr == nil && takesScenarios {
			s.file = scenarios.File{Name: name, Text: builtin}
			err = nil
		}
		if err == nil && (!takesScenarios || !sheets.IsScenario(s.file)) {
			s.pack, err = sheets.Read(s.file, s.asFoes)
		}
		if err != nil && takesScenarios {
			return nil, fault.In(s.flag(), err)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

func everyName(sources []*castSource) (all []string) {
	for _, s := range sources {
		if s.pack != nil {
			all = append(all, sheets.Names(s.pack.Sheets)...)
		}
	}
	return all
}

// pick marks the actors that are named, and returns the names that pick nobody.
// A spreadsheet or a lone actor in the party is played whole, unless fromAny is set.
func (c *Cast) pick(sources []*castSource, fromAny bool) (unmatched []string, err error) {
	packs := slices.DeleteFunc(slices.Clone(sources), func(s *castSource) bool {
		return s.pack == nil ||
			!fromAny && (s.pack.Kind == sheets.OneActor || s.pack.Kind == sheets.Spreadsheet && !s.asFoes)
	})
	foes := slices.DeleteFunc(slices.Clone(packs), func(s *castSource) bool { return !s.asFoes })
	unmatched, err = pickAmong(packs, c.Who)
	if err != nil {
		return nil, fault.In("who", err)
	}
	unknown, err := pickAmong(foes, c.FoesWho)
	if err == nil && unknown != nil {
		err = names.Unknown("actor among the foes", unknown[0], everyName(foes))
	}
	if err != nil {
		return nil, fault.In("foes-who", err)
	}
	for _, s := range packs {
		isNarrowed := func(other *castSource) bool { return other.asFoes == s.asFoes && other.picked != nil }
		if s.picked == nil && s.pack.Kind >= sheets.ActorList && slices.ContainsFunc(packs, isNarrowed) {
			s.picked = []*sheets.Sheet{}
		}
	}
	return unmatched, nil
}

// pickAmong takes each entry as a name, or else as names between commas.
func pickAmong(packs []*castSource, entries []string) (unmatched []string, err error) {
	for _, entry := range entries {
		found, err := pickOne(packs, entry)
		parts := strings.Split(entry, ",")
		switch {
		case err != nil:
			return nil, err
		case found:
		case len(parts) == 1:
			unmatched = append(unmatched, entry)
		default:
			left, err := pickAmong(packs, parts)
			if err != nil {
				return nil, err
			}
			if len(left) > 0 {
				unmatched = append(unmatched, strings.Join(left, ","))
			}
		}
	}
	return unmatched, nil
}

// pickOne takes the first that has the name. A creature goes to the foes, if they can have it.
func pickOne(packs []*castSource, name string) (found bool, err error) {
	var from *castSource
	var sheet *sheets.Sheet
	for _, s := range packs {
		one, err := s.pack.Find(name)
		if err != nil {
			return false, err
		}
		if one != nil && (sheet == nil || sheet.IsFoe && !from.asFoes) {
			from, sheet = s, one
		}
	}
	if sheet != nil && !slices.Contains(from.picked, sheet) {
		from.picked = append(from.picked, sheet)
	}
	return sheet != nil, nil
}

// A broughtIn is a cast as scenarios, with notes on what they lack, and the names of any characters to show.
type broughtIn struct {
	party, foes  []scenarios.File
	notes, shown []string
	// actors are all that could have been picked.
	actors []string
}

// narrow keeps the characters to show. A name that is not theirs may be a misspelt actor's.
func (b broughtIn) narrow(s *model.Scenario) (*model.Scenario, error) {
	if b.shown == nil {
		return s, nil
	}
	s, err := s.Only(b.shown, b.actors...)
	return s, fault.In("who", err)
}

func (c *Cast) bringIn(env Env) (b broughtIn, err error) {
	sources, err := c.open(env, true)
	if err != nil {
		return b, err
	}
	b.shown, err = c.pick(sources, false)
	if err != nil {
		return b, err
	}
	b.actors = everyName(sources)
	var everyone sheets.Party
	used := map[string][]*sheets.Sheet{}
	for _, s := range sources {
		if s.pack != nil {
			taken, err := b.take(s, &everyone)
			if err != nil {
				return b, fault.In(s.flag(), err)
			}
			// A report carries the figures that were used, and not an actor's private prose.
			used[s.name] = append(used[s.name], taken...)
			env.Opener.Summarise(s.name, sheets.Party{Sheets: used[s.name]}.Scenario())
			if len(taken) == 0 {
				continue
			}
			s.file.Text = sheets.Party{Sheets: taken}.Scenario()
		}
		if s.asFoes {
			b.foes = append(b.foes, s.file)
		} else {
			b.party = append(b.party, s.file)
		}
	}
	b.notes = append(everyone.AllNotes(), b.notes...)
	return b, nil
}

// take adds a source's sheets to all those so far. A creature is never one of the party.
func (b *broughtIn) take(s *castSource, everyone *sheets.Party) ([]*sheets.Sheet, error) {
	own := sheets.Party{Sheets: s.taken()}
	taken := own.Side(s.asFoes)
	creatures := sheets.Names(own.Side(!s.asFoes))
	switch {
	case creatures != nil && (taken == nil || s.picked != nil):
		return nil, fault.NotAllowed.New("%s is a creature, and cannot be one of the party", creatures[0]).
			Fix("fight it with %s", fault.Field("foes")).At(s.file.Name, 0)
	case creatures != nil:
		b.notes = append(b.notes, fmt.Sprintf("%s %s left out of the party.", names.Few(creatures),
			prose.Either(len(creatures) == 1, "is a creature, and is", "are creatures, and are")))
	}
	everyone.Notes = append(everyone.Notes, s.pack.Notes...)
	return taken, everyone.Add(s.file.Name, taken)
}
