package melee

import (
	"github.com/fateroll/fateroll/sim/harn"
)

// A clash numbers the ways in which an exchange's dice can fall: the defence,
// the two levels, and whether a tie would be broken for the attacker.
type clash = uint8

const (
	clashes = 128
	// The positions of its parts, above the tie's.
	defenceShift = 1
	attackShift  = 3
	dodgeBit     = 1 << 5
	counterBit   = 1 << 6
)

// defenceOf is a dodge if its bit is set, whatever the defender would otherwise have done.
func defenceOf(c clash) Defence {
	return [...]Defence{Block, Dodge, Counterstrike, Dodge}[c/dodgeBit&3]
}

// situationOf is the attacker's.
func situationOf(c clash) harn.Situation {
	return harn.Situation{Own: harn.Level(c >> attackShift & 3), Opponent: harn.Level(c >> defenceShift & 3), Ahead: c&1 == 1}
}

func eachClash(visit func(c clash, d Defence, attackers harn.Situation)) {
	for c := range clash(clashes) {
		visit(c, defenceOf(c), situationOf(c))
	}
}

// An upshot is how an exchange ends: a set of sequels, under a byte of stars.
type upshot uint16

const (
	attackLands upshot = 1 << iota
	counterLands
	attackerBlunders
	defenderBlunders
	bonusAttack
	// callsOnFate says that the rest may yet change.
	callsOnFate

	unusual = counterLands | attackerBlunders | defenderBlunders | bonusAttack | callsOnFate
)

// stars are the attacker's, or if negative the defender's.
func (u upshot) stars() int { return int(int16(u) >> 8) }

func upshotOf(d Defence, stars int, attack, defence harn.Level) upshot {
	only := func(s upshot, condition bool) upshot { return s * upshot(harn.OneIf(condition)) }
	return upshot(stars)<<8 | only(attackLands, stars > 0) | only(counterLands, stars < 0 && d == Counterstrike) |
		only(attackerBlunders, attack == harn.CF) | only(defenderBlunders, defence == harn.CF) | only(bonusAttack, stars <= -2 && d != Counterstrike)
}

var upshots = func() (all [clashes]upshot) {
	eachClash(func(c clash, d Defence, s harn.Situation) {
		o := d.Exchange(true, false).Resolve(s, 0)
		all[c] = upshotOf(d, o.Stars-o.LostStars, s.Own, s.Opponent)
	})
	return all
}()
