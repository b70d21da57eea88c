package harn

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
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

// ParseGroup reads a group's name, or a heading under which character sheets list part of one.
func ParseGroup(name string) (Group, error) {
	if g, is := map[string]Group{"language": Social, "script": Lore, "ritual": Lore}[names.Fold(name)]; is {
		return g, nil
	}
	g, err := names.Pick[Group]("skill group", name, GroupNames)
	return g + Nature, err
}

var skills = [...]string{
	Nature: "Agriculture Animalcraft Fishing Herblore Mineralogy Piloting Seamanship Survival Timbercraft Tracking",
	Craft: "Ceramics Drawing Fletching Glassworking Hideworking Jewelcraft Lockcraft Masonry Metalcraft Milling " +
		"Musician Textilecraft Weaponcraft Woodworking",
	Combat:   "Archery Dodge Initiative Melee Shock Slings Throwing",
	Physical: "Acrobatics Awareness Climbing Dancing Jumping Legerdemain Riding Stealth Swimming",
	Lore: "Brewing Cookery Embalming Engineering Folklore Heraldry Law Mathematics Mercantilism Perfumery " +
		"Physician Ritual Script Shipwright",
	Social: "Charm Command Discourse Guile Intrigue Language Singing Theatrics",
	Esoterica: "Alchemy Astrology Pvârism Runecraft Spirit Summoning Tarotry Trance " +
		"Fývria Jmôrvi Lyáhvi Odívshè Pèleáhn Sàvôrya " +
		"Amplification Clairvoyance Disembodiment Elemental_Bolt Enthral Extratemporality " +
		"Healing_(talent) Hex Medium " +
		"Natural_Attunement Negation Prescience Psychometry Sensitivity Telekinesis Telepathy Transference " +
		"Transmutation Visnomy Aura",
	Attribute: "Agility Comeliness Creativity Dexterity Eloquence Empathy Endurance Perception Reasoning " +
		"Strength Will Healing",
}

// Skills lists the built-in skills of a group.
func (g Group) Skills() []string {
	list := strings.Fields(skills[g])
	for i, name := range list {
		list[i] = strings.ReplaceAll(name, "_", " ")
	}
	return list
}

var skillNames, skillGroups = func() (all []string, groups map[string]Group) {
	groups = map[string]Group{}
	for g := Nature; g <= Attribute; g++ {
		for _, name := range g.Skills() {
			all = append(all, name)
			groups[names.Fold(name)] = g
		}
	}
	return all, groups
}()

// SkillNames lists the built-in skills, group by group.
func SkillNames() []string { return slices.Clone(skillNames) }

// A Skill is a skill's name in the form in which names are matched.
type Skill struct{ Base, Speciality string }

// The healing roll is an attribute test. The talent only shares its name, and is no speciality of it.
var (
	HealingRoll   = Skill{Base: "healing"}
	HealingTalent = Skill{Base: "healing (talent)"}
)

var otherSpellings = map[string]string{"sling": "slings", "enthrall": "enthral"}

// SkillOf reads a name such as "Melee (Swords)" or "Language: Hârnic".
func SkillOf(name string) Skill {
	folded := names.Fold(name)
	base, speciality, _ := strings.Cut(folded, "(")
	if before, after, has := strings.Cut(folded, ":"); has && skillGroups[strings.TrimSpace(before)] != NoGroup {
		base, speciality = before, after
	}
	base = strings.TrimSpace(base)
	s := Skill{cmp.Or(otherSpellings[base], base), strings.TrimSpace(strings.TrimSuffix(speciality, ")"))}
	if s == (Skill{HealingRoll.Base, "talent"}) {
		return HealingTalent
	}
	return s
}

var numberLike = regexp.MustCompile(`(^|[ ,;(])([+-] ?\d+)|^(e?ml:? ?)?\d+([.,]\d+)? ?%?$`)

// ParseSkill is [SkillOf] for a name that a user has typed. It refuses brackets
// that cannot hold a speciality.
func ParseSkill(name string) (Skill, error) {
	s := SkillOf(name)
	switch {
	case numberLike.MatchString(s.Speciality):
		return s, fault.BadValue.New("%s has a number where a speciality belongs", names.Quote(name)).
			Fix("take it out of the name, and give it as the modifier or the ML")
	case s.General() == HealingRoll && names.Typos([]string{"talent"})(s.Speciality) != "":
		return s, fault.NotAllowed.New("%s is not the talent's name", names.Quote(name)).
			Fix("write \"Healing (talent)\"")
	}
	return s, nil
}

// General returns the skill without its speciality.
func (s Skill) General() Skill { return Skill{Base: s.Base} }

// Covers reports whether other is s or one of its specialities.
func (s Skill) Covers(other Skill) bool { return s == other || s == other.General() }

// Group returns the group of a built-in skill, and NoGroup for any other.
func (s Skill) Group() Group { return skillGroups[s.Base] }

// UnknownSkill is the error for a skill that is neither built in nor among
// the user's own; cure says where to give its group.
func UnknownSkill(name string, own []string, cure string) error {
	if near := names.Nearest(SkillOf(name).Base, slices.Concat(own, skillNames)); near != "" {
		return fault.UnknownName.New("unknown skill %s", names.Quote(name)).
			Fix("did you mean %s? If it is your own, %s", names.Quote(near), cure)
	}
	return fault.UnknownName.New("unknown skill %s", names.Quote(name)).
		Fix("if it is your own, %s. The groups are %s; a language is social, a script or ritual is lore, "+
			"and magic is esoterica", cure, names.Join(GroupNames, "and"))
}
