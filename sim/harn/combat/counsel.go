package combat

import "github.com/fateroll/fateroll/sim/harn"

// These say what a fight would do, for a player at the table: whether Fate could help, and whether a CS is then worth spending.

// OnGuard is for a defence. ahead says that the defender's d100 is the higher.
func (f *Fate) OnGuard(defence Defence, guard, attack harn.Level, ahead bool) (helps, spend bool) {
	c := clashOf(attack, guard, defence, tieGoesToAttacker[defence][harn.OneIf(!ahead)])
	return c.wishes(defending, f).Has(OnDefence), f.Tests[c.skill(defending)].Table.Needed(func(raise int) int {
		_, takes := c.raised(defending, max(harn.Level(raise), harn.CF-guard), f).blows(defending)
		return harn.OneIf(!takes)
	}) == harn.Spend
}

// AfterBlow is for a Shock test. shock is the location's, plus the level of the blow.
func (f *Fate) AfterBlow(shock int, grievous, stunned bool, test harn.Level) (helps, spend bool) {
	table, worth := &f.Tests[Shock].Table, func(l harn.Level) int { return worthOfShock(shock, l, grievous, stunned) }
	return worth(table.Best(test)) > worth(test), table.Needed(func(raise int) int { return worth(max(harn.CF, test+harn.Level(raise))) }) == harn.Spend
}
