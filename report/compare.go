package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// A View lays a sweep out. Whatever is nil is chosen to suit the sweep.
type View struct {
	Rows, Columns *analysis.Dimension
	Measure       *Measure
}

// comparison starts a document. With a measure, its CSV has that alone, and its JSON lists its values.
func comparison(c analysis.Comparison, only *Measure) *render.Document {
	d := &render.Document{
		Title: "What a Fate Roll is worth", Notes: append(goalNotes(c.Cells[0].Attempt), prose.SamplingNotes(c.Sampling, " per cell")...),
		Result: c, Records: cellRecords(c.Sampling, c.Cells, only),
	}
	if only != nil {
		d.Result = struct {
			analysis.Comparison
			Metric string     `json:"metric"`
			Values []*float64 `json:"values"`
		}{c, only.path, prose.Collect(c.Cells, only.exact)}
	}
	return d
}

// Compare reports on one sweep. Dimensions that are neither rows nor columns make further tables.
func Compare(c analysis.Comparison, v View) *render.Document {
	g := c.Grids[0]
	d := comparison(c, v.Measure)
	d.Setting = sweepSetting(g)
	d.Reading = []string{extremes(g, cmp.Or(v.Measure, winGained), g.Positions(varying(g)...), varying(g))}
	if barred := slices.IndexFunc(g.Cells, func(c analysis.Cell) bool { return c.Barred != "" }); barred >= 0 {
		d.Reading = append(d.Reading, fmt.Sprintf("Fate is barred in some or all cells: %s.", g.Cells[barred].Barred))
	}
	rows, columns, twoWay := v.axes(g)
	if twoWay {
		d.Add(layout{g, rows, columns, cmp.Or(v.Measure, winGained)}.sections()...)
	} else {
		d.Add(listSection(g, analysis.Position{}, rows, v.Measure))
	}
	for i := range d.Sections {
		if d.Sections[i].Reading == d.Reading[0] {
			d.Sections[i].Reading = ""
		}
	}
	stateRules(d, g.Rules...)
	return d
}

// Overview reports on the sweeps of [analysis.Overview]. measure may be nil.
func Overview(c analysis.Comparison, measure *Measure) *render.Document {
	byAura, bySunsign := c.Grids[0], c.Grids[1]
	d := comparison(c, measure)
	measure = cmp.Or(measure, winGained)
	d.Setting = sweepSetting(byAura, analysis.BySunsign)
	d.Add(layout{byAura, analysis.ByAura, analysis.ByML, measure}.sections()...)
	d.Add(layout{bySunsign, analysis.BySunsign, analysis.ByGroup, measure}.sections()...)

	middling := analysis.Position{
		analysis.ByAura: slices.Index(byAura.Auras, analysis.MiddlingAura),
		analysis.ByML:   slices.Index(byAura.MLs, analysis.MiddlingML),
	}
	for _, at := range byAura.Positions(analysis.ByRules) {
		at[analysis.ByML] = middling[analysis.ByML]
		s := listSection(byAura, at, analysis.ByAura, nil)
		s.Heading = "What a point buys, by Aura (" + prose.Phrase(mention(byAura.At(at), analysis.ByML), mention(byAura.At(at), analysis.ByRules)) + ")"
		s.Reading, s.Charts = pointReading(byAura, at), []chart.Chart{listChart(byAura, at, analysis.ByAura, winsPerPoint)}
		at[analysis.ByAura] = middling[analysis.ByAura]
		typical := byAura.Cell(at)
		s.Charts = append(s.Charts, levelsSection(*typical).Charts...)
		for i := 0; len(byAura.Rules) > 1 && i < len(s.Charts); i++ {
			s.Charts[i].Name += " " + mention(typical.Attempt, analysis.ByRules)
		}
		d.Add(s)
		d.Reading = append(d.Reading, fmt.Sprintf("At Aura %d and ML %d, Fate takes the chance %s from %s to %s (%s).",
			typical.Aura, typical.ML, toWin(typical.Attempt), prose.Percent(typical.WithoutFate.Win.Exact), prose.Percent(typical.WithFate.Win.Exact), typical.Rules))
	}
	stateRules(d, byAura.Rules...)
	return d
}

// sweepSetting states what a sweep holds still, and all its rule sets.
func sweepSetting(g analysis.Grid, unsaid ...analysis.Dimension) string {
	a := g.At(analysis.Position{})
	a.Rules.Name = strings.Join(labels(g, analysis.ByRules), " / ")
	unsaid = slices.DeleteFunc(append(unsaid, varying(g)...), func(d analysis.Dimension) bool { return d == analysis.ByRules })
	return describe(a, unsaid...) + "."
}

func pointReading(g analysis.Grid, at analysis.Position) string {
	low := g.Cell(at)
	at[analysis.ByAura] = len(g.Auras) - 1
	high := g.Cell(at)
	if low.WinsPerPoint == nil || high.WinsPerPoint == nil {
		return "No point is ever spent."
	}
	return fmt.Sprintf("A point buys %s wins at Aura %d and %s at Aura %d.", prose.Amount(*low.WinsPerPoint), low.Aura, prose.Amount(*high.WinsPerPoint), high.Aura)
}

func varying(g analysis.Grid) []analysis.Dimension {
	sizes := g.Sizes()
	return slices.DeleteFunc(slices.Clone(spokenOrder), func(d analysis.Dimension) bool { return sizes[d] == 1 })
}

// axes picks the rows and columns. Rules come last, so that they make panels
// with differences wherever two other dimensions vary.
func (v View) axes(g analysis.Grid) (rows, columns analysis.Dimension, twoWay bool) {
	left := varying(g)
	take := func(chosen *analysis.Dimension, preferred ...analysis.Dimension) *analysis.Dimension {
		for _, d := range preferred {
			if chosen == nil && slices.Contains(left, d) {
				chosen = &d
			}
		}
		left = slices.DeleteFunc(left, func(d analysis.Dimension) bool { return chosen != nil && d == *chosen })
		return chosen
	}
	r, c := take(v.Rows), take(v.Columns)
	if slices.Contains(left, analysis.ByML) {
		r = take(r, analysis.ByAura)
	}
	r = take(r, analysis.BySunsign, analysis.ByAura, analysis.ByAgainst, analysis.ByGroup, analysis.ByML, analysis.ByRules)
	c = take(c, analysis.ByML, analysis.ByGroup, analysis.ByAura, analysis.ByAgainst, analysis.BySunsign, analysis.ByRules)
	if r == nil || c == nil {
		return *cmp.Or(r, c, new(analysis.ByAura)), 0, false
	}
	return *r, *c, true
}

var (
	dimensionHeaders = [analysis.Dimensions]string{"Rules", "Sunsign", "Group", "Against", "Aura", "ML"}
	dimensionAxes    = [analysis.Dimensions]string{"Rules", "Sunsign", "Skill group", "Opponent's ML", "Aura", "Mastery Level (ML)"}
	dimensionWords   = [analysis.Dimensions]string{"rules", "sunsign", "skill group", "opponent", "Aura", "ML"}
)

// along lists the cells in one dimension from a position.
func along(g analysis.Grid, at analysis.Position, d analysis.Dimension) []*analysis.Cell {
	var cells []*analysis.Cell
	for at[d] = range g.Sizes()[d] {
		cells = append(cells, g.Cell(at))
	}
	return cells
}

func labels(g analysis.Grid, d analysis.Dimension) []string {
	return prose.Collect(along(g, analysis.Position{}, d), func(c *analysis.Cell) string { return render.Printable(valueOf(c.Attempt, d)) })
}

// positions gives a dimension's values for a chart's axis, or nil if they are names.
func positions(g analysis.Grid, d analysis.Dimension) []float64 {
	values := [analysis.Dimensions][]int{analysis.ByAgainst: g.Againsts, analysis.ByAura: g.Auras, analysis.ByML: g.MLs}[d]
	if len(values) < 2 {
		return nil
	}
	return prose.Collect(values, func(n int) float64 { return float64(n) })
}

func where(a harn.Attempt, dimensions []analysis.Dimension) string {
	return prose.Phrase(prose.Collect(dimensions, func(d analysis.Dimension) string { return mention(a, d) })...)
}

// listSection shows one dimension, with a column for each of the main measures.
func listSection(g analysis.Grid, at analysis.Position, rows analysis.Dimension, only *Measure) render.Section {
	shown := []*Measure{fateEML, winWithoutFate, winWithFate, winGained, pointsSpent, winsPerPoint}
	if only != nil {
		shown = []*Measure{only}
	}
	table := render.Table{Header: append([]string{dimensionHeaders[rows]}, prose.Collect(shown, (*Measure).label)...), Words: 1}
	for _, c := range along(g, at, rows) {
		values := prose.Collect(shown, func(m *Measure) string { return m.write(m.of(c)) })
		table.Add(append([]string{valueOf(c.Attempt, rows)}, values...)...)
	}
	s := render.Section{Table: table, Charts: []chart.Chart{listChart(g, at, rows, cmp.Or(only, winGained))}}
	if len(g.Cells) == 1 {
		s.Charts = levelsSection(g.Cells[0]).Charts
	}
	return s
}

func listChart(g analysis.Grid, at analysis.Position, d analysis.Dimension, m *Measure) chart.Chart {
	series := []chart.Series{{Name: m.Title, Values: prose.Collect(along(g, at, d), m.of)}}
	c := chart.Chart{
		Name: m.Name + " by " + analysis.DimensionNames[d], Title: m.Title + " by " + dimensionWords[d],
		Subtitle: render.Printable(describe(g.At(at), d)),
		X:        dimensionAxes[d], Y: m.label(), Body: chart.Curves{X: positions(g, d), Series: series},
	}
	if positions(g, d) == nil {
		c.X, c.Y, c.Body = c.Y, c.X, chart.Bars{Labels: labels(g, d), Series: series, Sideways: true}
	}
	return c
}
