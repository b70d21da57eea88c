package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

var headingKeys = map[string]string{
	"name": "name", "character": "name", "character name": "name", "aura": "aura", "aur": "aura", "aura score": "aura",
	"sunsign": "sunsign", "sun sign": "sunsign", "sign": "sunsign", "star sign": "sunsign", "birthday": "birthday",
	"fate points": "fate_points", "fatepoints": "fate_points", "fate point": "fate_points", "fp": "fate_points",
	"fps":  "fate_points",
	"fate": "fate_points", "fate pts": "fate_points", "fate pt": "fate_points",
	"age": "age", "folk": "folk", "weapon": "weapon", "wpn": "weapon", "shield": "shield", "missile": "missile",
	"missile weapon": "missile", "ranged": "missile",
	"armour": "armour", "armor": "armour", "wears": "wears", "move": "move",
	"weapons": "weapon", "count": "count", "number": "count", "no": "count", "qty": "count", "quantity": "count",
	"#": "count", "how many": "count",
}

func plainHeading(heading string) string { return strings.TrimRight(names.Keyword(heading), ":. ") }

// keyOf gives the key that a heading stands for, or "".
func keyOf(heading string) string { return headingKeys[plainHeading(heading)] }

var attributeCodes = map[string]string{
	"str": "Strength", "end": "Endurance", "dex": "Dexterity", "agl": "Agility", "per": "Perception",
	"cml": "Comeliness",
	"wil": "Will", "rea": "Reasoning", "cre": "Creativity", "emp": "Empathy", "elo": "Eloquence", "aur": "Aura",
}

// otherWords are what people call skills, where no skill's name begins so.
var otherWords = map[string][]string{
	"sneak": {"Stealth"}, "sneaking": {"Stealth"}, "hide": {"Stealth"}, "dodging": {"Dodge"}, "bow": {"Archery"},
	"notice": {"Awareness"}, "spot": {"Awareness"},
	"lockpicking": {"Lockcraft"}, "lock picking": {"Lockcraft"}, "lockpick": {"Lockcraft"}, "pick locks": {"Lockcraft"},
	"locks":     {"Lockcraft"},
	"first aid": {"Physician"}, "medicine": {"Physician"}, "willpower": {"Will"}, "ride": {"Riding"},
	"dance": {"Dancing"},
	"int":   {"Initiative", "Intrigue", "Reasoning"}, "heal": {"Physician", "Healing"},
}

var figureWord = regexp.MustCompile(`(?i)[ _]+\(?(ml|skill|score|%)\)?$|^ml[ _]+`)

// skillOfHeading spells out the skill that a heading plainly means. Any other heading is kept as it is.
func skillOfHeading(heading string) (string, error) {
	name := figureWord.ReplaceAllString(strings.TrimRight(heading, ":. "), "")
	word := plainHeading(name)
	if harn.SkillOf(name).Group() != harn.NoGroup || attributeCodes[word] != "" {
		return cmp.Or(attributeCodes[word], name), nil
	}
	if skill := skillOfArms(name); skill != "" {
		return skill, nil
	}
	meant := otherWords[word]
	if meant == nil && len(word) >= 3 {
		meant = slices.DeleteFunc(slices.Clone(harn.SkillNames()), func(known string) bool {
			return !strings.HasPrefix(names.Fold(known), word)
		})
	}
	switch len(meant) {
	case 0:
		return strings.TrimSuffix(heading, ":"), nil
	case 1:
		return meant[0], nil
	}
	return heading, fault.Ambiguous.New("%s could be %s", names.Quote(heading), names.Join(meant, "or")).
		Fix("write the one that you mean")
}

var meleeWith = regexp.MustCompile(`(?i)^melee ?[-–—:/,] ?|^melee `)

// skillOfArms gives the skill for a heading that names a weapon, its class or a missile, or else "".
func skillOfArms(heading string) string {
	name := meleeWith.ReplaceAllString(heading, "")
	for _, w := range arms.Game().Weapons {
		if w.Class != "" && names.Singular(names.Fold(name)) == names.Singular(names.Fold(w.Class)) {
			return speciality(w.Class)
		}
	}
	for _, one := range []string{name, names.Singular(names.Fold(name))} {
		if w, err := lookUp(one, arms.FindWeapon); err == nil {
			return speciality(w.Name)
		}
		if missiles, err := findMissiles(one); err == nil {
			return missiles[0].Skill()
		}
	}
	if name != heading {
		return speciality(name)
	}
	return ""
}
