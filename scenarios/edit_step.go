package scenarios

import (
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// ownersOf lists the names by which an edit reaches the step being read.
func (r *reader) ownersOf(m source.Mapping, table format.StepTable) []string {
	owners := []string{model.StepNumber(r.written - 1), labelOf(m, table)}
	if m.Has("fight") {
		owners = append(owners, model.AllFights)
	}
	return owners
}

// labelOf is a step's label, or else the name that reports give it.
func labelOf(m source.Mapping, table format.StepTable) string {
	switch {
	case m.Has("label"):
		return m.Nodes["label"].Value
	case !m.Has("fight"):
		return m.Nodes[table.Name].Value
	}
	var kinds []string
	for _, entry := range countsIn(&source.Reader{}, m.Nodes["fight"]) {
		if names.Find(entry.Key, kinds) < 0 {
			kinds = append(kinds, entry.Key)
		}
	}
	return "Fight: " + names.Join(kinds, "and")
}

// under names a key of each of some owners.
func under(owners []string, key string) (all []string) {
	for _, owner := range owners {
		all = append(all, owner+"."+key)
	}
	return all
}

// editStep applies the edits of a step's keys. It returns those of a fight's counts, which wait until it has been read.
func (r *reader) editStep(m source.Mapping, table format.StepTable) (counts []countEdit) {
	owners := r.ownersOf(m, table)
	for _, e := range r.edits {
		field, isKey := table.Find(e.Key)
		_, isSheets := format.Character.Find(e.Key)
		isCount := m.Has("fight") && r.findFoe(e.Key, 0) >= 0
		switch {
		case e.isFor(under(owners, "keep_back")...):
			field, _ = table.Find("keep_back")
			m.Nodes["keep_back"] = editPath(m, m.Nodes["keep_back"], field.Shape, []string{e.Key}, e.Edit)
		case isCount && e.isFor(under(owners, "allies")...):
			counts = append(counts, countEdit{e.Edit, true})
		case !e.isFor(owners...):
			continue
		case isKey:
			editKey(m, field, e.Edit, "")
		case e.applied && (e.reachedCharacter || e.reachedFoe) && (isSheets || !isCount):
			// A character or a foe has the same name as the step.
		case isCount:
			counts = append(counts, countEdit{e.Edit, false})
		default:
			m.Note(at(e.Edit), names.Unknown("key of that step", e.Key, table.Keys.Known))
		}
		e.applied = true
	}
	return counts
}

// A countEdit changes how many of a kind are in a fight.
type countEdit struct {
	model.Edit
	ofAllies bool
}

// editCount changes a kind's count on the side where the file has it: the foes', if that is both or neither.
func (r *reader) editCount(m source.Mapping, fight *model.Fight, e countEdit) {
	name := r.foeSheets[r.findFoe(e.Key, 0)].name
	isKind := func(g model.Group) bool { return r.Foes[g.Foe].Name == name }
	foes := []*[]model.Group{&fight.Start.Foes}
	allies := []*[]model.Group{&fight.Start.Allies}
	for i := range fight.Later {
		foes = append(foes, &fight.Later[i].Foes)
		allies = append(allies, &fight.Later[i].Allies)
	}
	lists := slices.Concat(foes, allies)
	role := combat.Foe
	if e.ofAllies {
		lists, role = allies, combat.Ally
	}
	i := slices.IndexFunc(lists, func(groups *[]model.Group) bool { return slices.ContainsFunc(*groups, isKind) })
	if i < 0 && names.Keyword(e.Who) == model.AllFights {
		return
	}
	groups := lists[max(0, i)]
	if i < 0 {
		foe, _ := r.fought(at(e.Edit), name, role) // It has been found already.
		*groups = append(*groups, model.Group{Foe: foe})
	}
	total := 0
	for _, g := range *groups {
		if isKind(g) {
			total += g.Count
		}
	}
	if text, ok := changed(m, e.Edit, strconv.Itoa(total)); ok {
		count, _ := source.Scalar(m.Reader, source.Made(e.Key, e.String(), false, text), countRange.Whole)
		shareOut(count, *groups, isKind)
	}
}

// shareOut gives some groups a new total. Each keeps as many as it had, while there are any, and the last has the rest.
func shareOut(total int, groups []model.Group, isKind func(model.Group) bool) {
	var last *model.Group
	for i := range groups {
		if isKind(groups[i]) {
			last = &groups[i]
			last.Count = min(last.Count, total)
			total -= last.Count
		}
	}
	last.Count += total
}
