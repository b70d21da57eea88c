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

// A Measured is a metric of the party, or of one character, as tables and charts show it.
type Measured struct {
	metric.Metric
	Seat int
	Who  string
}

// MeasuresOf gives a metric once for the party, or else for each character shown.
func MeasuresOf(s *model.Scenario, m metric.Metric) []Measured {
	if m.Is(metric.Party) {
		return []Measured{{Metric: m}}
	}
	return prose.Collect(s.Cast(), func(c model.Character) Measured { return Measured{m, c.Seat, c.Name} })
}

// Headlines lists some metrics, and then the goal and any deaths.
func Headlines(s *model.Scenario, first ...metric.Metric) (all []Measured) {
	if s.CanFail() && !s.GoalUnclear {
		first = append(first, metric.Goal)
	}
	if !s.CanFail() {
		first = append(first, metric.Wins)
	}
	if s.Wounds() {
		first = append(first, metric.AnyoneDied)
	}
	for i, m := range first {
		if slices.Index(first, m) == i {
			all = append(all, MeasuresOf(s, m)...)
		}
	}
	return all
}

// Title names the metric, and whose it is.
func (m Measured) Title() string { return strings.TrimSuffix(m.Metric.Title()+": "+m.Who, ": ") }

func (m Measured) unit() string {
	switch {
	case m.Metric == metric.LivesSaved:
		return "per 100 plays"
	case m.Is(metric.Chance | metric.Paired):
		return PercentagePoints
	case m.Is(metric.Chance):
		return "%"
	}
	return ""
}

// Label is the title with its unit.
func (m Measured) Label() string { return strings.TrimSuffix(m.Title()+" ("+m.unit()+")", " ()") }

// Heading is for a column of text, which has its own % signs.
func (m Measured) Heading() string { return prose.Either(m.unit() == "%", m.Title(), m.Label()) }

func (m Measured) scale() float64 {
	if m.unit() != "" {
		return 100
	}
	return 1
}

// Plotted is a figure in the unit of the label.
func (m Measured) Plotted(f estimate.Figure) float64 { return m.scale() * f.Value() }

// Text writes a figure in the unit of the heading.
func (m Measured) Text(f estimate.Figure) string {
	if !m.Is(metric.Paired) {
		return figureText(m.Metric, f)
	}
	if f.HasExact() {
		return prose.Amount(m.Plotted(f))
	}
	value, decimals, _ := rounded(f.Simulated, m.scale(), maxDecimalsOf(m.Plotted(f)))
	return prose.Fixed(value, decimals)
}

// Difference writes one, without its unit.
func (m Measured) Difference(f estimate.Figure) string {
	switch {
	case f.HasExact():
		return prose.Signed(m.Plotted(f), 2)
	case f.Reach() == 0:
		return "0"
	}
	value, decimals, reach := rounded(f.Simulated, m.scale(), 1+maxDecimalsOf(10*m.Plotted(f)))
	return prose.Signed(value, decimals) + reach
}

// DifferenceUnit is that of a difference.
func (m Measured) DifferenceUnit() string {
	return prose.Either(m.unit() == "%", PercentagePoints, m.unit())
}

// Words writes a figure for a sentence.
func (m Measured) Words(f estimate.Figure) string {
	if m.unit() == "%" && !f.HasExact() {
		return ChanceWords(f)
	}
	return strings.TrimSpace(m.Text(f) + " " + strings.TrimPrefix(m.unit(), "%"))
}

// Series has some figures, with their intervals.
func (m Measured) Series(name string, figures []estimate.Figure) chart.Series {
	s := chart.Series{Name: render.Printable(name), Values: prose.Collect(figures, m.Plotted)}
	if !figures[0].HasExact() {
		s.Low = prose.Collect(figures, func(f estimate.Figure) float64 { return m.scale() * f.Low })
		s.High = prose.Collect(figures, func(f estimate.Figure) float64 { return m.scale() * f.High })
	}
	return s
}

// TargetLevels marks on a chart the bounds of the metric.
func (m Measured) TargetLevels(targets []metric.Bound) (levels []chart.Level) {
	for _, b := range targets {
		if b.Metric == m.Metric {
			levels = append(levels, chart.Level{Name: "Target: " + BoundText(b), Value: m.scale() * b.Limit})
		}
	}
	return levels
}

// Spread says in a sentence how far some figures run, or that they are alike. It also reports whether they differ.
func (m Measured) Spread(figures []estimate.Figure, titles []string) (words string, differ bool) {
	lowest, highest := ExtremesOf(figures)
	if a, b := figures[lowest], figures[highest]; !Apart(a, b) || m.Words(a) == m.Words(b) {
		return fmt.Sprintf("%s: %s, or much the same, in all.", m.Title(), m.Words(figures[0])), false
	}
	return fmt.Sprintf("%s: from %s (%s) to %s (%s).", m.Title(), m.Words(figures[lowest]), titles[lowest],
		m.Words(figures[highest]), titles[highest]), true
}

// ExtremesOf gives the positions of the lowest figure and the highest.
func ExtremesOf(figures []estimate.Figure) (lowest, highest int) {
	values := prose.Collect(figures, estimate.Figure.Value)
	return slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
}

// Apart reports whether the second figure is above the first, clear of any noise.
func Apart(low, high estimate.Figure) bool {
	if low.HasExact() {
		return prose.Amount(100*low.Exact) != prose.Amount(100*high.Exact)
	}
	return high.Estimate-low.Estimate > math.Hypot(low.Reach(), high.Reach())
}
