package fairness

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/sim/metric"
)

// A heat is one measuring of some designs.
type heat struct {
	// runs is its effort in each simulated scenario, and draws the number of births that stand for a tenth.
	runs  float64
	draws int
	// keeps is how many designs go on.
	keeps int
}

var (
	heats = []heat{{runs: 3.5, draws: 8, keeps: 12}, {runs: 2, draws: 8, keeps: 4}}
	final = heat{runs: 2, draws: 16}
)

// UsualTargets are those of a search that is given none.
var UsualTargets = []metric.Bound{
	{Metric: metric.Strength, Relation: metric.AtLeast, Limit: 0.95},
	{Metric: metric.Strength, Relation: metric.AtMost, Limit: 1.05},
}

// race drops the poor designs.
// Half of those that it keeps are the best as they stand, and half the best that they might be.
func race(ctx context.Context, studies []*study, designs []*Design, targets []metric.Bound) ([]*Design, error) {
	for _, h := range heats {
		if len(designs) <= h.keeps {
			continue
		}
		if err := measure(ctx, studies, designs, h); err != nil {
			return nil, err
		}
		kept := byMerit(designs, targets, 0)[:h.keeps/2]
		for _, d := range byMerit(designs, targets, 1) {
			if len(kept) < h.keeps && !slices.Contains(kept, d) {
				kept = append(kept, d)
			}
		}
		designs = slices.DeleteFunc(slices.Clone(designs), func(d *Design) bool { return !slices.Contains(kept, d) })
	}
	return designs, nil
}

// rank orders designs as they are reported. One that was dropped is never the best, since its figures are rough.
func rank(designs []*Design, targets []metric.Bound) []*Design {
	var finalists, dropped []*Design
	for _, d := range byMerit(designs, targets, 0) {
		if d.Dropped {
			dropped = append(dropped, d)
		} else {
			finalists = append(finalists, d)
		}
	}
	return append(finalists, dropped...)
}

// byMerit puts first those that come nearest to the targets, and among equals the more even.
// Each figure is given the benefit of some part of its interval.
func byMerit(designs []*Design, targets []metric.Bound, benefit float64) []*Design {
	if targets == nil {
		targets = UsualTargets
	}
	miss := func(d *Design) (sum float64) {
		for _, b := range targets {
			worst := 0.0
			for _, p := range d.Populations {
				f := cmp.Or(p.Of(b.Metric), &estimate.Number{}).Figure
				worst = max(worst, Shortfall(b, f)-float64(benefit*f.Noise()))
			}
			sum += worst
		}
		return sum
	}
	evenness := func(d *Design) float64 {
		f := cmp.Or(d.Evenness, &estimate.Number{}).Figure
		return f.Value() + float64(benefit*f.Noise())
	}
	return slices.SortedStableFunc(slices.Values(designs), func(a, b *Design) int {
		return cmp.Or(cmp.Compare(miss(a), miss(b)), cmp.Compare(evenness(b), evenness(a)))
	})
}

// Shortfall is how far a figure is from meeting a bound, or 0.
func Shortfall(b metric.Bound, f estimate.Figure) float64 {
	if f.Meets(b) {
		return 0
	}
	return math.Abs(f.Value() - b.Limit)
}

// Of returns the evenness or the strength.
func (p *Population) Of(m metric.Metric) *estimate.Number {
	if m == metric.Evenness {
		return p.Evenness
	}
	return p.Strength
}

// judge holds a design to the targets in every scenario.
func (d *Design) judge(targets []metric.Bound) {
	var claims []*experiment.Claim
	for _, b := range targets {
		for _, p := range d.Populations {
			c := &experiment.Claim{Bound: b}
			if len(d.Populations) > 1 {
				c.Scenario = p.Name
			}
			decide(c, p.Of(b.Metric), p.Trials)
			claims = append(claims, c)
		}
	}
	d.Verdict = experiment.VerdictOf(claims)
}
