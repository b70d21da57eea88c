package scenarios

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Edits are laid over a mapping before it is read, so that each gives what editing the file would.

// editedSheet reads a character or a foe, with the edits that name them or their group.
func (r *reader) editedSheet(m source.Mapping, table format.Table[model.Character], group, unnamed string, inherited harn.Masteries) model.Character {
	name := unnamed
	m.With("name", func(v source.Node) { name = v.Value })
	for i, e := range r.changes.Edits {
		if who := names.Keyword(e.Who); e.Step > 0 || who != names.Keyword(name) && who != group {
			continue
		}
		r.applied[i] = true
		// A reader of its own keeps the faults of the sheet from being noted twice.
		before := newReader(&source.Reader{Values: m.Values}, Changes{})
		before.Rules = r.Rules
		c := before.sheet(source.Mapping{Reader: before.Reader, Nodes: maps.Clone(m.Nodes)}, table, name, inherited)
		if field, isKey := table.Find(e.Key); isKey {
			editKey(m, field, e, usualOf(c, field.Key))
		} else {
			editSkill(m, table.Listing, e, c)
		}
	}
	return r.sheet(m, table, unnamed, inherited)
}

// usualOf is the default of a key that has none of its own, or "".
func usualOf(c model.Character, key string) string {
	switch f := c.Fighter(); {
	case key == "fate_points":
		return strconv.Itoa(c.Points)
	case key == "encumbrance":
		return strconv.Itoa(f.Encumbrance)
	case key == "ammunition" && f.Missile != nil:
		return strconv.Itoa(f.Missile.Ammunition())
	}
	return ""
}

func (r *reader) editStep(m source.Mapping, table format.StepTable) {
	for i, e := range r.changes.Edits {
		if e.Step != r.written && (e.Step > 0 || names.Keyword(e.Who) != names.Keyword(r.labelOf(m, table))) {
			continue
		}
		field, isKey := table.Find(e.Key)
		if _, isSheets := format.Character.Find(e.Key); !isKey && r.applied[i] && (isSheets || r.findFoe(e.Key, 0) < 0) {
			continue // A character or a foe has the same name.
		}
		switch r.applied[i] = true; {
		case isKey && e.Entry != "":
			m.Nodes[field.Key] = m.WithEntry(m.Nodes[field.Key], source.Made(e.Entry, e.String(), false, e.Value), names.Fold)
		case isKey:
			editKey(m, field, e, "")
		case m.Has("fight") && r.findFoe(e.Key, 0) >= 0:
			editCount(m, e)
		default:
			m.Note(source.Node{Edit: e.String()}, names.Unknown("key of that step", e.Key, table.Keys.Known))
		}
	}
}

// labelOf is a step's label, or else the name that reports give it.
func (r *reader) labelOf(m source.Mapping, table format.StepTable) string {
	switch {
	case m.Has("label"):
		return m.Nodes["label"].Value
	case m.Has("fight"):
		var kinds []string
		for _, entry := range foeCounts(m) {
			kinds = append(kinds, entry.Key)
		}
		return "Fight: " + names.Join(kinds, "and")
	}
	return m.Nodes[table.Name].Value
}

// foeCounts lists a fight's kinds of foe, each with its count.
func foeCounts(m source.Mapping) (all []source.Node) {
	peek := &source.Reader{}
	for _, v := range peek.List(m.Nodes["fight"]) {
		if v.IsMapping() {
			all = append(all, peek.Entries(v, names.Keyword)...)
		} else if i := slices.IndexFunc(all, func(n source.Node) bool { return n.Key == v.Value }); i >= 0 {
			n, _ := strconv.Atoi(all[i].Value)
			all[i] = source.Made(v.Value, "", false, strconv.Itoa(n+1))
		} else {
			all = append(all, source.Made(v.Value, "", false, "1"))
		}
	}
	return all
}

// editCount changes how many of a foe are in a fight.
func editCount(m source.Mapping, e model.Edit) {
	fight, old := m.Nodes["fight"], "0"
	fight.Node = nil
	for _, entry := range foeCounts(m) {
		if fight = m.WithEntry(fight, entry, names.Keyword); names.Keyword(entry.Key) == names.Keyword(e.Key) {
			old = entry.Value
		}
	}
	if count, ok := changed(m, e, old); ok {
		m.Nodes["fight"] = m.WithEntry(fight, source.Made(e.Key, e.String(), false, count), names.Keyword)
	}
}

func editKey(m source.Mapping, field format.Field, e model.Edit, usual string) {
	old := cmp.Or(usual, field.Default)
	m.With(field.Key, func(v source.Node) { old = v.Value })
	if slices.Contains(format.SignKeys, field.Key) {
		maps.DeleteFunc(m.Nodes, func(key string, _ source.Node) bool { return slices.Contains(format.SignKeys, key) })
	}
	at := source.Node{Edit: e.String()}
	switch isNone := names.Fold(e.Value) == "none" && e.Change == "="; {
	case field.Kind == "" || field.Key == "name" || field.Key == "like":
		m.Note(at, fault.NotAllowed.New("%s cannot be changed from here", field.Key).
			Fix("edit the file"))
	case field.List && e.Change != "=":
		m.Note(at, fault.BadValue.New("%s is a list, and not a number", field.Key).
			Fix("give all of it with =, joined by +"))
	case isNone && field.List:
		m.Nodes[field.Key] = source.Made(field.Key, at.Edit, true)
	case isNone:
		delete(m.Nodes, field.Key)
	case field.List:
		m.Nodes[field.Key] = source.Made(field.Key, at.Edit, true, strings.Split(e.Value, "+")...)
	default:
		if value, ok := changed(m, e, old); ok {
			m.Nodes[field.Key] = source.Made(field.Key, at.Edit, false, value)
		}
	}
}

func editSkill(m source.Mapping, table *format.Listing, e model.Edit, c model.Character) {
	skill := harn.SkillOf(e.Key)
	found, listed := c.Skills.Find(skill)
	mastery, old, unit := c.Skills[found], "", 1
	if mastery.WasScore && e.Change != "=" {
		unit = harn.MLPerScore // The file has a score, so that is what is added to.
	}
	switch {
	case listed:
		old = strconv.Itoa(mastery.ML / unit)
	case combat.DefaultML(skill) > 0:
		old = strconv.Itoa(combat.DefaultML(skill))
	case skill.Group() == harn.NoGroup && names.Nearest(e.Key, slices.Concat(table.Keys.Known, harn.SkillNames())) != "":
		m.Note(source.Node{Edit: e.String()}, names.Unknown("key or skill", e.Key, slices.Concat(table.Keys.Known, harn.SkillNames())))
		return
	}
	value, ok := changed(m, e, old)
	if !ok {
		return
	}
	entry := source.Made(e.Key, e.String(), false, value)
	if n, err := strconv.Atoi(value); err == nil && (e.Change != "=" || mastery.Group != harn.NoGroup) {
		entry = m.WithEntry(source.Node{Key: e.Key}, source.Made("ml", entry.Edit, false, strconv.Itoa(n*unit)), names.Keyword)
	}
	if mastery.Group != harn.NoGroup && entry.IsMapping() {
		entry = m.WithEntry(entry, source.Made("group", entry.Edit, false, mastery.Group.String()), names.Keyword)
	}
	m.Nodes["skills"] = m.WithEntry(m.Nodes["skills"], entry, skillKey)
}

// changed is the value that an edit leaves, given the old one or "".
func changed(m source.Mapping, e model.Edit, old string) (string, bool) {
	if e.Change == "=" {
		return e.Value, true
	}
	old, err := m.Substitute(old)
	from, _, fromErr := typed.ParsePercent(old)
	by, _, byErr := typed.ParsePercent(e.Value)
	if fromErr != nil {
		fromErr = fault.Lacking.New("%s has no number there to start from", e.Who).Fix("set one with =")
	}
	if e.Change == "-=" {
		by = -by
	}
	return strconv.FormatFloat(from+by, 'g', 12, 64), m.Note(source.Node{Edit: e.String()}, cmp.Or(err, fromErr, byErr))
}

// checkEdits refuses one that names nobody and nothing.
func (r *reader) checkEdits() {
	i := slices.Index(r.applied, false)
	if i < 0 || !r.IsSound() {
		return
	}
	known := []string{model.WholeParty}
	for _, c := range r.Characters {
		known = append(known, c.Name)
	}
	for _, f := range r.Foes {
		known = append(known, f.Name)
	}
	for _, step := range r.AllSteps() {
		if step.Kind == harn.KindTest || step.Kind == harn.KindFight {
			known = append(known, step.Label)
		}
	}
	e := r.changes.Edits[i]
	r.Note(source.Node{Edit: e.String()}, names.Unknown("character, foe or step of this scenario", e.Who, slices.Compact(known[:min(len(known), maxSuggestions)])))
}
