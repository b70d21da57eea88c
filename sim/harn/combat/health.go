package combat

import "github.com/fateroll/fateroll/sim/harn/arms"

// Health is all of someone's state that outlasts a fight.
type Health struct {
	// Injuries are in the order suffered. Call [Health.Review] after treating one, or changing its severity.
	Injuries []Injury
	condition
}

// A condition is the rest of a Health.
type condition struct {
	toll

	Blood uint8
	// Infection is its rate, or 0 for none.
	Infection uint8
	// HealingDays and BloodDays count toward the next roll.
	HealingDays, BloodDays uint8

	// Down keeps them out of play. One who has Cheated death counts as dead until the next game session.
	Down, Cheated bool
	Cause         Cause
	// WasDown is true once they ever have been, and mended once they have had a serious injury that may be gone.
	WasDown, mended bool
}

// A toll sums up some injuries.
type toll struct {
	// hurt has the places with any, and felt all that impair. The others have those with one that is so, or worse.
	hurt, felt, untreated, serious, grievous arms.Places
	// impaired counts each zone's felt places, and its serious ones again.
	impaired arms.ZoneCounts
}

// UsualInjuries is room enough that a trial need not allocate.
const UsualInjuries = 24

// Begin makes the health that of the start of a trial.
func (h *Health) Begin(wounds []Injury) {
	if h.wipe(); len(wounds) > 0 {
		h.Injuries = append(h.Injuries, wounds...)
		h.Review()
		h.Rise()
	}
}

func (h *Health) wipe() {
	h.Injuries = h.Injuries[:0]
	h.condition = condition{}
}

// Mend wipes every injury, infection and blood point.
func (h *Health) Mend() {
	h.Injuries = h.Injuries[:0]
	h.condition = condition{Cheated: h.Cheated, Cause: h.Cause, mended: h.WasInjured(), WasDown: h.WasDown}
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

// isUntouched reports whether nothing has ever befallen them.
func (h *Health) isUntouched() bool {
	return h.IsWhole() && h.Lives() && !h.WasDown && !h.mended && h.HealingDays|h.BloodDays == 0
}

// IsInjured reports whether they have a serious or grievous injury.
func (h *Health) IsInjured() bool { return h.serious != 0 }

// WasInjured reports whether they ever have had.
func (h *Health) WasInjured() bool { return h.mended || h.IsInjured() }

// HasGrievous reports whether they have a grievous injury.
func (h *Health) HasGrievous() bool { return h.grievous != 0 }

// Review drops the injuries that have healed, and works out which places are impaired.
func (h *Health) Review() {
	all := h.Injuries
	h.Injuries, h.mended, h.toll = all[:0], h.WasInjured(), toll{}
	for _, injury := range all {
		if injury.Level > 0 {
			h.Injuries = append(h.Injuries, injury)
			h.note(injury.Place, int(injury.Level), injury.Rate < BestRate)
			h.untreated |= arms.Only(injury.Place).If(injury.Rate == 0)
		}
	}
}

func (t *toll) note(p arms.Place, level int, isFelt bool) {
	place := arms.Only(p)
	serious := place.If(level >= Serious)
	felt := serious | place.If(isFelt)
	t.impaired.Add(p, int((serious&^t.serious+felt&^t.felt)>>(p%64)))
	t.hurt, t.serious, t.felt, t.grievous = t.hurt|place, t.serious|serious, t.felt|felt, t.grievous|place.If(level >= Grievous)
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
	return level
}

// A Record keeps a Health, with room of its own for the injuries.
type Record struct {
	health Health
	room   [UsualInjuries]Injury
}

// Keep writes one.
func (r *Record) Keep(h *Health) { r.health.take(h, r.room[:]) }

// Restore gives it back.
func (r *Record) Restore(h *Health) { h.take(&r.health, h.Injuries) }

func (h *Health) take(other *Health, room []Injury) {
	h.Injuries, h.condition = room[:0], other.condition
	h.Injuries = append(h.Injuries, other.Injuries...)
}
