package melee

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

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
	// bonus is the pair of a bonus attack. That has none, since it earns no other.
	bonus *pair
	blows *blowTable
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

func newPair(a, d *entrant) *pair {
	p, armed, table := pair{strike: uint16(a.Strike(d.Fighter)), dodgesAbove: dodgesAbove[d.Defence]}, Block, &upshots
	if d.Defence == Counterstrike {
		armed, p.armedBit = Counterstrike, counterBit
	}
	for role, side := range []*entrant{d, a} {
		if side.fate != nil {
			table = &side.fate.upshots[role]
		}
	}
	p.guards = pack(d.Guard(armed, a.Fighter), d.Guard(Dodge, a.Fighter), 0, 0)
	p.upshots, p.blows = [counterBit]upshot(table[p.armedBit:]), newBlowTable(a.Weapon, a.Might(), &d.Armour)
	for coin := range p.ahead {
		p.ahead[coin] = uint8(harn.OneIf(harn.Test{MLLead: cmp.Compare(a.MLs[Melee], d.MLs[Dodging])}.Ahead(0, coin+1)))
	}
	bonus := p
	bonus.dodgesAbove, p.bonus = dodgesAbove[Dodge], &bonus // It can only be dodged.
	return &p
}
