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

// PassDays lets so many go by, and adds to daysHurt, by seat, those that each
// character begins alive with a serious or grievous injury. outsider may be nil.
func PassDays(t *combat.Trial, days int, outsider *combat.Unit, daysHurt []int) {
	for day := 0; day < days; {
		wait, ailing := days-day, false
		for _, u := range t.Party {
			if u.Lives() {
				wait, ailing = min(wait, daysToRoll(u)), ailing || len(u.Injuries) > 0 || u.Infection > 0
			}
		}
		if !ailing && days == UntilWhole {
			break
		}
		day += wait
		combat.Emit(t, Dawned{day})
		for seat, u := range t.Party {
			if u.Lives() {
				daysHurt[seat] += wait * harn.OneIf(u.IsInjured())
				t.TurnTo(u, combat.Occasion(day))
				endureDays(t, u, wait, outsider)
			}
		}
	}
	for _, u := range t.Party {
		if days == UntilWhole {
			u.Mend()
		}
		u.Rise()
	}
}

func isGrim(i combat.Injury) bool { return i.Rate == grimRate && i.IsGrievous() }

// daysToRoll is how many days on a character next rolls anything. Those before it need only be counted.
func daysToRoll(u *combat.Unit) int {
	days := UntilWhole
	if u.Blood > 0 {
		days = bloodPeriod - int(u.BloodDays)
	}
	if len(u.Injuries) > 0 {
		days = min(days, healingPeriod-int(u.HealingDays))
	}
	if u.Infection > 0 || u.IsInjured() && slices.ContainsFunc(u.Injuries, isGrim) {
		return 1
	}
	return days
}

// endureDays plays the last of some days, on the others of which the character rolls nothing.
func endureDays(t *combat.Trial, u *combat.Unit, days int, outsider *combat.Unit) {
	for _, i := range u.Injuries {
		if isGrim(i) && !enduresGrimWound(t, u, i) {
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
		if u.Infection = uint8(rate); rate >= Recovered {
			u.Infection = 0
		}
	} else if len(u.Injuries) > 0 && comesDue(&u.HealingDays, days, healingPeriod) {
		heal(t, u)
	}
	if u.Blood > 0 && comesDue(&u.BloodDays, days, bloodPeriod) {
		u.Blood -= min(u.Blood, successes(t.Test(u, combat.ForBlood, u.MLs[combat.Endurance]).Level))
	}
}

// comesDue counts some days toward a roll.
func comesDue(count *uint8, days, period int) bool {
	*count = uint8((int(*count) + days) % period)
	return *count == 0
}

// successes is 1 for an S, and 2 for a CS.
func successes(l harn.Level) uint8 { return uint8(min(max(l, harn.F), harn.CS) - harn.F) }

func enduresGrimWound(t *combat.Trial, u *combat.Unit, i combat.Injury) bool {
	kills := func(l harn.Level) bool {
		return combat.HarmOf(i.Place.Part().Shock+int(i.Level), l, false) == combat.Death
	}
	roll := t.Test(u, combat.ForGrimWound, u.MLs[combat.Shock]-u.Weakness())
	return !kills(roll.Level) || !kills(t.IfItSaves(combat.Plea{Who: u, Use: combat.OnHealing, Skill: combat.Shock, Roll: roll}, kills))
}

// heal rolls for each injury in turn, until one festers.
func heal(t *combat.Trial, u *combat.Unit) {
	base, weakness, mends := Base(u.Fighter), u.Weakness(), false
	for n := 0; n < len(u.Injuries) && u.Infection == 0; n++ {
		i := &u.Injuries[n]
		p := combat.Plea{Who: u, Use: combat.OnHealing, Skill: combat.Healing, Roll: t.Test(u, combat.ForHealing, base*int(i.Rate)-weakness)}
		level := p.Roll.Level
		if level == harn.CF && i.Festers && t.May(p) {
			level = t.CallOnFate(p, harn.Keep)
		}
		if i.Level -= min(i.Level, successes(level)); level.Succeeds() {
			mends = true
			combat.Emit(t, Healed{u, *i})
		}
		if level == harn.CF && i.Festers {
			u.Infection = min(i.Rate+1, Recovered-1)
			combat.Emit(t, Sickened{u, Infection, int(u.Infection)})
		}
	}
	if mends {
		u.Review()
	}
}
