package combat

import "github.com/fateroll/fateroll/sim/harn"

// A clash is an exchange as the dice stand. There are so few that what follows from each is kept in tables.
type clash uint

// A level is below levelsInClash even when Fate has raised it.
const levelsInClash, clashes = 8, 4 * levelsInClash * levelsInClash * 2

func clashOf(attack, guard harn.Level, defence Defence, attackerWinsTie bool) clash {
	return ((clash(defence)*levelsInClash+clash(attack))*levelsInClash+clash(guard))*2 + clash(harn.OneIf(attackerWinsTie))
}

func (c clash) parts() (attack, guard harn.Level, defence Defence, attackerWinsTie bool) {
	return harn.Level(c / 2 / levelsInClash % levelsInClash), harn.Level(c / 2 % levelsInClash), Defence(c / 2 / levelsInClash / levelsInClash), c%2 == 1
}

// tabulate lists what a function makes of every clash.
func tabulate[T result | Uses](of func(clash) T) (table [clashes]T) {
	for c := range clash(clashes) {
		table[c] = of(c)
	}
	return table
}

// A result is what comes of a clash.
type result struct {
	// hit and counter are the stars of a blow that lands: the attacker's, and the defender's.
	hit, counter uint8
	// wards says that a block would turn a bite on the biter, and opens that it earns a bonus attack.
	wards, opens                          bool
	attackBlunders, guardBlunders, dodged bool
	// matters says that something happens, whatever the weapons.
	matters bool
}

var results = tabulate(func(c clash) result {
	attack, guard, defence, attackerWinsTie := c.parts()
	stars, counters := harn.Stars(attack, guard, attackerWinsTie), defence == Counterstrike
	r := result{
		hit: uint8(max(stars, 0)), counter: uint8(max(-stars, 0) * harn.OneIf(counters)),
		wards: defence == Block && stars < 0 && guard > attack, opens: stars <= -2 && !counters,
		attackBlunders: attack == harn.CF, guardBlunders: guard == harn.CF, dodged: defence == Dodge,
	}
	r.matters = r.hit+r.counter > 0 || r.opens || r.attackBlunders || r.guardBlunders
	return r
})
