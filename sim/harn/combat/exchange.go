package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
)

// A manner is that of an attack.
type manner state

// A hasty attack is met as by one who is disarmed, and earns no bonus attack.
const deliberate, hasty = manner(0), manner(disarmed)

// attack plays one in melee.
func (t *Trial) attack(a, d *Unit, how manner, modifier int) {
	if d.is(unaware) {
		t.ambush(a, d, modifier)
	} else {
		t.exchange(a, d, how, modifier+a.reachOver(d))
	}
}

// exchange is an attack on one who defends.
func (t *Trial) exchange(a, d *Unit, how manner, modifier int) {
	c, _ := t.cross(a, d, how, modifier)
	t.settle(a, d, c, how)
}

// cross rolls the two tests of an exchange.
func (t *Trial) cross(a, d *Unit, how manner, modifier int) (c clash, tied bool) {
	defence, sum := d.guardAgainst(how)
	if defence == Counterstrike {
		sum += d.reachOver(a) - d.aimCost[a.posture()]
	}
	at := d.posture()
	attack := a.readImpaired(t.Dice.Roll(harn.D100), a.strike-a.aimCost[at]+modifier)
	guard := d.readImpaired(t.Dice.Roll(harn.D100), sum+a.onGuard[at]-d.outnumbered())
	a.roll, d.roll = attack, guard
	return clashOf(attack.Level, guard.Level, defence, attack.Die > guard.Die) % clashes, attack.Die == guard.Die
}

// settle breaks any tie and makes any Fate Roll, and plays the clash as it then stands.
func (t *Trial) settle(a, d *Unit, c clash, how manner) {
	if a.roll.Die == d.roll.Die {
		c = c.led(t.breakTie(a, d) > 0)
	}
	if t.Watch != nil {
		t.Watch(Attacked{a, d, how == hasty, a.roll})
		t.Watch(Defended{d, c.defence(), d.roll})
	}
	if wishes := a.wishesIn(c, attacking); wishes != 0 {
		c = t.fateInExchange(a, attacking, wishes, c)
	} else if wishes := d.wishesIn(c, defending); wishes != 0 {
		c = t.fateInExchange(d, defending, wishes, c)
	}
	if r := a.results[c%clashes]; r.has(blows) {
		t.land(a, d, r, how)
	} else if r.has(sequels) {
		t.follow(a, d, r, how)
	}
}

// land plays the blow of an exchange, and what follows.
func (t *Trial) land(a, d *Unit, r result, how manner) {
	striker, struck := a, d
	if r.has(counters) {
		striker, struck = d, a
	}
	if t.blow(struck, &striker.stroke, t.locate(struck, t.zoneOf(striker, struck)), r.stars()); r.has(sequels) {
		t.follow(a, d, r, how)
	}
}

// follow plays what comes of an exchange after any blow.
//
//go:noinline
func (t *Trial) follow(a, d *Unit, r result, how manner) {
	if r.has(wards) {
		Emit(t, Did{d, WardsOff})
		t.blow(a, &d.stroke, t.locate(a, 1), 1)
	}
	if r.has(attackBlunders) {
		t.risk(a, a.blunder(false))
	}
	if r.has(guardBlunders) {
		t.risk(d, d.blunder(r.has(trips)))
	}
	if r.has(opens) && how != hasty && d.bonusRound != t.round && !d.is(prone|disarmed|shooter) && a.active() {
		d.bonusRound = t.round
		t.exchange(d, a, hasty, d.reachOver(a))
	}
}

// ambush is an attack on one who is unaware: unopposed, and without reach.
func (t *Trial) ambush(a, d *Unit, modifier int) {
	stars := func(l harn.Level) int { return [...]int{harn.CF: 0, harn.F: 1, harn.S: 3, harn.CS: 4}[min(l, harn.CS)] }
	a.roll = a.readImpaired(t.Dice.Roll(harn.D100), a.strike-a.aimCost[d.posture()]+modifier)
	Emit(t, Attacked{Who: a, Target: d, Roll: a.roll})
	if level := t.toLand(Plea{a, OnAttack, Melee, a.roll}, func(l harn.Level) bool { return stars(l) > 0 }); level == harn.CF {
		t.risk(a, a.blunder(false))
	} else {
		t.blow(d, &a.stroke, t.locate(d, t.zoneOf(a, d)), stars(level))
	}
}

// reachOver is a penalty for the shorter weapon, and a bonus only for a longer one that thrusts.
func (u *Unit) reachOver(other *Unit) int { return min(u.reach-other.reach, u.mostForReach) }

// guardAgainst gives the defence that a unit makes now, and its sum.
func (u *Unit) guardAgainst(how manner) (Defence, int) {
	if (u.state|state(how))&(disarmed|shooter) != 0 {
		return Dodge, u.dodge
	}
	return u.chosen.defence, u.chosen.sum
}

// breakTie gives the attacker's lead where the dice are equal: by the higher ML, or else by a coin.
func (t *Trial) breakTie(a, d *Unit) int {
	return cmp.Or(a.MLs[Melee]-d.MLs[Dodging], t.Dice.Roll(harn.Coin)-1)
}

// zoneOf rolls the zone number of a strike.
func (t *Trial) zoneOf(u, on *Unit) int { return u.aimFrom[on.posture()] - 1 + t.Dice.Roll(u.zoneDie) }
