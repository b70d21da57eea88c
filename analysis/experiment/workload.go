package experiment

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A Workload adds up what a job will cost, so that it can be refused at once.
type Workload struct {
	limits      Limits
	work, Tests int64
	lines       int
}

// Admit counts in a campaign that is to be solved over a space.
func (w *Workload) Admit(c *harn.Campaign, space *harn.Space) error {
	steps := int64(c.Effort())
	work := int64(space.Size()) * steps
	if work > w.limits.CharacterWork {
		return fault.PastLimit.New("%s has %d states (%d amounts of Fate Points × %d of rune pools × %d of runecasting bonus) over %d steps, past the limit of %.0g states × steps per character", c.Name, space.Size(), space.MaxPoints+1, len(space.PoolStates), len(space.Bonuses), steps, float64(w.limits.CharacterWork)).
			Fix("use fewer game sessions, steps, points or pools")
	}
	w.work, w.Tests, w.lines = w.work+work, w.Tests+steps, w.lines+c.Effort()/c.Sessions
	if limit := w.limits.Lines; limit > 0 && w.lines > limit {
		return fault.PastLimit.New("one game session passes the limit of %d steps over all characters and variants", limit).
			Fix("use fewer of them")
	}
	if w.work > w.limits.RunWork {
		return fault.PastLimit.New("this job passes the limit of %.0g states × steps per run", float64(w.limits.RunWork)).
			Fix("use fewer variants, characters, game sessions, points or pools")
	}
	return nil
}

// AdmitAll counts in every character of a scenario.
func (w *Workload) AdmitAll(s *model.Scenario) error {
	if err := s.Check(); err != nil {
		return err
	}
	for _, character := range s.Characters {
		c := compile.Campaign(s, character)
		if err := w.Admit(c, c.Space()); err != nil {
			return err
		}
	}
	return nil
}

// ModelOf is the exact model of one character in a solvable scenario.
func ModelOf(s *model.Scenario, character model.Character) *exact.Model {
	c := compile.Campaign(s, character)
	return exact.NewModel(c, c.Space())
}

// Members readies a scenario's characters for [play.Party], solving for those who play optimally.
func Members(ctx context.Context, s *model.Scenario) ([]play.Member, error) {
	members := make([]play.Member, len(s.Characters))
	for i, character := range s.Characters {
		m := ModelOf(s, character)
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
	}
	return members, ctx.Err()
}

// NewWorkload begins one.
func NewWorkload(s Settings) *Workload { return &Workload{limits: s.Bounds()} }

// Allows reports whether the job could be done so many times over.
func (w *Workload) Allows(times int) bool { return w.work*int64(times) <= w.limits.RunWork }

// Exactly is every character's exact outlook, by seat.
type Exactly []exact.Outlook

// SolveExactly solves a scenario that has been admitted, and simulates nothing.
func SolveExactly(ctx context.Context, s Settings, scenario *model.Scenario) (Exactly, error) {
	outlooks := make(Exactly, len(scenario.Characters))
	return outlooks, s.Each(ctx, len(outlooks), func(i int) { outlooks[i] = ModelOf(scenario, scenario.Characters[i]).Solve(ctx) })
}

// Measure is a metric of the party, or of some characters: the mean of their chances, or the sum of their amounts.
func (e Exactly) Measure(m metric.Metric, seats ...int) (f estimate.Figure) {
	if m == metric.AnyoneRanDry {
		return estimate.Figure{Exact: anyoneDry(e)}
	}
	for _, seat := range seats {
		f.Exact, f.Gross = f.Exact+e[seat].Of(m).Exact, f.Gross+e[seat].Of(m).Gross
	}
	if m.Is(metric.Chance) {
		f.Exact /= float64(len(seats))
	}
	f.Exact = estimate.Tidy(f.Exact)
	return f
}

// MeasureExactly gives a metric, over the characters shown, in each of some solvable scenarios.
func MeasureExactly(ctx context.Context, s Settings, m metric.Metric, all []*model.Scenario) ([]estimate.Figure, error) {
	load, figures := NewWorkload(s), make([]estimate.Figure, len(all))
	for _, one := range all {
		if err := load.AdmitAll(one); err != nil {
			return nil, err
		}
	}
	return figures, s.Each(ctx, len(all), func(i int) {
		if solved, err := SolveExactly(ctx, Settings{Workers: 1}, all[i]); err == nil {
			figures[i] = solved.Measure(m, all[i].Seats()...)
		}
	})
}
