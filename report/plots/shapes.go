// Package plots has the shapes of chart that several reports draw.
package plots

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
)

// A Bin is a run of whole numbers, and their chance.
type Bin struct {
	Label           string
	Chance, atLeast float64
}

// Bins groups a distribution into at most so many, leaving out its faintest tails.
func Bins(chances []float64, most int) []Bin {
	const faint = 5e-5
	first, last, below := 0, len(chances)-1, 0.0
	for ; first < last && below+chances[first] < faint; first++ {
		below += chances[first]
	}
	for above := 0.0; last > first && above+chances[last] < faint; last-- {
		above += chances[last]
	}
	size := (last - first + most) / most
	var all []Bin
	for from := first; from <= last; from += size {
		to := min(from+size, len(chances)) - 1
		b := Bin{Label: prose.Itoa(from), atLeast: floats.Sum(chances[from:])}
		if to > from {
			b.Label += "–" + prose.Itoa(to)
		}
		for _, p := range chances[from : to+1] {
			b.Chance += p
		}
		b.atLeast = min(b.atLeast, estimate.NearlyCertain)
		if floats.Sum(chances[:from]) == 0 {
			b.atLeast = 1
		}
		all = append(all, b)
	}
	return all
}

// The names of a histogram's two series.
const (
	Exactly = "Just so many (%)"
	atLeast = "At least so many (%)"
)

// Histogram shows the chance of each count, and of at least so many.
func Histogram(chances []float64) chart.Bars {
	all := Bins(chances, 60)
	return chart.Bars{
		Labels: prose.Collect(all, func(b Bin) string { return b.Label }),
		Series: []chart.Series{
			{Name: Exactly, Values: prose.Collect(all, func(b Bin) float64 { return 100 * b.Chance })},
		},
		Line: chart.Series{Name: atLeast, Values: prose.Collect(all, func(b Bin) float64 { return 100 * b.atLeast })},
	}
}

// WithCurves makes as many charts of a kind as it takes to tell the series apart.
func WithCurves(c chart.Chart, x []float64, series []chart.Series, levels ...chart.Level) []chart.Chart {
	var charts []chart.Chart
	scale := BoundsOf(slices.Concat(prose.Collect(series, func(s chart.Series) []float64 { return s.Values })...))
	for some := range slices.Chunk(series, chart.MaxSeries) {
		c.Body = chart.Curves{X: x, Series: some, Levels: levels, Lowest: scale.Lowest, Highest: scale.Highest}
		charts = append(charts, c)
	}
	return charts
}

// Bounds are the ends of a scale.
type Bounds struct{ Lowest, Highest float64 }

// BoundsOf gives the least and the greatest of some values.
func BoundsOf(values []float64) Bounds {
	values = slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	if len(values) == 0 {
		return Bounds{}
	}
	return Bounds{slices.Min(values), slices.Max(values)}
}
