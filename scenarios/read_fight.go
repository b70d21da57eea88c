package scenarios

import (
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

var countRange = typed.Between(0, combat.MaxFoes)

// fight reads the keys of one that refer to other parts of the file. It returns the step's usual label.
func (r *reader) fight(m source.Mapping, step *model.Step, counts []countEdit) (label string) {
	f := &step.Fight
	m.With("fight", r.NotEmpty)
	f.Start = r.arrivals(m)
	var later []source.Mapping
	m.Each("later", func(v source.Node) {
		later = append(later, format.Later.Open(r.Reader, v))
		f.Later = append(f.Later, r.event(later[len(later)-1], f.Rounds))
	})
	for _, e := range counts {
		r.editCount(m, f, e)
	}
	r.checkCounts(m, f)
	for i, event := range later {
		r.eachWho(event, "orders", step, func(who combat.Who, v source.Node) {
			orders, _ := source.Scalar(r.Reader, v, format.ParseOrders)
			f.Later[i].Orders = append(f.Later[i].Orders, combat.NewOrders{Who: who, Orders: orders})
		})
	}
	slices.SortStableFunc(f.Later, func(a, b model.Event) int { return a.Round - b.Round })
	r.eachWho(m, "with", step, func(who combat.Who, v source.Node) { f.With = append(f.With, r.with(who, v)) })
	r.checkLances(m, step)
	if f.Surprise != 0 && f.Surprise == f.Unaware {
		r.Note(m.Nodes["surprise"], fault.CannotAct.New("that side is `unaware` already, so nobody tests Awareness").
			Fix("keep one of the two"))
	}
	var kinds []string
	for _, g := range f.Start.Foes {
		if name := r.Foes[g.Foe].Name; !slices.Contains(kinds, name) {
			kinds = append(kinds, name)
		}
	}
	return "Fight: " + names.Join(kinds, "and")
}

// countsIn reads a name, a list, or names with counts. Each entry's key is a name, and its value a count.
func countsIn(r *source.Reader, v source.Node) (all []source.Node) {
	for _, item := range r.List(v) {
		if item.IsMapping() {
			all = append(all, r.Entries(item, names.Keyword)...)
		} else if name, ok := r.Text(item); ok {
			one := source.Made(name, item.Edit, false, "1")
			one.File, one.Line = item.File, item.Line
			all = append(all, one)
		}
	}
	return all
}

// arrivals reads the foes and the allies of a fight's start, or of a later round.
func (r *reader) arrivals(m source.Mapping) model.Event {
	groups := func(key string, role combat.Role) (all []model.Group) {
		m.With(key, func(v source.Node) {
			for _, entry := range countsIn(r.Reader, v) {
				count, _ := source.Scalar(r.Reader, entry, countRange.Whole)
				place := entry
				place.Key = key
				if foe, found := r.fought(place, entry.Key, role); found {
					all = append(all, model.Group{Foe: foe, Count: count})
				}
			}
		})
		return all
	}
	return model.Event{Foes: groups("fight", combat.Foe), Allies: groups("allies", combat.Ally)}
}

// event reads all of a later round but its orders, which may name those who come later still.
func (r *reader) event(m source.Mapping, rounds int) model.Event {
	e := r.arrivals(m)
	format.Later.Read(m, &e)
	switch {
	case !m.Has("fight") && !m.Has("allies") && !m.Has("orders") && !m.Garbled:
		r.Note(m.At, fault.CannotAct.New("nothing happens in that round").Fix("add `fight`, `allies` or `orders`"))
	case e.Round > rounds:
		r.Note(m.Nodes["round"], fault.CannotAct.New("the fight ends after round %d", rounds).
			Fix("name an earlier round, or raise its `rounds`"))
	}
	return e
}

// checkCounts refuses too many on a side, and two of one who is unique.
func (r *reader) checkCounts(m source.Mapping, f *model.Fight) {
	bySide, byName := map[combat.Role]int{}, map[string]int{}
	for _, g := range f.Groups() {
		foe := r.Foes[g.Foe]
		bySide[foe.Role] += g.Count
		byName[foe.Name] += g.Count
		if foe.Unique && byName[foe.Name] > 1 {
			r.Note(m.Nodes["fight"], fault.Conflict.New("%s is one person, and this fight has more than one", foe.Name).
				Fix("name them once, or take away their `unique`"))
		}
	}
	if max(bySide[combat.Foe], bySide[combat.Ally]) > combat.MaxFoes {
		r.Note(m.Nodes["fight"], fault.PastLimit.New("this is past the limit of %d on a side", combat.MaxFoes).
			Fix("use fewer, or several fights"))
	}
}

// eachWho calls read for all whom the entries under a key name: whole roles first, and then names.
func (r *reader) eachWho(m source.Mapping, key string, step *model.Step, read func(combat.Who, source.Node)) {
	if !m.Has(key) {
		return
	}
	r.NotEmpty(m.Nodes[key])
	entries := r.Entries(m.Nodes[key], names.Keyword)
	present := r.present(step)
	for _, byName := range []bool{false, true} {
		for _, entry := range entries {
			for _, who := range r.whoIs(entry, present) {
				if byName == (who.Name != "") {
					read(who, entry)
				}
			}
		}
	}
}

// present lists all who may be in a fight, each once.
func (r *reader) present(step *model.Step) (all []combat.Who) {
	for _, c := range r.Characters {
		if step.Who.Includes(c) {
			all = append(all, combat.Who{Role: c.Role, Name: c.Name})
		}
	}
	for _, g := range step.Fight.Groups() {
		if who := (combat.Who{Role: r.Foes[g.Foe].Role, Name: r.Foes[g.Foe].Name}); !slices.Contains(all, who) {
			all = append(all, who)
		}
	}
	return all
}

// whoIs reads an entry's key: a name, a role, or both, as in foes.Guard.
func (r *reader) whoIs(entry source.Node, present []combat.Who) (found []combat.Who) {
	var known []string
	for _, who := range present {
		role := combat.RoleNames[who.Role]
		known = append(known, role, who.Name)
		switch whole := (combat.Who{Role: who.Role}); names.Find(entry.Key,
			[]string{role, who.Name, role + "." + who.Name}) {
		case -1:
		case 0:
			if !slices.Contains(found, whole) {
				found = append(found, whole)
			}
		default:
			found = append(found, who)
		}
	}
	switch {
	case len(found) > 1 && found[0].Role == combat.Character:
		r.Note(entry, fault.Ambiguous.New("a character and a foe are both named %s", names.Quote(entry.Key)).
			Fix("write party.%s for the one, or foes.%[1]s for the other", entry.Key))
	case found == nil && !r.FoesReplaced && r.IsSound():
		r.Note(entry, fault.CannotAct.New("there is no %s in this fight", names.Quote(entry.Key)).
			Fix("use %s", names.Join(slices.Compact(slices.Sorted(slices.Values(known))), "or")))
	}
	return found
}

// with reads what holds for some fighters in one fight.
func (r *reader) with(who combat.Who, v source.Node) model.With {
	m := format.With.Open(r.Reader, v)
	r.NotEmpty(v)
	if m.Has("fate_on") && who.Role != combat.Character {
		r.Note(m.Nodes["fate_on"], fault.CannotAct.New("only player characters have Fate").Fix("remove it"))
	}
	setKeys := format.With.ReadChange(m)
	targets := r.targets(m)
	mount := r.mount(m)
	skills := r.skills(sheet{Mapping: m}, v.Key)
	given := m.Given()
	losesMissile := m.Nodes["missile"].IsNone()
	return model.With{Who: who, Apply: func(c *model.Character) {
		setKeys(c)
		c.Given = slices.Concat(c.Given, given)
		if slices.Contains(given, "target") {
			c.Targets = targets
		}
		if slices.Contains(given, "mount") {
			c.Mount = mount
		}
		if losesMissile {
			c.Arrows, c.Ammunition = 0, nil
		}
		c.Skills = maps.Clone(c.Skills)
		maps.Copy(c.Skills, skills)
	}}
}

func (r *reader) checkLances(m source.Mapping, step *model.Step) {
	for _, c := range r.Fighters(step) {
		if c.Lance && !c.Gives("mount") && m.Has("with") {
			r.Note(m.Nodes["with"], errLanceOnFoot(c.Name))
		}
	}
}
