package play

import (
	"context"
	"fmt"
	"math"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A partyScript is a party's campaigns compiled to routines. Characters play
// each block one after another, in the same registers.
type partyScript struct {
	program lanes.Program
	holding
	anyoneDry lanes.Register
	noteDry   *lanes.Routine
	counters  [][3]lanes.Register
	roles     []*role
}

// A role is one character's compiled campaign.
type role struct {
	*harn.Campaign
	space    *harn.Space
	key      dice.Key
	counters []counter
	// lines are played through so many times: a fixed policy needs only one
	// game session of them, and a strategy the whole campaign.
	lines  []line
	passes int
}

type line struct {
	*cue
	times int
}

// A cue is a routine, and what the ledger must know before it runs.
type cue struct {
	routine *lanes.Routine
	stakes  float64
	bank    int
	raises  []raise
	// income is the most that the routine adds to that register.
	income int
}

func newPartyScript(ctx context.Context, members []Member) (*partyScript, error) {
	s := &partyScript{}
	for _, r := range []*lanes.Register{&s.points, &s.purse, &s.bonus, &s.idle, &s.dry, &s.income, &s.anyoneDry} {
		*r = s.program.NewRegister()
	}
	s.noteDry = s.program.Build(func(b *lanes.Builder) {
		raiseFlag(b, s.anyoneDry, lanes.Map(lanes.Read(b, s.dry, 1), func(dry int) bool { return dry == 1 }))
	})
	for _, m := range members {
		s.roles = append(s.roles, s.compile(ctx, m))
	}
	return s, ctx.Err()
}

func (s *partyScript) counterRegisters(nth int) [3]lanes.Register {
	if nth == len(s.counters) {
		s.counters = append(s.counters, [3]lanes.Register{s.program.NewRegister(), s.program.NewRegister(), s.program.NewRegister()})
	}
	return s.counters[nth]
}

func (s *partyScript) compile(ctx context.Context, m Member) *role {
	c := m.Campaign
	r := &role{Campaign: c, space: c.Space(), key: dice.KeyOf(fmt.Sprint("character ", c.Seat)), passes: c.Sessions}
	counters := &counterSet{features: features(c.Scoring), bankOf: map[float64]int{}, registers: s.counterRegisters}
	a := actor{holding: s.holding, campaign: c, space: r.space, counters: counters}

	type cueKey struct {
		action *harn.Action
		tactic *harn.Tactic
	}
	cues := map[cueKey]*cue{}
	add := func(key cueKey, times int) {
		if ctx.Err() != nil {
			return
		}
		if cues[key] == nil {
			a.cue = &cue{}
			a.cue.routine = s.program.Build(func(b *lanes.Builder) { a.describe(b, key.action, key.tactic) })
			cues[key] = a.cue
		}
		if last := len(r.lines) - 1; last >= 0 && r.lines[last].cue == cues[key] {
			r.lines[last].times += times
			return
		}
		r.lines = append(r.lines, line{cues[key], times})
	}
	if m.Strategy == nil {
		for _, step := range c.Session() {
			add(cueKey{action: step.Action}, step.Times)
		}
	} else {
		r.passes = 1
		for move := range c.Moves() {
			add(cueKey{move.Action, m.Strategy[move.Index]}, 1)
		}
	}
	r.counters = counters.counters
	return r
}

// Bound limits the magnitude of a sum over one trial of a campaign.
func Bound(c *harn.Campaign, sum Sum) float64 {
	if sum > Gain {
		return float64(c.Tests())
	}
	perStake := 0.0
	for mark := range harn.Marks {
		most := harn.Levels - 1
		if mark == harn.MarkWin || mark == harn.MarkCriticalFailure {
			most = 1
		}
		perStake += float64(math.Abs(c.Scoring.Weight(mark)) * float64(most))
	}
	stakes := 0.0
	for _, step := range c.Steps {
		stakes += float64(math.Abs(step.Action.Stakes) * float64(step.Times*c.Sessions))
	}
	return float64(perStake*stakes) + float64(math.Abs(c.Scoring.LeftoverPoint)*harn.MostPoints)
}
