// Package improve ranks what each character could buy, learn or do.
package improve

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Improve].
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
	// FatePoints is the difference over that of one more point for them.
	// It is nil unless its interval, Price, is within a third of it.
	FatePoints *float64         `json:"fate_points"`
	Price      *estimate.Figure `json:"price,omitempty"`
	// Changes make it.
	Changes []model.Change `json:"-"`

	played   *experiment.Case
	quantity experiment.Quantity
	score    float64
	// overPoint is the difference from one more point.
	overPoint estimate.Figure
}

// Helps reports whether a change is for the better by a metric, clear of any noise.
func (c *Change) Helps(m metric.Metric) bool { return c.Difference.Favours(m) }

// The effort of each heat and of the final, in usual runs.
const heatRuns, finalRuns = 0.8, 2.4

// Improve ranks what each character shown could change, by its effect on a metric.
// Simulated changes race in heats, and those that are left are measured on the seed's own dice, which no heat saw.
func Improve(
	ctx context.Context, s experiment.Settings, scenario *model.Scenario, v model.Variant, m metric.Metric,
) (Result, error) {
	r := Result{Name: scenario.Name, Conditions: experiment.ConditionsOf(scenario, v), Metric: m, Changes: []*Change{}}
	e := experiment.New(s)
	written := e.Case(r.Scenario)
	seats := r.Scenario.Seats()
	base := written.Measure(m, seats...)
	for _, who := range r.Scenario.Cast() {
		for _, c := range candidates(r.Scenario, who) {
			c.played = e.Case(r.Scenario.Changed(c.Changes...))
			c.quantity = c.played.Measure(m, seats...).Less(base)
			r.Changes = append(r.Changes, c)
		}
	}
	r.Tried = len(r.Changes)
	if !written.IsExact() {
		if err := r.race(ctx, e, written); err != nil {
			return r, err
		}
	}
	e.Want(base, &r.AsWritten)
	for _, c := range r.Changes {
		e.Want(c.quantity, &c.Difference)
		if point := r.pointFor(c.Who); point != nil {
			e.Want(c.quantity.Less(point.quantity), &c.overPoint)
		}
	}
	if err := e.Run(ctx, finalRuns); err != nil {
		return r, err
	}
	r.Sampling = e.Sampling
	slices.SortStableFunc(r.Changes, func(a, b *Change) int {
		return m.Order(a.Difference.Value(), b.Difference.Value())
	})
	for _, c := range r.Changes {
		c.price(r.pointFor(c.Who), m)
	}
	if len(seats) > 1 && len(r.Changes) > 0 && r.Changes[0].Helps(m) {
		r.WeakLink = &r.Changes[0].Who
	}
	return r, nil
}

func (r *Result) pointFor(who string) *Change {
	for _, c := range r.Changes {
		if c.Who == who && c.Kind == Point {
			return c
		}
	}
	return nil
}

func (c *Change) price(point *Change, m metric.Metric) {
	if point == nil || !point.Helps(m) {
		return
	}
	c.Price = estimate.Quotient(c.Difference, point.Difference, c.overPoint)
	if c.Price != nil && c.Price.Noise() <= math.Abs(c.Price.Value())/3 {
		c.FatePoints = new(c.Price.Value())
	}
}

func (r *Result) race(ctx context.Context, e *experiment.Experiment, written *experiment.Case) error {
	cases := []*experiment.Case{written}
	for _, c := range r.Changes {
		cases = append(cases, c.played)
	}
	if err := e.SettleFor(ctx, 1, written); err != nil {
		return err
	}
	if err := e.Identify(ctx, cases...); err != nil {
		return err
	}
	r.Changes = slices.DeleteFunc(r.Changes, func(c *Change) bool { return c.played.PlaysLike(written) })
	e.Announce(e.Allowance(2*heatRuns + finalRuns))
	for _, slack := range []int{3, 1} {
		if err := r.heat(ctx, e, e.Allowance(heatRuns), slack); err != nil {
			return err
		}
	}
	return nil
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
	racing := slices.DeleteFunc(slices.Clone(r.Changes), func(c *Change) bool {
		return sizes[field{c.Who, c.Kind}] <= slack*Reported[c.Kind]
	})
	var quantities []experiment.Quantity
	for _, c := range racing {
		quantities = append(quantities, c.played.Measure(r.Metric, r.Scenario.Seats()...))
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
