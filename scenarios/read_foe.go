package scenarios

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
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
				all = append(all, foeSheet{
					name: m.Nodes["name"].Value, m: m, origin: []model.Origin{model.StockFoe, model.Beast}[i],
				})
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
		all = append(all, r.foe(i, r.inherit(i, 0), combat.Foe))
	}
	return all
}

// StockFoeNamed gives the stock foe's own spelling of a name, or "" if there is none.
func StockFoeNamed(name string) string {
	r := reader{foeSheets: stockSheets()}
	if i := r.findFoe(name, 0); i >= 0 {
		return r.foeSheets[i].name
	}
	return ""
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
			r.noteGuestCounts(m)
		})
	}
	add(m, false)
	own := len(r.foeSheets)
	r.foeSheets = append(r.foeSheets, stockSheets()...)
	for i := range own { // Those that are never fought must be sound too.
		r.foe(i, r.inherit(i, 0), combat.Foe)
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
	if i := slices.IndexFunc(r.foeSheets[from:],
		func(s foeSheet) bool { return s.name == name || names.Keyword(s.name) == folded }); i >= 0 {
		return from + i
	}
	if folded == "gargun" { // Unless a file has one of that name, it is the commoner kind.
		return r.findFoe("Small Gârgún", from)
	}
	return -1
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
		named := slices.DeleteFunc(slices.Clone(known), func(one string) bool {
			return names.Keyword(one) != names.Keyword(name)
		})
		all = append(all, named...)
		if ok && len(named) == 0 {
			r.Note(v, names.Unknown("enemy", name, known))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// inherit gives a foe's sheet, with the keys and the skills of the foe that it is like.
func (r *reader) inherit(nth, depth int) sheet {
	const maxDepth = 20
	written := r.foeSheets[nth]
	s := sheet{Mapping: written.m, table: format.Foe, name: written.name, isStock: written.origin == model.StockFoe}
	s.Nodes = maps.Clone(s.Nodes)
	s.Reader = r.Reader
	if written.guest {
		s.Reader = &source.Reader{Values: written.m.Values}
	}
	s.With("like", func(v source.Node) {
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
			r.Note(v, fault.PastLimit.New("foes are like one another in a circle, or more than %d deep", maxDepth).
				Fix("write one of them out"))
		default:
			like := r.inherit(base, depth+1)
			if !like.isStock && like.name != s.name { // An edit of the file's own foe reaches those who are like it.
				r.applyToSheet(like,
					slices.DeleteFunc(slices.Clone(r.edits), func(e *edit) bool { return !e.isFor(like.name) }))
			}
			s.inherited = r.readSheet(like).Skills
			for key, node := range like.Nodes {
				node.File, node.Line = v.File, v.Line
				if !s.Has(key) && key != "skills" {
					s.Nodes[key] = node
				}
			}
		}
	})
	return s
}

// foe reads the sheet of the nth.
func (r *reader) foe(nth int, s sheet, role combat.Role) model.Foe {
	c := r.readSheet(s)
	c.Role = role
	c.Targets = r.targets(s.Mapping)
	if s.Reader != r.Reader {
		r.Note(source.Node{}, s.Faults())
	}
	return model.Foe{Character: c, Origin: r.foeSheets[nth].origin}
}

// fought finds a foe, the file's own before the stock ones, and gives its position among those that fight.
func (r *reader) fought(v source.Node, name string, role combat.Role) (position int, found bool) {
	nth := r.findFoe(name, 0)
	if nth < 0 {
		r.Note(v, names.Unknown("foe", name, r.foeNames()))
		return 0, false
	}
	written := r.foeSheets[nth]
	r.foughtGuest = r.foughtGuest || written.guest
	if i := slices.IndexFunc(r.Foes,
		func(f model.Foe) bool { return f.Name == written.name && f.Role == role }); i >= 0 {
		return i, true
	}
	s := r.inherit(nth, 0)
	r.editSheet(s, role)
	r.Foes = append(r.Foes, r.foe(nth, s, role))
	return len(r.Foes) - 1, true
}

// noteGuestCounts keeps those of the first fight in a file of foes.
func (r *reader) noteGuestCounts(m source.Mapping) {
	peek := &source.Reader{Values: m.Values}
	for i := 0; m.Has("steps") && i < len(peek.List(m.Nodes["steps"])); i++ {
		if step := peek.Mapping(peek.List(m.Nodes["steps"])[i], format.AnyStep); step.Has("fight") {
			for _, entry := range countsIn(peek, step.Nodes["fight"]) {
				count, _ := peek.Substitute(entry.Value)
				r.guestCounts = append(r.guestCounts, source.Made(entry.Key, "", false, count))
			}
			return
		}
	}
}

// guests is a fight's "fight" key, were it against the foes that were brought in: as many as their file has, or one.
func (r *reader) guests(in source.Node) source.Node {
	in.Node = nil
	for _, sheet := range r.foeSheets {
		if !sheet.guest {
			continue
		}
		count, counted := 0, false
		for _, entry := range r.guestCounts {
			if n, err := countRange.Whole(entry.Value); err == nil &&
				names.Keyword(entry.Key) == names.Keyword(sheet.name) {
				count += n
				counted = true
			}
		}
		if !counted {
			count = 1
		}
		in = r.WithEntry(in, source.Made(sheet.name, "", false, strconv.Itoa(count)), names.Keyword)
	}
	return in
}
