package combat

import "github.com/fateroll/fateroll/sim/harn"

// weigh is the choice of one who calls on Fate if the most that it can give is worth more than the test
// as it stands, and who spends a CS only if that is worth more than keeping it.
func (f *Fate) weigh(s Skill, own harn.Level, worth func(harn.Level) int) harn.Choice {
	table := &f.Tests[s].Table
	if worth(table.Best(own)) <= worth(own) {
		return harn.Pass
	}
	return table.Needed(func(raise int) int { return worth(max(harn.CF, own+harn.Level(raise))) })
}

// AfterBlow is the choice for a Shock test. shock is the location's, plus the level of the blow.
// After a grievous blow they are out in any case, so only their life is at stake.
func (f *Fate) AfterBlow(shock int, grievous, stunned bool, test harn.Level) harn.Choice {
	return f.weigh(Shock, test, func(l harn.Level) int {
		harm := HarmOf(shock, l, stunned)
		if grievous {
			return harn.OneIf(harm != Death)
		}
		return -int(harm)
	})
}

// OnGuard is the choice for a defence. ahead says that the defender's d100 is the higher.
func (f *Fate) OnGuard(defence Defence, guard, attack harn.Level, ahead bool) harn.Choice {
	return f.toAvoid(clashOf(attack, guard, defence, !ahead), defending)
}
