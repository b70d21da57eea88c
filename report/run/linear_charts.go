package run

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

func characterCharts(r run.Result, c *experiment.CharacterOutcome) []chart.Chart {
	name := render.Printable(c.Name)
	subtitle := render.Printable(r.Name + ". " + report.Setting([]experiment.Conditions{r.Conditions}))
	var charts []chart.Chart
	for steps := range slices.Chunk(c.Steps, report.StepsPerChart) {
		charts = append(charts, chart.Chart{
			Name: "steps " + name, Title: name + ": the odds at each step", Subtitle: subtitle,
			X: "Chance to win (%)", Y: "Step",
			Body: chart.Bars{
				Labels: prose.Collect(steps, func(s exact.StepOdds) string {
					return render.Printable(fmt.Sprint(s.Step, ". ", s.Label))
				}),
				Series: []chart.Series{
					{
						Name: "Without Fate", Values: prose.Collect(steps, func(s exact.StepOdds) float64 {
							return 100 * s.WinWithoutFate
						}),
					},
					{
						Name:   "With Fate",
						Values: prose.Collect(steps, func(s exact.StepOdds) float64 { return 100 * s.Win }),
					},
				},
				Sideways: true,
			},
		})
	}

	points, curves := timeline(name, subtitle, r.Sessions, c.Timeline)
	curves.Series = []chart.Series{meanPoints("Mean", c.Timeline)}
	curves.BandName = "10th to 90th percentile"
	curves.Low = prose.Collect(c.Timeline, func(m exact.Moment) float64 { return float64(m.Low) })
	curves.High = prose.Collect(c.Timeline, func(m exact.Moment) float64 { return float64(m.High) })
	points.Body = curves
	charts = append(charts, points)

	if r.Trials > 0 {
		shares := prose.Collect(c.WinsHistogram, func(trials uint64) float64 {
			return float64(trials) / float64(r.Trials)
		})
		charts = append(charts, chart.Chart{
			Name: "wins " + name, Title: name + ": tests won",
			Subtitle: subtitle + ", " + prose.Count(r.Trials, "trial"),
			X:        "Tests won", Y: plots.Exactly, Body: plots.Histogram(shares),
		})
	}
	return charts
}

// timeline starts a chart of points over time: in steps, or in game sessions if there are several.
func timeline(name, subtitle string, sessions int, moments []exact.Moment) (chart.Chart, chart.Curves) {
	c := chart.Chart{
		Name: "points " + name, Title: name + ": Fate Points over time", Subtitle: subtitle,
		Y: "Personal Fate Points held",
	}
	scale := 1.0
	c.X = "Steps taken (the last is the end of the game session)"
	if sessions > 1 {
		scale = float64(sessions) / float64(moments[len(moments)-1].Moves)
		c.X = "Game sessions played"
	}
	if len(moments) <= sessions+1 {
		c.Title += ", between game sessions"
	}
	return c, chart.Curves{X: prose.Collect(moments, func(m exact.Moment) float64 { return scale * float64(m.Moves) })}
}

func meanPoints(name string, moments []exact.Moment) chart.Series {
	return chart.Series{Name: name, Values: prose.Collect(moments, func(m exact.Moment) float64 { return m.Mean })}
}
