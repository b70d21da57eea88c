// Package odds works out one test, exactly and by simulation.
package odds

import (
	"context"
	"errors"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/play"
)

// A Cell is the odds of one test, without Fate and with it.
type Cell struct {
	Attempt harn.Attempt `json:"-"`

	Rules   string  `json:"rules"`
	Aura    int     `json:"aura"`
	ML      int     `json:"ml"`
	Against *int    `json:"against"`
	Sunsign *string `json:"sunsign"`
	Group   *string `json:"group"`
	Targets
	Worth
}

// Targets are the numbers that a test's dice are read against.
type Targets struct {
	EML int `json:"eml"`
	// FateEML is nil when Fate is Automatic, or barred whatever the dice; Barred then says why.
	FateEML   *int   `json:"fate_eml"`
	Barred    string `json:"barred,omitempty"`
	Automatic bool   `json:"automatic,omitempty"`
}

// TargetsOf gives the EMLs that a test's dice are read against.
func TargetsOf(t harn.Test) Targets {
	if t.Bar != harn.NotBarred || t.Automatic {
		return Targets{EML: t.EML, Barred: t.Bar.String(), Automatic: t.Automatic}
	}
	return Targets{EML: t.EML, FateEML: new(t.FateEML(0))}
}

// Worth is what Fate does for one test.
type Worth struct {
	WithoutFate Results `json:"without_fate"`
	WithFate    Results `json:"with_fate"`
	Gain        struct {
		Win    estimate.Figure `json:"win"`
		Levels estimate.Figure `json:"levels"`
	} `json:"gain"`
	PointsSpent estimate.Figure `json:"points_spent"`
	// WinsPerPoint is exact, and nil when no point is ever spent.
	WinsPerPoint *float64 `json:"wins_per_point"`
}

// Results are how a test ends.
type Results struct {
	Levels estimate.Named[estimate.Figure] `json:"levels"`
	Win    estimate.Figure                 `json:"win"`
	Defeat estimate.Figure                 `json:"defeat"`
	Stars  estimate.Figure                 `json:"stars"`
}

// Result is the answer of [Odds].
type Result struct {
	experiment.Sampling
	Cell
}

// ErrOptimal refuses best play for a lone test.
var ErrOptimal = fault.Lacking.New("the optimal policy weighs a test against the ones to come, so it needs a scenario").
	Fix("for one test use never, critical-failures, failures or always")

// Odds works out one test.
func Odds(ctx context.Context, s experiment.Settings, a harn.Attempt) (Result, error) {
	cells, sampling, err := Cells(ctx, s, []harn.Attempt{a})
	if err != nil {
		return Result{}, err
	}
	return Result{sampling, cells[0]}, nil
}

// Cells works out many tests, and those that play out alike only once.
func Cells(ctx context.Context, s experiment.Settings, attempts []harn.Attempt) ([]Cell, experiment.Sampling, error) {
	o, sampling, err := s.Plan(int64(len(attempts)))
	if err != nil {
		return nil, sampling, err
	}
	type game struct {
		test harn.Test
		plan harn.Plan
	}
	known, tested := map[game]Worth{}, map[uint64]bool{}
	cells := make([]Cell, len(attempts))
	for i, a := range attempts {
		if a.Policy == harn.Optimal {
			return nil, sampling, ErrOptimal
		}
		t := a.Test()
		g := game{t, t.Plan(a.Policy, a.OnCritical)}
		worth, done := known[g]
		if done && o.Progress != nil {
			o.Progress(o.Trials)
		}
		if !done {
			turns := turnSample{solved: exactTurns(t, g.plan)}
			if o.Trials > 0 {
				turns.rolled, err = play.Test(ctx, o, t, g.plan)
			}
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, sampling, err
			}
			// Cells that share dice are not independent, so only the first joins the test.
			if key := uint64(play.TestKey(t)); o.Trials > 0 && !tested[key] {
				tested[key] = true
				sampling.Agreement.Add(turns.levels(final))
			}
			worth = turns.worth(t.Table)
			known[g] = worth
		}
		cells[i] = Cell{
			Attempt: a, Rules: a.Rules.Name, Aura: a.Aura, ML: a.ML,
			Sunsign: unlessEmpty(a.Sunsign.Name), Group: unlessEmpty(a.Group.String()),
			Targets: TargetsOf(t), Worth: worth,
		}
		if a.Opposed {
			cells[i].Against = &a.Against
		}
	}
	return cells, sampling, nil
}

func unlessEmpty(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}

// exactTurns counts every throw of the dice once.
func exactTurns(t harn.Test, plan harn.Plan) []play.TurnCount {
	var turns []play.TurnCount
	fateWays, _ := t.FateWays(0)
	for _, w := range t.Ways() {
		for _, fate := range fateWays {
			turn := t.Turn(w.Situation, plan.Choice(w.Situation), fate.Dice)
			turns = append(turns, play.TurnCount{Turn: turn, Trials: uint64(w.Throws * fate.Throws)})
		}
	}
	return turns
}

// A turnSample holds a test's turns as enumerated and as rolled.
type turnSample struct{ solved, rolled []play.TurnCount }

func plain(t harn.Turn) harn.Outcome { return t.Plain }
func final(t harn.Turn) harn.Outcome { return t.Final }

// countBy counts turns by a number from 0 to highest.
func countBy(turns []play.TurnCount, highest harn.Level, f func(harn.Turn) int) sim.Histogram {
	h := make(sim.Histogram, highest+1)
	for _, t := range turns {
		h[f(t.Turn)] += t.Trials
	}
	return h
}

func (s turnSample) chanceOf(event func(harn.Turn) bool) estimate.Figure {
	f := func(t harn.Turn) int { return harn.OneIf(event(t)) }
	ways, _, throws := estimate.Sums(countBy(s.solved, 1, f))
	k, _, n := estimate.Sums(countBy(s.rolled, 1, f))
	return estimate.Figure{Exact: ways / throws, Simulated: estimate.Wilson(k, n)}
}

// meanOf is the mean of a number within a range.
func (s turnSample) meanOf(lowest, highest int, f func(harn.Turn) int) estimate.Figure {
	sums := func(turns []play.TurnCount) (sum, squares, n float64) {
		return estimate.SumsFrom(lowest,
			countBy(turns, harn.Level(highest-lowest), func(t harn.Turn) int { return f(t) - lowest }))
	}
	total, _, throws := sums(s.solved)
	sum, squares, n := sums(s.rolled)
	return estimate.Figure{
		Exact: total / throws, Simulated: estimate.Mean(sum, squares, n, estimate.Span{
			Lowest: float64(lowest), Highest: float64(highest), Step: 1,
		}),
	}
}

func (s turnSample) levels(of func(harn.Turn) harn.Outcome) (solved []float64, rolled sim.Histogram) {
	level := func(t harn.Turn) int { return int(of(t).Level) }
	throws := countBy(s.solved, harn.CSPlus2, level)
	_, _, all := estimate.Sums(throws)
	for _, n := range throws {
		solved = append(solved, float64(n)/all)
	}
	return solved, countBy(s.rolled, harn.CSPlus2, level)
}

func (s turnSample) results(of func(harn.Turn) harn.Outcome) Results {
	solved, counts := s.levels(of)
	_, _, trials := estimate.Sums(counts)
	return Results{
		Levels: estimate.Label(harn.LevelNames, estimate.Distribution(solved, counts, int64(trials))),
		Win:    s.chanceOf(func(t harn.Turn) bool { return of(t).Won }),
		Defeat: s.chanceOf(func(t harn.Turn) bool { return of(t).Defeated() }),
		Stars:  s.meanOf(0, harn.Levels-1, func(t harn.Turn) int { return of(t).Stars }),
	}
}

func (s turnSample) worth(table harn.FateTable) Worth {
	w := Worth{WithoutFate: s.results(plain), WithFate: s.results(final)}
	w.Gain.Win = s.chanceOf(func(t harn.Turn) bool { return t.Final.Won && !t.Plain.Won })
	lowest, highest := table.Reach()
	if lowest < 0 {
		w.Gain.Win = s.meanOf(-1, 1, func(t harn.Turn) int { return harn.OneIf(t.Final.Won) - harn.OneIf(t.Plain.Won) })
	}
	w.Gain.Levels = s.meanOf(lowest, max(highest, harn.MaxRaise), func(t harn.Turn) int { return t.Raise })
	w.PointsSpent = s.chanceOf(func(t harn.Turn) bool { return t.Cost > 0 })
	if table.HighestCost() > 1 {
		w.PointsSpent = s.meanOf(0, harn.MaxCost, func(t harn.Turn) int { return t.Cost })
	}
	if w.PointsSpent.Exact > 0 {
		w.WinsPerPoint = new(estimate.Tidy(w.Gain.Win.Exact / w.PointsSpent.Exact))
	}
	return w
}
