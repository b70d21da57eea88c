package branching

import (
	"context"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

// An adventureRun plays a script on one goroutine.
type adventureRun struct {
	*adventureScript
	*lanes.Machine
	*workspace
	ctx   context.Context
	block sim.Block
	plays int

	states []counterState
	tally  *AdventureTally
	// scalar is nil if nobody can be injured.
	scalar *scalarRunner

	// log, if set, is told of one lane, and no other is played.
	log  *story.Log
	lane int
}

// A workspace is the memory that one worker's runs take turns with.
type workspace struct {
	// width is the most trials in a block.
	width   int
	noCache bool
	// records is by seat, and then by the order of the unique foes.
	records []records
	slots   []*cacheSlot
	scratch *lanes.Total
	// memory, if set, holds the registers of whichever run is playing.
	memory []byte
}

func newWorkspace(o sim.Options) *workspace {
	return &workspace{width: int(min(o.Trials, sim.BlockSize)), noCache: o.NoCache, scratch: lanes.NewTotal()}
}

func (s *adventureScript) newRun(k *kernel.Kernel, shared *workspace) *adventureRun {
	r := &adventureRun{adventureScript: s, workspace: shared}
	if shared.memory == nil {
		r.Machine = lanes.NewMachine(&s.program, k)
	} else {
		r.Machine = lanes.NewMachineIn(shared.memory, &s.program, k)
	}
	r.startCounters()
	if s.Wounds() {
		r.scalar = r.newScalarRunner()
	}
	return r
}

// Each step draws its dice under a key of its own, so that what one step rolls
// depends neither on another nor on any edit.
var adventureKey = dice.KeyOf("adventure")

// play plays a block, and leaves the counters gathered.
func (r *adventureRun) play(ctx context.Context, block sim.Block) {
	r.ctx, r.block = ctx, block
	r.Begin(block, adventureKey)
	if r.memory != nil {
		r.Clear()
	}
	r.Set(r.live, harn.OneIf(r.log == nil))
	r.Row(r.live)[r.lane] = 1
	clear(r.Row(r.live)[:block.SkipFirst])
	clear(r.Row(r.live)[block.Trials-block.SkipLast:])
	r.Set(r.shared, r.Shared)
	for seat, m := range r.members {
		start := r.Party[seat].Start
		m.Reset(r.Machine, start)
		r.Set(r.reserve(r.counters.Characters[seat].Of[metric.PointsSpent], start.Points), start.Points)
	}
	for _, c := range r.closed {
		r.reserve(c, 1)
	}
	if r.Wounds() {
		r.admit()
	}
	for session := 0; session < r.Sessions && ctx.Err() == nil; session++ {
		r.session(session, adventureKey.With(session))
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
	for i, m := range r.marks {
		r.Set(m.register, -m.lowest)
		if r.Marks[i].Keeper == adventure.KeptBySession {
			r.Set(m.register, min(nth+1, m.highest))
		}
	}
	if nth > 0 && r.Wounds() {
		r.refreshUniques()
	}
	if r.Sessions > 1 {
		r.tallyOpening(nth)
	}
	r.playSession(r, key)
	for i := 0; r.fatigueUnit > 0 && i < len(r.members); i++ {
		r.Set(r.members[i].fatigue, 0)
	}
	if r.Wounds() {
		r.downtime(nth == r.Sessions-1, key.With(downtimeKey))
	}
	for seat, m := range r.members {
		m.ends[r.Party[seat].Ends.Of(nth)](r, key.With(len(r.All)+seat))
	}
	if r.Sessions > 1 {
		r.tallyClose(nth)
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
	if r.plays >= sim.StepsPerCheck && r.ctx.Err() == nil {
		r.plays = 0
	}
	return r.plays >= sim.StepsPerCheck
}
