package run

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

func addVariants(d *render.Document, outcomes []*run.Outcome, titles []string) {
	d.Method = append(d.Method,
		fmt.Sprintf("In the details, figures in brackets are differences from the first variant, %s.", titles[0]))
	// row writes a value for each variant, and after the first its difference.
	row := func(t *render.Table, chance bool, of func(*run.Outcome) float64, keys ...string) {
		for i, o := range outcomes {
			text := prose.Amount(of(o))
			change := prose.Signed(of(o)-of(outcomes[0]), 2)
			if chance {
				text = prose.Percent(of(o))
				change = prose.Signed(100*(of(o)-of(outcomes[0])), 1)
			}
			if i > 0 {
				text += " (" + change + ")"
			}
			keys = append(keys, text)
		}
		t.Add(keys...)
	}
	stepTable := func() render.Table { return render.Table{Header: append([]string{"#", "Step"}, titles...), Words: 2} }
	scenario := outcomes[0].Scenario

	for n, c := range outcomes[0].Characters {
		metrics := render.Table{Header: append([]string{""}, titles...), Words: 1}
		steps := stepTable()
		for _, which := range metric.Personal {
			row(&metrics, which.Is(metric.Chance),
				func(o *run.Outcome) float64 { return o.Characters[n].Of(which).Exact }, which.Title())
			if which == metric.Score {
				row(&metrics, false, func(o *run.Outcome) float64 { return o.Characters[n].OptimalScore }, optimalTitle)
			}
		}
		for i, s := range c.Steps {
			numbers := slices.Compact(prose.Collect(outcomes, func(o *run.Outcome) string {
				return fmt.Sprintf("ML %d, EML %d", o.Characters[n].Steps[i].ML, o.Characters[n].Steps[i].EML)
			}))
			if len(numbers) > 1 {
				numbers[0] += " at first"
			}
			row(&steps, true, func(o *run.Outcome) float64 { return o.Characters[n].Steps[i].Win }, prose.Itoa(s.Step),
				prose.Phrase(stepName(scenario, s.Step), numbers[0]))
		}
		gains := prose.Collect(outcomes, func(o *run.Outcome) float64 { return o.Characters[n].Gain.Exact })
		d.AddDetail(
			render.Section{Heading: c.Name, Table: metrics, Charts: variantCharts(d, outcomes, n, titles, gains)},
			render.Section{Heading: c.Name + ": chance to win each step, with Fate", Table: steps},
		)
	}
	if len(outcomes[0].Scenario.Characters) > 1 {
		party := stepTable()
		row(&party, true, func(o *run.Outcome) float64 { return o.Party.AnyoneRanDry.Exact }, "", "Anyone runs dry")
		for i, s := range outcomes[0].Party.Steps {
			row(&party, true, func(o *run.Outcome) float64 { return o.Party.Steps[i].AllWin }, prose.Itoa(s.Step),
				stepName(scenario, s.Step))
		}
		d.AddDetail(render.Section{
			Heading: "The party", Reading: "For a step, the chance that all win. " + partyReading, Table: party,
		})
	}
}

func variantCharts(
	d *render.Document, outcomes []*run.Outcome, nth int, titles []string, gains []float64,
) []chart.Chart {
	first := outcomes[0].Characters[nth]
	name := render.Printable(first.Name)
	subtitle := render.Printable(d.Title + ". " + d.Setting)
	var charts []chart.Chart
	for from := 0; from < len(titles); from += report.StepsPerChart {
		to := min(from+report.StepsPerChart, len(titles))
		charts = append(charts, chart.Chart{
			Name: "gain " + name, Title: name + ": what Fate adds to the score", Subtitle: subtitle,
			X: "Gain in score", Y: "Variant",
			Body: chart.Bars{
				Labels: prose.Collect(titles[from:to], render.Printable),
				Series: []chart.Series{{Name: "Gain", Values: gains[from:to]}}, Sideways: true,
			},
		})
	}
	points, curves := timeline(name, subtitle, outcomes[0].Sessions, first.Timeline)
	points.Y = "Mean personal Fate Points held"
	for i, o := range outcomes {
		if o.Sessions != outcomes[0].Sessions || !slices.EqualFunc(o.Characters[nth].Timeline, first.Timeline,
			func(a, b exact.Moment) bool { return a.Moves == b.Moves }) {
			return charts // Values have changed the number of steps.
		}
		curves.Series = append(curves.Series, meanPoints(render.Printable(titles[i]), o.Characters[nth].Timeline))
	}
	return append(charts, plots.WithCurves(points, curves.X, curves.Series)...)
}
