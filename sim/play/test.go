// Package play simulates the games with rolled dice. It hands the rules of
// packages harn and suspense to package lanes, and counts what happens.
//
// The order in which dice are rolled here is part of what a seed produces.
package play

import (
	"context"
	"fmt"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A TurnCount says how many trials of a test went a certain way.
type TurnCount struct {
	Turn   harn.Turn
	Trials uint64
}

// Test simulates one test of a character who can afford the plan.
func Test(ctx context.Context, o sim.Options, t harn.Test, plan harn.Plan) ([]TurnCount, error) {
	s := newTestScript(t, plan)
	total, err := sim.Run(ctx, o, 1, s.newPlayer)
	counts := make([]TurnCount, len(s.turns))
	for i, turn := range s.turns {
		counts[i] = TurnCount{turn, total.counts[i]}
	}
	return counts, err
}

// TestKey names the dice of a test. It holds only what the dice are read
// against, so a cell of a sweep rolls the same dice alone as among others.
func TestKey(t harn.Test) dice.Key {
	return dice.KeyOf(fmt.Sprint("test ", t.EML, t.OpponentEML, t.FateEML(0)))
}

type testScript struct {
	program lanes.Program
	routine *lanes.Routine
	turns   []harn.Turn
	key     dice.Key
}

func newTestScript(t harn.Test, plan harn.Plan) *testScript {
	s := &testScript{key: TestKey(t)}
	s.routine = s.program.Build(func(b *lanes.Builder) {
		situation := laneops.RollSituation(b, t)
		fate := laneops.RollFate(b, t, lanes.Constant(b, 0))
		s.turns = lanes.Output(lanes.Map2(situation, fate, func(s harn.Situation, fate harn.FateDice) harn.Turn {
			return t.Turn(s, plan.Choice(s), fate)
		}))
	})
	return s
}

type testPlayer struct {
	*testScript
	machine *lanes.Machine
	counts  sim.Histogram
}

func (s *testScript) newPlayer(k *kernel.Kernel) *testPlayer {
	return &testPlayer{s, lanes.NewMachine(&s.program, k), sim.NewHistogram(len(s.turns))}
}

func (p *testPlayer) Play(_ context.Context, block sim.Block) {
	p.machine.Begin(block, p.key)
	p.machine.Run(p.routine)
	p.machine.Count(p.counts, p.routine.Output())
}

func (p *testPlayer) Merge(other *testPlayer) { p.counts.Merge(other.counts) }
