// Package d10 reports on the second game's rolls.
package d10

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/suspense"
)

var criticalsWords = []string{
	suspense.Stated:    "stated (0.5% each)",
	suspense.Confirmed: "confirmed (1% each)",
	suspense.Natural:   "natural (10% each)",
}

// Document reports on actions of the d10 system, which must be of one kind.
func Document(r d10.Result) *render.Document {
	cells := r.All()
	a := cells[0].Action
	d := &render.Document{
		Title:   []string{"A d10 Attribute Roll", "A d10 extended task", "A d10 contest"}[a.Kind],
		Setting: d10Setting(cells) + ".", Reading: []string{d10Reading(cells)},
		Notes: prose.SamplingNotes(r.Sampling, " per cell"), Result: r, Records: d10Records(r),
	}
	if len(cells) == 1 {
		d.Notes = prose.SamplingNotes(r.Sampling, "")
		d.Add(outcomeSection(cells[0]))
	} else {
		d.Add(d10Comparison(cells))
	}
	if a.Kind != suspense.Roll {
		d.Add(lengthSection(cells), criticalSection(cells))
	}
	return d
}

// d10Traits are the ways in which cells can differ.
var d10Traits = []struct {
	header string
	of     func(*d10.Cell) string
}{
	{"Criticals", func(c *d10.Cell) string { return c.Criticals }},
	{"Attribute", func(c *d10.Cell) string { return prose.Itoa(c.Attribute) }},
	{"Against", func(c *d10.Cell) string { return tidy.OptionalInt(c.Against) }},
}

func distinct(cells []*d10.Cell, of func(*d10.Cell) string) prose.Grouping[*d10.Cell] {
	var g prose.Grouping[*d10.Cell]
	for _, c := range cells {
		g.Add(of(c), c)
	}
	return g
}

func d10Names(cells []*d10.Cell) []string {
	return namesApart(cells,
		func(c *d10.Cell) string { return c.Criticals },
		func(c *d10.Cell) string { return "attribute " + prose.Itoa(c.Attribute) },
		func(c *d10.Cell) string { return "against " + tidy.OptionalInt(c.Against) })
}

func d10Setting(cells []*d10.Cell) string {
	a, parts := cells[0].Action, []string{}
	for _, trait := range d10Traits[1:] {
		if values := distinct(cells, trait.of).Keys; len(values) == 1 && values[0] != "" {
			parts = append(parts, strings.ToLower(trait.header)+" "+values[0])
		}
	}
	if a.Kind != suspense.Roll {
		parts = append(parts, fmt.Sprintf("need %d within %s", a.Need, prose.Count(int64(a.Rolls), roundWord(a))))
	}
	readings := distinct(cells, func(c *d10.Cell) string { return criticalsWords[c.Action.Criticals] }).Keys
	return prose.Capital(prose.Phrase(append(parts, "criticals: "+strings.Join(readings, " / "))...))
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
	c, chances := cells[0], prose.Collect(cells, success)
	if len(cells) > 1 {
		worst, best, titles := slices.Index(chances, slices.Min(chances)), slices.Index(chances, slices.Max(chances)), d10Names(cells)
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
	return prose.Collect(c.Action.Kind.Outcomes(), func(name string) string { return prose.Capital(strings.ReplaceAll(name, "_", " ")) })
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
	return render.Section{Heading: "Outcomes", Table: barTable("Outcome", outcomeTitles(c), outcomeChances(c)), Charts: []chart.Chart{{
		Name: "outcomes", Title: "How the " + c.Kind + " ends", Subtitle: d10Setting([]*d10.Cell{c}), X: "Outcome", Y: "Chance (%)",
		Body: chart.Bars{Labels: outcomeTitles(c), Series: []chart.Series{{Name: "Chance", Values: prose.Collect(outcomeChances(c), hundredfold)}}},
	}}}
}

// keyedTable starts a table whose rows are cells, with a column for each trait that they have.
func keyedTable(cells []*d10.Cell, headers []string, values func(*d10.Cell) []string) render.Table {
	traits := d10Traits[:2]
	if cells[0].Against != nil {
		traits = d10Traits[:3]
	}
	t := render.Table{Words: len(traits)}
	for _, trait := range traits {
		t.Header = append(t.Header, trait.header)
	}
	t.Header = append(t.Header, headers...)
	for _, c := range cells {
		var keys []string
		for _, trait := range traits {
			keys = append(keys, trait.of(c))
		}
		t.Add(append(keys, values(c)...)...)
	}
	return t
}

func d10Comparison(cells []*d10.Cell) render.Section {
	s := render.Section{Heading: "Outcomes", Table: keyedTable(cells, outcomeTitles(cells[0]), func(c *d10.Cell) []string {
		return prose.Collect(outcomeChances(c), func(p float64) string { return prose.PercentTo(p, 2) })
	})}
	title := "The chance " + successWord(cells[0])
	c := chart.Chart{Name: "success", Title: title, Subtitle: d10Setting(cells), X: "Attribute", Y: "Chance (%)"}
	attributes, opponents := distinct(cells, d10Traits[1].of), distinct(cells, d10Traits[2].of)
	percents := func(cells []*d10.Cell) []float64 {
		return prose.Collect(prose.Collect(cells, success), hundredfold)
	}
	switch readings := distinct(cells, d10Traits[0].of); {
	case len(opponents.Keys) > 1:
		for _, reading := range readings.Keys {
			heat, rows := chart.HeatMap{Columns: opponents.Keys, Unit: "Chance (%)", Highest: 100}, distinct(readings.Values[reading], d10Traits[1].of)
			for _, attribute := range rows.Keys {
				values := percents(rows.Values[attribute])
				heat.Rows, heat.Values = append(heat.Rows, attribute), append(heat.Values, values)
				heat.Texts = append(heat.Texts, prose.Collect(values, func(x float64) string { return prose.PercentNumber(x, 1) }))
			}
			s.Charts = append(s.Charts, chart.Chart{
				Name: "success " + reading, Title: title, Subtitle: d10Setting(readings.Values[reading]),
				X: "Opponent's attribute", Y: "Attribute", Body: heat,
			})
		}
	case len(attributes.Keys) > 1:
		x := prose.Collect(readings.Values[readings.Keys[0]], func(c *d10.Cell) float64 { return float64(c.Attribute) })
		s.Charts = plots.WithCurves(c, x, prose.Collect(readings.Keys, func(reading string) chart.Series {
			return chart.Series{Name: reading, Values: percents(readings.Values[reading])}
		}))
	default:
		c.X, c.Body = "Reading of criticals", chart.Bars{Labels: readings.Keys, Series: []chart.Series{{Name: "Chance", Values: percents(cells)}}}
		s.Charts = []chart.Chart{c}
	}
	return s
}

// namesApart names each of some things by the traits in which they are not all alike.
func namesApart[T *d10.Cell](all []T, traits ...func(T) string) []string {
	traits = slices.DeleteFunc(slices.Clone(traits), func(trait func(T) string) bool {
		return len(slices.Compact(prose.Collect(all, trait))) == 1
	})
	return prose.Collect(all, func(one T) string {
		return prose.Phrase(prose.Collect(traits, func(trait func(T) string) string { return trait(one) })...)
	})
}

func d10Records(r d10.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, nil, "kind", "criticals", "attribute", "against", "need", "most_rolls")
		for _, c := range r.All() {
			l := all.Under(c.Kind, c.Criticals, prose.Itoa(c.Attribute), tidy.OptionalInt(c.Against))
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
