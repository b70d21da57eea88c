package melee

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
)

var punctuation = strings.NewReplacer(" ", "", "'", "", "&", "and")

// find matches a name whatever its spaces, so that "Battle axe" is the Battleaxe.
func find[T Weapon | Shield | Armour](kind, text string, all []T, name func(T) string) (found T, err error) {
	var known []string
	for _, one := range all {
		if known = append(known, name(one)); punctuation.Replace(names.Keyword(name(one))) == punctuation.Replace(names.Keyword(text)) {
			return one, nil
		}
	}
	near := names.Closest(text, known, 3)
	return found, fmt.Errorf("unknown %s %s; the nearest are %s", kind, names.Quote(text), names.Join(near, "and"))
}

var missile = regexp.MustCompile(`bow\b|^sling|^staff sling|\barrow|\bbolt|^dart|^blowgun|^bola|^throwing|^arbalest`)

// FindWeapon returns the game's weapon of that name.
func FindWeapon(name string) (Weapon, error) {
	if missile.MatchString(names.Fold(name)) {
		return Weapon{}, fmt.Errorf("%s is a missile weapon, and missiles are not modelled; name the weapon that is drawn for melee", names.Quote(name))
	}
	return find("weapon", name, GameArms().Weapons, func(w Weapon) string { return w.Name })
}

// FindShield returns the game's shield of that name, or none.
func FindShield(name string) (Shield, error) {
	if names.Fold(name) == "none" {
		return Shield{}, nil
	}
	return find("shield", strings.TrimSuffix(names.Fold(name), " shield"), GameArms().Shields, func(s Shield) string { return s.Name })
}

// Clothing is the suit of one who names none.
const Clothing = "Clothing"

// FindArmour returns the game's suit of that name.
func FindArmour(name string) (Armour, error) {
	return find("armour", name, GameArms().Armour, func(a Armour) string { return a.Name })
}
