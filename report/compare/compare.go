// Package compare reports what Fate is worth, in one test or in a scenario.
package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	oddsreport "github.com/fateroll/fateroll/report/odds"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// A View lays a sweep out. Whatever is nil is chosen to suit the sweep.
type View struct {
	Rows, Columns *compare.Dimension
	Measure       *Measure
}

// comparison starts a document. With a measure, its CSV has that alone, and its JSON lists its values.
func comparison(c compare.Comparison, only *Measure) *render.Document {
	d := &render.Document{
		Title: "What a Fate Roll is worth", Notes: oddsreport.GoalNotes(c.Cells[0].Attempt),
		Result: c, Records: oddsreport.CellRecords(c.Sampling, c.Cells, cmp.Or(only, &Measure{}).path),
	}
	prose.AddCheck(d, c.Sampling, " per cell")
	if only != nil {
		d.Result = struct {
			compare.Comparison
			Metric string     `json:"metric"`
			Values []*float64 `json:"values"`
		}{c, only.path, prose.Collect(c.Cells, only.exact)}
	}
	return d
}

// OneTest reports on one sweep. Dimensions that are neither rows nor columns make further tables.
func OneTest(c compare.Comparison, v View) *render.Document {
	g := c.Grids[0]
	d := comparison(c, v.Measure)
	d.Setting = sweepSetting(g)
	d.Reading = []string{extremes(g, cmp.Or(v.Measure, winGained), g.Positions(varying(g)...), varying(g))}
	if barred := slices.IndexFunc(g.Cells, func(c odds.Cell) bool { return c.Barred != "" }); barred >= 0 {
		d.Reading = append(d.Reading, fmt.Sprintf("Fate is barred in some or all cells: %s.", g.Cells[barred].Barred))
	}
	rows, columns, twoWay := v.axes(g)
	if twoWay {
		d.Add(layout{g, rows, columns, cmp.Or(v.Measure, winGained)}.sections()...)
	} else {
		d.Add(listSection(g, compare.Position{}, rows, v.Measure))
	}
	for i := range d.Sections {
		if d.Sections[i].Reading == d.Reading[0] {
			d.Sections[i].Reading = ""
		}
	}
	d.LeadWith(d.Reading[0])
	report.StateRules(d, g.Rules...)
	return d
}

// Overview reports on the sweeps of [compare.Overview]. measure may be nil.
func Overview(c compare.Comparison, measure *Measure) *render.Document {
	byAura, bySunsign := c.Grids[0], c.Grids[1]
	d := comparison(c, measure)
	measure = cmp.Or(measure, winGained)
	d.Setting = sweepSetting(byAura, compare.BySunsign)
	d.Add(layout{byAura, compare.ByAura, compare.ByML, measure}.sections()...)
	for _, s := range (layout{bySunsign, compare.BySunsign, compare.ByGroup, measure}).sections() {
		s.IsDetail = len(bySunsign.Rules) > 1
		d.Add(s)
	}

	middling := compare.Position{
		compare.ByAura: slices.Index(byAura.Auras, compare.MiddlingAura),
		compare.ByML:   slices.Index(byAura.MLs, compare.MiddlingML),
	}
	for _, at := range byAura.Positions(compare.ByRules) {
		at[compare.ByML] = middling[compare.ByML]
		s := listSection(byAura, at, compare.ByAura, nil)
		s.Heading = "What a point buys, by Aura (" + prose.Phrase(report.Mention(byAura.At(at), compare.ByML),
			report.Mention(byAura.At(at), compare.ByRules)) + ")"
		s.Reading = pointReading(byAura, at)
		s.Charts = []chart.Chart{listChart(byAura, at, compare.ByAura, winsPerPoint)}
		at[compare.ByAura] = middling[compare.ByAura]
		typical := byAura.Cell(at)
		s.Charts = append(s.Charts, oddsreport.LevelsSection(*typical).Charts...)
		for i := 0; len(byAura.Rules) > 1 && i < len(s.Charts); i++ {
			s.Charts[i].Name += " " + report.Mention(typical.Attempt, compare.ByRules)
		}
		d.AddDetail(s)
		d.Reading = append(d.Reading, fmt.Sprintf("At Aura %d and ML %d, Fate takes the chance %s from %s to %s (%s).",
			typical.Aura, typical.ML, oddsreport.ToWin(typical.Attempt), prose.Percent(typical.WithoutFate.Win.Exact),
			prose.Percent(typical.WithFate.Win.Exact), typical.Rules))
	}
	if len(byAura.Rules) == 1 { // Several rule sets lead with their heat maps side by side.
		d.LeadWith(extremes(byAura, measure, byAura.Positions(compare.ByAura, compare.ByML),
			[]compare.Dimension{compare.ByAura, compare.ByML}))
	}
	report.StateRules(d, byAura.Rules...)
	return d
}

// sweepSetting states what a sweep holds still, and all its rule sets.
func sweepSetting(g compare.Grid, unsaid ...compare.Dimension) string {
	a := g.At(compare.Position{})
	a.Rules.Name = strings.Join(labels(g, compare.ByRules), " / ")
	unsaid = slices.DeleteFunc(append(unsaid, varying(g)...), func(d compare.Dimension) bool {
		return d == compare.ByRules
	})
	return report.DescribeAttempt(a, unsaid...) + "."
}

func pointReading(g compare.Grid, at compare.Position) string {
	low := g.Cell(at)
	at[compare.ByAura] = len(g.Auras) - 1
	high := g.Cell(at)
	if low.WinsPerPoint == nil || high.WinsPerPoint == nil {
		return "No point is ever spent."
	}
	return fmt.Sprintf("A point buys %s wins at Aura %d and %s at Aura %d.", prose.Amount(*low.WinsPerPoint), low.Aura,
		prose.Amount(*high.WinsPerPoint), high.Aura)
}

func varying(g compare.Grid) []compare.Dimension {
	sizes := g.Sizes()
	return slices.DeleteFunc(slices.Clone(report.SpokenOrder), func(d compare.Dimension) bool { return sizes[d] == 1 })
}

// axes picks the rows and columns. Rules come last, so that they make panels
// with differences wherever two other dimensions vary.
func (v View) axes(g compare.Grid) (rows, columns compare.Dimension, twoWay bool) {
	left := varying(g)
	take := func(chosen *compare.Dimension, preferred ...compare.Dimension) *compare.Dimension {
		for _, d := range preferred {
			if chosen == nil && slices.Contains(left, d) {
				chosen = &d
			}
		}
		left = slices.DeleteFunc(left, func(d compare.Dimension) bool { return chosen != nil && d == *chosen })
		return chosen
	}
	r, c := take(v.Rows), take(v.Columns)
	if slices.Contains(left, compare.ByML) {
		r = take(r, compare.ByAura)
	}
	r = take(r, compare.BySunsign, compare.ByAura, compare.ByAgainst, compare.ByGroup, compare.ByML, compare.ByRules)
	c = take(c, compare.ByML, compare.ByGroup, compare.ByAura, compare.ByAgainst, compare.BySunsign, compare.ByRules)
	if r == nil || c == nil {
		return *cmp.Or(r, c, new(compare.ByAura)), 0, false
	}
	return *r, *c, true
}

var (
	dimensionHeaders = [compare.Dimensions]string{"Rules", "Sunsign", "Group", "Against", "Aura", "ML"}
	dimensionAxes    = [compare.Dimensions]string{
		"Rules", "Sunsign", "Skill group", "Opponent's ML", "Aura", "Mastery Level (ML)",
	}
	dimensionWords = [compare.Dimensions]string{"rules", "sunsign", "skill group", "opponent", "Aura", "ML"}
)

// along lists the cells in one dimension from a position.
func along(g compare.Grid, at compare.Position, d compare.Dimension) []*odds.Cell {
	var cells []*odds.Cell
	for at[d] = range g.Sizes()[d] {
		cells = append(cells, g.Cell(at))
	}
	return cells
}

func labels(g compare.Grid, d compare.Dimension) []string {
	return prose.Collect(along(g, compare.Position{}, d), func(c *odds.Cell) string {
		return render.Printable(report.ValueOf(c.Attempt, d))
	})
}

// positions gives a dimension's values for a chart's axis, or nil if they are names.
func positions(g compare.Grid, d compare.Dimension) []float64 {
	values := [compare.Dimensions][]int{compare.ByAgainst: g.Againsts, compare.ByAura: g.Auras, compare.ByML: g.MLs}[d]
	if len(values) < 2 {
		return nil
	}
	return prose.Collect(values, func(n int) float64 { return float64(n) })
}

func where(a harn.Attempt, dimensions []compare.Dimension) string {
	return prose.Phrase(prose.Collect(dimensions, func(d compare.Dimension) string { return report.Mention(a, d) })...)
}

// listSection shows one dimension, with a column for each of the main measures.
func listSection(g compare.Grid, at compare.Position, rows compare.Dimension, only *Measure) render.Section {
	shown := []*Measure{fateEML, winWithoutFate, winWithFate, winGained, pointsSpent, winsPerPoint}
	if only != nil {
		shown = []*Measure{only}
	}
	table := render.Table{
		Header: append([]string{dimensionHeaders[rows]}, prose.Collect(shown, (*Measure).label)...), Words: 1,
	}
	for _, c := range along(g, at, rows) {
		values := prose.Collect(shown, func(m *Measure) string { return m.write(m.of(c)) })
		table.Add(append([]string{report.ValueOf(c.Attempt, rows)}, values...)...)
	}
	s := render.Section{Table: table, Charts: []chart.Chart{listChart(g, at, rows, cmp.Or(only, winGained))}}
	if len(g.Cells) == 1 {
		s.Charts = oddsreport.LevelsSection(g.Cells[0]).Charts
	}
	return s
}

func listChart(g compare.Grid, at compare.Position, d compare.Dimension, m *Measure) chart.Chart {
	series := []chart.Series{{Name: m.Title, Values: prose.Collect(along(g, at, d), m.of)}}
	c := chart.Chart{
		Name: m.Name + " by " + compare.DimensionNames[d], Title: m.Title + " by " + dimensionWords[d],
		Subtitle: render.Printable(report.DescribeAttempt(g.At(at), d)),
		X:        dimensionAxes[d], Y: m.label(), Body: chart.Curves{X: positions(g, d), Series: series},
	}
	if positions(g, d) == nil {
		c.X, c.Y, c.Body = c.Y, c.X, chart.Bars{Labels: labels(g, d), Series: series, Sideways: true}
	}
	return c
}
