package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A measured is a metric of the party, or of one character, as tables and charts show it.
type measured struct {
	metric.Metric
	seat int
	who  string
}

// measuresOf gives a metric once for the party, or else for each character shown.
func measuresOf(s *model.Scenario, m metric.Metric) []measured {
	if m.Is(metric.Party) {
		return []measured{{Metric: m}}
	}
	return prose.Collect(s.Cast(), func(c model.Character) measured { return measured{m, c.Seat, c.Name} })
}

// headlines lists some metrics, and then the goal and any deaths.
func headlines(s *model.Scenario, first ...metric.Metric) (all []measured) {
	if first = append(first, metric.Goal); s.Wounds() {
		first = append(first, metric.AnyoneDied)
	}
	for i, m := range first {
		if slices.Index(first, m) == i {
			all = append(all, measuresOf(s, m)...)
		}
	}
	return all
}

func (m measured) title() string { return strings.TrimSuffix(m.Title()+": "+m.who, ": ") }

func (m measured) unit() string {
	switch {
	case m.Metric == metric.LivesSaved:
		return "per 100 plays"
	case m.Is(metric.Chance | metric.Paired):
		return percentagePoints
	case m.Is(metric.Chance):
		return "%"
	}
	return ""
}

// label is the title with its unit.
func (m measured) label() string { return strings.TrimSuffix(m.title()+" ("+m.unit()+")", " ()") }

// heading is for a column of text, which has its own % signs.
func (m measured) heading() string { return prose.Either(m.unit() == "%", m.title(), m.label()) }

func (m measured) scale() float64 {
	if m.unit() != "" {
		return 100
	}
	return 1
}

func (m measured) plotted(f estimate.Figure) float64 { return m.scale() * f.Value() }

// text writes a figure in the unit of the heading.
func (m measured) text(f estimate.Figure) string {
	if !m.Is(metric.Paired) {
		return figureText(m.Metric, f)
	}
	return strings.TrimPrefix(m.difference(f), "+")
}

// difference writes one, without its unit.
func (m measured) difference(f estimate.Figure) string {
	switch {
	case f.HasExact():
		return prose.Signed(m.plotted(f), 2)
	case f.Reach() == 0:
		return "0"
	}
	value, decimals, reach := earned(f.Simulated, m.scale(), 3)
	return prose.Signed(value, decimals) + reach
}

// differenceUnit is that of a difference.
func (m measured) differenceUnit() string {
	return prose.Either(m.unit() == "%", percentagePoints, m.unit())
}

// words writes a figure for a sentence.
func (m measured) words(f estimate.Figure) string {
	if m.unit() == "%" && !f.HasExact() {
		return chanceWords(f)
	}
	return strings.TrimSpace(m.text(f) + " " + strings.TrimPrefix(m.unit(), "%"))
}

// series has some figures, with their intervals.
func (m measured) series(name string, figures []estimate.Figure) chart.Series {
	s := chart.Series{Name: render.Printable(name), Values: prose.Collect(figures, m.plotted)}
	if !figures[0].HasExact() {
		s.Low = prose.Collect(figures, func(f estimate.Figure) float64 { return m.scale() * f.Low })
		s.High = prose.Collect(figures, func(f estimate.Figure) float64 { return m.scale() * f.High })
	}
	return s
}

// targetLevels marks on a chart the bounds of the metric.
func (m measured) targetLevels(targets []metric.Bound) (levels []chart.Level) {
	for _, b := range targets {
		if b.Metric == m.Metric {
			levels = append(levels, chart.Level{Name: "Target: " + boundText(b), Value: m.scale() * b.Limit})
		}
	}
	return levels
}

// spread says in a sentence how far some figures run, or that they are alike. It also reports whether they differ.
func (m measured) spread(figures []estimate.Figure, titles []string) (words string, differ bool) {
	lowest, highest := extremesOf(figures)
	if a, b := figures[lowest], figures[highest]; !apart(a, b) {
		return fmt.Sprintf("%s: %s, or much the same, in all.", m.title(), m.words(figures[0])), false
	}
	return fmt.Sprintf("%s: from %s (%s) to %s (%s).", m.title(), m.words(figures[lowest]), titles[lowest], m.words(figures[highest]), titles[highest]), true
}

func extremesOf(figures []estimate.Figure) (lowest, highest int) {
	values := prose.Collect(figures, estimate.Figure.Value)
	return slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
}

// apart reports whether the second figure is above the first, clear of any noise.
func apart(low, high estimate.Figure) bool {
	if low.HasExact() {
		return prose.Amount(100*low.Exact) != prose.Amount(100*high.Exact)
	}
	return high.Estimate-low.Estimate > math.Hypot(low.Reach(), high.Reach())
}
