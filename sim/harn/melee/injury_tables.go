package melee

import "github.com/fateroll/fateroll/sim/harn"

// glance stands for the level of a blow that glances.
const glance = 0

// An injury is all that follows from a blow of some level to a place.
type injury struct {
	// leaves and impairs are by whether the Shock test succeeds.
	leaves          [2]Wound
	impairs         [2]uint8
	impairsOnceFelt uint8
	// compoundsOn is the highest d10 that compounds it.
	compoundsOn                          uint8
	level, serious, grievous, shockBonus uint8
	// mishaps has every bit set if the place's mishap follows.
	mishaps mishap
	state   condition
	_       [2]byte // A size of 16 is quick to index.
}

func injuryOf(before Wound, level, d10 int) injury {
	if level == glance {
		return injury{leaves: [2]Wound{before, before}, level: 1, shockBonus: glanceBonus}
	}
	after, level := before.Compound(level, d10)
	i := injury{leaves: [2]Wound{after | felt, after}, level: uint8(level), serious: uint8(harn.OneIf(level >= Serious))}
	for n, w := range i.leaves {
		i.impairs[n] = w.impairment() - before.impairment()
	}
	i.impairsOnceFelt = (after | felt).impairment() - (before | felt).impairment()
	if level >= Grievous {
		i.grievous, i.state = 1, maimed
	} else if level >= Serious {
		i.mishaps, i.state = ^noMishap, owesMorale
	}
	return i
}

// injuries is by the place's wound, the blow's level, and whether it compounds.
var injuries = func() (all [256][8][2]injury) {
	const neverCompounds, highestLevel = 100, 5
	for before := range all {
		for level := 0; level <= highestLevel && Wound(before).worst() < Grievous; level++ {
			either := [2]injury{injuryOf(Wound(before), level, neverCompounds), injuryOf(Wound(before), level, 1)}
			either[0].compoundsOn = uint8(Wound(before).sum() + level)
			all[before][level] = either
		}
	}
	return all
}()

// shocks has the states that a blow's shock brings and ends: by the shock before the test, the test's level, and being stunned.
var shocks = func() (all [16][8][2]struct{ adds, ends condition }) {
	for i := range 16 * 8 * 2 {
		harm, s := HarmOf(ShockIndex(i>>4, harn.Level(i>>1&7)), i&1 == 1), &all[i>>4][i>>1&7][i&1]
		s.adds = [...]condition{Stun: stunned, Incapacitation: incapacitated | prone, Unconsciousness: unconscious, Death: dead}[harm]
		s.ends = stunned.when(harn.OneIf(harm > Stun))
	}
	return all
}()

// blowLevels is by impact: against soft armour or a blunt weapon, and against rigid armour otherwise.
var blowLevels = func() (all [2][21]uint8) {
	const glancesBelow = 5
	for impact := 1; impact < len(all[0]); impact++ {
		if all[0][impact] = uint8(InjuryLevel(impact)); impact >= glancesBelow {
			all[1][impact] = all[0][impact]
		}
	}
	return all
}()
