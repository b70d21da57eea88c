package arms

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

var punctuation = strings.NewReplacer(" ", "", "'", "", "&", "and", "¾", "3/4", "⁄", "/")

// Key is a name whatever its spaces, so that "Battle axe" is the Battleaxe.
func Key(name string) string { return punctuation.Replace(names.Keyword(name)) }

// Names names some gear.
func Names[T fmt.Stringer](all []T) (known []string) {
	for _, one := range all {
		known = append(known, one.String())
	}
	return known
}

// finder indexes some gear by its names.
func finder[T fmt.Stringer](kind string, all func() []T) func(string) (T, error) {
	index := sync.OnceValue(func() map[string]T {
		byName := map[string]T{}
		for _, one := range all() {
			byName[one.String()] = one
			byName[Key(one.String())] = one
		}
		return byName
	})
	return func(text string) (T, error) {
		found, known := index()[text]
		if !known {
			found, known = index()[Key(text)]
		}
		if !known {
			return found, fault.UnknownName.New("unknown %s %s", kind, names.Quote(text)).
				Fix("the nearest are %s", names.Join(names.Closest(text, Names(all()), 3), "and"))
		}
		return found, nil
	}
}

// These return the game's gear of a name.
var (
	FindMaterial = finder("material", func() []Material { return Game().Materials })
	FindMount    = finder("mount", func() []Mount { return Game().Mounts })
	FindArticle  = finder("article", func() []Article { return Game().Articles })

	findWeapon  = finder("weapon", func() []Weapon { return Game().Weapons })
	findMissile = finder("missile", func() []Missile { return Game().Missiles })
	findShield  = finder("shield", func() []Shield { return Game().Shields })
	findSuit    = finder("armour", func() []Suit { return Game().Suits })
)

// The weapon and the suit of one who names none.
const (
	Punch    = "Punch"
	Clothing = "Clothing"
)

var shot = regexp.MustCompile(`bow\b|sling\b|\barrow|\bbolt|^dart|^blowgun|^bola|^throwing|^arbalest`)

// FindWeapon returns the game's weapon of that name.
func FindWeapon(name string) (Weapon, error) {
	w, err := findWeapon(name)
	if err != nil && shot.MatchString(names.Fold(name)) {
		err = fault.NotAllowed.New("%s is a missile weapon", names.Quote(name)).
			Fix("give it as the missile, and name here what is drawn for melee")
	}
	return w, err
}

// FindMissiles returns the missile of that name or, if it leaves out the draw, each that it could be, the
// lightest first.
func FindMissiles(name string) ([]Missile, error) {
	if family := slices.DeleteFunc(slices.Clone(Game().Missiles),
		func(m Missile) bool { return Key(m.Family()) != Key(name) }); len(family) > 0 {
		return family, nil
	}
	m, err := findMissile(name)
	return []Missile{m}, err
}

// FindShield returns the game's shield of that name, or none.
func FindShield(name string) (Shield, error) {
	if names.Fold(name) == "none" {
		return Shield{}, nil
	}
	return findShield(strings.TrimSuffix(names.Fold(name), " shield"))
}

// FindSuit returns the game's suit of that name.
func FindSuit(name string) (Suit, error) {
	s, err := findSuit(name)
	if err == nil {
		return s, nil
	}
	if _, unknown := FindArticle(name); unknown == nil {
		err = fault.BadValue.New("%s is an article, and not a suit", names.Quote(name)).
			Fix("list it under `wears`")
	}
	return s, err
}
