package combat

import "github.com/fateroll/fateroll/sim/harn"

// Fate is what the rules and a character's birth make of their Fate Rolls.
type Fate struct {
	// Tests has the Fate Roll of each skill.
	Tests    [FatedSkills]harn.Test
	WinsTies bool
	// CheatDeath is the points that buy a life, or 0.
	CheatDeath int
}

// A FateRequest is a test that its maker might call on Fate for.
type FateRequest struct {
	Who   *Unit
	Use   Use
	Skill Skill
	Roll  Roll
}

// canPay reports whether a unit uses Fate for such a test, and has a point to spare for it.
func (t *Trial) canPay(u *Unit, use Use, skill Skill) bool {
	if !u.FateOn.Has(use) {
		return false
	}
	keepBack := 0
	if use == OnAttack || use == OnDefence {
		keepBack = u.KeepBack
	}
	return u.Holding.Affords(u.Pools[skill], keepBack-t.Shared)
}

// CallOnFate makes a Fate Roll if a policy calls for one, and returns the test's final level.
// worth ranks the levels at which the test could end.
func (t *Trial) CallOnFate(r FateRequest, policy harn.Policy, worth func(harn.Level) int) harn.Level {
	if !t.canPay(r.Who, r.Use, r.Skill) {
		return r.Roll.Level
	}
	return t.rollFate(r, r.Who.Fate.decide(r.Skill, r.Roll, policy, worth))
}

// decide spends a CS only where that is needed, and never just to land a blow.
func (f *Fate) decide(s Skill, roll Roll, policy harn.Policy, worth func(harn.Level) int) harn.Choice {
	habit := harn.Habit{Policy: policy, OnCritical: harn.SpendIfNeeded}
	if policy == harn.IfOneLevelHelps {
		habit.OnCritical = harn.AlwaysKeep
	}
	return f.Tests[s].Decide(roll.Sum, roll.Level, habit, worth)
}

// FateOnFailure calls on Fate after any failure.
func (t *Trial) FateOnFailure(r FateRequest) harn.Level {
	return t.CallOnFate(r, harn.Failures, func(l harn.Level) int { return harn.OneIf(l.Succeeds()) })
}

// FateIfItSaves calls on Fate if the test kills, and the most that Fate can give would not.
func (t *Trial) FateIfItSaves(r FateRequest, kills func(harn.Level) bool) harn.Level {
	return t.CallOnFate(r, harn.IfBestHelps, func(l harn.Level) int { return harn.OneIf(!kills(l)) })
}

// fateToLand calls on Fate for an unopposed test that is one level short of the one needed.
func (t *Trial) fateToLand(r FateRequest, needed harn.Level) harn.Level {
	return t.CallOnFate(r, harn.IfOneLevelHelps, func(l harn.Level) int { return harn.OneIf(l >= needed) })
}

// AfterBlow is the choice for a blow's Shock test, of one who has a point for it.
func (f *Fate) AfterBlow(b Shocking, roll Roll) harn.Choice {
	return f.decide(Shock, roll, harn.IfBestHelps, b.worth)
}

// rollFate plays a choice out, and returns the test's final level.
func (t *Trial) rollFate(r FateRequest, choice harn.Choice) harn.Level {
	u, from := r.Who, r.Roll.Level
	if choice == harn.Pass {
		return from
	}
	// These dice are apart from the turn's, so that calling on Fate changes no other die.
	hand := t.Dice.For(u.key, int(r.Use))
	test := &u.Fate.Tests[r.Skill]
	die := hand.Roll(harn.D100)
	again := hand.Roll(harn.D100)
	bonus := u.Holding.Bonus
	dice := harn.FateDice{Fate: u.readFate(r.Skill, die), Again: read(again, r.Roll.Sum, r.Roll.Lowered).Level}
	effect := test.Table.Apply(from, choice, dice)
	to := from + harn.Level(effect.Raise)
	spent := t.pay(u, r.Use, r.Skill, effect.Cost)
	if t.Watch != nil {
		t.Watch(CalledOnFate{u, harn.FateCall{
			Test: test, Bonus: bonus, Choice: choice, Die: die, Again: again, Dice: dice,
			From: from, To: to, Spent: spent, Left: u.Holding.Points,
		}})
	}
	return to
}

func (t *Trial) pay(u *Unit, use Use, skill Skill, cost int) (spent int) {
	u.Holding.Shared = t.Shared
	funding := harn.Funding{Pools: u.Pools[skill]}
	spent = funding.Pay(&u.Holding, harn.Charge{Rolled: true, Cost: cost})
	t.Shared = u.Holding.Shared
	u.Holding.Shared = 0
	u.Spent[use] += uint8(spent)
	return spent
}

func (u *Unit) cheatsDeath() bool {
	if u.Fate == nil || u.Fate.CheatDeath == 0 || u.Holding.Points < u.Fate.CheatDeath {
		return false
	}
	u.Holding.Points -= u.Fate.CheatDeath
	u.Spent[onCheatingDeath] += uint8(u.Fate.CheatDeath)
	return true
}
