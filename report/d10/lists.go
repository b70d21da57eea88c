package d10

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
)

// A trait is a way in which cells can differ. of is "" where an action has no use for it.
type trait struct {
	title string
	of    func(*d10.Cell) string
}

func ifAny(n int) string { return prose.Either(n == 0, "", prose.Itoa(n)) }

// traits are in the order in which they become a grid's rows, then its columns.
var traits = []trait{
	{"Attribute", func(c *d10.Cell) string { return prose.Itoa(c.Attribute) }},
	{"Against", func(c *d10.Cell) string { return tidy.OptionalInt(c.Against) }},
	{"Modifier", func(c *d10.Cell) string { return prose.Signed(float64(c.Modifier), 0) }},
	{"Need", func(c *d10.Cell) string { return ifAny(c.Need) }},
	{"Rolls", func(c *d10.Cell) string { return ifAny(c.MaxRolls) }},
	{"Criticals", func(c *d10.Cell) string { return c.Criticals }},
}

func (t trait) mention(c *d10.Cell) string { return strings.ToLower(t.title) + " " + t.of(c) }

func distinct(cells []*d10.Cell, of func(*d10.Cell) string) prose.Grouping[*d10.Cell] {
	var g prose.Grouping[*d10.Cell]
	for _, c := range cells {
		g.Add(of(c), c)
	}
	return g
}

func varying(cells []*d10.Cell) []trait {
	return slices.DeleteFunc(slices.Clone(traits), func(t trait) bool { return len(distinct(cells, t.of).Keys) == 1 })
}

func mentions(some []trait) func(*d10.Cell) string {
	return func(c *d10.Cell) string {
		return prose.Phrase(prose.Collect(some, func(t trait) string { return t.mention(c) })...)
	}
}

// d10Names names each cell by what tells it from the others.
func d10Names(cells []*d10.Cell) []string { return prose.Collect(cells, mentions(varying(cells))) }

var criticalsWords = map[string]string{
	"stated": "stated (0.5% each)", "confirmed": "confirmed (1% each)", "natural": "natural (10% each)",
}

// d10Setting states all that the cells have in common.
func d10Setting(cells []*d10.Cell) string {
	first := cells[0]
	var parts []string
	for _, t := range traits {
		switch value := t.of(first); {
		case len(distinct(cells, t.of).Keys) > 1 || value == "" || t.title == "Modifier" && first.Modifier == 0:
		case t.title == "Rolls":
			parts = append(parts, "within "+prose.Count(int64(first.MaxRolls), roundWord(first.Action)))
		case t.title == "Criticals":
			parts = append(parts, "criticals: "+cmp.Or(criticalsWords[value], value+" each"))
		default:
			parts = append(parts, t.mention(first))
		}
	}
	if first.Action.PlayOn {
		parts = append(parts, "playing on past a tie")
	}
	return prose.Capital(cmp.Or(prose.Phrase(parts...), "every combination of the lists"))
}

// keyedTable has a row for each cell, which begins with the traits that vary.
func keyedTable(cells []*d10.Cell, headers []string, values func(*d10.Cell) []string) render.Table {
	keys := varying(cells)
	t := render.Table{
		Header: append(prose.Collect(keys, func(t trait) string { return t.title }), headers...), Words: len(keys),
	}
	for _, c := range cells {
		t.Add(append(prose.Collect(keys, func(t trait) string { return t.of(c) }), values(c)...)...)
	}
	return t
}

func percents(cells []*d10.Cell) []float64 {
	return prose.Collect(cells, func(c *d10.Cell) float64 { return 100 * success(c) })
}

// addComparison shows one list as a table, and two as a grid. Any further lists make a grid for each of their values.
func addComparison(d *render.Document, cells []*d10.Cell) {
	lists := varying(cells)
	outcomes := render.Section{Heading: "Outcomes",
		Table: keyedTable(cells, outcomeTitles(cells[0]), func(c *d10.Cell) []string {
			return prose.Collect(outcomeChances(c), func(p float64) string { return prose.PercentTo(p, 2) })
		})}
	if len(lists) < 2 {
		outcomes.Charts = listCharts(cells, append(lists, traits[0])[0])
		d.Add(outcomes)
		return
	}
	panels := distinct(cells, mentions(lists[2:]))
	for _, name := range panels.Keys {
		d.Add(gridSection(panels.Values[name], lists[0], lists[1], name))
	}
	d.AddDetail(outcomes)
}

func listCharts(cells []*d10.Cell, by trait) []chart.Chart {
	c := chart.Chart{
		Name: "success", Title: "The chance " + successWord(cells[0]), Subtitle: d10Setting(cells),
		X: by.title, Y: "Chance (%)",
	}
	labels := prose.Collect(cells, by.of)
	series := []chart.Series{{Values: percents(cells)}}
	if by.title == "Criticals" {
		c.Body = chart.Bars{Labels: labels, Series: series}
		return []chart.Chart{c}
	}
	return plots.WithCurves(c, prose.Collect(labels, func(label string) float64 {
		x, _ := strconv.ParseFloat(label, 64) // It was written as a number.
		return x
	}), series)
}

func gridSection(cells []*d10.Cell, rows, columns trait, panel string) render.Section {
	byRow := distinct(cells, rows.of)
	heat := chart.HeatMap{Rows: byRow.Keys, Columns: distinct(cells, columns.of).Keys, Unit: "Chance (%)", Highest: 100}
	for _, row := range byRow.Keys {
		values := percents(byRow.Values[row])
		heat.Values = append(heat.Values, values)
		heat.Texts = append(heat.Texts,
			prose.Collect(values, func(x float64) string { return prose.PercentNumber(x, 1) }))
	}
	title := "The chance " + successWord(cells[0])
	header, texts := heat.Numbers(columns.title, rows.title)
	return render.Section{
		Heading: fmt.Sprintf("%s (%s)", title, prose.Phrase("%", panel)),
		Table:   render.Table{Header: header, Rows: texts, Words: 1},
		Charts: []chart.Chart{
			{
				Name: "success " + cmp.Or(panel, cells[0].Criticals), Title: title, Subtitle: d10Setting(cells),
				X: columns.title, Y: rows.title, Body: heat,
			},
		},
	}
}
