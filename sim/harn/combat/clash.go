package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A clash is an exchange as the dice stand. There are so few that what follows from each is kept in tables.
type clash uint

// A level is below levelsInClash even when Fate has raised it.
const levelsInClash, clashes = 8, 4 * levelsInClash * levelsInClash * 2

// clashOf makes one. attackerLeads says who wins a dodge's tie.
func clashOf(attack, guard harn.Level, defence Defence, attackerLeads bool) clash {
	return ((clash(defence)*levelsInClash+clash(attack))*levelsInClash+clash(guard))*2 + clash(harn.OneIf(attackerLeads))
}

func (c clash) parts() (attack, guard harn.Level, defence Defence, attackerLeads bool) {
	return harn.Level(c / 2 / levelsInClash % levelsInClash), harn.Level(c / 2 % levelsInClash), c.defence(), c%2 == 1
}

// tabulate lists what a function makes of every clash.
func tabulate[T result | Uses | harn.Choice](of func(clash) T) (table [clashes]T) {
	for c := range clash(clashes) {
		table[c] = of(c)
	}
	return table
}

// A result is what comes of a clash.
type result uint16

const (
	// hits and counters say whose blow lands: the attacker's, or the defender's.
	hits result = 1 << iota
	counters
	// wards says that a block turns a bite on the biter.
	wards
	attackBlunders
	guardBlunders
	// trips says that the defender's blunder was in a dodge.
	trips
	// opens earns a bonus attack.
	opens
	// star is the unit in which those of a blow are counted.
	star

	blows = hits | counters
	// sequels are played after any blow.
	sequels = wards | attackBlunders | guardBlunders | opens
)

func (r result) has(some result) bool { return r&some != 0 }
func (r result) stars() int           { return int(r / star) }

var results = tabulate(func(c clash) (r result) {
	attack, guard, defence, attackerLeads := c.parts()
	stars := harn.Stars(attack, guard, defence == Counterstrike || defence == Dodge && attackerLeads)
	for effect, follows := range map[result]bool{
		hits:           stars > 0,
		counters:       stars < 0 && defence == Counterstrike,
		wards:          stars < 0 && defence == Block && guard > attack,
		attackBlunders: attack == harn.CF,
		guardBlunders:  guard == harn.CF,
		trips:          guard == harn.CF && defence == Dodge,
		opens:          stars <= -2 && defence != Counterstrike,
	} {
		r |= effect * result(harn.OneIf(follows))
	}
	return r + star*result(max(stars, -stars))
})

// resultsOf gives those of a weapon's attacks. Only a natural one is warded off.
func resultsOf(w *arms.Weapon) [clashes]result {
	return tabulate(func(c clash) result { return results[c] &^ (wards * result(harn.OneIf(!w.Natural))) })
}

func (c clash) defence() Defence { return Defence(c / 2 / levelsInClash / levelsInClash) }

// led is the clash with another answer to whether the attacker leads.
func (c clash) led(byAttacker bool) clash { return c&^1 | clash(harn.OneIf(byAttacker)) }
