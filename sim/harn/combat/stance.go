package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A stance is what a fighter's kit fixes about their every fight.
type stance struct {
	// reach is in points of EML.
	reach, mostForReach, heft, zoneDie int
	// These are by the target's posture. onGuard is added to the target's defence.
	aimFrom, aimCost, onGuard [postures]int
	// armed is their defence other than a dodge, with what it adds to Melee. They make it if its sum and leaning reach the dodge's.
	armed   guard
	leaning int
	// These sums are before fatigue and injuries. The last two are against a stumble and a fumble.
	melee, dodging, footwork, grip int
	natural                        bool
	born                           state
	stroke                         Stroke
	// sites is by zone number, and then by a d10 and a coin.
	sites []site
	// results has what comes of their attack, in each clash.
	results [clashes]result
}

// A guard is a defence, and its sum before the attacker is allowed for.
type guard struct {
	defence Defence
	sum     int
}

const always = math.MaxInt32

func (f *Fighter) stance() *stance {
	w := f.Weapon
	s := &stance{
		reach: 5 * w.Reach, mostForReach: always * harn.OneIf(w.Thrust), heft: f.heftPenalty(), zoneDie: w.ZoneDie,
		natural: w.Natural, results: resultsOf(w), born: inhuman.onlyIf(f.Body != arms.Human), stroke: f.weaponStroke(), sites: f.allSites(),
		melee: f.MLs[Melee] - f.Encumbrance, dodging: f.MLs[Dodging] - f.Encumbrance,
		footwork: max(f.MLs[Agility], f.MLs[Acrobatics]) - f.Encumbrance, grip: max(f.MLs[Dexterity], f.MLs[Legerdemain]),
	}
	s.armed, s.leaning = f.armedGuard()
	for at := range postures {
		s.aimFrom[at], s.aimCost[at] = f.aiming(at)
		s.onGuard[at] = w.OpponentDefence - at.pronePenalty()
	}
	return s
}

// aiming gives the zone number from which a strike's zone die counts, and what that costs.
func (f *Fighter) aiming(at state) (from, cost int) {
	switch {
	case at&inhuman != 0:
		return 1, 0
	case at&prone != 0:
		return max(1, f.Aim.from()), 0
	case f.Aim == 0 || f.Aim.from() == f.Weapon.StrikesFrom:
		return f.Weapon.StrikesFrom, 0
	}
	return f.Aim.from(), 10
}

func (f *Fighter) armedGuard() (g guard, leaning int) {
	switch block := (guard{Block, f.blockBonus()}); {
	case f.Defence == Counterstrike:
		return guard{Counterstrike, f.Weapon.Defence - f.heftPenalty()}, always
	case f.Defence == Block:
		return block, always
	case f.Defence == Dodge || f.Weapon.Natural:
		return block, -always
	default:
		return block, 0
	}
}

// A form is a unit's sums, less fatigue, encumbrance and impairment. In a fight they change only with an injury.
type form struct {
	tired, shock, strike, dodge int
	// chosen is the defence that they make when they are free to.
	chosen guard
	// poise is the sum against each mishap.
	poise [arms.Mishaps]int
}

// ready works out a unit's form as a fight or a hurt begins.
func (u *Unit) ready() {
	u.tired = u.Tiredness()
	u.shock = u.MLs[Shock] - u.tired
	u.reckon()
}

// reckon works out what an injury changes.
func (u *Unit) reckon() {
	inAll, inMoving, inHandiwork := u.tired+u.Impairment(arms.WholeBody), u.tired+u.Impairment(moving), u.tired+u.Impairment(handiwork)
	melee, dodge := u.melee-inAll, u.dodging-inMoving
	chosen := guard{u.armed.defence, melee + u.armed.sum}
	if chosen.sum+u.leaning < dodge {
		chosen = guard{Dodge, dodge}
	}
	u.strike, u.chosen, u.dodge = melee-u.heft, chosen, dodge
	u.poise[arms.Stumble], u.poise[arms.Fumble] = u.footwork-inMoving, u.grip-inHandiwork
}
