package play

import (
	"context"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

// A Contrast is a metric of the party, or the sum of one over some seats.
type Contrast struct {
	Metric metric.Metric
	Seats  []int
}

// Counters lists those that the contrast adds up.
func (c Contrast) Counters(all *Counters) []Counter {
	if c.Metric.Is(metric.Party) {
		return []Counter{all.Party[c.Metric]}
	}
	var list []Counter
	for _, seat := range c.Seats {
		list = append(list, all.Characters[seat].Of[c.Metric])
	}
	return list
}

// A Comparison is one or two adventures, played on the same dice.
type Comparison struct {
	Tallies []*AdventureTally
	// Differences are the first's contrasts less the second's, trial by trial.
	Differences []sim.Moments
}

// Adventures simulates one adventure, or two that differ only in their tactics.
func Adventures(ctx context.Context, o sim.Options, contrasts []Contrast, versions ...*adventure.Adventure) (Comparison, error) {
	var scripts []*adventureScript
	for _, a := range versions {
		scripts = append(scripts, newAdventureScript(ctx, a, false))
	}
	if ctx.Err() != nil {
		return Comparison{}, ctx.Err()
	}
	total, err := sim.Run(ctx, o, len(versions)*versions[0].Effort(), func(k *kernel.Kernel) *adventurePlayer {
		return newAdventurePlayer(scripts, contrasts, k)
	})
	return total.Comparison, err
}

type adventurePlayer struct {
	Comparison
	runs []*adventureRun
	// contrasted are the counters of each contrast, and differences their totals.
	contrasted  [][]Counter
	differences []*lanes.Total
}

func newAdventurePlayer(scripts []*adventureScript, contrasts []Contrast, k *kernel.Kernel) *adventurePlayer {
	p := &adventurePlayer{}
	for _, s := range scripts {
		r := s.newRun(k)
		p.runs, p.Tallies = append(p.runs, r), append(p.Tallies, &r.tally)
	}
	for _, c := range contrasts {
		p.contrasted, p.differences = append(p.contrasted, c.Counters(&scripts[0].counters)), append(p.differences, lanes.NewTotal())
		p.Differences = append(p.Differences, sim.NewMoments(unbounded))
	}
	return p
}

func (p *adventurePlayer) Play(ctx context.Context, block sim.Block) {
	for nth, r := range p.runs {
		r.play(ctx, block)
		for i, counters := range p.contrasted {
			for _, c := range counters {
				r.Include(p.differences[i], r.states[c].total, float64(1-2*nth))
			}
		}
		r.drain()
	}
	for i, total := range p.differences {
		p.runs[0].Drain(&p.Differences[i], total)
	}
}

func (p *adventurePlayer) Merge(other *adventurePlayer) {
	for i, t := range p.Tallies {
		t.merge(other.Tallies[i])
	}
	for i := range p.Differences {
		p.Differences[i].Merge(other.Differences[i])
	}
}

// An adventureRun plays a script on one goroutine.
type adventureRun struct {
	*adventureScript
	*lanes.Machine
	ctx   context.Context
	block sim.Block
	plays int

	states []counterState
	tally  AdventureTally
	// bodies is by seat, then lane; it is nil if nothing can tire or wound.
	bodies [][]melee.Body
	// fights is by step.
	fights []*melee.Fight
	rows   []memberRows

	// log, if set, is told of one lane, and no other is played.
	log  *story.Log
	lane int
}

func (s *adventureScript) newRun(k *kernel.Kernel) *adventureRun {
	r := &adventureRun{adventureScript: s, Machine: lanes.NewMachine(&s.program, k), fights: make([]*melee.Fight, len(s.All)), rows: make([]memberRows, len(s.Party))}
	r.startCounters()
	for i := 0; s.firstBurden < len(s.All) && i < len(s.Party); i++ {
		r.bodies = append(r.bodies, make([]melee.Body, sim.BlockSize))
	}
	for id, plan := range s.plans {
		if plan != nil {
			r.fights[id], r.tally.Lengths[id] = melee.NewFight(plan), sim.NewHistogram(plan.Rounds+1)
		}
	}
	return r
}

// Each step draws its dice under a key of its own, so that what one step rolls
// does not depend on another, nor on tactics.
var adventureKey = dice.KeyOf("adventure")

// play plays a block, and leaves the counters gathered.
func (r *adventureRun) play(ctx context.Context, block sim.Block) {
	r.ctx, r.block = ctx, block
	r.Begin(block, adventureKey)
	r.Set(r.live, harn.OneIf(r.log == nil))
	clear(r.Row(r.live)[block.Trials:])
	r.Row(r.live)[r.lane] = 1
	r.Set(r.shared, r.Shared)
	for seat, m := range r.members {
		start := r.Party[seat].Start
		m.reset(r.Machine, start)
		r.Set(r.room(r.counters.Characters[seat].Of[metric.PointsSpent], start.Points), start.Points)
	}
	for session := 0; session < r.Sessions && ctx.Err() == nil; session++ {
		r.session(session, adventureKey.With(session))
	}
	for _, c := range r.closed {
		r.room(c, 1)
	}
	for _, routine := range r.closing {
		r.Run(routine)
	}
	r.gather()
}

func (r *adventureRun) session(nth int, key dice.Key) {
	if r.log != nil {
		r.tellSession(nth)
	}
	r.Copy(r.ongoing, r.live)
	for _, m := range r.marks {
		r.Set(m.register, -m.lowest)
	}
	for _, bodies := range r.bodies {
		clear(bodies[:len(r.Row(r.live))])
	}
	r.playSession(r, key)
	for seat, m := range r.members {
		m.ends[r.Party[seat].Ends.Of(nth)](r, key.With(len(r.All)+seat))
	}
}

// roll takes every trial through a routine that rolls dice.
func (r *adventureRun) roll(routine *lanes.Routine, key dice.Key) {
	r.Reseed(r.block, key)
	r.Run(routine)
}

// stopped keeps a block of a long adventure quick to interrupt.
func (r *adventureRun) stopped() bool {
	r.plays++
	return r.plays >= stepsPerCheck && r.checkStop()
}

func (r *adventureRun) checkStop() bool {
	if r.ctx.Err() == nil {
		r.plays = 0
	}
	return r.plays > 0
}
