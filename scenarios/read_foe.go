package scenarios

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A foeSheet is a foe as it is written. It is read once for each side that it fights on.
type foeSheet struct {
	name   string
	m      source.Mapping
	origin model.Origin
	// guest says that it was brought in from another file.
	guest bool
}

var stockSheets = sync.OnceValue(func() (all []foeSheet) {
	for i, file := range []string{"foes", "beasts"} {
		text, err := builtin.ReadFile("builtin/" + file + ".yaml")
		err = cmp.Or(err, source.Read(file, text, "", func(r *source.Reader, root source.Node) {
			for _, v := range r.List(root) {
				m := format.Foe.Open(r, v)
				all = append(all, foeSheet{name: m.Nodes["name"].Value, m: m, origin: []model.Origin{model.StockFoe, model.Beast}[i]})
			}
		}))
		if err != nil {
			panic(err)
		}
	}
	return all
})

// StockFoes lists those that any file may fight: this tool's own, and the game's beasts.
func StockFoes() (all []model.Foe) {
	r := newReader(&source.Reader{}, Changes{})
	r.readFoes(source.Mapping{})
	for i := range r.foeSheets {
		all = append(all, r.foe(i, ""))
	}
	return all
}

func (r *reader) readFoes(m source.Mapping) {
	const maxKinds = 1000
	add := func(m source.Mapping, guest bool) {
		from := len(r.foeSheets)
		m.Each("foes", func(v source.Node) {
			sheet := foeSheet{m: format.Foe.Open(m.Reader, v), origin: model.OwnFoe, guest: guest}
			sheet.m.With("name", func(v source.Node) { sheet.name, _ = source.Scalar(m.Reader, v, source.ParseName) })
			switch {
			case len(r.foeSheets) >= maxKinds:
				m.Note(v, fault.PastLimit.New("this is past the limit of %d foes in a file", maxKinds).
					Fix("remove some"))
			case sheet.name != "" && r.findFoe(sheet.name, from) >= 0:
				m.Note(v, fault.Duplicate.New("there is already a foe named %s", names.Quote(sheet.name)).
					Fix("give each a name of their own"))
			default:
				r.foeSheets = append(r.foeSheets, sheet)
			}
		})
	}
	for _, file := range r.changes.Foes {
		r.include(file, func(m source.Mapping) {
			m.Require("foes", "[{name: Guard, weapon: Spear}]")
			add(m, true)
		})
	}
	add(m, false)
	own := len(r.foeSheets)
	r.foeSheets = append(r.foeSheets, stockSheets()...)
	for i := range own { // Those that are never fought must be sound too.
		r.foe(i, "")
	}
}

func (r *reader) foeNames() (all []string) {
	for _, sheet := range r.foeSheets {
		all = append(all, sheet.name)
	}
	return all
}

// findFoe looks from a position on.
func (r *reader) findFoe(name string, from int) int {
	folded := names.Keyword(name)
	if i := slices.IndexFunc(r.foeSheets[from:], func(s foeSheet) bool { return s.name == name || names.Keyword(s.name) == folded }); i >= 0 {
		return from + i
	}
	return -1
}

// inherit gives a foe's keys, with those of the foe that it is like, and that one's skills.
func (r *reader) inherit(nth, depth int) (m source.Mapping, skills harn.Masteries) {
	const maxDepth = 20
	sheet := r.foeSheets[nth]
	if m = sheet.m; !sheet.guest {
		m.Reader = r.Reader
	} else {
		m.Reader = &source.Reader{Values: m.Values}
	}
	m.Nodes = maps.Clone(m.Nodes)
	m.With("like", func(v source.Node) {
		name, ok := r.Text(v)
		base := r.findFoe(name, 0)
		if base == nth {
			base = r.findFoe(name, nth+1)
		}
		switch {
		case !ok:
		case base < 0:
			r.Note(v, names.Unknown("foe", name, slices.Delete(r.foeNames(), nth, nth+1)))
		case depth == maxDepth:
			r.Note(v, fault.NotAllowed.New("foes are like one another in a circle, or more than %d deep", maxDepth).
				Fix("write one of them out"))
		default:
			like, inherited := r.inherit(base, depth+1)
			skills = r.sheet(like, format.Foe, name, inherited).Skills
			for key, node := range like.Nodes {
				if node.File, node.Line = v.File, v.Line; !m.Has(key) && key != "skills" {
					m.Nodes[key] = node
				}
			}
		}
	})
	return m, skills
}

// foe reads one. group, if set, is the name by which edits reach all of its side; without one, no edit applies.
func (r *reader) foe(nth int, group string) model.Foe {
	m, skills := r.inherit(nth, 0)
	var c model.Character
	if group == "" {
		c = r.sheet(m, format.Foe, "", skills)
	} else {
		c = r.editedSheet(m, format.Foe, group, "", skills)
	}
	if c.Targets = r.targets(m); m.Reader != r.Reader {
		r.Note(source.Node{}, m.Faults())
	}
	return model.Foe{Fighter: c.Fighter(), Skills: c.Skills, Origin: r.foeSheets[nth].origin}
}

// targets reads the enemies that someone goes for first, by their own spellings.
func (r *reader) targets(m source.Mapping) (all []string) {
	if !m.Has("target") {
		return nil
	}
	known := r.foeNames()
	for _, c := range r.Characters {
		known = append(known, c.Name)
	}
	for _, v := range r.List(m.Nodes["target"]) {
		name, ok := r.Text(v)
		named := slices.DeleteFunc(slices.Clone(known), func(one string) bool { return names.Keyword(one) != names.Keyword(name) })
		if all = append(all, named...); ok && len(named) == 0 {
			r.Note(v, names.Unknown("enemy", name, known))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// fighters reads a fight's foes or allies: a name, a list, or names with counts. It also names the kinds.
func (r *reader) fighters(m source.Mapping, key string) (all []*combat.Fighter, kinds []string) {
	add := func(v source.Node, name string, count int) {
		if len(all)+count > combat.MaxFoes {
			r.Note(v, fault.PastLimit.New("this is past the limit of %d on a side", combat.MaxFoes).
				Fix("use fewer, or several fights"))
		} else if f := r.fought(v, name, key == "allies"); f != nil {
			if all = append(all, slices.Repeat([]*combat.Fighter{f}, count)...); !slices.Contains(kinds, f.Name) {
				kinds = append(kinds, f.Name)
			}
		}
	}
	m.Each(key, func(v source.Node) {
		if !v.IsMapping() {
			if name, ok := r.Text(v); ok {
				add(v, name, 1)
			}
			return
		}
		for _, entry := range r.Entries(v, names.Keyword) {
			count, _ := source.Scalar(r.Reader, entry, typed.Between(0, combat.MaxFoes).Whole)
			add(entry, entry.Key, count)
		}
	})
	return all, kinds
}

// fought finds a foe, the file's own before the stock ones, and lists it among those that fight.
func (r *reader) fought(v source.Node, name string, ally bool) *combat.Fighter {
	nth := r.findFoe(name, 0)
	if nth < 0 {
		r.Note(v, names.Unknown("foe", name, r.foeNames()))
		return nil
	}
	sheet := r.foeSheets[nth]
	r.foughtGuest = r.foughtGuest || sheet.guest
	if i := slices.IndexFunc(r.Foes, func(f model.Foe) bool { return f.Name == sheet.name && f.Ally == ally }); i >= 0 {
		return r.Foes[i].Fighter
	}
	foe := r.foe(nth, map[bool]string{false: model.AllFoes, true: "allies"}[ally])
	foe.Ally = ally
	r.Foes = append(r.Foes, foe)
	return foe.Fighter
}

// guests is a fight's "fight" key, were it against one of each foe that was brought in.
func (r *reader) guests(in source.Node) source.Node {
	in.Node = nil
	for _, sheet := range r.foeSheets {
		if sheet.guest {
			in = r.WithEntry(in, source.Made(sheet.name, "", false, "1"), names.Keyword)
		}
	}
	return in
}
