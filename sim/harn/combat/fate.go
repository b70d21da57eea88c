package combat

import "github.com/fateroll/fateroll/sim/harn"

// A Use is something that a character may call on Fate for.
type Use uint8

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
	// Tests and Funding have the Fate Roll of each skill, and what can pay for it.
	Tests    [FatedSkills]harn.Test
	Funding  [FatedSkills]harn.Funding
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
	funded  Uses
	rerolls bool
	leeway  leeway
	// wishes has, by role, what they would call on Fate for in each clash, and choices what they would do with a CS to avoid a blow.
	wishes  [2][clashes]Uses
	choices *[2][clashes]harn.Choice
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
	u := p.Who
	if !u.On.Has(p.Use) || !u.Fate.Tests[p.Skill].Allows(int(p.Roll.Sum), p.Roll.Level) {
		return false
	}
	u.Holding.Shared = t.Shared
	keepBack := u.KeepBack * harn.OneIf(p.Use <= OnDefence)
	return u.Holding.Points > keepBack || u.Holding.Affords(u.Fate.Funding[p.Skill].Pools, keepBack)
}

// IfItSaves calls on Fate if the test kills, and the most that Fate can give would not. It returns the test's final level.
func (t *Trial) IfItSaves(p Plea, kills func(harn.Level) bool) harn.Level {
	if !kills(p.Roll.Level) || !t.May(p) {
		return p.Roll.Level
	}
	choice := p.Who.Fate.weigh(p.Skill, p.Roll.Level, func(l harn.Level) int { return harn.OneIf(!kills(l)) })
	if choice == harn.Pass {
		return p.Roll.Level
	}
	return t.CallOnFate(p, choice)
}

// IfItFailed calls on Fate after any failure.
func (t *Trial) IfItFailed(p Plea) harn.Level {
	if p.Roll.Level.Succeeds() || !t.May(p) {
		return p.Roll.Level
	}
	return t.CallOnFate(p, max(harn.Keep, p.Who.Fate.weigh(p.Skill, p.Roll.Level, func(l harn.Level) int { return harn.OneIf(l.Succeeds()) })))
}

// CallOnFate makes a Fate Roll that the unit [Trial.May] make, and returns the test's final level. choice is for a CS.
func (t *Trial) CallOnFate(p Plea, choice harn.Choice) harn.Level {
	u, from := p.Who, p.Roll.Level
	test, hand, bonus := &u.Fate.Tests[p.Skill], t.fateDice(u, p.Use), u.Holding.Bonus
	die, again := hand.Roll(harn.D100), 0
	fate := harn.FateDice{Fate: test.FateResult(read(die, test.FateML+bonus).Level)}
	if u.leeway.narrow(die, test.FateML+bonus); u.rerolls {
		again = hand.Roll(harn.D100)
		fate.Again = readAs(u.state&stunned.onlyIf(p.Use <= OnDefence), again, int(p.Roll.Sum)).Level
	}
	effect := test.Table.Apply(from, choice, fate)
	to, spent := from+harn.Level(effect.Raise), u.Fate.Funding[p.Skill].Pay(&u.Holding, harn.Charge{Rolled: true, Cost: effect.Cost})
	t.Shared = u.Holding.Shared
	u.Spent[p.Use] += uint8(spent)
	t.fund(u)
	if t.Watch != nil {
		t.Watch(CalledOnFate{u, harn.FateCall{Test: test, Bonus: bonus, Die: die, Again: again, Dice: fate, Choice: choice, From: from, To: to, Spent: spent, Left: u.Holding.Points}})
	}
	return to
}
