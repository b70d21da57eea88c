package combat

import "github.com/fateroll/fateroll/sim/harn"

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
type result struct {
	// stars are those of a blow that lands.
	stars uint8
	effects
}

type effects uint8

const (
	// hits and counters say whose blow lands: the attacker's, or the defender's.
	hits effects = 1 << iota
	counters
	// wards says that a block would turn a bite on the biter.
	wards
	attackBlunders
	guardBlunders
	// opens earns a bonus attack.
	opens
)

func (e effects) has(some effects) bool { return e&some != 0 }

var results = tabulate(func(c clash) (r result) {
	attack, guard, defence, attackerLeads := c.parts()
	stars := harn.Stars(attack, guard, defence == Counterstrike || defence == Dodge && attackerLeads)
	for effect, follows := range map[effects]bool{
		hits:           stars > 0,
		counters:       stars < 0 && defence == Counterstrike,
		wards:          stars < 0 && defence == Block && guard > attack,
		attackBlunders: attack == harn.CF,
		guardBlunders:  guard == harn.CF,
		opens:          stars <= -2 && defence != Counterstrike,
	} {
		r.effects |= effect * effects(harn.OneIf(follows))
	}
	r.stars = uint8(max(stars, -stars))
	return r
})

func (c clash) defence() Defence { return Defence(c / 2 / levelsInClash / levelsInClash) }

// led is the clash with another answer to whether the attacker leads.
func (c clash) led(byAttacker bool) clash { return c&^1 | clash(harn.OneIf(byAttacker)) }
