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

// FightSkills lists those that the scenario's fights and wounds can test in someone.
func (s *Scenario) FightSkills(c Character) (all []combat.Skill) {
	isCharacter := c.Role == combat.Character
	fights := !isCharacter || s.Fights(c)
	hurt := fights || s.takes(c, harn.KindHurt) || c.Wounds != nil
	for skill := range combat.Skills {
		tested := fights
		switch skill {
		case combat.Physician:
			tested = isCharacter && s.Wounds()
		case combat.Shock, combat.Strength:
			tested = hurt
		case combat.Dexterity, combat.Legerdemain:
			tested = fights && (c.Weapon == nil || !c.Weapon.Natural)
		case combat.Endurance, combat.Will:
			tested = isCharacter && hurt && !s.Care.Instant
		case combat.Shooting:
			tested = fights && c.Missiles != nil
		case combat.Awareness:
			tested = s.inAFight(c, func(step *Step, _ Character) bool { return step.Fight.Surprise.Has(c.Side()) })
		case combat.Riding:
			tested = s.inAFight(c, func(_ *Step, sheet Character) bool { return sheet.Mount != nil })
		case combat.Healing, combat.Running:
			tested = false
		}
		if tested {
			all = append(all, skill)
		}
	}
	return all
}

// Side is the one that they fight on.
func (c *Character) Side() combat.Sides {
	if c.Role == combat.Foe {
		return combat.FoeSide
	}
	return combat.PartySide
}

// IsInAFight reports whether a character, a foe or an ally may be in one.
func (s *Scenario) IsInAFight(c Character) bool {
	return s.inAFight(c, func(*Step, Character) bool { return true })
}

// inAFight reports whether something is true of one of someone's fights, and their sheet as they come to it.
func (s *Scenario) inAFight(c Character, holds func(*Step, Character) bool) bool {
	isThem := func(g Group) bool { return g.Count > 0 && s.Foes[g.Foe].Name == c.Name && s.Foes[g.Foe].Role == c.Role }
	return slices.ContainsFunc(s.StepsOf(harn.KindFight), func(step *Step) bool {
		takesPart := c.Role == combat.Character && step.Who.Includes(c) ||
			slices.ContainsFunc(step.Fight.Groups(), isThem)
		return takesPart && holds(step, step.Fight.Sheet(c))
	})
}

// Sheets lists the characters, and then the foes and allies.
func (s *Scenario) Sheets() []Character {
	all := slices.Clone(s.Characters)
	for _, foe := range s.Foes {
		all = append(all, foe.Character)
	}
	return all
}

// Lacks lists the skills that fights and wounds can test in someone, and for which a default stands in.
func (s *Scenario) Lacks(c Character) []combat.Skill {
	tested := s.FightSkills(c)
	return slices.DeleteFunc(c.Fighter().Lacks, func(skill combat.Skill) bool {
		return !slices.Contains(tested, skill)
	})
}

// Defaults lists all that stand in, in the fights and the wounds.
func (s *Scenario) Defaults() (all []Default) {
	for _, c := range s.Sheets() {
		d := Default{Name: c.Name}
		for _, skill := range s.Lacks(c) {
			d.For = append(d.For, skill.String())
		}
		if slices.Contains(s.FightSkills(c), combat.Shock) && c.Fighter().UsualSuit {
			d.For = append(d.For, "armour")
		}
		if d.For != nil {
			all = append(all, d)
		}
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
			u.Name = c.Skills[found].Name
			u.Skill = found
			u.ML = c.Skills[found].ML
		}
		if !seen[u.Skill] && (listed || otherwise != nil) {
			seen[u.Skill] = true
			all = append(all, u)
		}
	}
	for _, step := range s.AllSteps() {
		if step.Kind == harn.KindTest && step.Who.Includes(c) {
			add(step.Skill, step.SkillName, step.ML)
		} else if step.Helpers != nil && step.Helpers.Includes(c) {
			add(step.Skill, step.SkillName, nil)
		}
	}
	for _, skill := range s.FightSkills(c) {
		if u := c.FightUse(skill); !seen[u.Skill] && (u.Listed || u.ML > 0) {
			seen[u.Skill] = true
			all = append(all, u)
		}
	}
	return all
}

// FightUse is what serves someone for one of a fight's skills.
func (c *Character) FightUse(skill combat.Skill) Use {
	f := c.Fighter()
	if found, listed := c.Skills.Find(f.Uses[skill]); listed {
		return Use{c.Skills[found].Name, found, c.Skills[found].ML, true}
	}
	if skill == combat.Shooting && f.Missile != nil {
		return Use{Name: f.Missile.Skill(), Skill: f.Uses[skill], ML: skill.Default()}
	}
	return Use{Name: skill.String(), Skill: f.Uses[skill], ML: skill.Default()}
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
		delete(idle, u.Skill)
		if !u.Listed && (u.Skill != physician || !tended) {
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
		return slices.Index([]bool{
			skill.Group() == harn.NoGroup && idle[skill].Group == harn.NoGroup, skill.Group() != harn.Attribute, true,
		}, true)
	}
	for _, skill := range slices.SortedFunc(maps.Keys(idle), func(a, b harn.Skill) int {
		return cmp.Or(rank(a)-rank(b), idle[b].ML-idle[a].ML, cmp.Compare(idle[a].Name, idle[b].Name))
	}) {
		unused = append(unused, idle[skill].Name)
	}
	return lacking, unused
}
