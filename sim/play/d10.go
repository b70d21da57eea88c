package play

import (
	"context"
	"fmt"
	"sort"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
	"github.com/fateroll/fateroll/sim/suspense"
)

// A D10Tally counts the trials of a d10 action by outcome, and by the number
// of rounds that they took, from 0.
type D10Tally struct {
	Outcomes, Rounds sim.Histogram
}

// D10 simulates an action of the d10 system.
func D10(ctx context.Context, o sim.Options, a suspense.Action) (D10Tally, error) {
	total, err := sim.Run(ctx, o, a.Rounds(), newD10Script(a).newPlayer)
	return total.tally, err
}

type d10Script struct {
	action  suspense.Action
	key     dice.Key
	program lanes.Program
	// own and other count successes. They stand still once ended is 1.
	own, other, ended lanes.Register
	round, lastRound  d10Round
}

type d10Round struct {
	routine *lanes.Routine
	endings []suspense.Outcome
}

func newD10Script(a suspense.Action) *d10Script {
	s := &d10Script{action: a, key: dice.KeyOf(fmt.Sprint("d10 ", a.Kind, a.Criticals, a.Own(), a.Against))}
	s.own = s.program.NewRegister()
	s.other = s.program.NewRegister()
	s.ended = s.program.NewRegister()
	s.round, s.lastRound = s.compile(false), s.compile(true)
	return s
}

func (s *d10Script) compile(last bool) (r d10Round) {
	a := s.action
	r.routine = s.program.Build(func(b *lanes.Builder) {
		ended := lanes.Read(b, s.ended, 1)
		own := s.rollSide(b, a.Own(), s.own, ended)
		other := lanes.Constant(b, suspense.Side{})
		if a.Kind == suspense.Contest {
			other = s.rollSide(b, a.Against, s.other, ended)
		}
		ending := lanes.Map3(ended, own, other, func(ended int, own, other suspense.Side) suspense.Outcome {
			if ended == 1 {
				return suspense.Ongoing // It was counted in an earlier round.
			}
			return a.Judge(own, other, last)
		})
		laneops.RaiseFlag(b, s.ended, lanes.Map(ending, func(o suspense.Outcome) bool { return o != suspense.Ongoing }))
		r.endings = lanes.Output(ending)
	})
	return r
}

func (s *d10Script) rollSide(
	b *lanes.Builder, attribute int, successes lanes.Register, ended lanes.Var[int],
) lanes.Var[suspense.Side] {
	a := s.action
	die := lanes.Roll(b, 0, suspense.Sides)
	level := lanes.Map2(die, rollToConfirm(b, a.Criticals, die), func(die int, confirmed bool) suspense.Level {
		return suspense.Grade(attribute, die, confirmed)
	})
	side := lanes.Map2(lanes.Read(b, successes, max(1, a.Need)), level, a.Advance)
	lanes.Add(successes, lanes.Map2(ended, side,
		func(ended int, side suspense.Side) int { return side.Gains() * (1 - ended) }), laneops.Identity)
	return side
}

func rollToConfirm(b *lanes.Builder, c suspense.Criticals, die lanes.Var[int]) lanes.Var[bool] {
	switch sides := c.SecondSides(); sides {
	case 1:
		return lanes.Map2(die, lanes.Constant(b, 0), c.Confirms)
	case suspense.OwnSides:
		// A lane holds a byte, so the first d100 is kept only as the number of faces of the second that would confirm.
		const d100 = 100
		confirming := lanes.Map(lanes.Roll(b, 0, d100), func(hundreds int) int {
			return sort.Search(d100, func(units int) bool { return !c.Confirms(0, hundreds*d100+units) })
		})
		return lanes.Map2(confirming, lanes.Roll(b, 0, d100),
			func(confirming, units int) bool { return units < confirming })
	default:
		return lanes.Map2(die, lanes.Roll(b, 0, sides), c.Confirms)
	}
}

type d10Player struct {
	*d10Script
	machine *lanes.Machine
	counts  sim.Histogram
	tally   D10Tally
}

func (s *d10Script) newPlayer(k *kernel.Kernel) *d10Player {
	outcomes := len(s.action.Kind.Outcomes())
	return &d10Player{s, lanes.NewMachine(&s.program, k), sim.NewHistogram(outcomes + 1),
		D10Tally{sim.NewHistogram(outcomes), sim.NewHistogram(s.action.Rounds() + 1)}}
}

func (p *d10Player) Play(_ context.Context, block sim.Block) {
	m := p.machine
	m.Begin(block, p.key)
	m.Set(p.own, 0)
	m.Set(p.other, 0)
	m.Set(p.ended, 0)
	for round, left := 1, uint64(block.Trials); left > 0; round++ {
		r := p.round
		if round == p.action.Rounds() {
			r = p.lastRound
		}
		m.Run(r.routine)
		counts := p.counts[:len(r.endings)]
		clear(counts)
		m.Count(counts, r.routine.Output())
		for i, ending := range r.endings {
			if ending != suspense.Ongoing {
				p.tally.Outcomes[ending] += counts[i]
				p.tally.Rounds[round] += counts[i]
				left -= counts[i]
			}
		}
	}
}

func (p *d10Player) Merge(other *d10Player) {
	p.tally.Outcomes.Merge(other.tally.Outcomes)
	p.tally.Rounds.Merge(other.tally.Rounds)
}
