package run

import (
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// sessions follows an arc, one game session at a time.
func (v adventureView) sessions() render.Section {
	with := v.WithFate.BySession
	without := v.WithoutFate.BySession
	wounds := v.Scenario.Wounds()
	if with == nil {
		return render.Section{}
	}
	s := render.Section{
		Heading: "Session by session, with Fate", Table: render.Table{Header: []string{"Session", "Goal"}, Words: 1},
	}
	if wounds {
		s.Reading = "To start hurt is to begin it alive, with a serious or grievous injury."
		s.Table.Header = append(s.Table.Header, "A death so far")
		for _, c := range with[0].StartsHurt {
			s.Table.Header = append(s.Table.Header, c.Name+" starts hurt")
		}
	}
	const mostRows = 12
	every := (len(with) + mostRows - 1) / mostRows
	for i, f := range with {
		row := append([]string{
			prose.Itoa(i + 1), report.ChanceText(f.Goal), report.ChanceText(f.AnyoneDied),
		}, prose.Collect(f.StartsHurt, func(e estimate.Entry[estimate.Figure]) string {
			return report.ChanceText(e.Value)
		})...)
		if i%every == 0 || i == len(with)-1 {
			s.Table.Add(row[:len(s.Table.Header)]...)
		}
	}
	x := prose.Collect(prose.Sequence(len(with)), func(i int) float64 { return float64(i + 1) })
	chance := report.Measured{Metric: metric.Goal}
	draw := func(name, title string, series ...chart.Series) {
		s.Charts = append(s.Charts, plots.WithCurves(chart.Chart{
			Name: "sessions " + name, Title: title, Subtitle: v.subtitle, X: "Game session", Y: "Chance (%)",
		}, x, series)...)
	}
	both := func(of func(experiment.SessionStats) estimate.Figure) []chart.Series {
		return []chart.Series{
			chance.Series(report.WithFate, prose.Collect(with, of)),
			chance.Series(report.WithoutFate, prose.Collect(without, of)),
		}
	}
	draw("goal", "The goal, in each game session",
		both(func(f experiment.SessionStats) estimate.Figure { return f.Goal })...)
	if wounds {
		draw("deaths", "The chance that someone has died so far",
			both(func(f experiment.SessionStats) estimate.Figure { return f.AnyoneDied })...)
		draw("hurt", "Who starts a game session hurt, with Fate",
			prose.Collect(prose.Sequence(len(with[0].StartsHurt)), func(i int) chart.Series {
				return chance.Series(with[0].StartsHurt[i].Name,
					prose.Collect(with, func(f experiment.SessionStats) estimate.Figure {
						return f.StartsHurt[i].Value
					}))
			})...)
	}
	return s
}
