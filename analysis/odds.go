package analysis

import (
	"context"
	"errors"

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
	// FateEML is nil when Fate is barred whatever the dice; Barred then says why.
	FateEML *int   `json:"fate_eml"`
	Barred  string `json:"barred,omitempty"`
}

func targetsOf(t harn.Test) Targets {
	if t.Bar != harn.NotBarred {
		return Targets{EML: t.EML, Barred: t.Bar.String()}
	}
	return Targets{EML: t.EML, FateEML: new(t.FateEML(0))}
}

// Worth is what Fate does for one test.
type Worth struct {
	WithoutFate Results `json:"without_fate"`
	WithFate    Results `json:"with_fate"`
	Gain        struct {
		Win    Figure `json:"win"`
		Levels Figure `json:"levels"`
	} `json:"gain"`
	PointsSpent Figure `json:"points_spent"`
	// WinsPerPoint is exact, and nil when no point is ever spent.
	WinsPerPoint *float64 `json:"wins_per_point"`
}

// Results are how a test ends.
type Results struct {
	Levels Named[Figure] `json:"levels"`
	Win    Figure        `json:"win"`
	Defeat Figure        `json:"defeat"`
	Stars  Figure        `json:"stars"`
}

// OddsResult is the answer of [Odds].
type OddsResult struct {
	Sampling
	Cell
}

var errOptimalTest = errors.New("the optimal policy weighs a test against the ones to come, so it needs a scenario; " +
	"for one test use never, critical-failures, failures or always")

// Odds works out one test.
func Odds(ctx context.Context, s Settings, a harn.Attempt) (OddsResult, error) {
	cells, sampling, err := s.cells(ctx, []harn.Attempt{a})
	if err != nil {
		return OddsResult{}, err
	}
	return OddsResult{sampling, cells[0]}, nil
}

// cells works out many tests, and those that play out alike only once.
func (s Settings) cells(ctx context.Context, attempts []harn.Attempt) ([]Cell, Sampling, error) {
	o, sampling, err := s.plan(int64(len(attempts)))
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
			return nil, sampling, errOptimalTest
		}
		t := a.Test()
		g := game{t, t.Plan(a.Policy, a.OnCritical)}
		worth, done := known[g]
		if done && o.Progress != nil {
			o.Progress(o.Trials)
		}
		if !done {
			turns := turnSample{exact: exactTurns(t, g.plan)}
			if o.Trials > 0 {
				turns.rolled, err = play.Test(ctx, o, t, g.plan)
			}
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, sampling, err
			}
			// Cells that share dice are not independent, so only the first joins the test.
			if key := uint64(play.TestKey(t)); o.Trials > 0 && !tested[key] {
				tested[key] = true
				sampling.Agreement.add(turns.levels(final))
			}
			worth = turns.worth()
			known[g] = worth
		}
		cells[i] = Cell{
			Attempt: a, Rules: a.Rules.Name, Aura: a.Aura, ML: a.ML,
			Sunsign: unlessEmpty(a.Sunsign.Name), Group: unlessEmpty(a.Group.String()),
			Targets: targetsOf(t), Worth: worth,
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
	fateFaces := levelWays(t.FateEML(0))
	for _, w := range situationWays(t) {
		for fate, faces := range fateFaces {
			turn := t.Turn(w.situation, plan.Choice(w.situation), harn.Level(fate))
			turns = append(turns, play.TurnCount{Turn: turn, Trials: uint64(w.throws * faces)})
		}
	}
	return turns
}

// A turnSample holds a test's turns as enumerated and as rolled.
type turnSample struct{ exact, rolled []play.TurnCount }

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

func (s turnSample) exactMean(highest harn.Level, f func(harn.Turn) int) float64 {
	sum, _, n := sums(countBy(s.exact, highest, f))
	return sum / n
}

func (s turnSample) chanceOf(event func(harn.Turn) bool) Figure {
	f := func(t harn.Turn) int { return harn.OneIf(event(t)) }
	k, _, n := sums(countBy(s.rolled, 1, f))
	return Figure{Exact: s.exactMean(1, f), Simulated: wilson(k, n)}
}

func (s turnSample) meanOf(highest harn.Level, f func(harn.Turn) int) Figure {
	return Figure{Exact: s.exactMean(highest, f), Simulated: histogramMean(countBy(s.rolled, highest, f))}
}

func (s turnSample) levels(of func(harn.Turn) harn.Outcome) (exact []float64, rolled sim.Histogram) {
	level := func(t harn.Turn) int { return int(of(t).Level) }
	throws := countBy(s.exact, harn.CSPlus2, level)
	_, _, all := sums(throws)
	for _, n := range throws {
		exact = append(exact, float64(n)/all)
	}
	return exact, countBy(s.rolled, harn.CSPlus2, level)
}

func (s turnSample) results(of func(harn.Turn) harn.Outcome) Results {
	exact, counts := s.levels(of)
	_, _, trials := sums(counts)
	return Results{
		Levels: named(harn.LevelNames, distribution(exact, counts, int64(trials))),
		Win:    s.chanceOf(func(t harn.Turn) bool { return of(t).Won }),
		Defeat: s.chanceOf(func(t harn.Turn) bool { return of(t).Defeated() }),
		Stars:  s.meanOf(harn.CSPlus2-harn.CF, func(t harn.Turn) int { return of(t).Stars }),
	}
}

func (s turnSample) worth() Worth {
	w := Worth{WithoutFate: s.results(plain), WithFate: s.results(final)}
	w.Gain.Win = s.chanceOf(func(t harn.Turn) bool { return t.Final.Won && !t.Plain.Won })
	w.Gain.Levels = s.meanOf(harn.MostRaise, func(t harn.Turn) int { return t.Raise })
	w.PointsSpent = s.chanceOf(func(t harn.Turn) bool { return t.Lost })
	if w.PointsSpent.Exact > 0 {
		w.WinsPerPoint = new(tidy(w.Gain.Win.Exact / w.PointsSpent.Exact))
	}
	return w
}
