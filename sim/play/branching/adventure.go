// Package branching simulates adventures. A branch is a row of flags that guards its steps.
package branching

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Term is one part of a sum over several adventures: a metric of one of them, weighted.
type Term struct {
	// Arm is the adventure's position. Seat matters only to a character's metric.
	Arm, Seat int
	Metric    metric.Metric
	Weight    float64
}

// A Comparison is some adventures, played on the same dice.
type Comparison struct {
	Tallies []*AdventureTally
	// Sums are of the terms asked for, added up within each trial.
	Sums []sim.Moments
}

// Adventures simulates some adventures of one party. effort is that of one trial of them all, for pacing and progress.
func Adventures(
	ctx context.Context, o sim.Options, effort int, arms []*adventure.Adventure, sums [][]Term,
) (Comparison, error) {
	var scripts []*adventureScript
	for _, a := range arms {
		scripts = append(scripts, newAdventureScript(ctx, a, false))
	}
	if ctx.Err() != nil {
		return Comparison{}, ctx.Err()
	}
	order := playOrder(scripts, o.NoCache)
	total, err := sim.Run(ctx, o, effort, func(k *kernel.Kernel) *adventurePlayer {
		return newAdventurePlayer(scripts, order, sums, k, newWorkspace(o))
	})
	return total.Comparison, err
}

type adventurePlayer struct {
	Comparison
	runs   []*adventureRun
	order  []int
	terms  [][]Term
	totals []*lanes.Total
}

func newAdventurePlayer(
	scripts []*adventureScript, order []int, sums [][]Term, k *kernel.Kernel, shared *workspace,
) *adventurePlayer {
	p := &adventurePlayer{order: order, terms: sums}
	// Past a few arms, their registers no longer fit in the CPU's cache, and it is quicker to clear one set for each.
	const mostApart = 3
	if len(scripts) > mostApart && !shared.noCache {
		largest := slices.MaxFunc(scripts, func(a, b *adventureScript) int {
			return a.program.Size() - b.program.Size()
		})
		shared.memory = make([]byte, largest.program.Size())
	}
	for _, s := range scripts {
		r := s.newRun(k, shared)
		p.runs = append(p.runs, r)
		p.Tallies = append(p.Tallies, r.tally)
	}
	for range sums {
		p.totals = append(p.totals, lanes.NewLightTotal())
		p.Sums = append(p.Sums, sim.NewMoments(unbounded))
	}
	return p
}

func (p *adventurePlayer) Play(ctx context.Context, block sim.Block) {
	for _, slot := range p.runs[0].slots {
		slot.inUse = false
	}
	for _, arm := range p.order {
		p.playArm(ctx, block, arm)
	}
	for i, total := range p.totals {
		p.runs[0].Drain(&p.Sums[i], total)
	}
}

func (p *adventurePlayer) playArm(ctx context.Context, block sim.Block, arm int) {
	r := p.runs[arm]
	r.freeSlots()
	r.play(ctx, block)
	for i, terms := range p.terms {
		for _, t := range terms {
			if t.Arm == arm {
				r.Include(p.totals[i], r.states[r.counters.Of(t.Metric, t.Seat)].total, t.Weight)
			}
		}
		r.Settle(p.totals[i])
	}
	r.drain()
}

func (p *adventurePlayer) Merge(other *adventurePlayer) {
	for i, t := range p.Tallies {
		t.Merge(other.Tallies[i])
	}
	for i := range p.Sums {
		p.Sums[i].Merge(other.Sums[i])
	}
}
