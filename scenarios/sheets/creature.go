package sheets

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Beast is what a creature has in place of gear.
type Beast struct {
	Body string
	Hide [arms.Aspects]int
}

// byAspect is a protection or an impact, as both systems spell it.
type byAspect struct{ Blunt, Edged, Piercing loose }

func (r *actorReader) aspects(of loose, b byAspect) (all [arms.Aspects]int) {
	for aspect, text := range [arms.Aspects]loose{b.Blunt, b.Edged, b.Piercing} {
		all[aspect] = min(max(r.number(of, text), 0), format.MaxGearFigure)
	}
	return all
}

// A structure is a body in Song of Heroic Lands.
type structure struct {
	Zones     []struct{ ProbWeight loose }
	Locations []bodyLocation
	Parts     []struct{ HeldItemID loose }
}

type bodyLocation struct {
	Name, Shortcode loose
	ProtectionBase  byAspect
}

// find gives the first location that is named like one of some words, in their order.
func (s structure) find(words ...string) (bodyLocation, bool) {
	for _, word := range words {
		if i := slices.IndexFunc(s.Locations, func(l bodyLocation) bool {
			return strings.Contains(l.Shortcode.folded()+" "+l.Name.folded(), word)
		}); i >= 0 {
			return s.Locations[i], true
		}
	}
	return bodyLocation{}, false
}

// isHeroicCreature tells a creature from a person, who may have a body and a punch too, but has hands or
// arms, and Melee.
func (r *actorReader) isHeroicCreature() bool {
	body := r.actor.System.Body.Structure
	_, hasHands := body.find("hand")
	_, hasMelee := r.masteries().ML(harn.SkillOf(combat.Melee.String()))
	strikes := slices.ContainsFunc(r.items("skill"), func(i item) bool { return i.System.StrikeMode != nil })
	isPerson := hasHands && (hasMelee || !strikes) || r.items("weapongear", "armorgear") != nil
	return r.actor.Type.folded() == "creature" || body.Zones != nil && !isPerson
}

func (r *actorReader) readHeroicCreature(mls map[loose]int) {
	body, numbers := r.actor.System.Body.Structure, 0
	for _, zone := range body.Zones {
		numbers += r.number("a zone", zone.ProbWeight)
	}
	nearest := arms.Human + 1
	for b := nearest; int(b) < len(arms.BodyNames()); b++ {
		if gap, least := len(b.Chart())-numbers, len(nearest.Chart())-numbers; gap*gap < least*least {
			nearest = b
		}
	}
	torso, found := body.find("thrx", "thorax", "torso", "chest", "flank", "body", "abd")
	if !found && body.Locations != nil {
		torso = body.Locations[0]
	}
	var attacks []held[arms.Weapon]
	for _, i := range r.items("skill") {
		if w, harms := r.weaponOf(i, i.System.StrikeMode, arms.Weapon{ZoneDie: usualZoneDie}); harms {
			attacks = append(attacks, held[arms.Weapon]{
				item: i, ml: mls[i.Name], gear: w, modifier: r.number(i.Name, i.System.StrikeMode.Attack.Modifier),
			})
		}
	}
	r.becomeBeast(nearest.String(), torso.ProtectionBase, attacks)
}

func (r *actorReader) readThirdEditionCreature(mls map[string]int) {
	body := "great bear"
	switch strength := r.fighter(combat.Kit{}).STR(); {
	case strength <= 11:
		body = "dog"
	case strength <= 19:
		body = "boar"
	case strength <= 25:
		body = "bear"
	}
	var hide byAspect
	for n, i := range r.items("armorlocation") {
		if n == 0 || i.Name.folded() == "thorax" {
			hide = i.System.byAspect
		}
	}
	var attacks []held[arms.Weapon]
	for _, i := range r.items("weapongear") {
		impacts := r.aspects(i.Name, i.System.byAspect)
		most := slices.Max(impacts[:])
		attacks = append(attacks, held[arms.Weapon]{item: i,
			ml: cmp.Or(mls[i.System.AssocSkill.folded()], mls[i.Name.folded()]), gear: arms.Weapon{
				Impact: arms.Impact{
					Dice: 1, Sides: 6, Plus: most, Aspect: arms.Aspect(slices.Index(impacts[:], most)),
				},
				ZoneDie: 4, Reach: 1,
			}})
	}
	r.becomeBeast(body, hide, attacks)
}

// becomeBeast makes a foe of the actor, with the attack of the highest ML.
func (r *actorReader) becomeBeast(body string, hide byAspect, attacks []held[arms.Weapon]) {
	r.IsFoe, r.Beast = true, &Beast{Body: body, Hide: r.aspects("the hide", hide)}
	if attacks == nil {
		r.note(grave, "it has no attack that does harm, so it fights as with a punch")
		return
	}
	best := slices.MaxFunc(attacks, func(a, b held[arms.Weapon]) int { return a.ml - b.ml })
	best.gear.Name = cmp.Or(best.item.Name.shown(), "Attack")
	best.gear.Natural = true
	r.Weapon = best.gear.Name
	r.OwnWeapon = &best.gear
	r.setSkill(combat.Melee.String(), best.ml+best.modifier)
	r.note(notable, "it fights with its %s (%s), and has the body of a %s", r.Weapon, best.gear.Impact, body)
}
