package combat

import "github.com/fateroll/fateroll/sim/harn"

// A Use is something that a character may call on Fate for.
type Use int

// The uses.
const (
	OnAttack Use = iota
	OnDefence
	OnShock
	OnBleeding
	OnHealing
	UseCount
	// onCheatingDeath is no choice, but points are spent on it.
	onCheatingDeath = UseCount
)

// UseNames names the uses, in order.
var UseNames = []string{"attack", "defence", "shock", "bleeding", "healing"}

// Uses is a set of them.
type Uses uint8

// AllUses is the default.
const AllUses Uses = 1<<UseCount - 1

// Has reports whether the set has that use.
func (u Uses) Has(use Use) bool { return u>>(use&7)&1 == 1 }

// Names lists the set.
func (u Uses) Names() []string {
	list := []string{}
	for use, name := range UseNames {
		if u.Has(Use(use)) {
			list = append(list, name)
		}
	}
	return list
}

// Fate is what the rules and a character's birth make of their Fate Rolls.
type Fate struct {
	// Tests and Pools have the Fate Roll of each skill, and what can pay for it.
	Tests    [FatedSkills]harn.Test
	Pools    [FatedSkills]harn.PoolSet
	WinsTies bool
	// CheatDeath is the points that buy a life, or 0.
	CheatDeath int
}

// A Purse is a unit's means of calling on Fate. The zero Purse has none.
type Purse struct {
	Fate *Fate
	// On is empty if Fate is nil. KeepBack applies to attack and defence alone.
	On       Uses
	KeepBack int
	Holding  harn.Holding
	// funded is On while there may be a point to pay with, and then empty. It spares a fight from asking.
	funded Uses
	// Spent is by use and then on cheating death, in this step.
	Spent [UseCount + 1]uint8
}

func (p *Purse) cheatsDeath() bool {
	if p.Fate == nil || p.Fate.CheatDeath == 0 || p.Holding.Points < p.Fate.CheatDeath {
		return false
	}
	p.Holding.Points -= p.Fate.CheatDeath
	p.Spent[onCheatingDeath] += uint8(p.Fate.CheatDeath)
	return true
}

func (t *Trial) fund(u *Unit) {
	u.funded = u.On * Uses(harn.OneIf(u.Holding.Points+t.Shared > 0 || u.Holding.Pools != harn.Pools{}))
}

// A Plea is a test that its maker might call on Fate for.
type Plea struct {
	Who   *Unit
	Use   Use
	Skill Skill
	Roll  Roll
}

// May reports whether Fate is wanted, allowed and can be paid for.
func (t *Trial) May(p Plea) bool {
	u, keepBack := p.Who, 0
	if !u.On.Has(p.Use) {
		return false
	}
	if u.Holding.Shared = t.Shared; p.Use <= OnDefence {
		keepBack = u.KeepBack
	}
	return u.Holding.Affords(u.Fate.Pools[p.Skill], keepBack) && u.Fate.Tests[p.Skill].Allows(p.Roll.EML, p.Roll.Level)
}

// IfItHelps calls on Fate if the most that it can give is worth more than the test as it stands. It returns the test's final level.
func (t *Trial) IfItHelps(p Plea, worth func(harn.Level) int) harn.Level {
	if level := p.Roll.Level; !t.May(p) || worth(p.Who.Fate.Tests[p.Skill].Table.Best(level)) <= worth(level) {
		return level
	}
	return t.CallOnFate(p, worth)
}

// IfItSaves is IfItHelps for a matter of life and death.
func (t *Trial) IfItSaves(p Plea, kills func(harn.Level) bool) harn.Level {
	if !kills(p.Roll.Level) {
		return p.Roll.Level
	}
	return t.IfItHelps(p, func(l harn.Level) int { return harn.OneIf(!kills(l)) })
}

// IfItFailed calls on Fate after any failure.
func (t *Trial) IfItFailed(p Plea) harn.Level {
	if p.Roll.Level.Succeeds() || !t.May(p) {
		return p.Roll.Level
	}
	return t.CallOnFate(p, func(l harn.Level) int { return harn.OneIf(l.Succeeds()) })
}

// CallOnFate makes a Fate Roll that the unit [Trial.May] make. A CS is spent only if that is worth more than keeping it.
func (t *Trial) CallOnFate(p Plea, worth func(harn.Level) int) harn.Level {
	u, from := p.Who, p.Roll.Level
	test, hand := &u.Fate.Tests[p.Skill], t.fateDice(u, p.Use)
	call := harn.FateCall{Test: test, Bonus: u.Holding.Bonus, Die: hand.Roll(harn.D100), Choice: harn.Keep, From: from}
	if call.Dice.Fate = test.FateResult(read(call.Die, test.FateML+call.Bonus).Level); call.Dice.Fate == harn.CS {
		call.Choice = test.Table.Needed(func(raise int) int { return worth(max(harn.CF, from+harn.Level(raise))) })
	}
	if test.Table.Row(call.Choice, call.Dice.Fate).Reroll {
		call.Again = hand.Roll(harn.D100)
		if call.Dice.Again = read(call.Again, p.Roll.EML).Level; p.Use <= OnDefence {
			call.Dice.Again = u.readImpaired(call.Again, p.Roll.EML).Level
		}
	}
	effect, funding := test.Table.Apply(from, call.Choice, call.Dice), harn.Funding{Pools: u.Fate.Pools[p.Skill]}
	call.To, call.Spent = from+harn.Level(effect.Raise), funding.Pay(&u.Holding, harn.Charge{Rolled: true, Cost: effect.Cost})
	t.Shared, call.Left = u.Holding.Shared, u.Holding.Points
	u.Spent[p.Use] += uint8(call.Spent)
	t.fund(u)
	if t.Watch != nil {
		t.Watch(CalledOnFate{u, call})
	}
	return call.To
}
