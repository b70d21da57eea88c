package play

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A partyScript is a party's campaigns compiled to routines. Characters play
// each block one after another, in the same registers.
type partyScript struct {
	program lanes.Program
	laneops.Holdings
	idle, income, anyoneDry lanes.Register
	noteDry                 *lanes.Routine
	counters                [][3]lanes.Register
	parts                   []*part
}

// A part is one character's compiled campaign.
type part struct {
	*harn.Campaign
	space    *harn.Space
	key      dice.Key
	counters []counter
	// Each pass plays the next list of lines. A fixed policy has one for each game
	// session until recovery comes round, and a strategy one for the whole campaign.
	lines  [][]line
	passes int
}

type line struct {
	*compiledStep
	times int
}

// A compiledStep is a routine, and what the ledger must know before it runs.
type compiledStep struct {
	routine *lanes.Routine
	stakes  float64
	bank    int
	raises  []raise
	laneops.Receipt
}

func newPartyScript(ctx context.Context, members []Member) (*partyScript, error) {
	s := &partyScript{}
	for _, r := range []*lanes.Register{&s.idle, &s.income, &s.anyoneDry} {
		*r = s.program.NewRegister()
	}
	s.Holdings = laneops.NewHoldings(&s.program, s.program.NewRegister())
	s.noteDry = s.program.Build(func(b *lanes.Builder) { laneops.Holder{Holdings: s.Holdings}.NoteDry(b, s.anyoneDry) })
	for _, m := range members {
		s.parts = append(s.parts, s.compile(ctx, m))
	}
	return s, ctx.Err()
}

func (s *partyScript) counterRegisters(nth int) [3]lanes.Register {
	if nth == len(s.counters) {
		s.counters = append(s.counters, [3]lanes.Register{
			s.program.NewRegister(), s.program.NewRegister(), s.program.NewRegister(),
		})
	}
	return s.counters[nth]
}

func (s *partyScript) compile(ctx context.Context, m Member) *part {
	c := m.Campaign
	r := &part{Campaign: c, space: c.Space(), key: dice.KeyOf(fmt.Sprint("character ", c.Seat)), passes: c.Sessions}
	counters := &counterSet{features: features(c.Scoring), bankOf: map[float64]int{}, registers: s.counterRegisters}
	most := harn.Holding{Points: r.space.MaxPoints, Pools: c.Start.Pools, Bonus: slices.Max(r.space.Bonuses)}
	a := stepBuilder{
		Holder: laneops.Holder{Holdings: s.Holdings, Most: most}, idle: s.idle, campaign: c, space: r.space,
		counters: counters,
	}

	type stepKey struct {
		action *harn.Action
		tactic *harn.Tactic
	}
	compiled := map[stepKey]*compiledStep{}
	var lines []line
	add := func(key stepKey, times int) {
		if ctx.Err() != nil {
			return
		}
		if compiled[key] == nil {
			a.step = &compiledStep{Receipt: laneops.Receipt{Income: s.income}}
			a.step.routine = s.program.Build(func(b *lanes.Builder) { a.describe(b, key.action, key.tactic) })
			compiled[key] = a.step
		}
		if last := len(lines) - 1; last >= 0 && lines[last].compiledStep == compiled[key] {
			lines[last].times += times
			return
		}
		lines = append(lines, line{compiled[key], times})
	}
	if m.Strategy == nil {
		for _, step := range c.Steps {
			add(stepKey{action: step.Action}, step.Times)
		}
		steps := slices.Clip(lines)
		for session := range min(c.Sessions, c.Ends.Recovering.Recovery.Skipped+1) {
			lines = steps
			add(stepKey{action: c.Ends.Of(session)}, 1)
			r.lines = append(r.lines, lines)
		}
	} else {
		r.passes = 1
		for move := range c.Moves() {
			add(stepKey{move.Action, m.Strategy[move.Index]}, 1)
		}
		r.lines = [][]line{lines}
	}
	r.counters = counters.counters
	return r
}

// Bound limits the magnitude of a sum over one trial of a campaign.
func Bound(c *harn.Campaign, sum metric.Metric) float64 {
	perTest := 1
	for i := 0; sum == metric.PointsSpent && i < len(c.Steps); i++ {
		perTest = max(perTest, c.Steps[i].Action.Test.Table.HighestCost())
	}
	if !sum.Is(metric.Scored) {
		return float64(perTest * c.Tests())
	}
	perStake := 0.0
	for merit := range harn.Merits {
		most := harn.Levels - 1
		if merit == harn.MeritWin || merit == harn.MeritCriticalFailure {
			most = 1
		}
		perStake += float64(math.Abs(c.Scoring.Weight(merit)) * float64(most))
	}
	stakes := 0.0
	for _, step := range c.Steps {
		stakes += float64(math.Abs(step.Action.Stakes) * float64(step.Times*c.Sessions))
	}
	return float64(perStake*stakes) + float64(math.Abs(c.Scoring.LeftoverPoint)*harn.MaxPoints)
}
