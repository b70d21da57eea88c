package sheets

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

var bracketed = regexp.MustCompile(`\s*[(\[]([^)\]]*)[)\]]`)

// spellings lists the names that a piece of gear may go by in the game, the likeliest first.
func spellings(name string) []string {
	name = names.Fold(name)
	bare := bracketed.ReplaceAllString(name, "")
	head, tail, _ := strings.Cut(bare, ",")
	all := slices.Concat([]string{name, bare, tail + " " + head, head}, strings.Split(head, "/"))
	for _, inner := range bracketed.FindAllStringSubmatch(name, 2) {
		all = slices.Insert(all, 1, inner[1]+" "+head)
		all = append(all, inner[1])
	}
	for i, one := range all {
		all[i] = cmp.Or(otherNames[arms.Key(one)], one)
	}
	return all
}

var otherNames = map[string]string{
	"ballandchainflail": "Ball & Chain", "hand/arm": arms.Punch, "fist": arms.Punch, "quarterstaff": "Staff",
	"bill": "Glaive", "woodcuttersaxe": "Wood Axe",
	"shortbow": "Longbow 50", "bow": "Longbow", "crossbow": "Wooden Crossbow 80", "woodcrossbow": "Wooden Crossbow",
	"sling": "Hand Sling",
}

// lookUp finds gear under any of its spellings. Its error is that of the name as given.
func lookUp[T any](name string, find func(string) (T, error)) (T, error) {
	found, err := find(name)
	for _, spelling := range spellings(name) {
		if err == nil {
			break
		}
		if other, unknown := find(spelling); unknown == nil {
			return other, nil
		}
	}
	return found, err
}

func findShield(name string) (arms.Shield, error) {
	shield, err := arms.FindShield(name)
	for _, known := range arms.Game().Shields {
		if strings.TrimSuffix(arms.Key(known.Name),
			"s") == strings.TrimSuffix(strings.TrimSuffix(arms.Key(name), "shield"), "s") {
			return known, nil
		}
	}
	return shield, err
}

var drawWeight = regexp.MustCompile(`[ ,(]*(\d{2,3})( ?lbs?)?\)?`)

// findMissiles also takes a draw wherever it stands in the name.
func findMissiles(name string) ([]arms.Missile, error) {
	if draw := drawWeight.FindStringSubmatch(name); draw != nil {
		if family, err := lookUp(strings.Replace(name, draw[0], "", 1), arms.FindMissiles); err == nil {
			if exact, err := arms.FindMissiles(family[0].Family() + " " + draw[1]); err == nil {
				return exact, nil
			}
			return family, nil
		}
	}
	return lookUp(name, arms.FindMissiles)
}

var otherMaterials = map[string]string{
	"quilt": "Quilted", "rawhide": "Leather", "ring": "Kûrbúl", "chain": "Mail",
	"linen": "Cloth", "buckram": "Cloth", "serge": "Cloth", "russet": "Cloth", "worsted": "Cloth", "silk": "Cloth",
	"homespun": "Cloth",
}

func findMaterial(name string) (arms.Material, error) {
	return arms.FindMaterial(cmp.Or(otherMaterials[names.Fold(name)], name))
}

// findArticle also takes another word for the material that a name begins with.
func findArticle(name string) (arms.Article, error) {
	first, rest, _ := strings.Cut(strings.TrimSpace(name), " ")
	if material, known := otherMaterials[names.Fold(first)]; known {
		name = material + " " + rest
	}
	return arms.FindArticle(name)
}

// findWeaponIn also takes a weapon's name from the end of a longer one, as in "Corik's Broadsword".
func findWeaponIn(name string) (arms.Weapon, error) {
	weapon, err := lookUp(name, arms.FindWeapon)
	_, rest, more := strings.Cut(name[:min(len(name), maxSkillRunes)], " ")
	if err != nil && more {
		if inner, unknown := findWeaponIn(rest); unknown == nil {
			return inner, nil
		}
	}
	return weapon, err
}
