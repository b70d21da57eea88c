package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A hasty attack can only be dodged, and earns no bonus attack.
const deliberate, hasty = false, true

// An exchange is an attack and its defence, as the dice stand.
type exchange struct {
	attacker, defender *Unit
	defence            Defence
	attack, guard      Roll
	attackerWinsTie    bool
}

// stars are the attacker's, or if negative the defender's.
func (x *exchange) stars() int { return harn.Stars(x.attack.Level, x.guard.Level, x.attackerWinsTie) }

// exchange plays one attack in melee.
func (f *Fight) exchange(a, d *Unit, isHasty bool, modifier int) {
	if f.round == 1 && f.Unaware&d.side.is != 0 {
		f.ambush(a, d, modifier)
		return
	}
	defence, guard := d.defenceAgainst(a, isHasty)
	guard += a.Weapon.OpponentDefence - f.outnumbered(d) - d.pronePenalty()
	x := exchange{attacker: a, defender: d, defence: defence}
	x.attack = a.readImpaired(f.Dice.Roll(harn.D100), a.strike(d)+a.reachOver(d)+modifier)
	x.guard = d.readImpaired(f.Dice.Roll(harn.D100), guard)
	if x.attackerWinsTie = defence == Counterstrike; defence == Dodge {
		x.attackerWinsTie = f.breakTie(&x)
	}
	Emit(f.Trial, Attacked{a, d, isHasty, x.attack})
	Emit(f.Trial, Defended{d, defence, x.guard})

	if a.On|d.On != 0 {
		f.fateInExchange(&x)
	}
	stars := x.stars()
	switch {
	case stars > 0:
		f.strike(a, d, stars)
	case stars < 0 && defence == Counterstrike:
		f.strike(d, a, -stars)
	case a.Weapon.Natural && defence == Block && stars < 0 && x.guard.Level > x.attack.Level:
		Emit(f.Trial, Did{d, WardsOff})
		f.blow(a, &d.stroke, f.locate(a, 1), 1)
	}
	if x.attack.Level == harn.CF {
		f.blunder(a, x.attack, false)
	}
	if x.guard.Level == harn.CF {
		f.blunder(d, x.guard, defence == Dodge)
	}
	if stars <= -2 && defence != Counterstrike && !isHasty && d.bonusRound != f.round && !d.is(prone|disarmed|shooter) && a.active() {
		d.bonusRound = f.round
		f.exchange(d, a, hasty, 0)
	}
}

// ambush is an attack on one who is unaware: unopposed, and without reach.
func (f *Fight) ambush(a, d *Unit, modifier int) {
	stars := func(l harn.Level) int { return [...]int{harn.CF: 0, harn.F: 1, harn.S: 3, harn.CS: 4}[min(l, harn.CS)] }
	roll := a.readImpaired(f.Dice.Roll(harn.D100), a.strike(d)+modifier)
	Emit(f.Trial, Attacked{Who: a, Target: d, Roll: roll})
	if level := f.toLand(Plea{a, OnAttack, Melee, roll}, func(l harn.Level) bool { return stars(l) > 0 }); level == harn.CF {
		f.blunder(a, roll, false)
	} else {
		f.strike(a, d, stars(level))
	}
}

// strike is the sum for a strike at another, before reach.
func (u *Unit) strike(other *Unit) int {
	_, cost := u.aimAt(other)
	return u.melee - u.heft - cost
}

// reachOver is a penalty for the shorter weapon, and a bonus only for a longer one that thrusts.
func (u *Unit) reachOver(other *Unit) int {
	reach := 5 * (u.reach - other.reach)
	if u.Weapon.Thrust {
		return reach
	}
	return min(reach, 0)
}

// aimAt gives the zone number from which a strike's zone die counts, and what aiming so costs.
func (u *Unit) aimAt(other *Unit) (from, cost int) {
	switch {
	case other.Body != arms.Human:
		return 1, 0
	case other.is(prone):
		return max(1, u.Aim.from()), 0
	case u.Aim == 0 || u.Aim.from() == u.Weapon.StrikesFrom:
		return u.Weapon.StrikesFrom, 0
	}
	return u.Aim.from(), 10
}

// defenceAgainst chooses a defence, and gives its sum before the penalties that all defences share.
func (u *Unit) defenceAgainst(attacker *Unit, isHasty bool) (Defence, int) {
	block := u.melee + u.block
	switch {
	case isHasty || u.is(disarmed|shooter) || u.Defence == Dodge:
	case u.Defence == Counterstrike:
		return Counterstrike, u.strike(attacker) + u.reachOver(attacker) + u.Weapon.Defence
	case u.Defence == Block || block >= u.dodge && !u.Weapon.Natural:
		return Block, block
	}
	return Dodge, u.dodge
}

// breakTie reports whether the attacker would win a tie with a dodge: by the higher die, the higher ML, or a coin.
func (f *Fight) breakTie(x *exchange) bool {
	lead := x.attack.Die - x.guard.Die
	if lead == 0 {
		lead = x.attacker.MLs[Melee] - x.defender.MLs[Dodging]
	}
	if lead == 0 {
		return f.Dice.Roll(harn.Coin) == 1
	}
	return lead > 0
}

// strike lands a melee blow.
func (f *Fight) strike(u, on *Unit, stars int) {
	from, _ := u.aimAt(on)
	f.blow(on, &u.stroke, f.locate(on, from-1+f.Dice.Roll(u.Weapon.ZoneDie)), stars)
}

// blunder is the mishap of a test that ended as a CF.
func (f *Fight) blunder(u *Unit, r Roll, dodged bool) {
	if dodged || r.Die%2 == 1 {
		f.risk(u, arms.Stumble)
	} else {
		f.risk(u, arms.Fumble)
	}
}

// risk tests whether one who is still active suffers a mishap. Neither test is fated.
func (f *Fight) risk(u *Unit, m arms.Mishap) {
	fails := func(purpose Purpose, sum int) bool {
		r := u.readImpaired(f.Dice.Roll(harn.D100), sum-u.Tiredness())
		Emit(f.Trial, Tested{u, purpose, r})
		return !r.Level.Succeeds()
	}
	switch {
	case !u.active() || f.over():
	case m == arms.Stumble && fails(ForStumble, max(u.MLs[Agility], u.MLs[Acrobatics])-u.Encumbrance-u.Impairment(moving)):
		u.state |= prone
		Emit(f.Trial, Did{u, Falls})
	case m == arms.Fumble && !u.Weapon.Natural && fails(ForFumble, max(u.MLs[Dexterity], u.MLs[Legerdemain])-u.Impairment(handiwork)):
		u.state |= disarmed
		Emit(f.Trial, Did{u, Drops})
	}
}
