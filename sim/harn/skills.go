package harn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/sim/names"
)

// A Group is a family of skills that share a sunsign modifier.
type Group int

// The groups. NoGroup is an ordinary skill whose group does not matter.
const (
	NoGroup Group = iota
	Nature
	Craft
	Combat
	Physical
	Lore
	Social
	Esoterica
	Attribute
)

// GroupNames names the groups from Nature on.
var GroupNames = []string{"nature", "craft", "combat", "physical", "lore", "social", "esoterica", "attribute"}

// MundaneGroups are the groups that sunsigns modify.
var MundaneGroups = []Group{Nature, Craft, Combat, Physical, Lore, Social}

func (g Group) String() string {
	if g == NoGroup {
		return ""
	}
	return GroupNames[g-Nature]
}

// ParseGroup reads a group's name.
func ParseGroup(name string) (Group, error) {
	g, err := names.Pick[Group]("skill group", name, GroupNames)
	return g + Nature, err
}

var skills = [...]string{
	Nature:   "Agriculture Animalcraft Fishing Herblore Mineralogy Piloting Seamanship Survival Timbercraft Tracking",
	Craft:    "Ceramics Drawing Fletching Glassworking Hideworking Jewelcraft Lockcraft Masonry Metalcraft Milling Musician Textilecraft Weaponcraft Woodworking",
	Combat:   "Archery Dodge Initiative Melee Shock Slings Throwing",
	Physical: "Acrobatics Awareness Climbing Dancing Jumping Legerdemain Riding Stealth Swimming",
	Lore:     "Brewing Cookery Embalming Engineering Folklore Heraldry Law Mathematics Mercantilism Perfumery Physician Ritual Script Shipwright",
	Social:   "Charm Command Discourse Guile Intrigue Language Singing Theatrics",
	Esoterica: "Alchemy Astrology Pvârism Runecraft Spirit Summoning Tarotry Trance " +
		"Fývria Jmôrvi Lyáhvi Odívshè Pèleáhn Sàvôrya " +
		"Clairvoyance Prescience Psychometry Telekinesis Telepathy Aura",
	Attribute: "Agility Comeliness Creativity Dexterity Eloquence Empathy Endurance Perception Reasoning Strength Will Healing",
}

// Skills lists the built-in skills of a group.
func (g Group) Skills() []string { return strings.Fields(skills[g]) }

var skillNames, skillGroups = func() (all []string, groups map[string]Group) {
	groups = map[string]Group{}
	for g := Nature; g <= Attribute; g++ {
		for _, name := range g.Skills() {
			all, groups[names.Fold(name)] = append(all, name), g
		}
	}
	return all, groups
}()

// SkillNames lists the built-in skills, group by group.
func SkillNames() []string { return slices.Clone(skillNames) }

// A Skill is a skill's name in the form in which names are matched.
type Skill struct{ Base, Speciality string }

// SkillOf reads a name such as "Melee (Swords)".
func SkillOf(name string) Skill {
	base, speciality, _ := strings.Cut(names.Fold(name), "(")
	return Skill{strings.TrimSpace(base), strings.TrimSpace(strings.TrimSuffix(speciality, ")"))}
}

// General returns the skill without its speciality.
func (s Skill) General() Skill { return Skill{Base: s.Base} }

// Covers reports whether other is s or one of its specialities.
func (s Skill) Covers(other Skill) bool { return s == other || s == other.General() }

// Group returns the group of a built-in skill, and NoGroup for any other.
func (s Skill) Group() Group { return skillGroups[s.Base] }

// Attunes reports whether the skill's Index can add to Fate Rolls.
func (s Skill) Attunes() bool {
	return slices.Contains([]string{"astrology", "runecraft", "tarotry", "prescience"}, s.Base)
}

// UnknownSkill is the error for a skill that is neither built in nor among
// the user's own; cure says how to add one.
func UnknownSkill(name string, own []string, cure string) error {
	if near := names.Nearest(SkillOf(name).Base, slices.Concat(own, skillNames)); near != "" {
		return fmt.Errorf("unknown skill %s; did you mean %s? If it is your own, %s", names.Quote(name), names.Quote(near), cure)
	}
	return fmt.Errorf("unknown skill %s; see 'fateroll skills', or if it is your own, %s", names.Quote(name), cure)
}
