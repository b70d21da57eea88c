package compare

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

// A layout shows a measure over two dimensions, in a panel for every combination of the others.
type layout struct {
	compare.Grid
	rows, columns compare.Dimension
	measure       *Measure
}

func (l layout) sections() []render.Section {
	// With rules changing fastest, the editions of one panel stand side by side.
	panels := slices.DeleteFunc(varying(l.Grid), func(d compare.Dimension) bool {
		return d == l.rows || d == l.columns
	})
	scale := plots.BoundsOf(prose.Collect(l.Cells, func(c odds.Cell) float64 { return l.measure.of(&c) }))
	var sections []render.Section
	var editions []chart.Chart
	for _, at := range l.Positions(panels...) {
		s := l.panel(at, panels, scale)
		if !slices.Contains(panels, compare.ByRules) {
			sections = append(sections, s)
			continue
		}
		for _, c := range s.Charts {
			c.Title += ": " + render.Printable(l.At(at).Rules.Name)
			editions = append(editions, c)
		}
		s.Charts = nil
		sections = append(sections, s)
		if nth := at[compare.ByRules]; nth == len(l.Rules)-1 {
			sideBySide := render.Section{Heading: l.title() + ", rule sets side by side", Charts: byKind(editions)}
			sections = slices.Insert(sections, len(sections)-len(l.Rules), sideBySide)
			editions = nil
			for at[compare.ByRules] = 1; at[compare.ByRules] <= nth; at[compare.ByRules]++ {
				sections = append(sections, l.differencePanel(at, panels))
			}
		}
	}
	return sections
}

// byKind puts the heat maps before the curves.
func byKind(charts []chart.Chart) []chart.Chart {
	isCurves := func(c chart.Chart) int {
		if _, is := c.Body.(chart.Curves); is {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(charts, func(a, b chart.Chart) int { return isCurves(a) - isCurves(b) })
	return charts
}

func (l layout) values(at compare.Position) [][]float64 {
	var values [][]float64
	for at[l.rows] = range l.Sizes()[l.rows] {
		values = append(values, prose.Collect(along(l.Grid, at, l.columns), l.measure.of))
	}
	return values
}

func (l layout) title() string {
	return fmt.Sprintf("%s by %s and %s", l.measure.Title, dimensionWords[l.rows], dimensionWords[l.columns])
}

// draw makes a section's table and heat map from the same texts.
func (l layout) draw(heat chart.HeatMap, write func(float64) string, name, title, subtitle string) render.Section {
	heat.Rows = labels(l.Grid, l.rows)
	heat.Columns = labels(l.Grid, l.columns)
	heat.Unit = l.measure.unit
	for _, row := range heat.Values {
		heat.Texts = append(heat.Texts, prose.Collect(row, write))
	}
	header, rows := heat.Numbers(dimensionHeaders[l.columns], dimensionHeaders[l.rows])
	header[0] = strings.ReplaceAll(header[0], " ", "")
	return render.Section{
		Table: render.Table{Header: header, Rows: rows, Words: 1},
		Charts: []chart.Chart{{
			Name: fmt.Sprint(l.measure.Name, " by ", compare.DimensionNames[l.rows], " and ",
				compare.DimensionNames[l.columns], " ", name),
			Title: render.Printable(title), Subtitle: render.Printable(subtitle), X: dimensionAxes[l.columns],
			Y: dimensionAxes[l.rows], Body: heat,
		}},
	}
}

// held names the values that a panel holds still and that the document's setting may not.
func (l layout) held(at compare.Position, panels []compare.Dimension) string {
	return where(l.At(at), slices.DeleteFunc(slices.Clone(report.SpokenOrder), func(d compare.Dimension) bool {
		return d == l.rows || d == l.columns || !slices.Contains(panels, d) && d != compare.ByAura && d != compare.ByML
	}))
}

func (l layout) panel(at compare.Position, panels []compare.Dimension, scale plots.Bounds) render.Section {
	values := l.values(at)
	setting := report.DescribeAttempt(l.At(at), l.rows, l.columns)
	s := l.draw(chart.HeatMap{Values: values, Lowest: scale.Lowest, Highest: scale.Highest}, l.measure.write,
		where(l.At(at), panels), l.title(), setting)
	s.Heading = l.title() + " (" + prose.Phrase(l.measure.unit, l.held(at, panels)) + ")"
	cells := l.Positions(l.rows, l.columns)
	for i := range cells {
		for _, d := range panels {
			cells[i][d] = at[d]
		}
	}
	s.Reading = extremes(l.Grid, l.measure, cells, []compare.Dimension{l.rows, l.columns})

	if x := positions(l.Grid, l.columns); x != nil {
		curves := chart.Curves{X: x, Lowest: scale.Lowest, Highest: scale.Highest}
		c := s.Charts[0]
		every := (len(values) + chart.MaxSeries - 1) / chart.MaxSeries
		for row, cell := range along(l.Grid, at, l.rows) {
			if row%every == 0 {
				curves.Series = append(curves.Series, chart.Series{
					Name: render.Printable(report.Mention(cell.Attempt, l.rows)), Values: values[row],
				})
			}
		}
		if every > 1 {
			c.Subtitle += fmt.Sprintf("; one line in every %d is drawn", every)
		}
		c.Name += " curves"
		c.Y = l.measure.label()
		c.Body = curves
		s.Charts = append(s.Charts, c)
	}
	return s
}

// differencePanel shows a rule set less the first.
func (l layout) differencePanel(at compare.Position, panels []compare.Dimension) render.Section {
	name, first := l.Rules[at[compare.ByRules]].Name, at
	first[compare.ByRules] = 0
	values, base := l.values(at), l.values(first)
	oneSided := 0
	for r, row := range values {
		for c := range row {
			if math.IsNaN(row[c]) != math.IsNaN(base[r][c]) {
				oneSided++
			}
			row[c] -= base[r][c]
		}
	}
	scale := plots.BoundsOf(slices.Concat(values...))
	others := panels[:len(panels)-1]
	title := fmt.Sprintf("%s: %s less %s", l.measure.Title, name, l.Rules[0].Name)
	s := l.draw(chart.HeatMap{Values: values, Lowest: scale.Lowest, Highest: scale.Highest, Diverging: true},
		func(x float64) string { return prose.Signed(x, l.measure.decimals) },
		prose.Phrase(where(l.At(at), panels), "difference"), title, report.DescribeAttempt(l.At(at), l.rows, l.columns,
			compare.ByRules))
	s.Heading = title + " (" + prose.Phrase(l.measure.unit, l.held(at, others)) + ")"
	s.Reading = fmt.Sprintf("The difference runs from %s to %s.", prose.Signed(scale.Lowest, l.measure.decimals),
		prose.Signed(scale.Highest, l.measure.decimals))
	switch bothValued := slices.ContainsFunc(slices.Concat(values...),
		func(x float64) bool { return !math.IsNaN(x) }); {
	case !bothValued && oneSided > 0:
		s.Reading = "Only one of the two rule sets has a value here, so they cannot be compared."
		s.Table = render.Table{}
		s.Charts = nil
	case !bothValued:
		s.Reading = "Neither rule set has a value here."
		s.Table = render.Table{}
		s.Charts = nil
	case oneSided > 0:
		s.Reading += fmt.Sprintf(" In %s, only one of the two has a value.", prose.Count(int64(oneSided), "cell"))
	case max(-scale.Lowest, scale.Highest) < 1e-9:
		s.Reading = "The two rule sets do not differ here."
		s.Table = render.Table{}
		s.Charts = nil
	}
	return s
}

// extremes says in a sentence where a measure is highest and lowest.
func extremes(g compare.Grid, m *Measure, cells []compare.Position, dimensions []compare.Dimension) string {
	values := prose.Collect(cells, func(at compare.Position) float64 { return m.of(g.Cell(at)) })
	b := plots.BoundsOf(values)
	tell := func(x float64) string {
		first := slices.Index(values, x)
		place := where(g.At(cells[first]), dimensions)
		if slices.Contains(values[first+1:], x) {
			place = "such as " + place
		}
		return m.write(x) + " (" + place + ")"
	}
	switch {
	case !slices.Contains(values, b.Lowest):
		return m.label() + " has no value here, since no Fate Roll costs a point or can be made."
	case b.Lowest == b.Highest:
		return fmt.Sprintf("%s is %s throughout.", m.label(), m.write(b.Lowest))
	case m == winGained:
		return fmt.Sprintf("Fate adds from %s to %s.",
			tell(b.Lowest), strings.Replace(tell(b.Highest), " (", " "+m.unit+" (", 1))
	default:
		return fmt.Sprintf("%s runs from %s to %s.", m.label(), tell(b.Lowest), tell(b.Highest))
	}
}
