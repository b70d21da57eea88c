package melee

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// The limits of a fight.
const (
	MaxFoes     = 50
	MaxRounds   = 1000
	UsualRounds = 100
)

// A Side is the party or its foes.
type Side int

// The sides.
const (
	Party Side = iota
	Foes
)

// SideNames names the sides, in order.
var SideNames = []string{"party", "foes"}

// Setting is a fight or a hurt, as the step gives it.
type Setting struct {
	Foes []Fighter
	// FirstStrike, if set, is the only side that has turns in round 1.
	FirstStrike *Side
	Rounds      int
	// Physician is the ML of an outsider, if there is one.
	Physician *int
	// Hurt, if set, is a blow for each taker, and there is no fight.
	Hurt *Impact
}

// A Plan is a setting and a party, with the rules tabulated for them. Goroutines may share it.
type Plan struct {
	Setting
	// fighters has the party, then the foes, as written; order is their turns.
	fighters []*Fighter
	party    int
	order    []int
	pairs    [][]pair // by attacker, then defender
	fates    []*fateTables
	// hazards are the blows of a hurt, by defender.
	hazards []blowTable
}

// A pair is all that an attacker and a defender settle between them.
type pair struct {
	strike int
	guard  [defences]int
	// ahead says whether the attacker takes a tie with a dodge on equal dice, by the coin.
	ahead [harn.Coin]bool
	blows blowTable
}

// A blowTable is a weapon in someone's hands, against a suit.
type blowTable struct {
	// spots is by the zone die, the d10 and the coin.
	spots       []Spot
	dice, sides uint64
	// plus includes the 1 that each die counts from.
	plus, perStar int
}

func newBlowTable(w Weapon, might int, a *Armour) blowTable {
	t := blowTable{dice: uint64(w.Impact.Dice), sides: uint64(w.Impact.Sides), plus: w.Impact.Plus + w.Impact.Dice + might, perStar: w.ImpactPerStar}
	var byPlace [Places]Spot
	for p := range Place(Places) {
		byPlace[p] = SpotOf(p, w, a)
	}
	t.spots = make([]Spot, w.ZoneDie*harn.D10*harn.Coin)
	for i := range t.spots {
		t.spots[i] = byPlace[placesByDice[i]]
	}
	return t
}

var placesByDice = func() (all [harn.D10 * harn.D10 * harn.Coin]Place) {
	for i := range all {
		all[i] = PlaceOf(i/(harn.D10*harn.Coin)+1, i/harn.Coin%harn.D10+1, i%harn.Coin == 1)
	}
	return all
}()

// NewPlan tabulates a fight. fates has an entry for each of the party, nil for one who never calls on Fate.
func NewPlan(s Setting, party []*Fighter, fates []*Fate) *Plan {
	p := &Plan{Setting: s, fighters: slices.Clone(party), party: len(party)}
	for i := range s.Foes {
		p.fighters = append(p.fighters, &s.Foes[i])
	}
	p.fates = make([]*fateTables, len(p.fighters))
	for i, fate := range fates {
		if fate != nil && fate.On != 0 {
			p.fates[i] = newFateTables(fate)
		}
	}
	for i, a := range p.fighters {
		p.order = append(p.order, i)
		if s.Hurt != nil {
			hazard := NewWeapon(*s.Hurt)
			hazard.ZoneDie = harn.D10
			p.hazards = append(p.hazards, newBlowTable(hazard, 0, &a.Armour))
			continue
		}
		pairs := make([]pair, len(p.fighters))
		for j, d := range p.fighters {
			if p.sideOf(i) != p.sideOf(j) {
				pairs[j] = newPair(a, d)
			}
		}
		p.pairs = append(p.pairs, pairs)
	}
	slices.SortStableFunc(p.order, func(a, b int) int { return p.fighters[b].MLs[Initiative] - p.fighters[a].MLs[Initiative] })
	return p
}

func (p *Plan) sideOf(fighter int) Side { return Side(harn.OneIf(fighter >= p.party)) }

func newPair(a, d *Fighter) pair {
	p := pair{strike: a.Strike(d), blows: newBlowTable(a.Weapon, a.Might(), &d.Armour)}
	for defence := Block; defence < defences; defence++ {
		p.guard[defence] = d.Guard(defence, a)
	}
	for coin := range p.ahead {
		p.ahead[coin] = harn.Test{MLLead: cmp.Compare(a.MLs[Melee], d.MLs[Dodging])}.Ahead(0, coin+1)
	}
	return p
}

// A clash numbers the ways in which an exchange's dice can fall: the defence,
// the two levels, and whether a tie would be broken for the attacker.
type clash = uint8

const clashes = 128

func clashOf(d Defence, attack, defence harn.Level, ahead bool) clash {
	return clash(int(d)<<5 | int(attack)<<3 | int(defence)<<1 | harn.OneIf(ahead))
}

func eachClash(visit func(c clash, d Defence, attackers harn.Situation)) {
	for c := range clash(clashes) {
		visit(c, Defence(c>>5), harn.Situation{Own: harn.Level(c >> 3 & 3), Opponent: harn.Level(c >> 1 & 3), Ahead: c&1 == 1})
	}
}

// An upshot is how an exchange ends.
type upshot struct {
	// stars are the attacker's, or if negative the defender's.
	stars int8
	// follows is what comes of it.
	follows sequel
}

type sequel uint8

const (
	attackLands sequel = 1 << iota
	counterLands
	attackerBlunders
	defenderBlunders
	bonusAttack
)

func upshotOf(d Defence, stars int, attack, defence harn.Level) upshot {
	only := func(s sequel, condition bool) sequel { return s * sequel(harn.OneIf(condition)) }
	return upshot{int8(stars), only(attackLands, stars > 0) | only(counterLands, stars < 0 && d == Counterstrike) |
		only(attackerBlunders, attack == harn.CF) | only(defenderBlunders, defence == harn.CF) | only(bonusAttack, stars <= -2 && d != Counterstrike)}
}

var upshots = func() (all [clashes]upshot) {
	eachClash(func(c clash, d Defence, s harn.Situation) {
		o := d.Exchange(true, false).Resolve(s, 0)
		all[c] = upshotOf(d, o.Stars-o.LostStars, s.Own, s.Opponent)
	})
	return all
}()

// levels reads a d100, counted from 0, by whether the fighter is stunned and by the EML.
var levels = func() (all [2][128][128]uint8) {
	for eml := harn.LowestEML; eml <= harn.HighestEML; eml++ {
		for die := range harn.D100 {
			level := harn.Grade(die+1, eml)
			all[0][eml][die], all[1][eml][die] = uint8(level), uint8(Stunned(level))
		}
	}
	return all
}()

// fateTables are a character's choices, worked out ahead.
type fateTables struct {
	*Fate
	// exchanges is by whether they attack, and by the clash.
	exchanges [2][clashes]exchangeCall
	// blows is by the shock before the test, its level, being stunned and a grievous injury.
	blows [16][harn.RolledLevels][2][2]uint8
}

type exchangeCall struct {
	choice, use uint8
	// raised is by the levels that Fate adds, from the least.
	raised [harn.RolledLevels - harn.MinRaise]upshot
}

func newFateTables(f *Fate) *fateTables {
	t := &fateTables{Fate: f}
	eachClash(func(c clash, d Defence, attackers harn.Situation) {
		for role, s := range [...]harn.Situation{{Own: attackers.Opponent, Opponent: attackers.Own, Ahead: !attackers.Ahead}, attackers} {
			attacking, call := role == 1, &t.exchanges[role][c]
			use, choice := f.InExchange(d, attacking, s)
			call.use, call.choice = uint8(use), uint8(choice)
			for i := 0; choice != harn.Pass && i < len(call.raised); i++ {
				o := d.Exchange(attacking, f.FatedWinsTies).Resolve(s, i+harn.MinRaise)
				if call.raised[i] = upshotOf(d, o.Stars-o.LostStars, o.Level, s.Opponent); !attacking {
					call.raised[i] = upshotOf(d, o.LostStars-o.Stars, s.Opponent, o.Level)
				}
			}
		}
	})
	for base := 0; f.On.Has(OnShock) && base < len(t.blows); base++ {
		for i := range harn.RolledLevels * 4 {
			level, stunned, grievous := i/4, i/2%2, i%2
			t.blows[base][level][stunned][grievous] = uint8(OnBlow(f.Actions[Shock].Test.Table, base, harn.Level(level), stunned == 1, grievous == 1))
		}
	}
	return t
}
