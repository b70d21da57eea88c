package branching

import (
	"math"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// An AdventureTally is what happened over all trials.
type AdventureTally struct {
	Counters
	// Lengths counts a fight's plays by their rounds, by step.
	Lengths []sim.Histogram
	// Sessions is nil if there is only one.
	Sessions []SessionTally

	// These are by counter. Most bounds one in a trial, and Per is the one that it is a share of, if any.
	Most []int
	Per  []Counter
	// Gaps are of each share less what it is a share of.
	Totals, Gaps []sim.Moments
}

// A SessionTally counts trials by 0 and 1, for one game session.
type SessionTally struct {
	// AnyoneDied is by the end of its downtime.
	Goal, AnyoneDied sim.Histogram
	// StartsHurt is by seat: alive, with a serious or grievous injury.
	StartsHurt []sim.Histogram
}

// Sums returns a counter's sum over the trials, that of its square, and the most that it can be in one.
func (t *AdventureTally) Sums(c Counter) (sum, squares float64, most int) {
	sum, squares = t.Totals[c].Sums()
	return sum, squares, t.Most[c]
}

// Products sums, over the trials, a step's counter times the step's plays.
func (t *AdventureTally) Products(c Counter) float64 {
	sum, squares, _ := t.Sums(c)
	_, playsSquared, mostPlays := t.Sums(t.Per[c])
	if mostPlays == 1 {
		return sum
	}
	_, gapsSquared := t.Gaps[c].Sums()
	return (squares + playsSquared - gapsSquared) / 2
}

// A counterState is a counter in one block: its register, and what has been spilled from it.
type counterState struct {
	total *lanes.Total
	// held bounds the register.
	held int
}

func (r *adventureRun) startCounters() {
	r.tally = &AdventureTally{Counters: r.counters, Lengths: make([]sim.Histogram, len(r.All))}
	for _, spec := range r.specs {
		r.states = append(r.states, counterState{total: lanes.NewLightTotal()})
		r.tally.Most = append(r.tally.Most, spec.most)
		r.tally.Per = append(r.tally.Per, spec.per)
		r.tally.Totals = append(r.tally.Totals, sim.NewMoments(float64(spec.most)))
		r.tally.Gaps = append(r.tally.Gaps, sim.NewMoments(unbounded))
	}
	for i := 0; r.Sessions > 1 && i < r.Sessions; i++ {
		t := SessionTally{Goal: make(sim.Histogram, 2), AnyoneDied: make(sim.Histogram, 2)}
		for range r.Party {
			t.StartsHurt = append(t.StartsHurt, make(sim.Histogram, 2))
		}
		r.tally.Sessions = append(r.tally.Sessions, t)
	}
}

// reserve readies a counter's register to rise by at most so much, and returns it.
func (r *adventureRun) reserve(c Counter, more int) lanes.Register {
	state, spec := &r.states[c], r.specs[c]
	state.held += more
	if state.held > math.MaxUint8 && spec.most > math.MaxUint8 {
		r.Accumulate(state.total, spec.register, 1)
		r.Settle(state.total)
		r.Set(spec.register, 0)
		state.held = more
	}
	return spec.register
}

// count adds a register of 0 or 1 to a counter.
func (r *adventureRun) count(c Counter, lanes lanes.Register) {
	if c != 0 {
		r.AddTo(r.reserve(c, 1), lanes, 1)
	}
}

func (r *adventureRun) tallyOpening(session int) {
	r.Set(r.succeeded, 0)
	for seat, m := range r.members {
		r.Count(r.tally.Sessions[session].StartsHurt[seat], m.injured)
	}
}

func (r *adventureRun) tallyClose(session int) {
	if r.Wounds() {
		r.Run(r.findDeaths)
	}
	r.Count(r.tally.Sessions[session].Goal, r.succeeded)
	r.Count(r.tally.Sessions[session].AnyoneDied, r.register(r.counters.Party[metric.AnyoneDied]))
}

// gather completes each counter's total.
func (r *adventureRun) gather() {
	total := func(c Counter) *lanes.Total { return r.states[c].total }
	for c := 1; c < len(r.states); c++ {
		if r.states[c].held > 0 {
			r.Accumulate(r.states[c].total, r.specs[c].register, 1)
		}
	}
	for seat := range r.members {
		c := &r.counters.Characters[seat]
		r.Accumulate(total(c.Of[metric.PointsSpent]), r.members[seat].Points, -1)
		if !r.Wounds() {
			continue
		}
		r.Include(total(c.SpentOnTests), total(c.Of[metric.PointsSpent]), 1)
		for _, use := range c.SpentOn {
			r.Include(total(c.SpentOnTests), total(use), -1)
		}
	}
	if party := &r.counters.Party; r.Wounds() {
		alive := total(party[metric.GoalAlive])
		r.Include(alive, total(party[metric.Goal]), 1)
		r.Settle(alive)
		goals := alive.Direct()
		for lane, died := range r.Row(r.register(party[metric.AnyoneDied])) {
			goals[lane] *= float64(1 - died)
		}
	}
}

// drain adds the totals to the tally, and returns the counters to 0.
func (r *adventureRun) drain() {
	for c, spec := range r.specs {
		if r.specs[spec.per].most > 1 {
			r.Include(r.scratch, r.states[c].total, 1)
			r.Include(r.scratch, r.states[spec.per].total, -1)
			r.Drain(&r.tally.Gaps[c], r.scratch)
		}
	}
	for c := range r.states {
		r.Drain(&r.tally.Totals[c], r.states[c].total)
	}
	for c := range r.states {
		if r.states[c].held > 0 {
			r.Set(r.specs[c].register, 0)
			r.states[c].held = 0
		}
	}
}

// Merge counts in other trials of the same adventure.
func (t *AdventureTally) Merge(other *AdventureTally) {
	for c := range t.Totals {
		t.Totals[c].Merge(other.Totals[c])
		t.Gaps[c].Merge(other.Gaps[c])
	}
	for step := range t.Lengths {
		t.Lengths[step].Merge(other.Lengths[step])
	}
	for i, theirs := range other.Sessions {
		t.Sessions[i].Goal.Merge(theirs.Goal)
		t.Sessions[i].AnyoneDied.Merge(theirs.AnyoneDied)
		for seat, hurt := range theirs.StartsHurt {
			t.Sessions[i].StartsHurt[seat].Merge(hurt)
		}
	}
}
