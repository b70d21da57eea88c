package improve

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// Result are the answer of [Improve].
type Result struct {
	experiment.Sampling
	Name string `json:"name"`
	experiment.Conditions
	Metric    metric.Metric   `json:"metric"`
	AsWritten estimate.Figure `json:"as_written"`
	// Changes are the best first. Tried counts those that were dropped early too.
	Changes []*Change `json:"changes"`
	Tried   int       `json:"changes_tried"`
	// WeakLink is the character who can be helped most, among several.
	WeakLink *string `json:"weak_link"`
}

// A Change is one thing that a character could buy, learn or do.
type Change struct {
	Who string `json:"who"`
	// Set is the argument of --set that makes it.
	Set        string          `json:"set"`
	Kind       Kind            `json:"kind"`
	What       string          `json:"what"`
	Difference estimate.Figure `json:"difference"`
	// FatePoints is the difference over that of one more point for them. It is nil if that point does nothing measurable.
	FatePoints *float64 `json:"fate_points"`
	// Edits make it. Each gives its key's final value.
	Edits []model.Edit `json:"-"`

	scenario *model.Scenario
	quantity experiment.Quantity
	score    float64
}

// Helps reports whether a change is for the better by a metric, clear of any noise.
func (c *Change) Helps(m metric.Metric) bool { return c.Difference.Favours(m) }

// Improve ranks what each character shown could change, by its effect on a metric.
func Improve(ctx context.Context, s experiment.Settings, scenario *model.Scenario, v model.Variant, m metric.Metric) (r Result, err error) {
	r = Result{Sampling: experiment.Sampling{Seed: s.Seed}, Name: scenario.Name, Conditions: experiment.ConditionsOf(scenario, v), Metric: m, Changes: []*Change{}}
	for _, c := range r.Scenario.Cast() {
		for _, change := range candidates(r.Scenario, c) {
			// What the file would refuse, such as a point past the limit, is no candidate.
			if edited, err := v.Edited(scenario, change.Edits...); err == nil && ctx.Err() == nil {
				change.scenario, r.Changes = scenario.With(edited), append(r.Changes, change)
			}
		}
	}
	if r.Tried = len(r.Changes); r.Scenario.Solvable() {
		err = r.solve(ctx, s)
	} else {
		err = r.simulate(ctx, s)
	}
	if err != nil {
		return r, err
	}
	slices.SortStableFunc(r.Changes, func(a, b *Change) int { return m.Order(a.Difference.Value(), b.Difference.Value()) })
	r.price()
	if len(r.Scenario.Cast()) > 1 && len(r.Changes) > 0 && r.Changes[0].Helps(r.Metric) {
		r.WeakLink = &r.Changes[0].Who
	}
	return r, nil
}

func (r *Result) solve(ctx context.Context, s experiment.Settings) error {
	all := []*model.Scenario{r.Scenario}
	for _, c := range r.Changes {
		all = append(all, c.scenario)
	}
	figures, err := experiment.MeasureExactly(ctx, s, r.Metric, all)
	for i := 0; err == nil && i < len(r.Changes); i++ {
		r.Changes[i].Difference.Exact = estimate.Tidy(estimate.Difference(figures[1+i].Exact, figures[0].Exact))
	}
	if err == nil {
		r.AsWritten = figures[0]
	}
	return err
}

// simulate races the changes of each kind in heats, and measures those that are left on the seed's own dice, which no heat saw.
func (r *Result) simulate(ctx context.Context, s experiment.Settings) error {
	const heatRuns, finalRuns = 0.8, 2.4
	e, seats := experiment.New(s), r.Scenario.Seats()
	written := e.Case(r.Scenario)
	base := written.Measure(r.Metric, seats...)
	r.Changes = slices.DeleteFunc(r.Changes, func(c *Change) bool {
		changed := e.Case(c.scenario)
		c.quantity = changed.Measure(r.Metric, seats...).Less(base)
		return changed.PlaysLike(written)
	})
	if err := e.SettleFor(ctx, 1, written); err != nil {
		return err
	}
	e.Announce(e.Allowance(2*heatRuns + finalRuns))
	for _, slack := range []int{3, 1} {
		if err := r.heat(ctx, e, e.Allowance(heatRuns), slack); err != nil {
			return err
		}
	}
	e.Want(base, &r.AsWritten)
	for _, c := range r.Changes {
		e.Want(c.quantity, &c.Difference)
	}
	err := e.Run(ctx, finalRuns)
	r.Sampling = e.Sampling
	return err
}

// heat keeps, of each character's changes of each kind, some times as many as are reported.
func (r *Result) heat(ctx context.Context, e *experiment.Experiment, effort int64, slack int) error {
	type field struct {
		who  string
		kind Kind
	}
	sizes := map[field]int{}
	for _, c := range r.Changes {
		sizes[field{c.Who, c.Kind}]++
	}
	racing := slices.DeleteFunc(slices.Clone(r.Changes), func(c *Change) bool { return sizes[field{c.Who, c.Kind}] <= slack*Reported[c.Kind] })
	var quantities []experiment.Quantity
	for _, c := range racing {
		quantities = append(quantities, c.quantity)
	}
	figures, err := e.Try(ctx, effort, quantities...)
	for i := 0; err == nil && i < len(racing); i++ {
		racing[i].score = figures[i].Estimate
	}
	slices.SortStableFunc(r.Changes, func(a, b *Change) int { return r.Metric.Order(a.score, b.score) })
	clear(sizes)
	r.Changes = slices.DeleteFunc(r.Changes, func(c *Change) bool {
		sizes[field{c.Who, c.Kind}]++
		return sizes[field{c.Who, c.Kind}] > slack*Reported[c.Kind]
	})
	return err
}

func (r *Result) price() {
	for _, point := range r.Changes {
		// A price is no surer than the point's own worth, so that must be known to within half.
		known := point.Difference.HasExact() || point.Difference.Clears(0, 2)
		for _, c := range r.Changes {
			if point.Kind == Point && point.Helps(r.Metric) && known && c.Who == point.Who {
				c.FatePoints = new(estimate.Tidy(c.Difference.Value() / point.Difference.Value()))
			}
		}
	}
}
