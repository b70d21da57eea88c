// Package improve reports what would help each character most.
package improve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/harn"
)

// Document reports what would help each character most.
func Document(r improve.Result) *render.Document {
	m, s := report.Measured{Metric: r.Metric}, r.Scenario
	d := &render.Document{
		Title: "What would help most: " + r.Name, Setting: report.Setting([]experiment.Conditions{r.Conditions}) + ".",
		Result: r, Records: improveRecords(r),
	}
	helpful := slices.DeleteFunc(slices.Clone(r.Changes), func(c *improve.Change) bool { return !c.Helps(r.Metric) })
	d.Reading = improveReading(r, helpful)
	section := render.Section{
		Table: render.Table{
			Header: []string{
				"", "Change", strings.TrimSuffix("Effect ("+m.DifferenceUnit()+")", " ()"), "In Fate Points",
			}, Words: 2,
		},
	}
	var charts render.Section
	var unpriced []string
	for _, c := range s.Cast() {
		own := Shortlist(r, c.Name)
		for i, change := range own {
			section.Table.Add(prose.Either(i == 0, c.Name, ""), change.What, m.Difference(change.Difference),
				priceText(change))
		}
		if len(own) == 0 {
			section.Lines = append(section.Lines, fmt.Sprintf("Nothing that was tried clearly helps %s.", c.Name))
			continue
		}
		if !slices.ContainsFunc(own, func(c *improve.Change) bool { return c.FatePoints != nil }) {
			unpriced = append(unpriced, c.Name)
		}
		charts.Charts = append(charts.Charts, chart.Chart{
			Name: "improve " + c.Name, Title: render.Printable("What would help " + c.Name + " most"),
			Subtitle: render.Printable(r.Name + ". " + d.Setting),
			X:        strings.TrimSuffix(m.Title()+": the change ("+m.DifferenceUnit()+")", " ()"), Body: chart.Bars{
				Labels:   prose.Collect(own, func(c *improve.Change) string { return render.Printable(c.What) }),
				Sideways: true,
				Series: []chart.Series{
					{
						Name: "Effect", Values: prose.Collect(own, func(c *improve.Change) float64 {
							return m.Plotted(c.Difference)
						}),
					},
				},
			},
		})
	}
	if unpriced != nil {
		section.Lines = append(section.Lines, fmt.Sprintf(
			"One more Fate Point does too little for %s to price anything by.", names.Join(unpriced, "or")))
	}
	d.Add(section)
	d.AddDetail(charts)
	d.Method = []string{
		fmt.Sprintf("Each of %s was tried alone, and these are the best of each kind. Fate Points are the effect "+
			"over that of one more point for that character, "+
			"and are shown only where they are known to within a third.", prose.Count(int64(r.Tried), "change")),
	}
	if len(helpful) > 0 {
		d.Tips = []string{fmt.Sprintf("To try the best, add --set '%s'.", helpful[0].Set)}
		d.Lead = leadChart(r, helpful, d.Setting)
	}
	report.AddSampling(d, r.Sampling, r.AsWritten.HasExact(), " each")
	report.AddAssumptions(d, r.Conditions)
	return d
}

// Shortlist is what a report shows for one character: the best of each kind that clearly helps, and a second
// skill and suit.
func Shortlist(r improve.Result, who string) (own []*improve.Change) {
	shown := map[improve.Kind]int{improve.Skill: -1, improve.Armour: -1}
	if !r.Scenario.Has(harn.KindFight) {
		shown[improve.Skill] = -3
	}
	most := max(4, 21/len(r.Scenario.Cast()))
	for _, c := range r.Changes {
		if c.Who == who && c.Helps(r.Metric) && shown[c.Kind] < 1 && (len(own) < most-1 || c.Kind == improve.Point) {
			own = append(own, c)
			shown[c.Kind]++
		}
	}
	return own
}

func priceText(c *improve.Change) string {
	const small, huge = 3, 99
	switch {
	case c.FatePoints == nil:
		return prose.None
	case *c.FatePoints > huge:
		return fmt.Sprint("over ", huge)
	case c.Price.Noise() == 0:
		return prose.Fixed(*c.FatePoints, 1)
	case *c.FatePoints < small || c.Price.Noise() < 0.5:
		return prose.Fixed(*c.FatePoints, 1) + " ±" + prose.Fixed(max(0.1, c.Price.Noise()), 1)
	}
	return prose.Fixed(*c.FatePoints, 0) + " ±" + prose.Fixed(c.Price.Noise(), 0)
}

// leadChart has the best few changes of the whole party.
func leadChart(r improve.Result, helpful []*improve.Change, setting string) *chart.Chart {
	const most = 8
	m := report.Measured{Metric: r.Metric}
	best := helpful[:min(len(helpful), most)]
	labels := prose.Collect(best, func(c *improve.Change) string { return render.Printable(c.Who + ": " + c.What) })
	return &chart.Chart{
		Name: "improve", Title: "What would help most is for " + labels[0],
		Subtitle: render.Printable(r.Name + ". " + setting),
		X:        strings.TrimSuffix(m.Title()+": the change ("+m.DifferenceUnit()+")", " ()"),
		Body: chart.Bars{
			Labels: labels, Sideways: true,
			Series: []chart.Series{
				{
					Name: "Effect", Values: prose.Collect(best, func(c *improve.Change) float64 {
						return m.Plotted(c.Difference)
					}),
				},
			},
		},
	}
}

func improveReading(r improve.Result, helpful []*improve.Change) []string {
	m := report.Measured{Metric: r.Metric}
	lines := []string{fmt.Sprintf("As written, the %s is %s.", prose.Lowered(m.Title()), m.Words(r.AsWritten))}
	if len(helpful) == 0 {
		return append(lines, "Nothing that was tried clearly improves it.")
	}
	best := helpful[0]
	lines[0] += strings.TrimRight(fmt.Sprintf(" What would help most is for %s: %s, at %s %s",
		best.Who, best.What, m.Difference(best.Difference), m.DifferenceUnit()), " ") + "."
	if r.WeakLink == nil {
		return lines
	}
	line := fmt.Sprintf("%s is the weak link: no one change to anyone else does as much.", best.Who)
	if i := slices.IndexFunc(helpful, func(c *improve.Change) bool { return c.Who != best.Who }); i >= 0 &&
		!report.Apart(helpful[i].Difference, best.Difference) && !report.Apart(best.Difference, helpful[i].Difference) {
		line = fmt.Sprintf("%s may be the weak link, but %s is too close to call.", best.Who, helpful[i].Who)
	}
	return append(lines, line)
}

func improveRecords(r improve.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := report.UnderConditions(tidy.NewLedger(emit, r.Sampling, report.ConditionSettings,
			append(slices.Clip(report.ConditionKeys), "character", "kind", "set")...), r.Conditions)
		all.Under("", "", "").Figure("as_written."+r.Metric.String(), r.AsWritten)
		for _, c := range r.Changes {
			l := all.Under(render.Cell(c.Who), string(c.Kind), render.Cell(c.Set))
			l.Figure("difference."+r.Metric.String(), c.Difference)
			l.Optional("fate_points", c.FatePoints)
		}
	}
}

// ChangeWords says what a change is, and does.
func ChangeWords(r improve.Result, c *improve.Change) string {
	m := report.Measured{Metric: r.Metric}
	return strings.TrimSpace(fmt.Sprintf("%s: %s, %s %s", c.Who, c.What, prose.Bare(m.Difference(c.Difference)),
		m.DifferenceUnit()))
}
