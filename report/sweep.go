package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// sweptValues gives the positions of the values that differ between variants.
func sweptValues(all []analysis.Conditions) (swept []int) {
	for i, v := range all[0].Values {
		if slices.ContainsFunc(all, func(c analysis.Conditions) bool { return c.Values[i].Value != v.Value }) {
			swept = append(swept, i)
		}
	}
	return swept
}

// groupsApart groups variants, by position, by all that tells them apart but some of the values.
func groupsApart(all []analysis.Conditions, values ...int) (groups grouping[int]) {
	traits := slices.Clone(overrideTraits)
	for i, trait := range valueTraits(all) {
		if !slices.Contains(values, i) {
			traits = append(traits, trait)
		}
	}
	for i, name := range namesApart(all, traits...) {
		groups.add(name, i)
	}
	return groups
}

// targetReading says in words which variants meet a target.
func targetReading(target *metric.Bound, all []analysis.Conditions, verdicts []*analysis.Verdict) (lines []string) {
	if target == nil {
		return nil
	}
	goal, titles := fmt.Sprintf("The target (%s %s)", lowered(target.Metric.Title()), boundText(*target)), variantNames(all)
	having := func(among []int, has func(*analysis.Verdict) bool) []int {
		return slices.DeleteFunc(slices.Clone(among), func(i int) bool { return !has(verdicts[i]) })
	}
	meets := func(v *analysis.Verdict) bool { return v.Met }
	title := func(i int) string { return titles[i] }
	switch met, swept := having(sequence(len(all)), meets), sweptValues(all); {
	case len(all) == 1:
		lines = []string{goal + either(len(met) == 1, " is met.", " is not met.")}
	case len(met) == 0:
		lines = []string{goal + " is met by none of those tried."}
	case swept == nil:
		lines = []string{fmt.Sprintf("%s is met with %s.", goal, strings.Join(collect(met, title), "; "))}
	default:
		groups := groupsApart(all, swept[0])
		var parts []string
		for _, others := range groups.keys {
			if some := having(groups.values[others], meets); len(some) > 0 {
				numbers := collect(some, func(i int) string { return plainNumber(all[i].Values[swept[0]].Value) })
				parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s %s at %s", all[0].Values[swept[0]].Name, span(numbers, some, groups.values[others]), others), " at "))
			}
		}
		lines = []string{fmt.Sprintf("%s is met with %s.", goal, strings.Join(parts, "; "))}
	}
	if doubtful := having(sequence(len(all)), func(v *analysis.Verdict) bool { return v.TooClose }); len(doubtful) > 0 {
		lines = append(lines, strings.TrimSuffix("It was too close to call, so the estimate decided, with "+strings.Join(collect(doubtful, title), "; "), ", with ")+".")
	}
	return lines
}

// span lists numbers, those of some variants among all, and shortens an unbroken run of them.
func span(numbers []string, some, all []int) string {
	if from := slices.Index(all, some[0]); len(some) > 2 && slices.Equal(some, all[from:from+len(some)]) {
		return numbers[0] + " to " + numbers[len(numbers)-1]
	}
	return names.Join(numbers, "or")
}

func verdictText(v *analysis.Verdict) string {
	switch {
	case v == nil:
		return ""
	case v.TooClose:
		return verdictText(&analysis.Verdict{Met: v.Met}) + " (close)"
	case v.Met:
		return "met"
	}
	return "not met"
}

// A sweepColumn has a figure for each variant.
type sweepColumn struct {
	name    string
	figures []estimate.Figure
}

// sweepSection shows a metric over the variants: as curves over one value, as heat maps over two, and otherwise as bars.
func sweepSection(d *render.Document, all []analysis.Conditions, verdicts []*analysis.Verdict, which metric.Metric, columns []sweepColumn) render.Section {
	titles := variantNames(all)
	s := render.Section{Heading: which.Title(), Table: render.Table{Header: append([]string{""}, collect(columns, func(c sweepColumn) string { return c.name })...), Words: 1}}
	if verdicts[0] != nil {
		s.Table.Header = append(s.Table.Header, "Target")
	}
	for i, title := range titles {
		row := slices.Concat([]string{title}, collect(columns, func(c sweepColumn) string { return figureText(which, c.figures[i]) }), []string{verdictText(verdicts[i])})
		s.Table.Add(row[:len(s.Table.Header)]...)
	}
	base := chart.Chart{Name: "sweep " + which.String(), Title: which.Title(), Subtitle: render.Printable(d.Title + ". " + d.Setting), Y: axisTitle(which)}
	along := func(c sweepColumn, variants []int) []float64 {
		return collect(variants, func(i int) float64 { return plotted(which, c.figures[i]) })
	}
	switch swept := sweptValues(all); len(swept) {
	case 0:
		for some := range slices.Chunk(sequence(len(all)), stepsPerChart) {
			bars := chart.Bars{Labels: collect(some, func(i int) string { return render.Printable(titles[i]) }), Sideways: true}
			bars.Series = collect(columns[:min(len(columns), chart.MaxSeries)], func(c sweepColumn) chart.Series {
				return chart.Series{Name: render.Printable(c.name), Values: along(c, some)}
			})
			base.X, base.Y, base.Body = axisTitle(which), "", bars
			s.Charts = append(s.Charts, base)
		}
	case 1:
		groups := groupsApart(all, swept[0])
		var series []chart.Series
		for _, others := range groups.keys {
			for _, c := range columns {
				series = append(series, chart.Series{Name: render.Printable(phrase(c.name, others)), Values: along(c, groups.values[others])})
			}
		}
		x := collect(groups.values[groups.keys[0]], func(i int) float64 { return all[i].Values[swept[0]].Value })
		base.X = all[0].Values[swept[0]].Name
		s.Charts = withCurves(base, x, series)
	default:
		s.Charts = sweepMaps(base, all, swept[0], swept[1], which, columns)
	}
	return s
}

func sweepMaps(base chart.Chart, all []analysis.Conditions, across, down int, which metric.Metric, columns []sweepColumn) (charts []chart.Chart) {
	var everything []float64
	for _, c := range columns {
		everything = append(everything, collect(c.figures, func(f estimate.Figure) float64 { return plotted(which, f) })...)
	}
	scale, groups := boundsOf(everything), groupsApart(all, across, down)
	base.X, base.Y = all[0].Values[across].Name, all[0].Values[down].Name
	for _, others := range groups.keys {
		var rows grouping[int]
		for _, i := range groups.values[others] {
			rows.add(plainNumber(all[i].Values[down].Value), i)
		}
		for _, c := range columns {
			heat := chart.HeatMap{Rows: rows.keys, Unit: axisTitle(which), Lowest: scale.lowest, Highest: scale.highest}
			for _, row := range rows.keys {
				heat.Columns = collect(rows.values[row], func(i int) string { return plainNumber(all[i].Values[across].Value) })
				heat.Values = append(heat.Values, collect(rows.values[row], func(i int) float64 { return plotted(which, c.figures[i]) }))
				heat.Texts = append(heat.Texts, collect(rows.values[row], func(i int) string {
					text, _, _ := strings.Cut(figureText(which, c.figures[i]), " ±")
					return text
				}))
			}
			one, name := base, render.Printable(phrase(c.name, others))
			one.Name, one.Title, one.Body = base.Name+" "+name, base.Title+": "+name, heat
			charts = append(charts, one)
		}
	}
	return charts
}
