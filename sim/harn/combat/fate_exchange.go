package combat

import "github.com/fateroll/fateroll/sim/harn"

// A part is a side of an exchange.
type part int

const (
	attacking part = iota
	defending
)

// with is the exchange once Fate has taken one side's test to a level.
func (x Exchange) with(who part, level harn.Level, fate *Fate) Exchange {
	own := &x.Attack
	if who == defending {
		own = &x.Guard
	}
	if fate.WinsTies && level > *own {
		x.AttackerLeads = who == attacking
	}
	*own = level
	return x
}

// lands reports whether one side's blow or grab does.
func (x Exchange) lands(who part) bool {
	if who == attacking {
		return x.stars() > 0
	}
	return x.Defence == Counterstrike && x.stars() < 0
}

func (x Exchange) skill(who part) Skill {
	if who == defending && x.Defence == Dodge {
		return Dodging
	}
	return Melee
}

// toAvoid is the choice of one side of an exchange, who may be about to be struck.
func (f *Fate) toAvoid(x Exchange, who part, roll Roll) harn.Choice {
	return f.decide(x.skill(who), roll, harn.IfBestHelps, func(l harn.Level) int {
		return harn.OneIf(!x.with(who, l, f).lands(1 - who))
	})
}

// toLand is the choice of one side of an exchange, whose blow may be about to miss.
func (f *Fate) toLand(x Exchange, who part, roll Roll) harn.Choice {
	return f.decide(x.skill(who), roll, harn.IfOneLevelHelps, func(l harn.Level) int {
		return harn.OneIf(x.with(who, l, f).lands(who))
	})
}

// OnGuard is the choice for a defence, of one who has a point for it.
func (f *Fate) OnGuard(x Exchange, guard Roll) harn.Choice { return f.toAvoid(x, defending, guard) }

// fateInExchange lets a character make one Fate Roll: to avoid a blow, or else to land one.
func (t *Trial) fateInExchange(u *Unit, who part, x Exchange, roll Roll) Exchange {
	r, choice := FateRequest{u, OnDefence, x.skill(who), roll}, harn.Pass
	if t.canPay(u, OnDefence, r.Skill) {
		choice = u.Fate.toAvoid(x, who, roll)
	}
	if choice == harn.Pass && t.canPay(u, OnAttack, r.Skill) {
		r.Use, choice = OnAttack, u.Fate.toLand(x, who, roll)
	}
	if choice == harn.Pass {
		return x
	}
	return x.with(who, t.rollFate(r, choice), u.Fate)
}
