// Package healing follows the wounded from the end of a fight until they are whole or dead.
package healing

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Base is the Healing Base: the mean of Endurance and Will, rounded toward Endurance.
func Base(f *combat.Fighter) int {
	endurance := f.Score(combat.Endurance)
	will := f.Score(combat.Will)
	if endurance > will {
		return (endurance + will + 1) / 2
	}
	return (endurance + will) / 2
}

// A Course is something that a patient comes through by course rolls.
type Course int

// The courses.
const (
	ExtendedShock Course = iota
	Coma
	Infection
)

// Recovered is the rate at which a course is over. At 0 it kills.
const Recovered = 6

// nextRate is a course's, after a roll.
func nextRate(rate int, l harn.Level) int { return rate + [...]int{-2, -1, 1, 2}[min(l, harn.CS)] }

// courseRoll makes one, and returns the new rate.
func courseRoll(t *combat.Trial, u *combat.Unit, c Course, rate, modifier int) int {
	roll := t.Test(u, combat.ForCourse, Base(u.Fighter)*rate+modifier)
	next := nextRate(rate,
		t.FateOnFailure(combat.FateRequest{Who: u, Use: combat.OnHealing, Skill: combat.Healing, Roll: roll}))
	combat.Emit(t, Coursed{u, c, min(next, Recovered)})
	return next
}

// bestIndex is the highest Physician Index among an outsider, who may be nil, and those others of the
// party who are able.
func bestIndex(t *combat.Trial, patient, outsider *combat.Unit, able func(*combat.Unit) bool) (best int) {
	if outsider != nil {
		best = outsider.MLs[combat.Physician]
	}
	for _, u := range t.Party {
		if u != patient && able(u) {
			best = max(best, u.MLs[combat.Physician])
		}
	}
	return harn.Index(best)
}

// canNurse reports whether someone can treat the others, even from their own sickbed.
func canNurse(u *combat.Unit) bool { return u.Lives() && !u.HasGrievous() }

// Tend sees the party through shock and treats its injuries, once the bleeding has stopped. outsider may be nil.
func Tend(t *combat.Trial, outsider *combat.Unit) {
	for _, u := range t.Party {
		if u.Faint.Failed && u.Lives() {
			t.TurnTo(u, combat.InShock)
			endureShock(t, u, outsider)
		}
	}
	for _, u := range t.Party {
		if len(u.Injuries()) == 0 {
			continue
		}
		t.TurnTo(u, combat.UnderTreatment)
		for n := 0; n < len(u.Injuries()) && u.Lives(); n++ {
			if i := &u.Injuries()[n]; i.Rate == 0 {
				treat(t, u, i, outsider)
			}
		}
		u.Review()
	}
}

// endureShock is extended shock, and after the worst of faints a coma.
func endureShock(t *combat.Trial, u, outsider *combat.Unit) {
	run := func(c Course, rate, modifier int) {
		if rate < Recovered {
			combat.Emit(t, Sickened{u, c, rate})
		}
		for 0 < rate && rate < Recovered {
			rate = courseRoll(t, u, c, rate, modifier)
		}
		if rate <= 0 {
			t.Kill(u, combat.OfShock)
		}
	}
	care := 5 * max(0, bestIndex(t, u, outsider, func(other *combat.Unit) bool { return other.InPlay() })-4)
	rate := 5
	if u.Faint.Critical {
		rate = 4
	}
	run(ExtendedShock, rate, care-u.Tiredness())
	if u.Lives() && u.Faint.KnockOut > 0 && u.Faint.Critical {
		run(Coma, 12-int(u.Faint.KnockOut), -u.Weakness())
	}
}
