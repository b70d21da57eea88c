package report

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
)

const stepsPerChart = 20

func characterCharts(r analysis.RunResult, c *analysis.CharacterOutcome) []chart.Chart {
	name, subtitle := render.Printable(c.Name), render.Printable(r.Name+". "+setting([]analysis.Conditions{r.Conditions}))
	var charts []chart.Chart
	for steps := range slices.Chunk(c.Steps, stepsPerChart) {
		charts = append(charts, chart.Chart{
			Name: "steps " + name, Title: name + ": the odds at each step", Subtitle: subtitle, X: "Chance to win (%)", Y: "Step",
			Body: chart.Bars{
				Labels: collect(steps, func(s exact.StepOdds) string { return render.Printable(fmt.Sprint(s.Step, ". ", s.Label)) }),
				Series: []chart.Series{
					{Name: "Without Fate", Values: collect(steps, func(s exact.StepOdds) float64 { return 100 * s.WinWithoutFate })},
					{Name: "With Fate", Values: collect(steps, func(s exact.StepOdds) float64 { return 100 * s.Win })},
				},
				Sideways: true,
			},
		})
	}

	points, curves := timeline(name, subtitle, r.Sessions, c.Timeline)
	curves.Series, curves.BandName = []chart.Series{meanPoints("Mean", c.Timeline)}, "10th to 90th percentile"
	curves.Low = collect(c.Timeline, func(m exact.Moment) float64 { return float64(m.Low) })
	curves.High = collect(c.Timeline, func(m exact.Moment) float64 { return float64(m.High) })
	points.Body = curves
	charts = append(charts, points)

	if r.Trials > 0 {
		shares := collect(c.WinsHistogram, func(trials uint64) float64 { return float64(trials) / float64(r.Trials) })
		charts = append(charts, chart.Chart{
			Name: "wins " + name, Title: name + ": tests won", Subtitle: subtitle + ", " + count(r.Trials, "trial"),
			X: "Tests won", Y: exactly, Body: histogram(shares),
		})
	}
	return charts
}

// timeline starts a chart of points over time: in steps, or in game sessions if there are several.
func timeline(name, subtitle string, sessions int, moments []exact.Moment) (chart.Chart, chart.Curves) {
	c := chart.Chart{Name: "points " + name, Title: name + ": Fate Points over time", Subtitle: subtitle, Y: "Personal Fate Points held"}
	scale := 1.0
	c.X = "Steps taken (the last is the end of the game session)"
	if sessions > 1 {
		scale, c.X = float64(sessions)/float64(moments[len(moments)-1].Moves), "Game sessions played"
	}
	if len(moments) <= sessions+1 {
		c.Title += ", between game sessions"
	}
	return c, chart.Curves{X: collect(moments, func(m exact.Moment) float64 { return scale * float64(m.Moves) })}
}

func meanPoints(name string, moments []exact.Moment) chart.Series {
	return chart.Series{Name: name, Values: collect(moments, func(m exact.Moment) float64 { return m.Mean })}
}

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
