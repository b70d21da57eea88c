package model

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Default names the skills, and "armour", for which defaults stand in for someone.
type Default struct {
	Name string   `json:"name"`
	For  []string `json:"for"`
}

// takes reports whether a character may take a step of some kind.
func (s *Scenario) takes(c Character, kind harn.Kind) bool {
	return slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Kind == kind && step.Who.Includes(c) })
}

// Fights reports whether a character may be in a fight.
func (s *Scenario) Fights(c Character) bool { return s.takes(c, harn.KindFight) }

// FightSkills lists those that the scenario's fights and wounds can test in a character.
func (s *Scenario) FightSkills(c Character) (all []combat.Skill) {
	fights, wounds := s.Fights(c), s.Wounds()
	hurt := fights || s.takes(c, harn.KindHurt) || c.Wounds != nil
	for skill := range combat.Skills {
		tested := fights
		switch skill {
		case combat.Physician:
			tested = wounds
		case combat.Shock, combat.Strength:
			tested = hurt
		case combat.Endurance, combat.Will:
			tested = hurt && !s.Care.Instant
		case combat.Shooting:
			tested = fights && c.Missiles != nil
		case combat.Healing:
			tested = false
		}
		if tested {
			all = append(all, skill)
		}
	}
	return all
}

// Defaults lists all that stand in, in the fights and the wounds.
func (s *Scenario) Defaults() (all []Default) {
	add := func(name string, f *combat.Fighter, tested []combat.Skill) {
		d := Default{Name: name}
		for _, skill := range f.Lacks {
			if slices.Contains(tested, skill) {
				d.For = append(d.For, skill.String())
			}
		}
		if slices.Contains(tested, combat.Shock) && f.UsualSuit {
			d.For = append(d.For, "armour")
		}
		if d.For != nil {
			all = append(all, d)
		}
	}
	for _, c := range s.Characters {
		add(c.Name, c.Fighter(), s.FightSkills(c))
	}
	for _, foe := range s.Foes {
		tested := []combat.Skill{combat.Melee, combat.Dodging, combat.Shock, combat.Initiative, combat.Agility}
		if !foe.Weapon.Natural {
			tested = append(tested, combat.Strength, combat.Dexterity)
		}
		add(foe.Name, foe.Fighter, tested)
	}
	return all
}

// BestPhysician is the highest ML of anyone who could tend the wounded in the days after.
func (s *Scenario) BestPhysician() int {
	best := *cmp.Or(s.Care.Physician, new(0))
	for _, c := range s.Characters {
		best = max(best, c.Fighter().MLs[combat.Physician])
	}
	return best
}

// A Use is a skill that the scenario tests in a character: by the name that their sheet has, or would have.
type Use struct {
	Name   string
	Skill  harn.Skill
	ML     int
	Listed bool
}

// Uses lists a character's, those of tests first.
func (s *Scenario) Uses(c Character) (all []Use) {
	seen := map[harn.Skill]bool{}
	add := func(skill harn.Skill, name string, otherwise *int) {
		found, listed := c.Skills.Find(skill)
		u := Use{name, skill, *cmp.Or(otherwise, new(0)), listed}
		if listed {
			u.Name, u.Skill, u.ML = c.Skills[found].Name, found, c.Skills[found].ML
		}
		if !seen[u.Skill] && (listed || otherwise != nil) {
			seen[u.Skill], all = true, append(all, u)
		}
	}
	for _, step := range s.AllSteps() {
		if step.Kind == harn.KindTest && step.Who.Includes(c) {
			add(step.Skill, step.SkillName, step.ML)
		} else if step.Helpers != nil && step.Helpers.Includes(c) {
			add(step.Skill, step.SkillName, nil)
		}
	}
	f := c.Fighter()
	for _, skill := range s.FightSkills(c) {
		var otherwise *int
		if skill.Default() > 0 {
			otherwise = new(skill.Default())
		}
		add(f.Uses[skill], skill.String(), otherwise)
	}
	return all
}

// Gaps gives the skills that a character is tested in and does not list, and those that they list and nothing tests.
// Of the latter, any that the game does not know come first.
func (s *Scenario) Gaps(c Character) (lacking []Use, unused []string) {
	idle := maps.Clone(c.Skills)
	// Only the best healer tends wounds, so one in the party is enough.
	physician := harn.SkillOf(combat.Physician.String())
	tended := slices.ContainsFunc(s.Characters, func(other Character) bool { return other.Skills[physician].ML > 0 }) &&
		!slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Skill == physician })
	for _, u := range s.Uses(c) {
		if delete(idle, u.Skill); !u.Listed && (u.Skill != physician || !tended) {
			lacking = append(lacking, u)
		}
	}
	maps.DeleteFunc(idle, func(skill harn.Skill, m harn.Mastery) bool { return skill.Attunement(m.ML) > 0 })
	for _, step := range s.AllSteps() {
		if found, listed := c.Skills.Find(step.Skill); listed && step.Kind == harn.KindTest {
			delete(idle, found)
		}
	}
	rank := func(skill harn.Skill) int {
		return slices.Index([]bool{skill.Group() == harn.NoGroup && idle[skill].Group == harn.NoGroup, skill.Group() != harn.Attribute, true}, true)
	}
	for _, skill := range slices.SortedFunc(maps.Keys(idle), func(a, b harn.Skill) int {
		return cmp.Or(rank(a)-rank(b), idle[b].ML-idle[a].ML, cmp.Compare(idle[a].Name, idle[b].Name))
	}) {
		unused = append(unused, idle[skill].Name)
	}
	return lacking, unused
}
