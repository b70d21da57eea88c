package branching

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// Fatigue and wounds reach a test through registers, which a step reads only if they can be above 0 there.

// woundUnit is the unit of a wound's penalty, which is held to what one register can count.
const woundUnit, mostWoundUnits = 5, math.MaxUint8 / woundUnit

func (s *adventureScript) findBurdens() {
	for _, step := range s.All {
		switch step.Kind {
		case harn.KindFatigue:
			s.tiring = append(s.tiring, step)
			s.fatigueUnit = lanes.GCD(s.fatigueUnit, max(step.By, -step.By))
		case harn.KindFight, harn.KindHurt:
			s.harming = append(s.harming, step)
		}
	}
}

// mayBeHarmed reports whether a step may find someone wounded or out of play.
func (s *adventureScript) mayBeHarmed(step *adventure.Step) bool {
	startsHurt := func(m *adventure.Member) bool { return m.Wounds != nil }
	return s.Wounds() &&
		(s.Sessions > 1 || slices.ContainsFunc(s.harming, step.MayFollow) || slices.ContainsFunc(s.Party, startsHurt))
}

func (s *adventureScript) inPlay(b *lanes.Builder, step *adventure.Step, seat int) lanes.Var[bool] {
	if !s.mayBeHarmed(step) {
		return lanes.Constant(b, true)
	}
	return flag(b, s.members[seat].inPlay)
}

// mostFatigue bounds anyone's at a step, in units of the script's.
func (s *adventureScript) mostFatigue(step *adventure.Step) (most int) {
	for _, earlier := range s.tiring {
		if earlier.By > 0 && step.MayFollow(earlier) {
			most = min(most+earlier.By/s.fatigueUnit*earlier.MostPlays(), math.MaxUint8)
		}
	}
	return most
}

// penalty is all that fatigue and wounds take off a character's test.
func (s *adventureScript) penalty(b *lanes.Builder, step *adventure.Step, seat int) lanes.Var[int] {
	m := &s.members[seat]
	fatigue := lanes.Map(laneops.Read(b, m.fatigue, s.mostFatigue(step)), func(units int) int {
		return units * s.fatigueUnit
	})
	if !s.mayBeHarmed(step) {
		return fatigue
	}
	zones := step.Takers[seat].Zones
	i := slices.IndexFunc(m.hindrances, func(h hindrance) bool { return h.zones == zones })
	if i < 0 {
		i = len(m.hindrances)
		m.hindrances = append(m.hindrances, hindrance{zones, s.program.NewRegister()})
	}
	most := math.MaxUint8 * lanes.GCD(s.fatigueUnit, woundUnit) // A Var has at most 256 values.
	return lanes.Map2(fatigue, lanes.Read(b, m.hindrances[i].register, mostWoundUnits), func(fatigue, units int) int {
		return min(fatigue+units*woundUnit, most)
	})
}

// A hindrance's register holds weakness, and the impairment of some zones.
type hindrance struct {
	zones    arms.Zones
	register lanes.Register
}

// compileFatigue changes that of some seats, each where its guard holds.
func (s *adventureScript) compileFatigue(
	step *adventure.Step, seats []int, guard func(seat int) lanes.Register, by int,
) *lanes.Routine {
	return s.program.Build(func(b *lanes.Builder) {
		for i := 0; s.fatigueUnit > 0 && i < len(seats); i++ {
			register := s.members[seats[i]].fatigue
			lanes.Store(register, lanes.Map2(flag(b, guard(seats[i])), laneops.Read(b, register, s.mostFatigue(step)),
				func(takes bool, units int) int {
					return min(adventure.Tire(units, harn.OneIf(takes)*by/s.fatigueUnit), math.MaxUint8)
				}), laneops.Identity)
		}
	})
}

func (s *adventureScript) compileTiring(step *adventure.Step, c cast) action {
	routine := s.compileFatigue(step, c.seats, func(seat int) lanes.Register { return c.takes[seat] }, step.By)
	return func(r *adventureRun, _ dice.Key) {
		r.Run(routine)
		for i := 0; r.log != nil && i < len(c.seats); i++ {
			if seat := c.seats[i]; r.Any(c.takes[seat]) {
				r.log.Fatigue(seat, s.fatigueUnit*r.value(s.members[seat].fatigue))
			}
		}
	}
}
