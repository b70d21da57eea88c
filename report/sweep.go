package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Sweep is some variants, laid out along the traits that vary.
type Sweep struct {
	All  []experiment.Conditions
	Axes []Axis
	// name begins the charts' subtitles.
	name    string
	Targets []metric.Bound
	// met, if set, says which variants meet the targets.
	met []bool
	// rows and columns are positions in axes, if there are two or more.
	rows, columns int
}

// SweepOf lays some variants out, under the name of their scenario.
func SweepOf(name string, all []experiment.Conditions) Sweep {
	s := Sweep{All: all, Axes: AxesOf(all), name: name}
	if len(s.Axes) < 2 {
		return s
	}
	size := func(i int) int {
		if s.Axes[i].Name == "rules" { // Rule sets make panels, wherever two other things vary.
			return 0
		}
		return len(s.Axes[i].labels)
	}
	two := slices.SortedStableFunc(slices.Values(prose.Sequence(len(s.Axes))),
		func(a, b int) int { return size(b) - size(a) })[:2]
	across := func(i int) int {
		return slices.Index([]bool{
			s.Axes[i].Name == "ml", s.Axes[i].Name == "aura", s.Axes[i].Numbers() != nil, true,
		}, true)
	}
	slices.SortStableFunc(two, func(a, b int) int { return across(b) - across(a) })
	s.rows = two[0]
	s.columns = two[1]
	return s
}

func (s Sweep) subtitle(among []int, unsaid ...Axis) string {
	return render.Printable(s.name + ". " +
		Setting(prose.Collect(among, func(i int) experiment.Conditions { return s.All[i] }), unsaid...) + ".")
}

// A panel is the variants of one grid, by row and column; -1 stands for none.
type panel struct {
	name  string
	among []int
	cells [][]int
}

func (s Sweep) panels() []panel {
	rows, columns := s.Axes[s.rows], s.Axes[s.columns]
	var others []Axis
	for i, a := range s.Axes {
		if i != s.rows && i != s.columns {
			others = append(others, a)
		}
	}
	var groups prose.Grouping[int]
	for i, c := range s.All {
		groups.Add(Mentions(c, others), i)
	}
	return prose.Collect(groups.Keys, func(name string) panel {
		p := panel{
			name, groups.Values[name], prose.Collect(rows.labels, func(string) []int {
				return slices.Repeat([]int{-1}, len(columns.labels))
			}),
		}
		for _, i := range p.among {
			p.cells[slices.Index(rows.labels, rows.Of(s.All[i]))][slices.Index(columns.labels,
				columns.Of(s.All[i]))] = i
		}
		return p
	})
}

// Grids shows a figure of each variant as tables and heat maps that share a scale.
func (s Sweep) Grids(m Measured, figures []estimate.Figure) (sections []render.Section) {
	rows := s.Axes[s.rows]
	columns := s.Axes[s.columns]
	scale := plots.BoundsOf(prose.Collect(figures, m.Plotted))
	decimals, within := 2, ""
	if m.unit() != "" {
		decimals = 1
	}
	if !figures[0].HasExact() {
		decimals, within = plusOrMinus(m.scale()*slices.Max(prose.Collect(figures, estimate.Figure.Noise)), decimals)
		within = "Each is within" + within + "."
	}
	title := fmt.Sprintf("%s, by %s and %s", m.Title(), AxisWord(rows), AxisWord(columns))
	for _, p := range s.panels() {
		heat := chart.HeatMap{
			Rows: prose.Collect(rows.labels, render.Printable), Columns: prose.Collect(columns.labels,
				render.Printable), Unit: m.Label(), Lowest: scale.Lowest, Highest: scale.Highest,
		}
		for _, row := range p.cells {
			values, texts := make([]float64, len(row)), make([]string, len(row))
			for c, i := range row {
				values[c] = math.NaN()
				texts[c] = prose.None
				if i >= 0 {
					values[c] = m.Plotted(figures[i])
					texts[c] = prose.Either(s.met != nil && s.met[i], "*", "") + prose.Either(m.unit() == "%",
						prose.PercentNumber(values[c], decimals), prose.Fixed(values[c], decimals))
				}
			}
			heat.Values = append(heat.Values, values)
			heat.Texts = append(heat.Texts, texts)
		}
		header, cells := heat.Numbers(columns.Title, rows.Title)
		legend := strings.TrimSpace(within +
			prose.Either(s.met != nil, " A star marks those that meet the targets.", ""))
		sections = append(sections, render.Section{
			Heading: strings.TrimSuffix(title+" ("+prose.Phrase(m.unit(), p.name)+")", " ()"), Reading: legend,
			Table: render.Table{Header: header, Rows: cells, Words: 1},
			Charts: []chart.Chart{{
				Name:     fmt.Sprint(m.Metric, " ", m.Who, " by ", rows.Name, " and ", columns.Name, " ", p.name),
				Title:    render.Printable(title),
				Subtitle: strings.TrimSpace(s.subtitle(p.among, rows, columns) + " " + legend),
				X:        render.Printable(columns.Title), Y: render.Printable(rows.Title), Body: heat,
			}},
		})
	}
	return sections
}

// AxisWord names an axis in a sentence.
func AxisWord(a Axis) string {
	if slices.Contains([]string{"rules", "policy", "sunsign", "points"}, a.Name) {
		return strings.ToLower(a.Title)
	}
	return a.Title
}

// A SweepColumn has a figure for each variant.
type SweepColumn struct {
	Name    string
	Figures []estimate.Figure
}

// LineCharts shows some columns over the one axis: as curves if it is of numbers, and otherwise as bars.
func (s Sweep) LineCharts(m Measured, columns ...SweepColumn) (charts []chart.Chart) {
	a := s.Axes[0]
	c := chart.Chart{
		Name: "sweep " + m.String() + " " + m.Who, Title: render.Printable(m.Title() + ", by " + AxisWord(a)),
		Subtitle: s.subtitle(prose.Sequence(len(s.All)), a),
		X:        render.Printable(a.Title), Y: render.Printable(m.Label()),
	}
	series := prose.Collect(columns, func(c SweepColumn) chart.Series { return m.Series(c.Name, c.Figures) })
	if x := a.Numbers(); len(x) == len(s.All) {
		return plots.WithCurves(c, x, series, m.TargetLevels(s.Targets)...)
	}
	c.X, c.Y = c.Y, c.X
	for some := range slices.Chunk(prose.Sequence(len(s.All)), barsPerChart) {
		c.Body = chart.Bars{
			Labels: prose.Collect(some, func(i int) string { return render.Printable(a.Of(s.All[i])) }), Sideways: true,
			Series: prose.Collect(series[:min(len(series), chart.MaxSeries)], func(one chart.Series) chart.Series {
				return chart.Series{Name: one.Name, Values: one.Values[some[0]:][:len(some)]}
			}),
		}
		charts = append(charts, c)
	}
	return charts
}

const barsPerChart = 40

// Arrange puts the lists where a view asks for them, and names the skill whose ML is swept.
func (s *Sweep) Arrange(rows, columns, skill string) {
	place := func(name string, here, there *int) {
		if i := slices.IndexFunc(s.Axes, func(a Axis) bool { return names.Keyword(a.Name) == name }); i >= 0 {
			if i == *there {
				*there = *here
			}
			*here = i
		}
	}
	place(rows, &s.rows, &s.columns)
	place(columns, &s.columns, &s.rows)
	for i, a := range s.Axes {
		if a.Name == "ml" {
			s.Axes[i].Title = skill + " ML"
			s.Axes[i].prefix = skill + " "
		}
	}
}

// AddCurves draws each grid's rows as lines too, where they are few and its columns are numbers.
func (s Sweep) AddCurves(sections []render.Section, m Measured, figures []estimate.Figure) {
	const mostLines = 8
	rows := s.Axes[s.rows]
	x := s.Axes[s.columns].Numbers()
	for i, p := range s.panels() {
		if x == nil || len(rows.labels) > mostLines || len(p.among) < len(x)*len(rows.labels) {
			continue
		}
		c := sections[i].Charts[0]
		c.Name += " curves"
		c.Subtitle = s.subtitle(p.among, rows, s.Axes[s.columns])
		c.Y = m.Label()
		sections[i].Charts = append(sections[i].Charts,
			plots.WithCurves(c, x, prose.Collect(p.cells, func(row []int) chart.Series {
				return m.Series(rows.mention(s.All[row[0]]),
					prose.Collect(row, func(i int) estimate.Figure { return figures[i] }))
			}))...)
	}
}
