package combat

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Health is all of someone's state that outlasts a fight.
type Health struct {
	// Injuries are in the order suffered. Call [Health.Review] after changing one.
	Injuries []Injury
	// serious has the places with a serious or grievous injury, felt those that otherwise impair, and hurt all with any.
	serious, felt, hurt arms.Places
	// impaired counts each zone's felt places once, and its serious ones twice.
	impaired arms.ZoneCounts

	Blood uint8
	// Infection is its rate, or 0 for none.
	Infection uint8
	// HealingDays and BloodDays count toward the next roll.
	HealingDays, BloodDays uint8

	// Down keeps them out of play. One who has Cheated death counts as dead until the next game session.
	Down, Cheated bool
	Cause         Cause
	// WasInjured and WasDown are true once they ever have been.
	WasInjured, WasDown bool
}

// UsualInjuries is room enough that a trial need not allocate.
const UsualInjuries = 24

// Begin makes the health that of the start of a trial.
func (h *Health) Begin(wounds []Injury) {
	if *h = (Health{Injuries: h.Injuries[:0]}); len(wounds) > 0 {
		h.Injuries = append(h.Injuries, wounds...)
		h.Review()
		h.Rise()
	}
}

// Mend wipes every injury, infection and blood point.
func (h *Health) Mend() {
	*h = Health{Injuries: h.Injuries[:0], Cheated: h.Cheated, Cause: h.Cause, WasInjured: h.WasInjured, WasDown: h.WasDown}
}

// Rise puts them back in play, unless a grievous injury keeps them down.
func (h *Health) Rise() {
	h.Down = h.HasGrievous()
	h.WasDown = h.WasDown || h.Down
}

// Lives reports whether they count as alive.
func (h *Health) Lives() bool { return h.Cause == Alive && !h.Cheated }

// InPlay reports whether they take steps.
func (h *Health) InPlay() bool { return h.Lives() && !h.Down }

// IsWhole reports whether days of rest would do nothing for them.
func (h *Health) IsWhole() bool {
	return h.Cause != Alive || len(h.Injuries) == 0 && h.Blood|h.Infection == 0 && !h.Down && !h.Cheated
}

// IsInjured reports whether they have a serious or grievous injury.
func (h *Health) IsInjured() bool { return h.serious != 0 }

// HasGrievous reports whether they have a grievous injury.
func (h *Health) HasGrievous() bool {
	return h.IsInjured() && slices.ContainsFunc(h.Injuries, Injury.IsGrievous)
}

// Review drops the injuries that have healed, and works out which places are impaired.
func (h *Health) Review() {
	all := h.Injuries
	h.Injuries, h.serious, h.felt, h.hurt, h.impaired = all[:0], 0, 0, 0, 0
	for _, injury := range all {
		if injury.Level > 0 {
			h.Injuries = append(h.Injuries, injury)
			h.note(injury)
		}
	}
}

func (h *Health) note(i Injury) {
	place, before := arms.Only(i.Place), h.weightOf(i.Place)
	h.hurt |= place
	h.serious |= place * arms.Places(harn.OneIf(i.Level >= Serious))
	h.felt = (h.felt | place*arms.Places(harn.OneIf(i.Felt))) &^ h.serious
	h.impaired.Add(i.Place, h.weightOf(i.Place)-before)
	h.WasInjured = harn.OneIf(h.WasInjured)|harn.OneIf(h.IsInjured()) != 0
}

func (h *Health) weightOf(p arms.Place) int {
	return 2*harn.OneIf(h.serious.Has(p)) + harn.OneIf(h.felt.Has(p))
}

// Impairment is the penalty for the injuries in some zones: 10 for each place with a serious one, or else 5 if one is felt.
func (h *Health) Impairment(z arms.Zones) int { return 5 * h.impaired.Sum(z) }

// Weakness is the fatigue of blood loss and infection, which only healing takes away.
func (h *Health) Weakness() int {
	return 5*int(h.Blood) + int(weaknessOfInfection[h.Infection%8])
}

var weaknessOfInfection = [8]uint8{1: 10, 2: 10, 3: 5, 4: 5}

// compound may worsen a place whose newest injury is the last of all. It
// returns the level of the blow, which is 6 if the worst was already 5.
func (h *Health) compound(d10 int) (level int) {
	newest := &h.Injuries[len(h.Injuries)-1]
	worst, sum := newest, 0
	for i := len(h.Injuries) - 1; i >= 0; i-- {
		if injury := &h.Injuries[i]; injury.Place == newest.Place {
			if sum += int(injury.Level); injury.Level > worst.Level {
				worst = injury
			}
		}
	}
	if d10 > sum {
		return int(newest.Level)
	}
	level = int(worst.Level) + 1
	worst.Level, worst.Rate = uint8(min(level, worstLevel)), 0
	h.note(*worst)
	return level
}
