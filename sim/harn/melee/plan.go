package melee

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/dice"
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
	// entrants has the party, then the foes, as written; order is their turns.
	entrants []entrant
	party    int
	order    []int
}

// An entrant is all about a fighter that no trial changes.
type entrant struct {
	Fighter
	index int
	side  Side
	fresh nets
	// nerve is owesMorale if they test it.
	nerve condition
	fate  *fateTables
	// pairs and bonusPairs are by defender.
	pairs, bonusPairs []pair
}

func (p *Plan) enter(f *Fighter, side Side, fate *Fate) {
	load, mls := bias-f.Encumbrance(), &f.MLs
	e := entrant{Fighter: *f, index: len(p.entrants), side: side, nerve: owesMorale.when(harn.OneIf(f.Morale))}
	e.fresh = pack(mls[Melee]+load, mls[Dodging]+load, max(mls[Agility], mls[Acrobatics])+load, max(mls[Dexterity], mls[Legerdemain])+bias)
	if fate != nil && fate.On != 0 {
		e.fate = newFateTables(fate)
	}
	p.entrants, p.order = append(p.entrants, e), append(p.order, e.index)
}

// A pair is all that an attacker and a defender settle between them.
type pair struct {
	// guards and strike are added to the nets. The guard in Melee's place is for a block or a counterstrike.
	guards nets
	// dodgesAbove is the lead over that at which the defender dodges instead.
	dodgesAbove int
	strike      uint16
	// ahead is 1 if the attacker takes a tie with a dodge on equal dice, by the coin.
	ahead    [harn.Coin]uint8
	armedBit clash
	isBonus  bool
	blows    *blowTable
	// upshots is by the clash, less armedBit.
	upshots [counterBit]upshot
}

// unarmed is more than any two guards can differ. Taken off one, it leaves even a stubborn defender to dodge.
const unarmed = 1 << 14

// dodgesAbove is by the defender's choice.
var dodgesAbove = [defences]int{Block: unarmed / 2, Dodge: -unarmed, Counterstrike: unarmed / 2}

// A blowTable is a weapon in someone's hands, against a suit.
type blowTable struct {
	ways        dice.Ways
	dice, sides int
	// plus includes the 1 that each die counts from.
	plus, perStar int
	// spots is by the zone die, the d10 and the coin.
	spots   []Place
	byPlace [Places]Spot
}

func newBlowTable(w Weapon, might int, a *Armour) *blowTable {
	t := &blowTable{dice: w.Impact.Dice, sides: w.Impact.Sides, plus: w.Impact.Plus + w.Impact.Dice + might, perStar: w.ImpactPerStar}
	t.spots = placesByDice[:w.ZoneDie*harn.D10*harn.Coin]
	t.ways = dice.WaysOf(len(t.spots) * t.sides * harn.D10 * harn.D100)
	for p := range Place(Places) {
		t.byPlace[p] = SpotOf(p, w, a)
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
	p := &Plan{Setting: s, party: len(party)}
	for seat, f := range party {
		p.enter(f, Party, fates[seat])
	}
	for i := range s.Foes {
		p.enter(&s.Foes[i], Foes, nil)
	}
	for i := range p.entrants {
		a := &p.entrants[i]
		a.pairs = make([]pair, len(p.entrants))
		for j := range p.entrants {
			if d := &p.entrants[j]; a.side != d.side {
				a.pairs[j] = newPair(a, d)
			}
		}
		if s.Hurt != nil {
			hazard := NewWeapon(*s.Hurt)
			hazard.ZoneDie = harn.D10
			a.pairs[i].blows = newBlowTable(hazard, 0, &a.Armour)
		}
		a.bonusPairs = slices.Clone(a.pairs)
		for j := range a.bonusPairs { // A bonus attack can only be dodged, and earns no other.
			a.bonusPairs[j].dodgesAbove, a.bonusPairs[j].isBonus = dodgesAbove[Dodge], true
		}
	}
	slices.SortStableFunc(p.order, func(a, b int) int { return p.entrants[b].MLs[Initiative] - p.entrants[a].MLs[Initiative] })
	return p
}

func newPair(a, d *entrant) pair {
	p, armed, table := pair{strike: uint16(a.Strike(&d.Fighter)), dodgesAbove: dodgesAbove[d.Defence]}, Block, &upshots
	if d.Defence == Counterstrike {
		armed, p.armedBit = Counterstrike, counterBit
	}
	for role, side := range []*entrant{d, a} {
		if side.fate != nil {
			table = &side.fate.upshots[role]
		}
	}
	p.guards = pack(d.Guard(armed, &a.Fighter), d.Guard(Dodge, &a.Fighter), 0, 0)
	p.upshots, p.blows = [counterBit]upshot(table[p.armedBit:]), newBlowTable(a.Weapon, a.Might(), &d.Armour)
	for coin := range p.ahead {
		p.ahead[coin] = uint8(harn.OneIf(harn.Test{MLLead: cmp.Compare(a.MLs[Melee], d.MLs[Dodging])}.Ahead(0, coin+1)))
	}
	return p
}
