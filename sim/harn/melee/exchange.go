package melee

import (
	"math/bits"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/story"
)

// A roll is a d100, and how it was read.
type roll struct {
	die, eml int
	level    harn.Level
	stunned  bool
}

// read grades a d100 that is counted from 0.
func read(die uint64, ml int, stunned bool) roll {
	eml := harn.EML(ml)
	return roll{int(die) + 1, eml, harn.Level(levels[harn.OneIf(stunned)&1][eml&127][die&127]), stunned}
}

// test rolls an unopposed test, at a level lower if stunned. what is for the log.
func (f *Fight) test(c *combatant, what string, ml int, stunned bool) roll {
	r := read(f.dice.Below(harn.D100), ml, stunned)
	if f.Log != nil {
		f.tellTest(c.Name, what, r)
	}
	return r
}

// callOnFate makes a Fate Roll if the character can, and returns the levels gained.
func (f *Fight) callOnFate(c *combatant, skill Skill, use Use, choice harn.Choice, r roll) int {
	a, held := &c.fate.Actions[skill], &c.Holding
	held.Shared = f.Shared
	if held.Usable(a.Pools) <= c.fate.KeepBack*harn.OneIf(use <= OnDefence) || !a.Test.Allows(r.eml, r.level) {
		return 0
	}
	dice := f.fateDice.Below(harn.D100 * harn.D100)
	die, again := int(dice/harn.D100)+1, read(dice%harn.D100, r.eml, r.stunned)
	fate, bonus := harn.FateDice{Fate: a.Test.FateLevel(die, held.Bonus), Again: again.level}, held.Bonus
	effect := a.Test.Table.Apply(r.level, choice, fate)
	change := a.After(*held, harn.Toll{Rolled: true, Cost: effect.Cost})
	*held, f.Shared, c.Called, c.Dipped = change.Holding, change.Shared, true, c.Dipped || change.Dipped
	c.Spent[use] += change.Spent
	if f.Log != nil {
		f.Log.TellFate(c.Name, story.FateRoll{
			Test: a.Test, Bonus: bonus, Die: die, Again: again.die, Dice: fate, Choice: choice,
			From: r.level, To: r.level + harn.Level(effect.Raise), Spent: change.Spent, Left: held.Points,
		})
	}
	return effect.Raise
}

// fated gives a test's level after any call on Fate that choose makes.
func (f *Fight) fated(c *combatant, skill Skill, use Use, r roll, choose func(harn.FateTable, harn.Level) harn.Choice) harn.Level {
	if c.fate != nil && c.fate.On.Has(use) {
		if choice := choose(c.fate.Actions[skill].Test.Table, r.level); choice != harn.Pass {
			return r.level + harn.Level(f.callOnFate(c, skill, use, choice, r))
		}
	}
	return r.level
}

func (f *Fight) reroll(c *combatant) harn.Level {
	return f.fated(c, Shock, OnShock, f.test(c, "Shock, to come round", c.MLs[Shock]-int(c.Fatigue)-rerollPenalty, false), OnFailure)
}

// attack is an attack on the fighter's target, and any bonus attack that it earns them.
func (f *Fight) attack(a *combatant) {
	if a.target.is(inactive) {
		a.target.attackers &^= a.bit
		a.aimAt(f.pickTarget(a))
	}
	d := a.target
	if f.exchange(a, d, d.Defence)&bonusAttack != 0 && !d.is(prone|disarmed) && d.lastBonus != f.round {
		if d.lastBonus = f.round; f.Log != nil {
			f.Log.Tell("bonus attack", d.Name, nil, "%s has earned a bonus attack.", d.Name)
		}
		f.exchange(d, a, Dodge)
	}
}

// exchange plays one, and returns what came of it.
func (f *Fight) exchange(a, d *combatant, defence Defence) sequel {
	p := &a.pairs[d.index]
	if dodges := d.dodge+p.guard[Dodge] > d.melee+p.guard[Block]; d.is(disarmed) || defence == Best && dodges {
		defence = Dodge
	}
	defence = max(defence, Block)
	skill := d.melee
	if defence == Dodge {
		skill = d.dodge
	}
	outnumbering := max(1, bits.OnesCount64(d.attackers&f.upright[a.side&1])) - 1
	skill += p.guard[defence&3] - outnumberedPenalty*outnumbering - pronePenalty*harn.OneIf(d.is(prone))

	dice := f.dice.Below(harn.D100 * harn.D100 * harn.Coin)
	attack, guard := read(dice/harn.Coin%harn.D100, a.melee+p.strike, a.is(stunned)), read(dice/harn.Coin/harn.D100, skill, d.is(stunned))
	c := clashOf(defence, attack.level, guard.level, attack.die+harn.OneIf(p.ahead[dice%harn.Coin]) > guard.die) % clashes
	u := upshots[c]
	if f.Log != nil {
		f.tellExchange(a, d, defence, attack, guard)
	}
	if a.fate != nil {
		if call := &a.fate.exchanges[1][c]; call.choice != 0 {
			u = call.raised[f.callOnFate(a, Melee, Use(call.use), harn.Choice(call.choice), attack)-harn.MinRaise]
		}
	} else if d.fate != nil {
		if call := &d.fate.exchanges[0][c]; call.choice != 0 {
			u = call.raised[f.callOnFate(d, defence.skill(false), Use(call.use), harn.Choice(call.choice), guard)-harn.MinRaise]
		}
	}
	if f.Log != nil {
		f.tellUpshot(a, d, u)
	}
	if u.follows == 0 {
		return 0
	}
	if u.follows&attackLands != 0 {
		f.blow(&p.blows, d, int(u.stars))
	} else if u.follows&counterLands != 0 {
		f.blow(&d.pairs[a.index].blows, a, -int(u.stars))
	}
	if u.follows&attackerBlunders != 0 {
		f.mishap(a, mishapOf(false, attack.die))
	}
	if u.follows&defenderBlunders != 0 {
		f.mishap(d, mishapOf(defence == Dodge, guard.die))
	}
	return u.follows
}

func (f *Fight) mishap(c *combatant, m mishap) {
	if c.is(inactive) || f.over() {
		return
	}
	what, ml, result := "Dexterity, for a fumble", max(c.MLs[Dexterity], c.MLs[Legerdemain])-c.Penalty(handZones), disarmed
	if m == stumble {
		what, ml, result = "Agility, for a stumble", max(c.MLs[Agility], c.MLs[Acrobatics])-c.encumbrance-c.Penalty(footZones), prone
	}
	failed := !f.test(c, what, ml, c.is(stunned)).level.Succeeds()
	if f.become(c, c.state|result*condition(harn.OneIf(failed))); f.Log != nil && failed {
		f.tellState(c)
	}
}
