package scenarios

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// A mention is a skill's name, and the cure should it prove unknown.
type mention struct {
	at         source.Node
	name, cure string
	// onSheet says that a character merely lists it.
	onSheet bool
}

// maxSuggestions bounds the names that a word is held against.
const maxSuggestions = 200

// skill reads a skill's name. With a group, it makes the skill one of the file's own.
func (r *reader) skill(m mention, group harn.Group) harn.Skill {
	skill, err := harn.ParseSkill(m.name)
	r.Note(m.at, err)
	switch earlier, known := r.ownGroups[skill.Base]; {
	case skill.Group() != harn.NoGroup:
	case group == harn.NoGroup:
		r.mentions = append(r.mentions, m)
	case !known:
		r.ownGroups[skill.Base] = group
		r.ownSkills = append(r.ownSkills, m.name)
	case earlier != group:
		r.ownGroups[skill.Base] = harn.NoGroup
	}
	return skill
}

// recogniseSkills refuses the skills that have no group. Sheets are full of
// languages and gods that no step tests, and those need none.
func (r *reader) recogniseSkills() {
	own := r.ownSkills[:min(len(r.ownSkills), maxSuggestions)]
	expected := slices.Concat(own, harn.SkillNames())
	tested := map[string]bool{}
	for _, step := range r.AllSteps() {
		if base := step.Skill.Base; base != "" && !tested[base] && len(tested) < maxSuggestions {
			tested[base] = true
			expected = append(expected, base)
		}
	}
	mistyped := names.Typos(expected)
	for _, m := range r.mentions {
		base := harn.SkillOf(m.name).Base
		switch _, known := r.ownGroups[base]; {
		case known || r.Stopped() || m.onSheet && tested[base]:
		case !m.onSheet:
			r.Note(m.at, harn.UnknownSkill(m.name, own, m.cure))
		case mistyped(base) != "":
			r.Note(m.at, fault.UnknownName.New("unknown skill %s", names.Quote(m.name)).
				Fix("did you mean %s? If it is your own, %s", names.Quote(mistyped(base)), m.cure).
				Like("{ml: 50, group: craft}"))
		}
	}
}

// A speciality is a skill's name in a test or a pool, and the characters whom it concerns.
type speciality struct {
	at     source.Node
	name   string
	who    model.Who
	inPool bool
}

// checkSpecialities refuses a near miss of a listed speciality, which would
// otherwise fall back on the base skill, or leave a pool unused.
func (r *reader) checkSpecialities() {
	tested := harn.Masteries{}
	for _, step := range r.AllSteps() {
		tested[step.Skill] = harn.Mastery{Name: step.SkillName}
	}
	nearTested := specialityTypos(tested)
	for _, c := range r.Characters {
		nearListed := specialityTypos(c.Skills)
		for _, s := range r.specialities {
			if !s.who.Includes(c) || r.Stopped() || !strings.ContainsAny(s.name, "(:") {
				continue
			}
			skill := harn.SkillOf(s.name)
			if _, served := tested[skill]; s.inPool && served {
				continue
			}
			near, where := nearListed(skill), c.Name+" has"
			if near == "" && s.inPool {
				near = nearTested(skill)
				where = "a step tests"
			}
			if near != "" {
				r.Note(s.at, fault.Ambiguous.New("%s is nearly %s, which %s",
					names.Quote(s.name), names.Quote(near), where).
					Fix("spell the two alike"))
			}
		}
	}
}

// specialityTypos returns a function that names the listed speciality of which a skill is a near miss, or "".
func specialityTypos(listed harn.Masteries) func(harn.Skill) string {
	byBase, typos := map[string][]string{}, map[string]func(string) string{}
	for skill := range listed {
		if skill.Speciality != "" {
			byBase[skill.Base] = append(byBase[skill.Base], skill.Speciality)
		}
	}
	for base, all := range byBase {
		slices.Sort(all)
		typos[base] = names.Typos(all[:min(len(all), maxSuggestions)])
	}
	return func(skill harn.Skill) string {
		if _, has := listed[skill]; has || skill.Speciality == "" || typos[skill.Base] == nil {
			return ""
		}
		if near := typos[skill.Base](skill.Speciality); near != "" {
			return listed[harn.Skill{Base: skill.Base, Speciality: near}].Name
		}
		return ""
	}
}
