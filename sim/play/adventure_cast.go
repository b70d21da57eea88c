package play

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A cast is those who may take a step, and how to tell which of them do.
type cast struct {
	seats []int
	// takes has a guard for each seat.
	takes map[int]lanes.Register
	// fixed says that all of them do, whenever the step is played.
	fixed  bool
	choose func(*adventureRun)
}

// burdened reports whether a step may find someone tired or wounded.
func (s *adventureScript) burdened(step *adventure.Step) bool { return step.ID >= s.firstBurden }

func (s *scope) compileCast(step *adventure.Step, g guards, last *results) cast {
	c := cast{seats: step.Seats, takes: map[int]lanes.Register{}, choose: func(*adventureRun) {}}
	if step.Pick == adventure.Best && !s.wounds && !s.burdened(step) && len(c.seats) > 0 {
		c.seats = []int{slices.MaxFunc(c.seats, func(a, b int) int { return step.Takers[a].Sum - step.Takers[b].Sum })}
	}
	c.fixed = !s.wounds && (step.Pick == adventure.Everyone || step.Pick == adventure.Best && len(c.seats) == 1)
	for _, seat := range c.seats {
		if c.takes[seat] = g.own(); !c.fixed {
			c.takes[seat] = s.borrow()
		}
	}
	if c.fixed {
		return c
	}
	routine := s.program.Build(func(b *lanes.Builder) {
		for _, seat := range c.seats {
			takes := flag(b, g.own())
			if s.wounds {
				takes = both(takes, flag(b, s.members[seat].inPlay))
			}
			setFlag(c.takes[seat], both(takes, s.picked(b, step.Pick, seat, last)))
		}
	})
	c.choose = func(r *adventureRun) {
		if r.Run(routine); step.Pick == adventure.Best {
			r.keepBest(step, c)
		}
	}
	return c
}

func (s *adventureScript) picked(b *lanes.Builder, pick adventure.Pick, seat int, last *results) lanes.Var[bool] {
	switch pick {
	case adventure.Injured:
		if s.wounds {
			return flag(b, s.members[seat].injured)
		}
	case adventure.Winners, adventure.Losers:
		registers := map[adventure.Pick]map[int]lanes.Register{adventure.Winners: last.won, adventure.Losers: last.lost}[pick]
		if r, took := registers[seat]; took {
			return flag(b, r)
		}
	default:
		return lanes.Constant(b, true)
	}
	return lanes.Constant(b, false)
}

// keepBest leaves the one taker in each trial whose sum is highest, the first if equal.
func (r *adventureRun) keepBest(step *adventure.Step, c cast) {
	for _, seat := range c.seats {
		r.rows[seat].takes = r.row(c.takes[seat])
	}
	for lane := range r.Row(r.live) {
		best, highest := -1, math.MinInt
		for _, seat := range c.seats {
			t := &step.Takers[seat]
			if sum := t.Sum - r.bodies[seat][lane].Penalty(t.Zones); r.rows[seat].takes[lane] == 1 && sum > highest {
				best, highest = seat, sum
			}
		}
		for _, seat := range c.seats {
			r.rows[seat].takes[lane] = byte(harn.OneIf(seat == best))
		}
	}
}

// fixedHelp is the help that a taker gets from all who are not among the takers.
func fixedHelp(t *adventure.Taker, takers []int) (help int) {
	for seat, gives := range t.Helpers {
		help += gives * harn.OneIf(!slices.Contains(takers, seat))
	}
	return help
}

// fillEML works out a taker's EML in each trial, as the position of that face of a d100.
func (r *adventureRun) fillEML(eml lanes.Register, t *adventure.Taker, seat int, c cast, retry int) {
	r.Set(eml, 0)
	row := r.Row(eml)
	for helper, gives := range t.Helpers {
		if gives == 0 {
			continue
		}
		present, taking := r.Row(r.live), r.Row(r.register(0))
		if r.wounds {
			present = r.Row(r.members[helper].inPlay)
		}
		if takes, may := c.takes[helper]; may {
			taking = r.Row(takes)
		}
		for lane, help := range row {
			row[lane] = min(adventure.MaxHelp, help+byte(gives)*(present[lane]&^taking[lane]))
		}
	}
	for lane, help := range row {
		penalty := 0
		if r.bodies != nil {
			penalty = r.bodies[seat][lane].Penalty(t.Zones)
		}
		row[lane] = byte(t.EML(int(help), penalty, retry) - 1)
	}
}
