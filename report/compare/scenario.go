package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

// A ScenarioView lays a scenario's comparison out. Rows and Columns name lists, or are "" to suit it.
type ScenarioView struct {
	Rows, Columns string
	// Grid lays the CSV out as the tables are.
	Grid bool
}

// Scenario reports what Fate is worth in a scenario, by Aura, ML and sunsign.
func Scenario(r compare.InScenario, view ScenarioView) *render.Document {
	conditionsOf := func(c *compare.ScenarioCell) experiment.Conditions { return c.Conditions }
	all := prose.Collect(r.Cells, conditionsOf)
	m := report.Measured{Metric: r.Metric}
	s := all[0].Scenario
	who := names.Join(r.Who, "and")
	if len(r.Who) > 1 && len(r.Who) == len(s.Characters) {
		who = "everyone"
	}
	d := &render.Document{
		Title: "What Fate is worth: " + r.Name, Result: r, Records: worthRecords(r),
		Method: []string{report.WorthNote(r.Metric, len(r.Who))},
	}
	held := slices.DeleteFunc(report.AxesOf(all), func(a report.Axis) bool { return a.Name == "rules" })
	d.Setting = fmt.Sprintf("%s. The lists change %s%s; all else is as the file has it.", report.Setting(all, held...),
		who, prose.Either(r.Skill == "", "", ", and the ML is that of "+r.Skill))
	var tables []render.Section
	for _, cells := range r.Views {
		layout := report.SweepOf(r.Name, prose.Collect(cells, conditionsOf))
		figures := prose.Collect(cells, func(c *compare.ScenarioCell) estimate.Figure { return c.Value })
		layout.Arrange(view.Rows, view.Columns, r.Skill)
		d.Reading = append(d.Reading, worthReading(m, layout, figures, len(r.Views) > 1))
		if len(layout.Axes) > 1 {
			sections := layout.Grids(m, figures)
			layout.AddCurves(sections, m, figures)
			for _, section := range sections {
				// The lead has the gist of each standard view, and the first two fill a screen.
				section.IsDetail = len(r.Views) > 1 && len(tables) >= 2
				tables = append(tables, section)
			}
		} else {
			tables = append(tables, worthList(m, layout, cells, figures))
		}
	}
	d.Add(tables...)
	if view.Grid {
		d.Records = worthGrid(m, tables)
		d.CSVOnly = true
	}
	if !r.Cells[0].Value.HasExact() && s.Shown != nil && len(r.Who) < len(s.Characters) {
		d.Notes = append(d.Notes,
			fmt.Sprintf("This is the worth of %s's own Fate: the others call on theirs either way.", who))
	}
	d.LeadWith(d.Reading[0])
	report.AddSampling(d, r.Sampling, r.Cells[0].Value.HasExact(), " a cell")
	report.AddAssumptions(d, all...)
	return d
}

// worthReading says who Fate does most and least for.
func worthReading(m report.Measured, s report.Sweep, figures []estimate.Figure, oneOfSeveral bool) string {
	titles := prose.Collect(s.All, func(c experiment.Conditions) string { return report.Mentions(c, s.Axes) })
	lowest, highest := report.ExtremesOf(figures)
	by := ""
	if oneOfSeveral {
		by = "By " + names.Join(prose.Collect(s.Axes, report.AxisWord), "and") + ", "
	}
	words := func(i int) string {
		switch m.Metric {
		case metric.LivesSaved:
			return "saves " + m.Text(figures[i]) + " lives in 100 plays"
		case metric.WinsGain:
			return "wins " + m.Text(figures[i]) + " more tests"
		case metric.GoalGain:
			return "adds " + m.Words(figures[i]) + " to the chance of the goal"
		}
		return "adds " + m.Text(figures[i]) + " to the score"
	}
	switch {
	case !m.IsWorth():
		spread, _ := m.Spread(figures, titles)
		return spread
	case !report.Apart(figures[lowest], figures[highest]):
		return fmt.Sprintf("%sFate %s%s.", by, words(0),
			prose.Either(len(figures) > 1, ", and does much the same for all", ""))
	}
	return fmt.Sprintf("%sFate does most at %s, where it %s, and least at %s (%s).",
		by, titles[highest], words(highest), titles[lowest], m.Text(figures[lowest]))
}

func worthList(
	m report.Measured, s report.Sweep, cells []*compare.ScenarioCell, figures []estimate.Figure,
) render.Section {
	section := render.Section{Table: render.Table{Words: 1}}
	by := report.Axis{Trait: report.OverrideTraits[0]}
	if len(s.Axes) > 0 {
		by = s.Axes[0]
		section.Charts = s.LineCharts(m, report.SweepColumn{Name: m.Title(), Figures: figures})
	}
	section.Table.Header = []string{by.Title, m.Heading()}
	behind := map[metric.Metric]metric.Metric{metric.LivesSaved: metric.AnyoneDied, metric.GoalGain: metric.Goal}
	if which, has := behind[m.Metric]; has {
		section.Table.Header = append(section.Table.Header, which.Title()+", with Fate", "Without")
	}
	for _, c := range cells {
		row := []string{by.Of(c.Conditions), m.Text(c.Value)}
		if which, has := behind[m.Metric]; has {
			row = append(row, report.ChanceText(*c.WithFate.Of(which)), report.ChanceText(*c.WithoutFate.Of(which)))
		}
		section.Table.Add(row...)
	}
	return section
}

// worthGrid has each table in turn, with its heading at the end of every row.
func worthGrid(m report.Measured, tables []render.Section) func(func(...string)) {
	number := func(text string) string {
		return strings.Trim(prose.Bare(strings.Replace(text, "none", "0", 1)), "<>%")
	}
	return func(emit func(...string)) {
		for i, s := range tables {
			if i > 0 {
				emit()
			}
			emit(append(prose.Collect(s.Table.Header, render.Cell), "metric")...)
			for _, row := range s.Table.Rows {
				emit(slices.Concat([]string{render.Cell(row[0])}, prose.Collect(row[1:], number),
					[]string{render.Cell(cmp.Or(s.Heading, m.Label()))})...)
			}
		}
	}
}

func worthRecords(r compare.InScenario) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, report.ConditionSettings,
			append(slices.Clip(report.ConditionKeys), "ml", "fate_points")...)
		for _, c := range r.Cells {
			l := report.UnderConditions(all, c.Conditions).Under(tidy.OptionalInt(c.ML), tidy.OptionalInt(c.Points))
			l.Figure(r.Metric.String(), c.Value)
			if c.Gain != nil {
				report.RecordHeadlines(l, "with_fate.", c.WithFate)
				report.RecordHeadlines(l, "without_fate.", c.WithoutFate)
				report.RecordGain(l, c.Gain)
			}
		}
	}
}
