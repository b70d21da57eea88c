package play

import (
	"math"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Counter names something that is counted in each trial of an adventure. The zero Counter stays at 0.
type Counter int

// Counters are all that an adventure counts.
type Counters struct {
	// Party has the party's metrics.
	Party   [metric.Count]Counter
	Endings []Counter
	// Deaths is by cause, from the first.
	Deaths     [melee.Untreated]Counter
	Characters []CharacterCounters
	Steps      []StepCounters
}

// CharacterCounters are one character's.
type CharacterCounters struct {
	Of [metric.Count]Counter
	// The worst that befell them, short of death, is just one of these.
	Unhurt, OnlyInjured, OnlyDown Counter
	Deaths                        [melee.Untreated]Counter
	SpentOn                       [melee.UseCount]Counter
	SpentOnTests                  Counter
}

// StepCounters are one step's. Only a step at the top level counts the game sessions that Reached it.
type StepCounters struct {
	Reached, Played, Won, Ended, Rounds Counter
	Endings                             [melee.Endings]Counter
}

// An AdventureTally is what happened over all trials.
type AdventureTally struct {
	Counters
	// Lengths counts a fight's plays by their rounds, by step.
	Lengths []sim.Histogram

	specs []counterSpec
	sums  []sim.Moments
}

// Sums returns a counter's sum over the trials, that of its square, and the most that it can be in one.
func (t *AdventureTally) Sums(c Counter) (sum, squares float64, most int) {
	sum, squares = t.sums[c].Sums()
	return sum, squares, t.specs[c].most
}

type counterSpec struct {
	register lanes.Register
	most     int
}

// unbounded is the most of a counter that has no tight bound.
const unbounded = 1 << 30

func (s *adventureScript) newCounter(most int) Counter {
	s.specs = append(s.specs, counterSpec{s.program.NewRegister(), most})
	return Counter(len(s.specs) - 1)
}

func (s *adventureScript) register(c Counter) lanes.Register { return s.specs[c].register }

// A counterState is a counter in one block: its register, and what has been spilled from it.
type counterState struct {
	total *lanes.Total
	// held bounds the register.
	held int
}

func (r *adventureRun) startCounters() {
	r.tally = AdventureTally{Counters: r.counters, specs: r.specs, Lengths: make([]sim.Histogram, len(r.All))}
	for _, spec := range r.specs {
		state := counterState{total: lanes.NewLightTotal()}
		if spec.most > math.MaxUint8 {
			state.total = lanes.NewTotal()
		}
		r.states, r.tally.sums = append(r.states, state), append(r.tally.sums, sim.NewMoments(float64(spec.most)))
	}
}

// room readies a counter's register to rise by at most so much, and returns it.
func (r *adventureRun) room(c Counter, more int) lanes.Register {
	state, spec := &r.states[c], r.specs[c]
	if state.held += more; state.held > math.MaxUint8 && spec.most > math.MaxUint8 {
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
		r.AddTo(r.room(c, 1), lanes, 1)
	}
}

// gather completes each counter's total.
func (r *adventureRun) gather() {
	for c := range r.states {
		if r.states[c].held > 0 {
			r.Accumulate(r.states[c].total, r.specs[c].register, 1)
		}
	}
	for seat := range r.members {
		c := &r.counters.Characters[seat]
		spent, onTests := r.states[c.Of[metric.PointsSpent]].total, r.states[c.SpentOnTests].total
		r.Accumulate(spent, r.members[seat].points, -1)
		if c.SpentOnTests != c.Of[metric.PointsSpent] {
			r.Include(onTests, spent, 1)
			for _, use := range c.SpentOn {
				r.Include(onTests, r.states[use].total, -1)
			}
		}
	}
}

// drain adds the totals to the tally, and returns the counters to 0.
func (r *adventureRun) drain() {
	for c := range r.states {
		r.Drain(&r.tally.sums[c], r.states[c].total)
	}
	for c := range r.states {
		if r.states[c].held > 0 {
			r.Set(r.specs[c].register, 0)
			r.states[c].held = 0
		}
	}
}

func (t *AdventureTally) merge(other *AdventureTally) {
	for c := range t.sums {
		t.sums[c].Merge(other.sums[c])
	}
	for step := range t.Lengths {
		t.Lengths[step].Merge(other.Lengths[step])
	}
}
