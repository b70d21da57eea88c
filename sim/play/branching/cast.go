package branching

import (
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A cast is those who may take a step, and how to tell which of them do.
type cast struct {
	seats []int
	// takes has a guard for each seat.
	takes map[int]lanes.Register
	// fixed says that all of them do, whenever the step is played.
	fixed  bool
	choose action
}

func (s *scope) compileCast(step *adventure.Step, g guards, last *results) cast {
	c := cast{seats: step.Seats, takes: map[int]lanes.Register{}, choose: func(*adventureRun, dice.Key) {}}
	harmed := s.mayBeHarmed(step)
	if step.Pick == adventure.Best && !harmed {
		c.seats = s.contenders(step)
	}
	c.fixed = !harmed && (step.Pick == adventure.Everyone || step.Pick == adventure.Best && len(c.seats) == 1)
	for _, seat := range c.seats {
		c.takes[seat] = g.own()
		if !c.fixed {
			c.takes[seat] = s.borrow()
		}
	}
	if c.fixed {
		return c
	}
	routine := s.program.Build(func(b *lanes.Builder) {
		var takes []lanes.Var[bool]
		for _, seat := range c.seats {
			takes = append(takes,
				both(both(flag(b, g.own()), s.inPlay(b, step, seat)), s.picked(b, step.Pick, seat, last)))
		}
		switch step.Pick {
		case adventure.Best:
			takes = s.keepBest(b, step, c.seats, takes)
		case adventure.Random:
			takes = keepOne(b, takes)
		}
		for i, seat := range c.seats {
			setFlag(c.takes[seat], takes[i])
		}
	})
	c.choose = func(r *adventureRun, key dice.Key) { r.roll(routine, key.With(castKey)) }
	return c
}

func (s *adventureScript) picked(b *lanes.Builder, pick adventure.Pick, seat int, last *results) lanes.Var[bool] {
	switch pick {
	case adventure.Injured:
		if s.Wounds() {
			return flag(b, s.members[seat].injured)
		}
	case adventure.Winners, adventure.Losers:
		registers := map[adventure.Pick]map[int]lanes.Register{
			adventure.Winners: last.won, adventure.Losers: last.lost,
		}[pick]
		if r, took := registers[seat]; took {
			return flag(b, r)
		}
	default:
		return lanes.Constant(b, true)
	}
	return lanes.Constant(b, false)
}

// contenders are those who could be the best at a test, however tired the others, while all are in play.
func (s *adventureScript) contenders(step *adventure.Step) []int {
	tiredest := s.mostFatigue(step) * s.fatigueUnit
	return slices.DeleteFunc(slices.Clone(step.Seats), func(seat int) bool {
		return slices.ContainsFunc(step.Seats, func(rival int) bool { return step.Outdoes(rival, tiredest, seat, 0) })
	})
}

// keepBest leaves the one taker whose sum is highest.
func (s *adventureScript) keepBest(
	b *lanes.Builder, step *adventure.Step, seats []int, may []lanes.Var[bool],
) []lanes.Var[bool] {
	takes := slices.Clone(may)
	penalties := make([]lanes.Var[int], len(seats))
	for i, seat := range seats {
		penalties[i] = s.penalty(b, step, seat)
		for j, rival := range seats[:i] {
			outdoes := lanes.Map2(penalties[i], penalties[j], func(own, theirs int) bool {
				return step.Outdoes(seat, own, rival, theirs)
			})
			takes[j], takes[i] = both(takes[j], not(both(may[i], outdoes))), both(takes[i],
				not(both(may[j], not(outdoes))))
		}
	}
	return takes
}

// keepOne leaves one taker by lot: the nth who may takes the place of the one before on a die of n sides.
func keepOne(b *lanes.Builder, may []lanes.Var[bool]) []lanes.Var[bool] {
	takes := slices.Clone(may)
	before := lanes.Constant(b, 0)
	for i := range may {
		for sides := 2; sides <= i+1; sides++ {
			lucky := lanes.Map(laneops.RollDie(b, sides), func(face int) bool { return face == 1 })
			takes[i] = both(takes[i],
				lanes.Map2(before, lucky, func(n int, lucky bool) bool { return lucky || n+1 != sides }))
		}
		for j := range i {
			takes[j] = both(takes[j], not(takes[i]))
		}
		before = lanes.Map2(before, may[i], func(n int, may bool) int { return n + harn.OneIf(may) })
	}
	return takes
}

// help is what a taker gets from those who are in play and are not takers themselves.
func (s *adventureScript) help(b *lanes.Builder, step *adventure.Step, c cast, seat int) lanes.Var[int] {
	help := lanes.Constant(b, 0)
	for helper, gives := range step.Takers[seat].Helpers {
		helps := s.inPlay(b, step, helper)
		takes, mayTake := c.takes[helper]
		if gives == 0 || mayTake && c.fixed {
			continue
		}
		if mayTake && step.Pick != adventure.Best && step.Pick != adventure.Random {
			helps = both(helps, not(flag(b, takes)))
		}
		help = lanes.Map2(help, helps, func(sum int, helps bool) int {
			return min(sum+gives*harn.OneIf(helps), adventure.MaxHelp)
		})
	}
	return help
}
