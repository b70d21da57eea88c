package branching

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

// A Wanted says which trial to replay. The zero Wanted is the first.
type Wanted struct {
	// Ending, if set, must end one of its game sessions.
	Ending *int
	// Death asks for a trial in which someone dies.
	Death bool
}

// A Replay is one trial of the simulator's, told as it went.
type Replay struct {
	// Trial counts from 1, among those of the seed. It is 0 if none was found.
	Trial int64
	*story.Log
}

// ReplayOf searches o.Trials trials, in order, for one that is wanted.
func ReplayOf(ctx context.Context, o sim.Options, a *adventure.Adventure, wanted Wanted) (Replay, error) {
	plain := newAdventureScript(ctx, a, false)
	traced := newAdventureScript(ctx, a, true)
	if ctx.Err() != nil {
		return Replay{}, ctx.Err()
	}
	k := cmp.Or(o.Kernel, kernel.Best())
	shared := newWorkspace(o)
	search := plain.newRun(k, shared)
	for block := (sim.Block{Seed: o.Seed, Trials: int(min(o.Trials, sim.BlockSize))}); int64(block.Index)*
		sim.BlockSize < o.Trials && ctx.Err() == nil; block.Index++ {
		if lane := search.find(ctx, block, wanted); lane >= 0 {
			r := traced.newRun(k, shared)
			r.follow(lane)
			r.play(ctx, block)
			return Replay{int64(block.Index)*sim.BlockSize + int64(lane) + 1, r.log}, ctx.Err()
		}
	}
	return Replay{}, ctx.Err()
}

// find gives the first lane of a block that is wanted, or -1.
func (r *adventureRun) find(ctx context.Context, block sim.Block, wanted Wanted) int {
	if wanted == (Wanted{}) {
		return 0
	}
	r.play(ctx, block)
	defer r.drain()
	happened := func(c Counter) *[sim.BlockSize]float64 {
		total := lanes.NewTotal()
		r.Include(total, r.states[c].total, 1)
		r.Settle(total)
		return total.Direct()
	}
	died := happened(r.counters.Party[metric.AnyoneDied])
	ended := happened(r.counters.Endings[*cmp.Or(wanted.Ending, new(0))])
	for lane := range block.Trials {
		if (!wanted.Death || died[lane] > 0) && (wanted.Ending == nil || ended[lane] > 0) {
			return lane
		}
	}
	return -1
}

// follow has a traced run play one lane alone, and tell a new log of it.
func (r *adventureRun) follow(lane int) {
	r.log = (&story.Log{Adventure: r.Adventure})
	r.lane = lane
	if r.Wounds() {
		r.scalar.Watch = r.log.Watch
	}
}
