package melee

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// An aim is an EML and whether the roller is stunned, as the start of their row of grades.
type aim uint16

const emlShift, stunnedShift = 7, 14

func aimOf(ml, stunned int) aim { return aim(harn.EML(ml)<<emlShift | stunned<<stunnedShift) }

func (a aim) eml() int     { return int(a >> emlShift & 127) }
func (a aim) stunned() int { return int(a >> stunnedShift) }

// grade is the level of a d100 that is counted from 0.
func (a aim) grade(die int) uint8 { return grades[a+aim(die)] }

// grades has room for any aim, which spares a check.
var grades [1 << 16]uint8

func init() {
	for eml := harn.LowestEML; eml <= harn.HighestEML; eml++ {
		for die := range aim(harn.D100) {
			level := harn.Grade(int(die)+1, eml)
			grades[aimOf(eml, 0)+die], grades[aimOf(eml, 1)+die] = uint8(level), uint8(Stunned(level))
		}
	}
}

// aims is by a net ML, bias and all, plus stunnedAim if stunned. Every ML that a fight can reach is within the first half.
var aims = func() (all [aimCount]aim) {
	for i := range all {
		all[i] = aimOf(i%stunnedAim-bias%stunnedAim, i/stunnedAim)
	}
	return all
}()

const stunnedAim, aimCount = 1 << 13, 1 << 14

// A roll is a d100, counted from 0, and what it is read against.
type roll struct {
	aim
	die int
}

func (r roll) level() harn.Level { return harn.Level(r.grade(r.die)) }

// Succeeds reports whether the roll does.
func (r roll) Succeeds() bool { return r.level().Succeeds() }

// test rolls an unopposed test. what is for the log.
func (f *Fight) test(c *combatant, what string, ml int) roll {
	r := roll{aimOf(ml, 0), f.dice.Below(harn.D100)}
	if f.Log != nil {
		f.tellTest(c.Name, what, r)
	}
	return r
}

// callOnFate makes a Fate Roll if the character can, and returns the levels gained.
func (f *Fight) callOnFate(c *combatant, skill Skill, use Use, choice harn.Choice, r roll) int {
	t, held, level := &c.fate.skills[skill], &c.Holding, r.level()
	held.Shared = f.Shared
	if held.Usable(t.Pools) <= int(c.kept[use&3]) || !t.Test.Allows(r.eml(), level) {
		return 0
	}
	die, rest := f.fateDice.Throw(dice.WaysOf(harn.D100 * harn.D100)).Die(harn.D100)
	again, _ := rest.Die(harn.D100)
	bonus := held.Bonus
	effect := &t.effects[choice&3][level&3][aimOf(t.Test.FateML+bonus, 0).grade(die)&3][r.grade(again)&3]
	spent := t.Pay(held, harn.Toll{Rolled: true, Cost: int(effect.cost)})
	f.Shared = held.Shared
	if c.Spent[use&3] += uint8(spent); f.Log != nil {
		f.tellFate(c, &t.Test, choice, r, roll{r.aim, again}, die+1, bonus, int(effect.raise), spent)
	}
	return int(effect.raise)
}

// fated gives a test's level after any call on Fate that choose makes.
func (f *Fight) fated(c *combatant, skill Skill, use Use, r roll, choose func(harn.FateTable, harn.Level) harn.Choice) harn.Level {
	if c.fate != nil && c.fate.On.Has(use) {
		if choice := choose(c.fate.Actions[skill].Test.Table, r.level()); choice != harn.Pass {
			return r.level() + harn.Level(f.callOnFate(c, skill, use, choice, r))
		}
	}
	return r.level()
}

func (f *Fight) reroll(c *combatant) harn.Level {
	return f.fated(c, Shock, OnShock, f.test(c, "Shock, to come round", c.tired(Shock)-rerollPenalty), OnFailure)
}
