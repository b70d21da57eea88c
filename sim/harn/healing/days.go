package healing

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// UntilWhole is as many days as healing takes.
const UntilWhole = math.MaxInt32

// The days from one roll to the next.
const healingPeriod, bloodPeriod = 5, 10

// A patient is someone with rolls to come.
// seen is the last day that has been played for them, and due the next that must be.
type patient struct{ seat, seen, due int }

// PassDays lets so many go by, and adds to daysHurt, by seat, those that each
// character begins alive with a serious or grievous injury. outsider may be nil.
func PassDays(t *combat.Trial, days int, outsider *combat.Unit, daysHurt []int) {
	patients := make([]patient, 0, combat.MaxParty)
	for seat, u := range t.Party {
		if p := (patient{seat: seat}); p.await(u, days) {
			patients = append(patients, p)
		}
	}
	for len(patients) > 0 {
		next := firstDue(patients)
		p := &patients[next]
		u := t.Party[p.seat]
		combat.Emit(t, Dawned{p.due})
		if u.IsInjured() {
			daysHurt[p.seat] += p.due - p.seen
		}
		t.TurnTo(u, combat.Occasion(p.due))
		endureDays(t, u, p.due-p.seen, outsider)
		p.seen = p.due
		if !p.await(u, days) {
			patients = slices.Delete(patients, next, next+1)
		}
	}
	for _, u := range t.Party {
		if days == UntilWhole {
			u.Mend()
		}
		u.Rise()
	}
}

// await finds the day that is next due, if any of some days is.
// Lost blood alone need not be waited for where it will be wiped.
func (p *patient) await(u *combat.Unit, days int) bool {
	p.due = p.seen + min(days-p.seen, daysToRoll(u))
	return u.Lives() && p.seen < days && (len(u.Injuries()) > 0 || u.Infection > 0 || u.Blood > 0 && days != UntilWhole)
}

// firstDue is the first in the file of those who are due soonest.
func firstDue(patients []patient) (first int) {
	for i := 1; i < len(patients); i++ {
		if patients[i].due < patients[first].due {
			first = i
		}
	}
	return first
}

func isGrim(i combat.Injury) bool { return i.Rate == grimRate && i.IsGrievous() }

// daysToRoll is how many days on a character next rolls anything. Those before it need only be counted.
func daysToRoll(u *combat.Unit) int {
	days := UntilWhole
	if u.Blood > 0 {
		days = bloodPeriod - int(u.BloodDays)
	}
	if len(u.Injuries()) > 0 {
		days = min(days, healingPeriod-int(u.HealingDays))
	}
	if u.Infection > 0 || u.HasGrievous() && slices.ContainsFunc(u.Injuries(), isGrim) {
		return 1
	}
	return days
}

// endureDays plays the last of some days, on the others of which the character rolls nothing.
func endureDays(t *combat.Trial, u *combat.Unit, days int, outsider *combat.Unit) {
	for n := 0; u.HasGrievous() && n < len(u.Injuries()); n++ {
		if i := u.Injuries()[n]; isGrim(i) && !enduresGrimWound(t, u, i) {
			t.Kill(u, combat.OfTheWound)
			return
		}
	}
	if u.Infection > 0 {
		rate := courseRoll(t, u, Infection, int(u.Infection), bestIndex(t, u, outsider, canNurse)-u.Weakness())
		if rate <= 0 {
			t.Kill(u, combat.OfInfection)
			return
		}
		u.Infection = uint8(rate)
		if rate >= Recovered {
			u.Infection = 0
		}
	} else if len(u.Injuries()) > 0 && comesDue(&u.HealingDays, days, healingPeriod) {
		heal(t, u)
	}
	if u.Blood > 0 && comesDue(&u.BloodDays, days, bloodPeriod) {
		u.Blood -= min(u.Blood, uint8(successes(t.Test(u, combat.ForBlood, u.MLs[combat.Endurance]).Level)))
	}
}

// comesDue counts some days toward a roll.
func comesDue(count *uint8, days, period int) bool {
	*count = uint8((int(*count) + days) % period)
	return *count == 0
}

// successes is 1 for an S, and 2 for a CS.
func successes(l harn.Level) int { return int(min(max(l, harn.F), harn.CS) - harn.F) }

func enduresGrimWound(t *combat.Trial, u *combat.Unit, i combat.Injury) bool {
	kills := func(l harn.Level) bool {
		return combat.HarmOf(i.Place.Part().Shock+int(i.Level), l, false) == combat.Death
	}
	roll := t.Test(u, combat.ForGrimWound, u.MLs[combat.Shock]-u.Weakness())
	return !kills(roll.Level) || !kills(t.FateIfItSaves(combat.FateRequest{
		Who: u, Use: combat.OnHealing, Skill: combat.Shock, Roll: roll,
	}, kills))
}

// heal rolls for each injury in turn, until one festers.
func heal(t *combat.Trial, u *combat.Unit) {
	base := Base(u.Fighter)
	weakness := u.Weakness()
	eases := false
	for n := 0; n < len(u.Injuries()) && u.Infection == 0; n++ {
		i := &u.Injuries()[n]
		p := combat.FateRequest{
			Who: u, Use: combat.OnHealing, Skill: combat.Healing,
			Roll: t.Test(u, combat.ForHealing, base*int(i.Rate)-weakness),
		}
		infects := func(l harn.Level) bool { return l == harn.CF && i.Festers }
		level := t.CallOnFate(p, harn.IfOneLevelHelps, func(l harn.Level) int { return harn.OneIf(!infects(l)) })
		was := i.Level
		i.Level = uint8(max(0, int(was)-successes(level)))
		if i.Level < was {
			eases = true
			combat.Emit(t, Healed{u, *i})
		}
		if infects(level) {
			u.Infection = min(i.Rate+1, Recovered-1)
			combat.Emit(t, Sickened{u, Infection, int(u.Infection)})
		}
	}
	if eases {
		u.Review()
	}
}
