package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
)

// An attack is one in melee.
type attack struct {
	by, on *Unit
	strike *strike
	// A hasty attack can only be dodged, and earns neither side an advantage.
	hasty bool
}

// An Exchange is the two tests of an attack, as they stand.
type Exchange struct {
	Attack, Guard harn.Level
	Defence       Defence
	// AttackerLeads says who wins if a dodge is tied.
	AttackerLeads bool
}

// stars are the attacker's, or if negative the defender's.
func (x Exchange) stars() int {
	winsTie := [...]bool{Dodge: x.AttackerLeads, Counterstrike: true}[x.Defence]
	return harn.Stars(x.Attack, x.Guard, winsTie)
}

// attack plays one, and all that follows from it.
func (f *Fight) attack(a *attack) {
	by, on := a.by, a.on
	f.joined = true
	if f.wouldClose(by, on) && (on.prone || on.stunned() || on.unaware) {
		f.closeIfWould(by, on)
	}
	if on.unaware {
		f.attackUnaware(a)
		return
	}
	x, attackRoll, guardRoll := f.rollExchange(a)
	if by.Fate != nil {
		x = f.fateInExchange(by, attacking, x, attackRoll)
	} else if on.Fate != nil {
		x = f.fateInExchange(on, defending, x, guardRoll)
	}

	stars := x.stars()
	owner, closes := f.earnAdvantage(a, x.Defence, stars)
	switch {
	case owner == by:
		f.land(a, stars-1)
	case stars > 0:
		f.land(a, stars)
	case x.Defence == Counterstrike && stars < 0:
		f.strikeBlow(on, on.strike, by, -stars)
	case a.strike.Natural && x.Defence == Block && stars < 0 && x.Guard > x.Attack && on.orders != Subdue:
		Emit(f.Trial, Did{on, WardsOff})
		f.dealBlow(by, &on.own.blow, 1, 1)
	}
	if x.Attack == harn.CF {
		f.blunder(by, attackRoll, false)
	}
	if x.Guard == harn.CF {
		f.blunder(on, guardRoll, x.Defence == Dodge)
	}
	if by.str >= on.str+mightySTR && x.Attack.Succeeds() && (stars > 0 || x.Defence != Dodge) {
		f.mightyBlow(by, on)
	}
	if owner != nil {
		f.takeAdvantage(a, owner, closes)
	}
}

func (f *Fight) rollExchange(a *attack) (x Exchange, attackRoll, guardRoll Roll) {
	by, on := a.by, a.on
	inClose := f.areInClose(by, on)
	attackSum := by.melee() + by.strikeSum(a.strike, on) + a.strike.reachOver(on.strike, inClose)
	if on.exposed {
		a.hasty = true
		attackSum -= 20
	}
	defence, guardSum := a.defence(inClose)
	attackRoll = f.rollImpaired(by, attackSum)
	guardRoll = f.rollImpaired(on, guardSum+a.strike.OpponentDefence-f.outnumbered(on))
	if f.Watch != nil { // These are too large to make for nobody.
		f.Watch(Attacked{by, on, a.hasty, a.strike == grab, attackRoll})
		f.Watch(Defended{on, defence, guardRoll})
	}
	leads := attackRoll.Die > guardRoll.Die
	if attackRoll.Die == guardRoll.Die { // The higher ML breaks the tie, or else a coin.
		leads = cmp.Or(by.MLs[Melee]-on.MLs[Dodging], f.Dice.Roll(harn.Coin)-1) > 0
	}
	return Exchange{attackRoll.Level, guardRoll.Level, defence, leads}, attackRoll, guardRoll
}

// defence gives the one that an attack is met with, and its sum.
func (a *attack) defence(inClose bool) (Defence, int) {
	u := a.on
	switch {
	case a.hasty || u.disarmed || u.shooter:
		return Dodge, u.dodge()
	case u.Defence == Counterstrike && u.orders != Subdue:
		return Counterstrike, u.melee() - u.saddlePenalty() + u.strikeSum(&u.own, a.by) +
			u.own.reachOver(a.strike, inClose) + u.Weapon.Defence
	}
	return u.guard, u.uprightGuard - u.pronePenalty()
}

// land is an attack that has won.
func (f *Fight) land(a *attack, stars int) {
	if a.strike == grab {
		f.grapple(a.by, a.on, stars)
		return
	}
	if a.strike.Natural {
		f.closeIfWould(a.by, a.on)
	}
	f.strikeBlow(a.by, a.strike, a.on, stars)
}

// strikeBlow deals that of an attack or a counterstrike.
func (f *Fight) strikeBlow(by *Unit, s *strike, on *Unit, stars int) {
	from, _ := by.aim(s, on)
	f.dealBlow(on, &s.blow, from-1+f.Dice.Roll(s.ZoneDie), stars)
}

// unawareStars are those of an attack on one who is unaware, by its level.
var unawareStars = [harn.RolledLevels]int{harn.F: 1, harn.S: 3, harn.CS: 4}

// attackUnaware is unopposed, and has no reach.
func (f *Fight) attackUnaware(a *attack) {
	roll := f.rollImpaired(a.by, a.by.melee()+a.by.strikeSum(a.strike, a.on))
	Emit(f.Trial, Attacked{Who: a.by, Target: a.on, Grabs: a.strike == grab, Roll: roll})
	level := f.fateToLand(FateRequest{a.by, OnAttack, Melee, roll}, harn.F)
	if level == harn.CF {
		f.blunder(a.by, roll, false)
	} else {
		f.land(a, unawareStars[min(level, harn.CS)])
	}
}
