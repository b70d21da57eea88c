package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// The limits of a fighter's gear.
const (
	MaxGearFigure = 100
	MaxZoneDie    = 12
	MaxShots      = 1000
	MaxMove       = 1000
)

var (
	gearFigure = within(0, MaxGearFigure)
	gearBonus  = within(-MaxGearFigure, MaxGearFigure).or("0")
	impact     = single(Shape{Kind: Text}, arms.ParseImpact)
)

var weaponTable = table("weapon",
	key("impact", impact, func(w *arms.Weapon) *arms.Impact { return &w.Impact }, "Impact",
		"Dice, then b for blunt, e for edge or p for point.").needed("d10+3e"),
	key("name", text, func(w *arms.Weapon) *string { return &w.Name }, "Name", "What the answers call it.").main(),
	key("zone_die", within(1, MaxZoneDie).or("6"), func(w *arms.Weapon) *int { return &w.ZoneDie }, "Zone die",
		"The sides of the die that picks where it strikes."),
	key("reach", gearFigure.or("5"), func(w *arms.Weapon) *int { return &w.Reach }, "Reach",
		"Each point short of the other's weapon costs 5."),
	key("heft", gearFigure.or("0"), func(w *arms.Weapon) *int { return &w.Heft }, "Heft",
		"The Strength score that it needs in one hand."),
	key("thrust", yesOrNo.or("false"), func(w *arms.Weapon) *bool { return &w.Thrust }, "Thrusts",
		"Only such a weapon gains from the longer reach."),
	key("defence", gearBonus, func(w *arms.Weapon) *int { return &w.Defence }, "Defence",
		"Added to blocks with it, and to counterstrikes."),
	key("block", gearBonus, func(w *arms.Weapon) *int { return &w.Block }, "Block", "Added to blocks with it."),
	key("opponent_defence", gearBonus, func(w *arms.Weapon) *int { return &w.OpponentDefence }, "Opponent's defence",
		"Added to every defence against it."),
	key("armour_reduction", gearFigure.or("0"), func(w *arms.Weapon) *int { return &w.ArmourReduction },
		"Armour reduction", "Taken off armour, for a point."),
	key("impact_per_star", gearFigure.hint("3, 5 or 4, by aspect"),
		func(w *arms.Weapon) *int { return &w.ImpactPerStar }, "Impact for each star",
		"Added for each star past the first."),
	key("natural", yesOrNo.or("false"), func(w *arms.Weapon) *bool { return &w.Natural }, "Natural",
		"A bite or a claw is never dropped, cannot block, and takes nothing from Strength."),
	key("strikes_from", within(1, 10).or("1"), func(w *arms.Weapon) *int { return &w.StrikesFrom }, "Strikes from",
		"The zone number that its die counts from, on an upright human: 8 is the legs."),
)

var weapon = either(name(arms.FindWeapon, arms.Names(arms.Game().Weapons)),
	mapping(weaponTable, func(m source.Mapping, w *arms.Weapon) {
		w.Name = cmp.Or(w.Name, w.Impact.String())
		if !m.Has("impact_per_star") {
			w.ImpactPerStar = w.Impact.Aspect.PerStar()
		}
	}))

var hideTable = table("armour",
	key("blunt", gearFigure.or("0"), func(h *arms.Hide) *int { return &h.Stops[arms.Blunt] }, "Against blunt",
		"What it takes off a blunt blow.").main(),
	key("edge", gearFigure.or("0"), func(h *arms.Hide) *int { return &h.Stops[arms.Edge] }, "Against an edge",
		"What it takes off a cut.").main(),
	key("point", gearFigure.or("0"), func(h *arms.Hide) *int { return &h.Stops[arms.Point] }, "Against a point",
		"What it takes off a thrust or a bite.").main(),
	key("rigid", yesOrNo.or("false"), func(h *arms.Hide) *bool { return &h.Rigid }, "Rigid",
		"Weak cuts and thrusts glance off it.").main(),
)

var suit = either(name(arms.FindSuit, arms.Names(arms.Game().Suits)), as(mapping(hideTable, nil), arms.Hide.Suit))

var stopsTable = table("stops",
	key("blunt", gearFigure.or("0"), func(s *[arms.Aspects]int) *int { return &s[arms.Blunt] }, "Against blunt",
		"What it takes off a blunt blow.").main(),
	key("edge", gearFigure.or("0"), func(s *[arms.Aspects]int) *int { return &s[arms.Edge] }, "Against an edge",
		"What it takes off a cut.").main(),
	key("point", gearFigure.or("0"), func(s *[arms.Aspects]int) *int { return &s[arms.Point] }, "Against a point",
		"What it takes off a thrust or a bite.").main(),
)

var articleTable = table("article",
	key("material", as(name(arms.FindMaterial, arms.Names(arms.Game().Materials)), arms.Material.String),
		func(a *arms.Article) *string { return &a.Material }, "Material", "What it is made of.").needed("Mail"),
	key("covers", list(as(oneOf[int]("location", arms.LocationNames()),
		func(i int) arms.Location { return arms.Location(i) })), func(a *arms.Article) *[]arms.Location {
		return &a.Covers
	},
		"Covers", "The locations that it protects, on both sides.").needed("[thorax, abdomen]"),
	key("encumbrance", gearFigure.or("0"), func(a *arms.Article) *int { return &a.Encumbrance }, "Encumbrance",
		"What it adds to the wearer's."),
	key("arm_piece", yesOrNo.or("false"), func(a *arms.Article) *bool { return &a.ArmPiece }, "An arm piece",
		"Three or more of these encumber by 5."),
	key("perception", gearFigure.or("0"), func(a *arms.Article) *int { return &a.Perception }, "Hinders the senses",
		"What it takes off Awareness and shooting."),
	key("stops", optional(mapping(stopsTable, nil)), func(a *arms.Article) **[arms.Aspects]int { return &a.Stops },
		"Its own protection", "In place of its material's."),
)

var article = either(name(arms.FindArticle, arms.Names(arms.Game().Articles)),
	mapping(articleTable, func(_ source.Mapping, a *arms.Article) {
		a.Name = a.Material
		a.Covers = slices.Compact(slices.Sorted(slices.Values(a.Covers)))
	}))

// ParseShield reads a shield's name, or its bonus.
func ParseShield(text string) (arms.Shield, error) {
	if _, err := typed.ParseNumber(text); err != nil {
		return arms.FindShield(text)
	}
	bonus, err := gearFigure.Range.Whole(text)
	if bonus == 0 {
		return arms.Shield{}, err
	}
	return arms.Shield{Name: fmt.Sprintf("%+d", bonus), Bonus: bonus}, err
}

func missileNames() (all []string) {
	for _, m := range arms.Game().Missiles {
		all = append(all, m.Family())
	}
	return slices.Concat(slices.Compact(all), slices.DeleteFunc(arms.Names(arms.Game().Missiles),
		func(name string) bool { return slices.Contains(all, name) }))
}

// parseArrows takes the weight and the head in either order, or just one of them.
func parseArrows(text string) (a arms.Arrows, err error) {
	for _, w := range strings.FieldsFunc(names.Keyword(text), func(r rune) bool { return r == ' ' || r == ',' }) {
		part, known := map[string]arms.Arrows{
			"heavy": 0, "light": 2, "bodkin": 0, "broad": 1, "broadhead": 1,
		}[names.Singular(w)]
		a |= part
		if !known {
			return 0, names.Unknown("kind of arrow", text, arms.ArrowNames)
		}
	}
	return a, nil
}
