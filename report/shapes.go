package report

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
)

// A bin is a run of whole numbers, and their chance.
type bin struct {
	label           string
	chance, atLeast float64
}

// bins groups a distribution into at most so many, leaving out its faintest tails.
func bins(chances []float64, most int) []bin {
	const faint = 5e-5
	first, last, below := 0, len(chances)-1, 0.0
	for ; first < last && below+chances[first] < faint; first++ {
		below += chances[first]
	}
	for above := 0.0; last > first && above+chances[last] < faint; last-- {
		above += chances[last]
	}
	size := (last - first + most) / most
	var all []bin
	for from := first; from <= last; from += size {
		to := min(from+size, len(chances)) - 1
		b := bin{label: itoa(from), atLeast: floats.Sum(chances[from:])}
		if to > from {
			b.label += "–" + itoa(to)
		}
		for _, p := range chances[from : to+1] {
			b.chance += p
		}
		if b.atLeast = min(b.atLeast, estimate.NearlyCertain); floats.Sum(chances[:from]) == 0 {
			b.atLeast = 1
		}
		all = append(all, b)
	}
	return all
}

const (
	exactly = "Just so many (%)"
	atLeast = "At least so many (%)"
)

func histogram(chances []float64) chart.Bars {
	all := bins(chances, 60)
	return chart.Bars{
		Labels: collect(all, func(b bin) string { return b.label }),
		Series: []chart.Series{{Name: exactly, Values: collect(all, func(b bin) float64 { return 100 * b.chance })}},
		Line:   chart.Series{Name: atLeast, Values: collect(all, func(b bin) float64 { return 100 * b.atLeast })},
	}
}

// withCurves makes as many charts of a kind as it takes to tell the series apart.
func withCurves(c chart.Chart, x []float64, series []chart.Series, levels ...chart.Level) []chart.Chart {
	var charts []chart.Chart
	scale := boundsOf(slices.Concat(collect(series, func(s chart.Series) []float64 { return s.Values })...))
	for some := range slices.Chunk(series, chart.MaxSeries) {
		c.Body = chart.Curves{X: x, Series: some, Levels: levels, Lowest: scale.lowest, Highest: scale.highest}
		charts = append(charts, c)
	}
	return charts
}

type bounds struct{ lowest, highest float64 }

func boundsOf(values []float64) bounds {
	values = slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	if len(values) == 0 {
		return bounds{}
	}
	return bounds{slices.Min(values), slices.Max(values)}
}
