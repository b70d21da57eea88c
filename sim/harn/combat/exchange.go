package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A hasty attack can only be dodged, and earns no bonus attack.
const deliberate, hasty = false, true

// exchange plays one attack in melee.
func (f *Fight) exchange(a, d *Unit, isHasty bool, modifier int) {
	if f.unaware&d.side.is != 0 {
		f.ambush(a, d, modifier)
		return
	}
	defence, sum := d.defenceAgainst(isHasty)
	if defence == Counterstrike {
		sum = d.strike(a) + d.reachOver(a) + d.Weapon.Defence
	}
	attack := a.readImpaired(f.Dice.Roll(harn.D100), a.strike(d)+a.reachOver(d)+modifier)
	guard := d.readImpaired(f.Dice.Roll(harn.D100), sum+a.opponentDefence-d.pronePenalty()-f.outnumbered(d))
	lead := attack.Die - guard.Die
	if lead == 0 {
		lead = f.breakTie(a, d)
	}
	c := clashOf(attack.Level, guard.Level, defence, tieGoesToAttacker[defence&3][harn.OneIf(lead > 0)&1])
	if f.Watch != nil {
		f.Watch(Attacked{a, d, isHasty, attack})
		f.Watch(Defended{d, defence, guard})
	}
	if wishes := a.wishes[attacking][c%clashes] & a.funded; wishes != 0 {
		c = f.fateInExchange(a, attacking, wishes, c, attack)
	} else if wishes := d.wishes[defending][c%clashes] & d.funded; wishes != 0 {
		c = f.fateInExchange(d, defending, wishes, c, guard)
	}
	if r := &results[c%clashes]; r.matters || a.natural {
		f.resolve(a, d, r, attack.Die, guard.Die, isHasty)
	}
}

// resolve plays what comes of an exchange.
func (f *Fight) resolve(a, d *Unit, r *result, attackDie, guardDie int, isHasty bool) {
	switch {
	case r.hit > 0:
		f.strike(a, d, int(r.hit))
	case r.counter > 0:
		f.strike(d, a, int(r.counter))
	case a.natural && r.wards:
		Emit(f.Trial, Did{d, WardsOff})
		f.blow(a, &d.stroke, f.locate(a, 1), 1)
	}
	if r.attackBlunders {
		f.blunder(a, attackDie, false)
	}
	if r.guardBlunders {
		f.blunder(d, guardDie, r.dodged)
	}
	if r.opens && !isHasty && d.bonusRound != f.round && !d.is(prone|disarmed|shooter) && a.active() {
		d.bonusRound = f.round
		f.exchange(d, a, hasty, 0)
	}
}

// tieGoesToAttacker is by defence, and then by whether the attacker leads on the dice.
var tieGoesToAttacker = [4][2]bool{Block: {false, false}, Dodge: {false, true}, Counterstrike: {true, true}}

// ambush is an attack on one who is unaware: unopposed, and without reach.
func (f *Fight) ambush(a, d *Unit, modifier int) {
	stars := func(l harn.Level) int { return [...]int{harn.CF: 0, harn.F: 1, harn.S: 3, harn.CS: 4}[min(l, harn.CS)] }
	roll := a.readImpaired(f.Dice.Roll(harn.D100), a.strike(d)+modifier)
	Emit(f.Trial, Attacked{Who: a, Target: d, Roll: roll})
	if level := f.toLand(Plea{a, OnAttack, Melee, roll}, func(l harn.Level) bool { return stars(l) > 0 }); level == harn.CF {
		f.blunder(a, roll.Die, false)
	} else {
		f.strike(a, d, stars(level))
	}
}

// strike is the sum for a strike at another, before reach.
func (u *Unit) strike(other *Unit) int { return u.melee - u.heft - u.aimAt(other).cost }

// reachOver is a penalty for the shorter weapon, and a bonus only for a longer one that thrusts.
func (u *Unit) reachOver(other *Unit) int { return min(5*(u.reach-other.reach), u.mostForReach) }

// An aiming is the zone number from which a strike's zone die counts, and what that costs.
type aiming struct{ from, cost int }

func (f *Fighter) aiming(atHuman, atProne bool) aiming {
	switch {
	case !atHuman:
		return aiming{1, 0}
	case atProne:
		return aiming{max(1, f.Aim.from()), 0}
	case f.Aim == 0 || f.Aim.from() == f.Weapon.StrikesFrom:
		return aiming{f.Weapon.StrikesFrom, 0}
	}
	return aiming{f.Aim.from(), 10}
}

func (u *Unit) aimAt(other *Unit) *aiming {
	return &u.aims[other.human&1][harn.OneIf(other.is(prone))&1]
}

// defenceAgainst gives the defence that a unit makes now, and for a block or a dodge its sum before the penalties that all share.
func (u *Unit) defenceAgainst(isHasty bool) (Defence, int) {
	if isHasty || u.is(disarmed|shooter) {
		return Dodge, u.dodge
	}
	return u.defence, u.guard
}

// chooseDefence gives the one that a unit makes when they are free to, and its sum.
func (u *Unit) chooseDefence() (Defence, int) {
	switch block := u.melee + u.block; {
	case u.Defence == Counterstrike:
		return Counterstrike, 0
	case u.Defence == Block || u.Defence == Best && block >= u.dodge && !u.natural:
		return Block, block
	}
	return Dodge, u.dodge
}

// breakTie gives the attacker's lead where the dice are equal: by the higher ML, or else by a coin.
func (f *Fight) breakTie(a, d *Unit) int {
	return cmp.Or(a.MLs[Melee]-d.MLs[Dodging], f.Dice.Roll(harn.Coin)-1)
}

// strike lands a melee blow.
func (f *Fight) strike(u, on *Unit, stars int) {
	f.blow(on, &u.stroke, f.locate(on, u.aimAt(on).from-1+f.Dice.Roll(u.zoneDie)), stars)
}

// blunder is the mishap of a test that ended as a CF.
func (f *Fight) blunder(u *Unit, die int, dodged bool) {
	f.risk(u, [2]arms.Mishap{arms.Fumble, arms.Stumble}[(die|harn.OneIf(dodged))&1])
}

// risk tests whether one who is still active suffers a mishap. Neither test is fated.
func (f *Fight) risk(u *Unit, m arms.Mishap) {
	if !u.active() || f.over() || m == arms.NoMishap || m == arms.Fumble && u.natural {
		return
	}
	mishap := &mishaps[m]
	roll := u.readImpaired(f.Dice.Roll(harn.D100), u.poise[m]-u.Tiredness()-u.Impairment(mishap.impairedBy))
	if f.Watch != nil {
		f.Watch(Tested{u, mishap.test, roll})
	}
	if !roll.Level.Succeeds() {
		u.state |= mishap.leaves
		Emit(f.Trial, Did{u, mishap.deed})
	}
}

var mishaps = [...]struct {
	test       Purpose
	impairedBy arms.Zones
	leaves     state
	deed       Deed
}{arms.Stumble: {ForStumble, moving, prone, Falls}, arms.Fumble: {ForFumble, handiwork, disarmed, Drops}}
