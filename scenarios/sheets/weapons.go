package sheets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// An armoury is what an actor carries, sorted by its use.
type armoury struct {
	weapons  []held[arms.Weapon]
	missiles []held[[]arms.Missile]
	shields  []held[arms.Shield]
	unknown  []string
}

// A held is a piece of the game's gear, the item that it came from, and its bearer's ML with it.
type held[T arms.Weapon | arms.Shield | []arms.Missile] struct {
	gear T
	item item
	ml   int
	// modifier is added to that ML. like is the game's weapon that one with figures of its own was made from, if any.
	modifier int
	like     arms.Weapon
	// inHand comes before what is only carried.
	inHand bool
}

func (r *actorReader) armouryOf(gear []item) (a armoury) {
	for _, i := range gear {
		name, inHand := i.Name.shown(), r.isInHand(i)
		shield, noShield := lookUp(name, findShield)
		missiles, noMissile := findMissiles(name)
		own, hasOwn := r.ownWeapon(i)
		weapon, noWeapon := findWeaponIn(name)
		switch {
		case noShield == nil:
			a.shields = append(a.shields, held[arms.Shield]{gear: shield, item: i, inHand: inHand})
		case noMissile == nil && missiles[0].Kind != arms.Thrown:
			a.missiles = append(a.missiles, held[[]arms.Missile]{gear: missiles, item: i})
		case hasOwn && !notForMelee.MatchString(names.Fold(name)):
			own.inHand = inHand
			a.weapons = append(a.weapons, own)
		case noWeapon == nil:
			a.weapons = append(a.weapons, held[arms.Weapon]{gear: weapon, like: weapon, item: i, inHand: inHand})
		default:
			a.unknown = append(a.unknown, name)
		}
	}
	return a
}

// notForMelee matches what has a strike mode only because anything can be swung.
var notForMelee = regexp.MustCompile(`shield|buckler|bow\b`)

func (r *actorReader) isInHand(i item) bool {
	if r.actor.System.Abilities != nil {
		return i.System.IsEquipped == "true"
	}
	return i.ID != "" && slices.ContainsFunc(r.actor.System.Body.Structure.Parts,
		func(p struct{ HeldItemID loose }) bool { return p.HeldItemID == i.ID })
}

// rate gives each weapon the ML that the sheet has for it.
func (s *Sheet) rate(weapons []held[arms.Weapon]) {
	for n, w := range weapons {
		weapons[n].ml = s.fighter(combat.Kit{Weapon: &w.like}).MLs[combat.Melee] + w.modifier
	}
}

// addThrown adds those of some items that can be thrown, unless they are the melee weapon.
func (a *armoury) addThrown(gear []item, weapon string) {
	for _, i := range gear {
		if m, err := findMissiles(i.Name.shown()); err == nil && m[0].Kind == arms.Thrown && m[0].Name != weapon {
			a.missiles = append(a.missiles, held[[]arms.Missile]{gear: m, item: i})
		}
	}
}

// takeWeapon takes the best shield, and the weapon that does most, of those in hand if any is.
// It returns the ML with that.
func (s *Sheet) takeWeapon(a armoury) (ml int) {
	if a.shields != nil {
		s.Shield = slices.MaxFunc(a.shields, func(a, b held[arms.Shield]) int {
			return cmp.Or(harn.OneIf(a.inHand)-harn.OneIf(b.inHand), a.gear.Bonus-b.gear.Bonus)
		}).gear.Name
	}
	if a.unknown != nil {
		s.note(notable, "not among this tool's arms: %s", names.Few(a.unknown))
	}
	if a.weapons == nil {
		s.note(grave, "there is no weapon to hand")
		return 0
	}
	worth := func(w held[arms.Weapon]) float64 {
		return float64(w.ml) + float64(5*(w.gear.Impact.Mean()+float64(w.gear.Reach)))
	}
	slices.SortStableFunc(a.weapons, func(a, b held[arms.Weapon]) int {
		return cmp.Or(harn.OneIf(b.inHand)-harn.OneIf(a.inHand), cmp.Compare(worth(b), worth(a)))
	})
	best := a.weapons[0]
	s.Weapon = best.gear.Name
	if best.gear != best.like {
		s.OwnWeapon = &best.gear
	}
	if best.modifier != 0 || s.OwnWeapon != nil &&
		s.fighter(combat.Kit{Weapon: &arms.Weapon{Name: s.Weapon}}).MLs[combat.Melee] != best.ml {
		s.setSkill(speciality(s.Weapon), best.ml)
	}
	if best.modifier != 0 {
		s.note(notable, "their Melee with the %s includes its %+d", s.Weapon, best.modifier)
	}
	var others []string
	for _, w := range a.weapons {
		if w.gear.Name != s.Weapon && !slices.Contains(others, w.gear.Name) {
			others = append(others, w.gear.Name)
		}
	}
	if others != nil {
		s.note(notable, "the weapon is the %s, and not the %s", s.Weapon, names.Join(others, "or"))
	}
	return best.ml
}

func speciality(of string) string { return fmt.Sprintf("%s (%s)", combat.Melee, of) }

// bestMissile is a bow or a sling before anything thrown, and then the one of the highest ML.
func (a armoury) bestMissile() held[[]arms.Missile] {
	rank := func(m held[[]arms.Missile]) int {
		if m.ml > 0 && m.gear[0].Kind != arms.Thrown {
			return m.ml + format.MLRange.Highest
		}
		return m.ml
	}
	return slices.MaxFunc(a.missiles, func(a, b held[[]arms.Missile]) int { return rank(a) - rank(b) })
}

// takeMissile takes one, or else a lighter bow of its kind, if the sheet's skills allow. It returns what was taken.
func (s *Sheet) takeMissile(wanted []arms.Missile) *arms.Missile {
	family, _ := arms.FindMissiles(wanted[0].Family()) // The name is the game's own.
	for i, missiles := range [][]arms.Missile{wanted, family} {
		f := s.fighter(combat.Kit{Missiles: missiles})
		if _, err := f.Check(s.masteries()); err == nil {
			s.Missile = f.Missile.Name
			if i > 0 {
				s.note(notable, "they cannot draw the %s, so it is a %s", wanted[0], f.Missile)
			}
			return f.Missile
		}
	}
	if s.fighter(combat.Kit{Missiles: family}).MLs[combat.Shooting] == 0 {
		s.note(notable, "the %s is left out, as they have no %s", wanted[0].Family(), wanted[0].Skill())
	} else {
		s.note(notable, "the %s is left out, as they cannot draw one", wanted[0].Family())
	}
	return nil
}

// arm takes a missile with its ammunition, which is among some items unless it is thrown.
func (r *actorReader) arm(m held[[]arms.Missile], ammunition []item) {
	taken := r.takeMissile(m.gear)
	if taken == nil {
		return
	}
	if taken.Kind == arms.Thrown {
		ammunition = []item{m.item}
	}
	word := map[arms.Launcher]*regexp.Regexp{
		arms.Bow: arrowWord, arms.Crossbow: boltWord, arms.Sling: stoneWord,
	}[taken.Kind]
	for _, i := range ammunition {
		name := i.Name.folded()
		if word != nil && !word.MatchString(name) {
			continue
		}
		if r.Shots == 0 && taken.TakesArrows() {
			r.Arrows = arms.Arrows(slices.IndexFunc(arms.ArrowNames, func(kind string) bool {
				return strings.Contains(kind, "light") == lightWord.MatchString(name) &&
					strings.Contains(kind, "broad") == strings.Contains(name, "broad")
			}))
		}
		r.Shots = min(r.Shots+max(r.number(i.Name, cmp.Or(i.System.Quantity, loose(strconv.Itoa(taken.Ammunition())))),
			0), format.MaxShots)
	}
	if r.Shots == taken.Ammunition() {
		r.Shots = 0
	}
}

var (
	arrowWord = regexp.MustCompile(`arrow`)
	boltWord  = regexp.MustCompile(`bolt|quarrel`)
	stoneWord = regexp.MustCompile(`stone|bullet`)
	lightWord = regexp.MustCompile(`\b(light|lgt|lt)\b`)
)

func (r *actorReader) noteStowed() {
	away := slices.DeleteFunc(r.items("weapongear"), func(i item) bool {
		return i.System.Quantity == "0" || i.isCarried() && !i.isStowed()
	})
	if len(away) > 0 {
		r.note(notable, "stowed or not carried: %s", names.Few(namesOf(away)))
	}
}
