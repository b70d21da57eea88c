// Package d10 reports on the second game's rolls.
package d10

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/suspense"
)

// Document reports on actions of the d10 system, which must be of one kind.
func Document(r d10.Result) *render.Document {
	cells := r.All()
	a := cells[0].Action
	d := &render.Document{
		Title:   []string{"A d10 Attribute Roll", "A d10 extended task", "A d10 contest"}[a.Kind],
		Setting: d10Setting(cells) + ".", Reading: []string{d10Reading(cells)},
		Result: r, Records: d10Records(r),
	}
	if len(cells) == 1 {
		d.Add(outcomeSection(cells[0]))
	} else {
		addComparison(d, cells)
	}
	if a.Kind != suspense.Roll {
		d.AddDetail(lengthSection(cells), criticalSection(cells))
	}
	finding, _, _ := strings.Cut(d.Reading[0], ". ")
	d.LeadWith(finding)
	prose.AddCheck(d, r.Sampling, prose.Either(len(cells) > 1, " per cell", ""))
	return d
}

func roundWord(a suspense.Action) string {
	if a.Kind == suspense.Contest {
		return "round"
	}
	return "roll"
}

// success is the chance of the outcomes that the character hopes for.
func success(c *d10.Cell) float64 {
	if c.Action.Kind == suspense.Contest {
		return c.Outcomes[suspense.Win].Value.Exact
	}
	return min(1, c.Outcomes[suspense.S].Value.Exact+c.Outcomes[suspense.CS].Value.Exact)
}

func successWord(c *d10.Cell) string {
	if c.Action.Kind == suspense.Contest {
		return "to win"
	}
	return "to succeed"
}

func d10Reading(cells []*d10.Cell) string {
	c := cells[0]
	chances := prose.Collect(cells, success)
	if len(cells) > 1 {
		worst := slices.Index(chances, slices.Min(chances))
		best := slices.Index(chances, slices.Max(chances))
		titles := d10Names(cells)
		return fmt.Sprintf("The chance %s runs from %s (%s) to %s (%s).", successWord(c),
			prose.Percent(chances[worst]), titles[worst], prose.Percent(chances[best]), titles[best])
	}
	reading := fmt.Sprintf("The chance %s is %s.", successWord(c), prose.Percent(success(c)))
	if c.Rolls != nil {
		reading += fmt.Sprintf(" It takes %s %ss on average, and a critical ends it %s of the time.",
			prose.Amount(c.Rolls.Exact), roundWord(c.Action), prose.Percent(criticalBy(c, c.MaxRolls)))
	}
	return reading
}

func outcomeTitles(c *d10.Cell) []string {
	return prose.Collect(c.Action.Kind.Outcomes(), func(name string) string {
		return prose.Capital(strings.ReplaceAll(name, "_", " "))
	})
}

func outcomeChances(c *d10.Cell) []float64 {
	return prose.Collect(c.Outcomes, func(e estimate.Entry[estimate.Figure]) float64 { return e.Value.Exact })
}

func barTable(header string, labels []string, chances []float64) render.Table {
	t := render.Table{Header: []string{header, "Chance", ""}, Words: 1, Bars: true}
	for i, p := range chances {
		t.Add(labels[i], prose.PercentTo(p, 2), prose.Bar(p/slices.Max(chances)))
	}
	return t
}

func hundredfold(p float64) float64 { return 100 * p }

func outcomeSection(c *d10.Cell) render.Section {
	return render.Section{Heading: "Outcomes", Table: barTable("Outcome", outcomeTitles(c), outcomeChances(c)),
		Charts: []chart.Chart{{
			Name: "outcomes", Title: "How the " + c.Kind + " ends", Subtitle: d10Setting([]*d10.Cell{c}),
			X: "Outcome", Y: "Chance (%)",
			Body: chart.Bars{
				Labels: outcomeTitles(c), Series: []chart.Series{
					{Name: "Chance", Values: prose.Collect(outcomeChances(c), hundredfold)},
				},
			},
		}}}
}

func d10Records(r d10.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, []string{"modifier", "ties"}, "kind", "criticals", "attribute",
			"against", "need", "most_rolls")
		for _, c := range r.All() {
			l := all.Under(c.Kind, c.Criticals, prose.Itoa(c.Attribute), tidy.OptionalInt(c.Against))
			l.Settings = []string{prose.Itoa(c.Modifier), c.Ties}
			if c.Rolls == nil {
				l.Under("", "").Named("outcomes", c.Outcomes)
				continue
			}
			l = l.Under(prose.Itoa(c.Need), prose.Itoa(c.MaxRolls))
			l.Named("outcomes", c.Outcomes)
			l.Figure("rolls", *c.Rolls)
			l.Numbered("lengths", c.Lengths)
		}
	}
}
