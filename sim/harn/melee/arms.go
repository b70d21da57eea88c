// Package melee holds HârnMaster's rules for melee, injury and bleeding. The
// rules are pure functions; a [Fight] tabulates them, and plays them with dice.
package melee

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/fateroll/fateroll/internal/names"
)

// An Aspect is the way in which a blow does harm.
type Aspect int

// The aspects.
const (
	Blunt Aspect = iota
	Edge
	Point
	Aspects
)

// AspectNames names the aspects, in order.
var AspectNames = []string{"blunt", "edge", "point"}

// An Impact is the dice of a blow, as in 2d6+3b.
type Impact struct {
	Dice, Sides, Plus int
	Aspect            Aspect
}

var impactText = regexp.MustCompile(`^(\d{0,2})d(\d{1,3})([+-]\d{1,3})?(b|e|p|blunt|edge|point)$`)

// ParseImpact reads dice and an aspect.
func ParseImpact(text string) (Impact, error) {
	const maxDice, maxSides = 20, 100
	parts := impactText.FindStringSubmatch(strings.ReplaceAll(names.Fold(text), " ", ""))
	if parts == nil {
		return Impact{}, fmt.Errorf("%s is not an impact; write dice and then b (blunt), e (edge) or p (point), as in d10+3e or 2d6b", names.Quote(text))
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // The pattern admits only short runs of digits, or none for 0.
		return n
	}
	i := Impact{number(cmp.Or(parts[1], "1")), number(parts[2]), number(parts[3]), Aspect(strings.IndexByte("bep", parts[4][0]))}
	if i.Dice < 1 || i.Dice > maxDice || i.Sides < 2 || i.Sides > maxSides {
		return Impact{}, fmt.Errorf("%s is out of range; use 1 to %d dice of 2 to %d sides", names.Quote(text), maxDice, maxSides)
	}
	return i, nil
}

func (i Impact) String() string {
	text := fmt.Sprintf("d%d", i.Sides)
	if i.Dice > 1 {
		text = strconv.Itoa(i.Dice) + text
	}
	if i.Plus != 0 {
		text += fmt.Sprintf("%+d", i.Plus)
	}
	return text + AspectNames[i.Aspect][:1]
}

// MarshalText writes the impact as [ParseImpact] reads it.
func (i Impact) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// UnmarshalText is [ParseImpact].
func (i *Impact) UnmarshalText(text []byte) (err error) {
	*i, err = ParseImpact(string(text))
	return err
}

// Mean is the mean of the dice.
func (i Impact) Mean() float64 { return float64(i.Dice*(i.Sides+1)+2*i.Plus) / 2 }

// A Weapon is what a fighter strikes with.
type Weapon struct {
	Name            string `json:"name"`
	Impact          Impact `json:"impact"`
	ZoneDie         int    `json:"zone_die"`
	Reach           int    `json:"reach"`
	Heft            int    `json:"heft"`
	Thrust          bool   `json:"thrust"`
	Defence         int    `json:"defence"`
	Block           int    `json:"block"`
	OpponentDefence int    `json:"opponent_defence"`
	ArmourReduction int    `json:"armour_reduction"`
	ImpactPerStar   int    `json:"impact_per_star"`
}

// NewWeapon returns a weapon that is ordinary in all but its impact.
func NewWeapon(impact Impact) Weapon {
	return Weapon{Name: impact.String(), Impact: impact, ZoneDie: 6, Reach: 5, ImpactPerStar: [Aspects]int{3, 5, 4}[impact.Aspect]}
}

// A Shield adds its bonus to blocks. The zero Shield is none.
type Shield struct {
	Name  string `json:"name"`
	Bonus int    `json:"bonus"`
}

// Armour is what it stops, by location.
type Armour struct {
	Name        string         `json:"name"`
	Encumbrance int            `json:"encumbrance"`
	Blunt       [Locations]int `json:"blunt"`
	Edge        [Locations]int `json:"edge"`
	Point       [Locations]int `json:"point"`
	// Rigid names the locations at which it is.
	Rigid []string `json:"rigid"`
}

// Stops gives what the armour stops of an aspect, by location.
func (a *Armour) Stops(aspect Aspect) *[Locations]int {
	return [Aspects]*[Locations]int{&a.Blunt, &a.Edge, &a.Point}[aspect]
}

// Arms are the game's weapons, shields and suits, each in order of name.
type Arms struct {
	Weapons []Weapon `json:"weapons"`
	Shields []Shield `json:"shields"`
	Armour  []Armour `json:"armour"`
}

//go:embed arms.json
var armsText []byte

// GameArms returns the game's arms, which the caller must not change.
var GameArms = sync.OnceValue(func() (arms Arms) {
	var file struct {
		Weapons map[string]Weapon
		Shields map[string]int
		Armour  map[string]Armour
	}
	if err := json.Unmarshal(armsText, &file); err != nil {
		panic(err)
	}
	for _, name := range slices.Sorted(maps.Keys(file.Weapons)) {
		w := file.Weapons[name]
		w.Name, w.ImpactPerStar = name, cmp.Or(w.ImpactPerStar, NewWeapon(w.Impact).ImpactPerStar)
		arms.Weapons = append(arms.Weapons, w)
	}
	for _, name := range slices.Sorted(maps.Keys(file.Shields)) {
		arms.Shields = append(arms.Shields, Shield{name, file.Shields[name]})
	}
	for _, name := range slices.Sorted(maps.Keys(file.Armour)) {
		a := file.Armour[name]
		a.Name = name
		arms.Armour = append(arms.Armour, a)
	}
	return arms
})
