package sheets

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

var colonName = regexp.MustCompile(`(?i)^(language|script|ritual) ?: ?(.+)$`)

const maxSkillRunes, maxSkills = 100, 1000

// skillName spells a skill as the game does, where it can.
func skillName(name string, group harn.Group) string {
	name = colonName.ReplaceAllString(names.OneLine(name), "$1 ($2)")
	if harn.SkillOf(name) == harn.HealingRoll && group == harn.Esoterica {
		return "Healing (talent)"
	}
	return name
}

// addSkill adds one. A skill of the game's keeps the game's group.
func (s *Sheet) addSkill(name string, ml int, group harn.Group) {
	name = skillName(name, group)
	skill, err := harn.ParseSkill(name)
	if skill.Group() != harn.NoGroup {
		group = harn.NoGroup
	}
	if names.Fold(name) == names.Fold(shieldSkill) && group == harn.NoGroup {
		group = harn.Combat
		s.note(notable, "%s %d is read as a skill, and not as a shield that they carry", shieldSkill, ml)
	}
	same := slices.IndexFunc(s.Skills, func(other Skill) bool { return harn.SkillOf(other.Name) == skill })
	switch {
	case err != nil || skill.Base == "" || utf8.RuneCountInString(name) > maxSkillRunes:
		s.note(slight, "%s is left out, as it cannot be a skill's name", names.Quote(name))
	case ml < 0 || ml > format.MLRange.Highest:
		s.note(slight, "%s is left out, as %d cannot be an ML", names.Quote(name), ml)
	case skill.Group() == harn.NoGroup && group == harn.NoGroup &&
		(format.IsCharacterKey(name) || mistyped(skill.Base) != ""):
		s.note(slight, "%s is left out, as it is not a known skill, and has no group", names.Quote(name))
	case same >= 0:
		s.Skills[same].ML = max(s.Skills[same].ML, ml)
		s.note(slight, "%s is listed twice, and the higher ML is taken", names.Quote(name))
	default:
		s.Skills = append(s.Skills, Skill{name, ml, group})
	}
}

var mistyped = names.Typos(harn.SkillNames())

// addAttribute adds a score as a skill, or as Aura.
func (s *Sheet) addAttribute(name string, score int) {
	if names.Fold(name) == "aura" {
		s.Aura = score
		return
	}
	if most := format.MLRange.Highest / harn.MLPerScore; score > most {
		s.note(notable, "a %s of %d is cut to the limit of %d", name, score, most)
		score = most
	}
	s.addKnown(name, harn.MLPerScore*score, harn.Attribute)
}

func (s *Sheet) setSunsign(text string) {
	if sign, err := harn.ParseSunsign(gameSigns(text)); err == nil {
		s.Sunsign = sign.Name
	} else if names.Fold(text) != "" {
		s.note(aboutFate, "the sunsign %s is not known, and is left out", names.Quote(text))
	}
}

// addKnown adds an actor's skill. At ML 0 it has never been opened.
func (s *Sheet) addKnown(name string, ml int, group harn.Group) {
	if ml != 0 {
		s.addSkill(name, ml, group)
	}
}

// setSkill gives one of the game's skills an ML, unless that is 0.
func (s *Sheet) setSkill(name string, ml int) {
	if ml != 0 {
		s.Skills = slices.DeleteFunc(s.Skills, func(other Skill) bool {
			return harn.SkillOf(other.Name) == harn.SkillOf(name)
		})
		s.addSkill(name, ml, harn.NoGroup)
	}
}

func (s *Sheet) masteries() harn.Masteries {
	all := harn.Masteries{}
	for _, skill := range s.Skills {
		all[harn.SkillOf(skill.Name)] = harn.Mastery{ML: skill.ML}
	}
	return all
}

func (s *Sheet) fighter(kit combat.Kit) *combat.Fighter {
	return combat.NewFighter(s.Name, kit, s.masteries())
}
