package d10

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

func lengthChances(c *d10.Cell) []float64 {
	return prose.Collect(c.Lengths, func(f estimate.Figure) float64 { return f.Exact })
}

func criticalBy(c *d10.Cell, rounds int) float64 {
	return c.CriticalBy[min(rounds, len(c.CriticalBy)-1)]
}

// endedBy is the first length by which at least a share of the actions have ended.
func endedBy(c *d10.Cell, share float64) int {
	for length, p := range lengthChances(c) {
		share -= p
		if share <= 1e-12 {
			return length
		}
	}
	return len(c.Lengths) - 1
}

func lengthSection(cells []*d10.Cell) render.Section {
	rounds := prose.Capital(roundWord(cells[0].Action)) + "s"
	c := chart.Chart{
		Name: "length", Title: "How long the " + cells[0].Kind + " lasts", Subtitle: d10Setting(cells),
		X: rounds + " made", Y: "Chance (%)",
	}
	s := render.Section{Heading: "Length"}
	if len(cells) == 1 {
		all := plots.Bins(lengthChances(cells[0]), 20)
		s.Table = barTable(rounds, prose.Collect(all, func(b plots.Bin) string { return b.Label }),
			prose.Collect(all, func(b plots.Bin) float64 { return b.Chance }))
		c.Y = plots.Exactly
		c.Body = plots.Histogram(lengthChances(cells[0]))
		s.Charts = []chart.Chart{c}
		return s
	}
	s.Table = keyedTable(cells, []string{
		"Mean " + roundWord(cells[0].Action) + "s", "10% end by", "Half end by", "90% end by",
	}, func(c *d10.Cell) []string {
		return []string{
			prose.Amount(c.Rolls.Exact), prose.Itoa(endedBy(c, 0.1)), prose.Itoa(endedBy(c, 0.5)),
			prose.Itoa(endedBy(c, 0.9)),
		}
	})
	s.Charts = curvesByLength(c, cells, func(c *d10.Cell, length int) float64 {
		if length >= len(c.Lengths) {
			return 0
		}
		return c.Lengths[length].Exact
	})
	return s
}

// longest is the length past which next to nothing happens in any cell.
func longest(cells []*d10.Cell) int {
	return slices.Max(prose.Collect(cells, func(c *d10.Cell) int { return endedBy(c, 0.9999) }))
}

// curvesByLength draws a chance against the length, unless there are too many cells to tell apart.
func curvesByLength(c chart.Chart, cells []*d10.Cell, of func(*d10.Cell, int) float64) []chart.Chart {
	if len(cells) > 3*chart.MaxSeries {
		return nil
	}
	lengths := prose.Sequence(longest(cells) + 1)[1:]
	var series []chart.Series
	for i, name := range d10Names(cells) {
		values := prose.Collect(lengths, func(n int) float64 { return 100 * of(cells[i], n) })
		series = append(series, chart.Series{Name: cmp.Or(name, cells[i].Criticals), Values: values})
	}
	return plots.WithCurves(c, prose.Collect(lengths, func(n int) float64 { return float64(n) }), series)
}

func criticalSection(cells []*d10.Cell) render.Section {
	first, most := cells[0], longest(cells)
	lengths := slices.DeleteFunc([]int{1, 2, 5, 10, 20, 50, 100, 200, 500}, func(n int) bool { return n >= most })
	lengths = append(lengths[max(0, len(lengths)-5):],
		slices.Max(prose.Collect(cells, func(c *d10.Cell) int { return c.MaxRolls })))
	rounds := roundWord(first.Action) + "s"
	return render.Section{
		Heading: "The chance that a critical ends it, by the " + rounds + " allowed",
		Table: keyedTable(cells, prose.Collect(lengths, prose.Itoa), func(c *d10.Cell) []string {
			return prose.Collect(lengths, func(n int) string { return prose.Percent(criticalBy(c, n)) })
		}),
		Charts: curvesByLength(chart.Chart{
			Name: "criticals", Title: "The chance that a critical ends the " + first.Kind, Subtitle: d10Setting(cells),
			X: prose.Capital(rounds) + " allowed", Y: "Chance (%)",
		}, cells, criticalBy),
	}
}
