package combat

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Health is someone's injuries, and all else that healing has to do with. It is one flat value.
type Health struct {
	// injuries are in the order suffered. Those past the count are zero.
	injuries [MaxInjuries]Injury
	count    uint8

	Blood uint8
	// Infection is its rate, or 0 for none.
	Infection uint8
	// HealingDays and BloodDays count toward the next roll.
	HealingDays, BloodDays uint8
	// Down keeps them out of play. One who has Cheated death counts as dead until the next game session.
	Down, Cheated bool
	Cause         Cause
	// WasDown and WasInjured stay true once they have been. The second takes a serious or grievous injury.
	WasDown, WasInjured bool

	injurySummary
}

// An injurySummary has the places with any injury, those that impair, and those with one that is so, or worse.
type injurySummary struct{ hurt, felt, serious, grievous arms.Places }

// MaxInjuries is the most that are kept apart. Past that, a new one takes the place of the mildest.
const MaxInjuries = 31

// NewHealth is that of someone who begins with some wounds.
func NewHealth(wounds []Injury) (h Health) {
	for _, wound := range wounds {
		h.add(wound)
	}
	h.Review()
	h.Rise()
	return h
}

// Injuries lists them. Call [Health.Review] after changing one.
func (h *Health) Injuries() []Injury { return h.injuries[:h.count] }

func (h *Health) add(injury Injury) {
	if all := h.Injuries(); len(all) == MaxInjuries {
		mildest := slices.Index(all,
			slices.MinFunc(all, func(a, b Injury) int { return cmp.Compare(a.Level, b.Level) }))
		h.count = uint8(len(slices.Delete(all, mildest, mildest+1)))
	}
	h.injuries[h.count] = injury
	h.count++
}

// Mend wipes every injury, infection and blood point.
func (h *Health) Mend() {
	*h = Health{Cheated: h.Cheated, Cause: h.Cause, WasInjured: h.WasInjured, WasDown: h.WasDown}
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
	return h.Cause != Alive || h.count == 0 && h.Blood == 0 && h.Infection == 0 && !h.Down && !h.Cheated
}

// IsInjured reports whether they have a serious or grievous injury.
func (h *Health) IsInjured() bool { return h.serious != 0 }

// HasGrievous reports whether they have a grievous injury.
func (h *Health) HasGrievous() bool { return h.grievous != 0 }

// Review drops the injuries that have healed, and works out which places are impaired. An untreated one is felt.
func (h *Health) Review() {
	h.count = uint8(len(slices.DeleteFunc(h.Injuries(), func(i Injury) bool { return i.Level == 0 })))
	h.injurySummary = injurySummary{}
	for _, injury := range h.Injuries() {
		h.summarise(injury.Place, int(injury.Level), injury.Rate < BestRate)
	}
}

// summarise counts an injury in the summary.
func (h *Health) summarise(p arms.Place, level int, isFelt bool) {
	place := arms.Only(p)
	h.hurt |= place
	h.felt |= place * arms.Places(harn.OneIf(isFelt))
	if level >= Serious {
		h.felt |= place
		h.serious |= place
		h.WasInjured = true
	}
	if level >= Grievous {
		h.grievous |= place
	}
}

// Impairment is the penalty for the injuries in some zones: 10 for each place with a serious one, or else 5
// if one is felt.
func (h *Health) Impairment(z arms.Zones) int {
	places := z.Places()
	return 5 * ((h.felt & places).Count() + (h.serious & places).Count())
}

// Weakness is the fatigue of blood loss and infection, which only healing takes away.
func (h *Health) Weakness() int {
	return 5*int(h.Blood) + int(weaknessOfInfection[h.Infection])
}

var weaknessOfInfection = [...]uint8{1: 10, 2: 10, 3: 5, 4: 5, 5: 0}

// compound may worsen a place whose newest injury is the last of all. It
// returns the level of the blow, which is 6 if the worst was already 5.
func (h *Health) compound(d10 int) (level int) {
	newest := &h.injuries[h.count-1]
	worst, sum := newest, 0
	for i := int(h.count) - 1; i >= 0; i-- {
		if injury := &h.injuries[i]; injury.Place == newest.Place {
			sum += int(injury.Level)
			if injury.Level > worst.Level {
				worst = injury
			}
		}
	}
	if d10 > sum {
		return int(newest.Level)
	}
	level = int(worst.Level) + 1
	worst.Level = uint8(min(level, worstLevel))
	worst.Rate = 0
	return level
}
