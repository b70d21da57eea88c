package scenarios

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// editSheet applies the edits that name someone, or their role. Keys come before
// skills, so that an edit of Melee finds the weapon that is really used.
func (r *reader) editSheet(s sheet, role combat.Role) {
	group := combat.RoleNames[role]
	var own []*edit
	for _, e := range r.edits {
		if e.isFor(s.name) && !e.isFor(combat.RoleNames...) {
			e.reachedCharacter = e.reachedCharacter || role == combat.Character
			e.reachedFoe = e.reachedFoe || role != combat.Character
		}
		if e.isFor(s.name, group, group+"."+s.name) {
			own = append(own, e)
		}
	}
	r.applyToSheet(s, own)
}

func (r *reader) applyToSheet(s sheet, edits []*edit) {
	for _, e := range edits {
		if field, isKey := s.table.Find(e.Key); isKey {
			editKey(s.Mapping, field, e.Edit, usualOf(r.peek(s), field.Key))
		}
		e.applied = true
	}
	for _, e := range edits {
		if _, isKey := s.table.Find(e.Key); !isKey {
			r.editSkill(s, e.Edit)
		}
	}
}

// peek reads a sheet as it stands. A reader of its own keeps its faults from being noted twice.
func (r *reader) peek(s sheet) model.Character {
	quiet := newReader(&source.Reader{Values: s.Values}, Changes{})
	quiet.Rules = r.Rules
	s.Mapping = source.Mapping{Reader: quiet.Reader, Nodes: maps.Clone(s.Nodes)}
	return quiet.readSheet(s)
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

func (r *reader) editSkill(s sheet, e model.Edit) {
	c, skill := r.peek(s), harn.SkillOf(e.Key)
	known := slices.Concat(s.table.Keys.Known, harn.SkillNames())
	if _, listed := c.Skills.Find(skill); !listed && skill.Group() == harn.NoGroup &&
		names.Nearest(e.Key, known) != "" {
		s.Note(at(e), names.Unknown("key or skill", e.Key, known))
		return
	}
	serving := []harn.Skill{skill}
	if r.hasFight {
		serving = c.Serving(skill)
	}
	for _, skill := range serving {
		if entry, ok := editedSkill(s.Mapping, c.Skills, skill, e); ok {
			s.Nodes["skills"] = s.WithEntry(s.Nodes["skills"], entry, skillKey)
		}
	}
}

// editedSkill is the entry of "skills" that an edit leaves.
func editedSkill(m source.Mapping, listed harn.Masteries, skill harn.Skill, e model.Edit) (source.Node, bool) {
	found, isListed := listed.Find(skill)
	mastery, old, unit := listed[found], "", 1
	if mastery.WasScore && e.Change != "=" {
		unit = harn.MLPerScore // The file has a score, so that is what is added to.
	}
	if isListed {
		old = strconv.Itoa(mastery.ML / unit)
	} else if combat.DefaultML(skill) > 0 {
		old = strconv.Itoa(combat.DefaultML(skill))
	}
	value, ok := changed(m, e, old)
	name := cmp.Or(listed[skill].Name, e.Key)
	n, err := strconv.Atoi(value)
	if err != nil || e.Change == "=" && mastery.Group == harn.NoGroup {
		return source.Made(name, e.String(), false, value), ok
	}
	// A sum is written as {ml: N}, so that it is not taken for a score.
	entry := m.WithEntry(source.Node{Key: name}, source.Made("ml", e.String(), false, strconv.Itoa(n*unit)),
		names.Keyword)
	if mastery.Group != harn.NoGroup {
		entry = m.WithEntry(entry, source.Made("group", e.String(), false, mastery.Group.String()), names.Keyword)
	}
	return entry, ok
}
