package play

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A Member is a character's campaign, and the strategy of one who plays optimally.
type Member struct {
	Campaign *harn.Campaign
	Strategy harn.Strategy
}

// A PartyTally is what happened to a party over all trials.
type PartyTally struct {
	Characters []Tally
	// AnyoneDry counts trials by 0 (nobody ran dry) and 1.
	AnyoneDry sim.Histogram
}

// A Tally is what happened to one character over all trials.
type Tally struct {
	Sums [metric.Count]sim.Moments
	// Wins, FinalPoints and Dry count trials by that number; Dry is 0 or 1.
	Wins, FinalPoints, Dry sim.Histogram
}

// Party simulates whole campaigns.
func Party(ctx context.Context, o sim.Options, members []Member) (PartyTally, error) {
	s, err := newPartyScript(ctx, members)
	if err != nil {
		return PartyTally{}, err
	}
	tests := 0
	for _, m := range members {
		tests += m.Campaign.Effort()
	}
	total, err := sim.Run(ctx, o, tests, s.newPlayer)
	return total.tally, err
}

type partyPlayer struct {
	*partyScript
	ledger
	tally PartyTally
}

func (s *partyScript) newPlayer(k *kernel.Kernel) *partyPlayer {
	p := &partyPlayer{partyScript: s, tally: PartyTally{AnyoneDry: sim.NewHistogram(2)}}
	p.machine = lanes.NewMachine(&s.program, k)
	p.earnings = s.income
	p.fills = make([]fill, len(s.counters), len(s.counters)+4) // Spare room keeps workers off one cache line.
	for _, sum := range append(slices.Clip(metric.Sums), metric.Wins) {
		p.totals[sum] = lanes.NewTotal()
	}
	for _, r := range s.parts {
		t := Tally{
			Wins:        sim.NewHistogram(r.Tests() + 1),
			FinalPoints: sim.NewHistogram(r.space.MaxPoints + 1),
			Dry:         sim.NewHistogram(2),
		}
		for _, sum := range metric.Sums {
			t.Sums[sum] = sim.NewMoments(Bound(r.Campaign, sum))
		}
		p.tally.Characters = append(p.tally.Characters, t)
	}
	return p
}

func (p *partyPlayer) Play(ctx context.Context, block sim.Block) {
	m := p.machine
	for i, r := range p.parts {
		m.Begin(block, r.key)
		if i == 0 {
			m.Set(p.anyoneDry, 0)
		}
		for _, register := range [...]lanes.Register{p.idle, p.income} {
			m.Set(register, r.Start.Points)
		}
		p.earned = r.Start.Points
		laneops.Holder{Holdings: p.Holdings}.Reset(m, r.Start)
		if !p.perform(ctx, r) {
			return
		}
		p.record(r, &p.tally.Characters[i])
	}
	m.Count(p.tally.AnyoneDry, p.anyoneDry)
}

func (p *partyPlayer) perform(ctx context.Context, r *part) bool {
	played := 0
	for pass := range r.passes {
		for _, l := range r.lines[pass%len(r.lines)] {
			for range l.times {
				played++
				if played%sim.StepsPerCheck == 0 && ctx.Err() != nil {
					return false
				}
				p.prepare(l.compiledStep, r.counters)
				p.machine.Run(l.routine)
			}
		}
	}
	return true
}

func (p *partyPlayer) record(r *part, t *Tally) {
	m, leftover := p.machine, r.Scoring.LeftoverPoint
	m.Count(t.FinalPoints, p.Points)
	m.Run(p.noteDry)
	m.Count(t.Dry, p.Dipped)
	p.close(r.counters, func() {
		m.Accumulate(p.totals[metric.Score], p.Points, leftover)
		m.Accumulate(p.totals[metric.Gain], p.Points, leftover)
		m.Accumulate(p.totals[metric.ScoreWithoutFate], p.idle, leftover)
		m.Accumulate(p.totals[metric.Gain], p.idle, -leftover)
		m.Accumulate(p.totals[metric.PointsSpent], p.income, 1)
		m.Accumulate(p.totals[metric.PointsSpent], p.Points, -1)
		m.CountTotal(t.Wins, p.totals[metric.Wins])
		for _, sum := range metric.Sums {
			m.Drain(&t.Sums[sum], p.totals[sum])
		}
	})
}

func (p *partyPlayer) Merge(other *partyPlayer) {
	p.tally.AnyoneDry.Merge(other.tally.AnyoneDry)
	for i, theirs := range other.tally.Characters {
		ours := &p.tally.Characters[i]
		ours.Wins.Merge(theirs.Wins)
		ours.FinalPoints.Merge(theirs.FinalPoints)
		ours.Dry.Merge(theirs.Dry)
		for _, sum := range metric.Sums {
			ours.Sums[sum].Merge(theirs.Sums[sum])
		}
	}
}
