package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

// A WorthView lays a scenario's comparison out. Rows and Columns name lists, or are "" to suit it.
type WorthView struct {
	Rows, Columns string
	// Grid lays the CSV out as the tables are.
	Grid bool
}

// Worth reports what Fate is worth in a scenario, by Aura, ML and sunsign.
func Worth(r worth.Comparison, view WorthView) *render.Document {
	conditionsOf := func(c *worth.Cell) analysis.Conditions { return c.Conditions }
	all, m := prose.Collect(r.Cells, conditionsOf), measured{Metric: r.Metric}
	s, who := all[0].Scenario, names.Join(r.Who, "and")
	if len(r.Who) > 1 && len(r.Who) == len(s.Characters) {
		who = "everyone"
	}
	d := &render.Document{Title: "What Fate is worth: " + r.Name, Result: r, Records: worthRecords(r), Notes: []string{worthNote(r.Metric, len(r.Who))}}
	held := slices.DeleteFunc(axesOf(all), func(a axis) bool { return a.name == "rules" })
	d.Setting = fmt.Sprintf("%s. The lists change %s%s; all else is as the file has it.", setting(all, held...), who, prose.Either(r.Skill == "", "", ", and the ML is that of "+r.Skill))
	var tables []render.Section
	for _, cells := range r.Views {
		layout, figures := sweepOf(r.Name, prose.Collect(cells, conditionsOf)), prose.Collect(cells, func(c *worth.Cell) estimate.Figure { return c.Value })
		layout.arrange(view, r.Skill)
		d.Reading = append(d.Reading, worthReading(m, layout, figures, len(r.Views) > 1))
		if len(layout.axes) > 1 {
			sections := layout.grids(m, figures)
			layout.addCurves(sections, m, figures)
			tables = append(tables, sections...)
		} else {
			tables = append(tables, worthList(m, layout, cells, figures))
		}
	}
	if d.Add(tables...); view.Grid {
		d.Records, d.CSVOnly = worthGrid(m, tables), true
	}
	if s.Solvable() {
		d.Notes = slices.Concat(d.Notes, scenarioNotes(s), prose.SamplingNotes(r.Sampling, ""))
	} else {
		d.Notes = slices.Concat(d.Notes, adventureNotes(s), simulationNotes(r.Sampling, " per cell, all on the same dice"))
	}
	assumptions(d, all...)
	return d
}

func worthNote(m metric.Metric, characters int) string {
	switch {
	case m == metric.LivesSaved:
		return "Lives saved are the deaths without Fate, less those with it, for each 100 times that this is played."
	case m == metric.GoalGain:
		return "The gain is the chance of the goal with Fate, less that without."
	case m.Is(metric.Party) || characters == 1:
		return prose.Either(m.Is(metric.Linear), scoreNote, "The figures are with Fate.")
	}
	return prose.Either(m.Is(metric.Chance), "The figures are the mean of the characters' own.", "The figures are the sum of the characters' own.")
}

// arrange puts the lists where a view asks for them, and names the skill whose ML is swept.
func (s *sweep) arrange(view WorthView, skill string) {
	place := func(name string, here, there *int) {
		if i := slices.IndexFunc(s.axes, func(a axis) bool { return a.name == name }); i >= 0 {
			if i == *there {
				*there = *here
			}
			*here = i
		}
	}
	place(view.Rows, &s.rows, &s.columns)
	place(view.Columns, &s.columns, &s.rows)
	for i, a := range s.axes {
		if a.name == "ml" {
			s.axes[i].title, s.axes[i].prefix = skill+" ML", skill+" "
		}
	}
}

// worthReading says who Fate does most and least for.
func worthReading(m measured, s sweep, figures []estimate.Figure, oneOfSeveral bool) string {
	titles := prose.Collect(s.all, func(c analysis.Conditions) string { return mentions(c, s.axes) })
	lowest, highest := extremesOf(figures)
	by := ""
	if oneOfSeveral {
		by = "By " + names.Join(prose.Collect(s.axes, axisWord), "and") + ", "
	}
	words := func(i int) string {
		switch m.Metric {
		case metric.LivesSaved:
			return "saves " + m.text(figures[i]) + " lives in 100 plays"
		case metric.GoalGain:
			return "adds " + m.words(figures[i]) + " to the chance of the goal"
		}
		return "adds " + m.text(figures[i]) + " to the score"
	}
	switch {
	case !m.Is(metric.Paired) && m.Metric != metric.Gain:
		spread, _ := m.spread(figures, titles)
		return spread
	case !apart(figures[lowest], figures[highest]):
		return fmt.Sprintf("%sFate %s%s.", by, words(0), prose.Either(len(figures) > 1, ", and does much the same for all", ""))
	}
	return fmt.Sprintf("%sFate does most at %s, where it %s, and least at %s (%s).", by, titles[highest], words(highest), titles[lowest], m.text(figures[lowest]))
}

// addCurves draws each grid's rows as lines too, where they are few and its columns are numbers.
func (s sweep) addCurves(sections []render.Section, m measured, figures []estimate.Figure) {
	const mostLines = 8
	rows, x := s.axes[s.rows], s.axes[s.columns].numbers()
	for i, p := range s.panels() {
		if x == nil || len(rows.labels) > mostLines || len(p.among) < len(x)*len(rows.labels) {
			continue
		}
		c := sections[i].Charts[0]
		c.Name, c.Subtitle, c.Y = c.Name+" curves", s.subtitle(p.among, rows, s.axes[s.columns]), m.label()
		sections[i].Charts = append(sections[i].Charts, plots.WithCurves(c, x, prose.Collect(p.cells, func(row []int) chart.Series {
			return m.series(rows.mention(s.all[row[0]]), prose.Collect(row, func(i int) estimate.Figure { return figures[i] }))
		}))...)
	}
}

func worthList(m measured, s sweep, cells []*worth.Cell, figures []estimate.Figure) render.Section {
	section, by := render.Section{Table: render.Table{Words: 1}}, axis{trait: overrideTraits[0]}
	if len(s.axes) > 0 {
		by, section.Charts = s.axes[0], s.lineCharts(m, sweepColumn{m.title(), figures})
	}
	section.Table.Header = []string{by.title, m.heading()}
	behind := map[metric.Metric]metric.Metric{metric.LivesSaved: metric.AnyoneDied, metric.GoalGain: metric.Goal}
	if which, has := behind[m.Metric]; has {
		section.Table.Header = append(section.Table.Header, which.Title()+", with Fate", "Without")
	}
	for _, c := range cells {
		row := []string{by.of(c.Conditions), m.text(c.Value)}
		if which, has := behind[m.Metric]; has {
			row = append(row, chanceText(c.WithFate.Of(which)), chanceText(c.WithoutFate.Of(which)))
		}
		section.Table.Add(row...)
	}
	return section
}

// worthGrid has each table in turn, with its heading at the end of every row.
func worthGrid(m measured, tables []render.Section) func(func(...string)) {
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
				emit(slices.Concat([]string{render.Cell(row[0])}, prose.Collect(row[1:], number), []string{render.Cell(cmp.Or(s.Heading, m.label()))})...)
			}
		}
	}
}

func worthRecords(r worth.Comparison) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "ml", "fate_points")...)
		for _, c := range r.Cells {
			l := underConditions(all, c.Conditions).Under(tidy.OptionalInt(c.ML), tidy.OptionalInt(c.Points))
			if l.Figure(r.Metric.String(), c.Value); c.Gain != nil {
				recordHeadlines(l, "with_fate.", c.WithFate)
				recordHeadlines(l, "without_fate.", c.WithoutFate)
				recordGain(l, c.Gain)
			}
		}
	}
}
