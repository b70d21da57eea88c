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

// An intent is what a character would do in an exchange, given a point for it: to avoid a blow, and to land one.
type intent struct {
	known           bool
	toAvoid, toLand harn.Choice
}

// intents remembers those of one side of each exchange, first by whether their test is a long shot.
type intents [2][2][Counterstrike + 1][harn.RolledLevels][harn.RolledLevels][2]intent

func (t *Trial) intentOf(u *Unit, who part, x Exchange, roll Roll) *intent {
	i := &u.intents[harn.OneIf(roll.EML() == harn.LowestEML)][who][x.Defence][x.Attack][x.Guard][harn.OneIf(
		x.AttackerLeads)]
	if !i.known || t.NoCache {
		*i = intent{true, u.Fate.toAvoid(x, who, roll), u.Fate.toLand(x, who, roll)}
	}
	return i
}

// fateInExchange lets a character make one Fate Roll: to avoid a blow, or else to land one.
func (t *Trial) fateInExchange(u *Unit, who part, x Exchange, roll Roll) Exchange {
	switch i, skill := t.intentOf(u, who, x, roll), x.skill(who); {
	case i.toAvoid != harn.Pass && t.canPay(u, OnDefence, skill):
		return x.with(who, t.rollFate(FateRequest{u, OnDefence, skill, roll}, i.toAvoid), u.Fate)
	case i.toLand != harn.Pass && t.canPay(u, OnAttack, skill):
		return x.with(who, t.rollFate(FateRequest{u, OnAttack, skill, roll}, i.toLand), u.Fate)
	}
	return x
}
