package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// A sweep is some variants, laid out along the traits that vary.
type sweep struct {
	all  []analysis.Conditions
	axes []axis
	// name begins the charts' subtitles.
	name    string
	targets []metric.Bound
	// met, if set, says which variants meet the targets.
	met []bool
	// rows and columns are positions in axes, if there are two or more.
	rows, columns int
}

func sweepOf(name string, all []analysis.Conditions) sweep {
	s := sweep{all: all, axes: axesOf(all), name: name}
	if len(s.axes) < 2 {
		return s
	}
	size := func(i int) int {
		if s.axes[i].name == "rules" { // Rule sets make panels, wherever two other things vary.
			return 0
		}
		return len(s.axes[i].labels)
	}
	two := slices.SortedStableFunc(slices.Values(prose.Sequence(len(s.axes))), func(a, b int) int { return size(b) - size(a) })[:2]
	across := func(i int) int {
		return slices.Index([]bool{s.axes[i].name == "ml", s.axes[i].name == "aura", s.axes[i].numbers() != nil, true}, true)
	}
	slices.SortStableFunc(two, func(a, b int) int { return across(b) - across(a) })
	s.rows, s.columns = two[0], two[1]
	return s
}

func (s sweep) subtitle(among []int, unsaid ...axis) string {
	return render.Printable(s.name + ". " + setting(prose.Collect(among, func(i int) analysis.Conditions { return s.all[i] }), unsaid...) + ".")
}

// A panel is the variants of one grid, by row and column; -1 stands for none.
type panel struct {
	name  string
	among []int
	cells [][]int
}

func (s sweep) panels() []panel {
	rows, columns := s.axes[s.rows], s.axes[s.columns]
	var others []axis
	for i, a := range s.axes {
		if i != s.rows && i != s.columns {
			others = append(others, a)
		}
	}
	var groups prose.Grouping[int]
	for i, c := range s.all {
		groups.Add(mentions(c, others), i)
	}
	return prose.Collect(groups.Keys, func(name string) panel {
		p := panel{name, groups.Values[name], prose.Collect(rows.labels, func(string) []int { return slices.Repeat([]int{-1}, len(columns.labels)) })}
		for _, i := range p.among {
			p.cells[slices.Index(rows.labels, rows.of(s.all[i]))][slices.Index(columns.labels, columns.of(s.all[i]))] = i
		}
		return p
	})
}

// grids shows a figure of each variant as tables and heat maps that share a scale.
func (s sweep) grids(m measured, figures []estimate.Figure) (sections []render.Section) {
	rows, columns, scale := s.axes[s.rows], s.axes[s.columns], plots.BoundsOf(prose.Collect(figures, m.plotted))
	decimals, within := 2, ""
	if m.unit() != "" {
		decimals = 1
	}
	if !figures[0].HasExact() {
		decimals, within = plusOrMinus(m.scale()*slices.Max(prose.Collect(figures, func(f estimate.Figure) float64 { return f.Reach() })), 3)
		within = "Each is within" + within + "."
	}
	title := fmt.Sprintf("%s, by %s and %s", m.title(), axisWord(rows), axisWord(columns))
	for _, p := range s.panels() {
		heat := chart.HeatMap{Rows: prose.Collect(rows.labels, render.Printable), Columns: prose.Collect(columns.labels, render.Printable), Unit: m.label(), Lowest: scale.Lowest, Highest: scale.Highest}
		for _, row := range p.cells {
			values, texts := make([]float64, len(row)), make([]string, len(row))
			for c, i := range row {
				if values[c], texts[c] = math.NaN(), prose.None; i >= 0 {
					values[c] = m.plotted(figures[i])
					texts[c] = prose.Either(s.met != nil && s.met[i], "*", "") + prose.Either(m.unit() == "%", prose.PercentNumber(values[c], decimals), prose.Fixed(values[c], decimals))
				}
			}
			heat.Values, heat.Texts = append(heat.Values, values), append(heat.Texts, texts)
		}
		header, cells := heat.Numbers(columns.title, rows.title)
		legend := strings.TrimSpace(within + prose.Either(s.met != nil, " A star marks those that meet the targets.", ""))
		sections = append(sections, render.Section{
			Heading: strings.TrimSuffix(title+" ("+prose.Phrase(m.unit(), p.name)+")", " ()"), Reading: legend,
			Table: render.Table{Header: header, Rows: cells, Words: 1},
			Charts: []chart.Chart{{
				Name: fmt.Sprint(m.Metric, " ", m.who, " by ", rows.name, " and ", columns.name, " ", p.name), Title: render.Printable(title),
				Subtitle: strings.TrimSpace(s.subtitle(p.among, rows, columns) + " " + legend), X: render.Printable(columns.title), Y: render.Printable(rows.title), Body: heat,
			}},
		})
	}
	return sections
}

func axisWord(a axis) string {
	if slices.Contains([]string{"rules", "policy", "sunsign", "points"}, a.name) {
		return strings.ToLower(a.title)
	}
	return a.title
}

// A sweepColumn has a figure for each variant.
type sweepColumn struct {
	name    string
	figures []estimate.Figure
}

// lineCharts shows some columns over the one axis: as curves if it is of numbers, and otherwise as bars.
func (s sweep) lineCharts(m measured, columns ...sweepColumn) (charts []chart.Chart) {
	a := s.axes[0]
	c := chart.Chart{
		Name: "sweep " + m.String() + " " + m.who, Title: render.Printable(m.title() + ", by " + axisWord(a)), Subtitle: s.subtitle(prose.Sequence(len(s.all)), a),
		X: render.Printable(a.title), Y: render.Printable(m.label()),
	}
	series := prose.Collect(columns, func(c sweepColumn) chart.Series { return m.series(c.name, c.figures) })
	if x := a.numbers(); len(x) == len(s.all) {
		return plots.WithCurves(c, x, series, m.targetLevels(s.targets)...)
	}
	c.X, c.Y = c.Y, c.X
	for some := range slices.Chunk(prose.Sequence(len(s.all)), barsPerChart) {
		c.Body = chart.Bars{
			Labels: prose.Collect(some, func(i int) string { return render.Printable(a.of(s.all[i])) }), Sideways: true,
			Series: prose.Collect(series[:min(len(series), chart.MaxSeries)], func(one chart.Series) chart.Series {
				return chart.Series{Name: one.Name, Values: one.Values[some[0]:][:len(some)]}
			}),
		}
		charts = append(charts, c)
	}
	return charts
}

const barsPerChart = 40
