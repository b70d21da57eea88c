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
	return harn.Stars(x.Attack, x.Guard, x.Defence == Counterstrike || x.Defence == Dodge && x.AttackerLeads)
}

// attack plays one, and all that follows from it.
func (f *Fight) attack(a *attack) {
	f.joined = true
	if a.on.prone || a.on.stunned() || a.on.unaware {
		f.closeIfWould(a.by, a.on)
	}
	if a.on.unaware {
		f.attackUnaware(a)
		return
	}
	x, attackRoll, guardRoll := f.rollExchange(a)
	if a.by.Fate != nil {
		x = f.fateInExchange(a.by, attacking, x, attackRoll)
	} else if a.on.Fate != nil {
		x = f.fateInExchange(a.on, defending, x, guardRoll)
	}

	stars := x.stars()
	owner, closes := f.earnAdvantage(a, x.Defence, stars)
	switch {
	case owner == a.by:
		f.land(a, stars-1)
	case stars > 0:
		f.land(a, stars)
	case stars < 0 && x.Defence == Counterstrike:
		f.strikeBlow(a.on, a.on.strike(), a.by, -stars)
	case stars < 0 && x.Defence == Block && x.Guard > x.Attack && a.strike.Natural && a.on.orders != Subdue:
		Emit(f.Trial, Did{a.on, WardsOff})
		f.dealBlow(a.by, &a.on.own.blow, 1, 1)
	}
	if x.Attack == harn.CF {
		f.blunder(a.by, attackRoll, false)
	}
	if x.Guard == harn.CF {
		f.blunder(a.on, guardRoll, x.Defence == Dodge)
	}
	if a.by.STR() >= a.on.STR()+mightySTR && x.Attack.Succeeds() && (stars > 0 || x.Defence != Dodge) {
		f.mightyBlow(a.by, a.on)
	}
	if owner != nil {
		f.takeAdvantage(a, owner, closes)
	}
}

func (f *Fight) rollExchange(a *attack) (x Exchange, attackRoll, guardRoll Roll) {
	inClose := f.areInClose(a.by, a.on)
	attackSum := a.by.melee() + a.by.strikeSum(a.strike, a.on) + a.strike.reachOver(a.on.strike(), inClose)
	if a.on.exposed {
		a.hasty = true
		attackSum -= 20
	}
	defence, guardSum := a.defence(inClose)
	attackRoll = f.rollImpaired(a.by, attackSum)
	guardRoll = f.rollImpaired(a.on, guardSum+a.strike.OpponentDefence-f.outnumbered(a.on))
	Emit(f.Trial, Attacked{a.by, a.on, a.hasty, a.strike == grab, attackRoll})
	Emit(f.Trial, Defended{a.on, defence, guardRoll})
	leads := attackRoll.Die > guardRoll.Die
	if attackRoll.Die == guardRoll.Die { // The higher ML breaks the tie, or else a coin.
		leads = cmp.Or(a.by.MLs[Melee]-a.on.MLs[Dodging], f.Dice.Roll(harn.Coin)-1) > 0
	}
	return Exchange{attackRoll.Level, guardRoll.Level, defence, leads}, attackRoll, guardRoll
}

// defence gives the one that an attack is met with, and its sum.
func (a *attack) defence(inClose bool) (Defence, int) {
	u := a.on
	switch {
	case a.hasty || u.disarmed || u.shooter || u.Defence == Dodge:
		return Dodge, u.dodge()
	case u.Defence == Counterstrike && u.orders != Subdue:
		return Counterstrike, u.parry() + u.strikeSum(&u.own, a.by) + u.own.reachOver(a.strike, inClose) + u.Weapon.Defence
	case u.Weapon.Natural:
		return Dodge, u.dodge()
	}
	block, dodge := u.parry()+u.blockBonus(), u.dodge()
	if u.Defence != Block && dodge > block {
		return Dodge, dodge
	}
	return Block, block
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
