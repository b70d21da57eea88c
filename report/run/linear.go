package run

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func addSolved(d *render.Document, r run.Result) {
	d.Reading = append(d.Reading, runReading(r.Outcome)...)
	d.Method = append(
		[]string{"A step's figures are for one roll of it, averaged over its repeats and the game sessions; " +
			"so are the points on arrival, the personal points held just before that roll."}, d.Method...)
	d.Add(stepSection(r))
	d.AddDetail(render.Section{Heading: "On average", Table: summaryTable(r.Outcome)})
	for i := range r.Characters {
		d.AddDetail(characterSection(r, i))
	}
	first := r.Characters[0]
	d.LeadWith(fmt.Sprintf("Over these steps, Fate adds %s to %s's score", prose.Amount(first.Gain.Exact), first.Name))
	if len(r.Scenario.Characters) > 1 {
		party := render.Table{Header: []string{"#", "Step", "All win", "Someone wins"}, Words: 2}
		for _, s := range r.Party.Steps {
			party.Add(prose.Itoa(s.Step), stepName(r.Scenario, s.Step), prose.Percent(s.AllWin),
				prose.Percent(s.AnyWin))
		}
		d.AddDetail(render.Section{Heading: "The party", Reading: partyReading, Table: party})
	}
}

// addSolvedVariants leads with the first target's metric, or else the gain. Over one list, it has every figure too.
func addSolvedVariants(d *render.Document, s report.Sweep, outcomes []*run.Outcome) {
	which := append(report.TargetMetrics(s.Targets), metric.Gain)[0]
	titles := report.VariantNames(s.All)
	var columns []report.SweepColumn
	for _, m := range report.MeasuresOf(s.All[0].Scenario, which) {
		figures := prose.Collect(outcomes, func(o *run.Outcome) estimate.Figure {
			return estimate.Figure{Exact: o.Figure(which, m.Seat).Exact}
		})
		columns = append(columns, report.SweepColumn{Name: cmp.Or(m.Who, "The party"), Figures: figures})
		if len(s.Axes) > 1 {
			d.Add(s.Grids(m, figures)...)
		}
	}
	if len(s.Axes) < 2 && s.Targets == nil {
		d.Add(gainSection(outcomes, titles))
	}
	if len(s.Axes) == 1 && (s.Targets != nil || s.Axes[0].Numbers() != nil) {
		d.Add(render.Section{Heading: which.Title(), Charts: s.LineCharts(report.Measured{Metric: which}, columns...)})
	}
	const mostInFull = 6
	for n, c := range outcomes[0].Characters {
		d.Reading = append(d.Reading, report.GainReading(c.Name,
			prose.Collect(outcomes, func(o *run.Outcome) float64 { return o.Characters[n].Gain.Exact }), titles))
	}
	sameSteps := !slices.ContainsFunc(outcomes, func(o *run.Outcome) bool {
		return !slices.EqualFunc(o.Scenario.Steps, outcomes[0].Scenario.Steps, func(a, b model.Step) bool {
			return slices.Equal(a.Who, b.Who)
		})
	})
	if sameSteps && (len(s.Axes) < 2 || len(outcomes) <= mostInFull) {
		addVariants(d, outcomes, titles)
	}
	d.Reading = append(d.Reading, bestPlayLines(outcomes, titles)...)
	d.LeadWith(d.Reading[0])
}

func runReading(o *run.Outcome) []string {
	var lines []string
	for _, c := range o.Characters {
		lines = append(lines, fmt.Sprintf("%s: Fate takes the score from %s to %s; runs dry %s of the time.",
			c.Name, prose.Amount(c.ScoreWithoutFate.Exact), prose.Amount(c.Score.Exact), prose.Percent(c.RanDry.Exact)))
	}
	if len(o.Scenario.Characters) > 1 {
		lines = append(lines, fmt.Sprintf("The chance that someone in the party runs dry is %s.",
			prose.Percent(o.Party.AnyoneRanDry.Exact)))
	}
	return lines
}

func summaryTable(o *run.Outcome) render.Table {
	t := render.Table{Words: 1}
	row := func(title string, of func(experiment.CharacterOutcome) string) {
		t.Add(append([]string{title}, prose.Collect(o.Characters, of)...)...)
	}
	t.Header = append([]string{""},
		prose.Collect(o.Characters, func(c experiment.CharacterOutcome) string { return c.Name })...)
	row("Policy", func(c experiment.CharacterOutcome) string { return c.Policy })
	for _, which := range metric.Personal {
		row(which.Title(), func(c experiment.CharacterOutcome) string {
			return report.MetricText(which, c.Of(which).Exact)
		})
		if which == metric.Score {
			row(optimalTitle, func(c experiment.CharacterOutcome) string { return prose.Amount(c.OptimalScore) })
		}
	}
	return t
}

func characterSection(r run.Result, nth int) render.Section {
	c := &r.Characters[nth]
	who := r.Scenario.Cast()[nth]
	s := render.Section{
		Heading: fmt.Sprintf("%s (%s)", c.Name, prose.Phrase("Aura "+prose.Itoa(who.Aura), who.Sunsign.Name,
			prose.Count(int64(who.Points), "Fate Point"))),
		Table: render.Table{
			Header: []string{
				"#", "Step", "ML", "EML", "Win without Fate", "Win with Fate", "Critical failure",
				"Mean points on arrival",
			}, Words: 2,
		},
		Charts: characterCharts(r, c), Lines: barredLines(c.Steps),
	}
	for _, step := range c.Steps {
		s.Table.Add(prose.Itoa(step.Step), stepName(r.Scenario, step.Step), prose.Itoa(step.ML), prose.Itoa(step.EML),
			prose.Percent(step.WinWithoutFate), prose.Percent(step.Win), prose.Percent(step.CriticalFailure),
			prose.Amount(step.PointsOnArrival))
	}
	if len(c.Steps) == 0 {
		s.Reading = "Takes no tests."
	}
	return s
}

// barredLines say which steps Fate cannot help, and why.
func barredLines(steps []exact.StepOdds) []string {
	var byReason prose.Grouping[string]
	for _, s := range steps {
		if s.Why != "" {
			byReason.Add(s.Why, prose.Itoa(s.Step))
		}
	}
	return prose.Collect(byReason.Keys, func(why string) string {
		return fmt.Sprintf("Fate cannot help at step %s: %s.", names.Join(byReason.Values[why], "or"), why)
	})
}

const partyReading = "With Fate, among all who take a step, for one roll each and not for all its repeats. " +
	"In an opposed test, each faces a separate roll of the opponent's."

// stepName labels a test by its number from 1, with its repeats and its goal.
func stepName(s *model.Scenario, number int) string {
	step := &s.Steps[number-1]
	name := step.Label
	if step.Times > 1 {
		name += " ×" + prose.Itoa(step.Times)
	}
	if step.Goal == harn.GoalAvoidDefeat {
		name += " (avoid defeat)"
	}
	return name
}

// stepSection has each character's chance at each step.
func stepSection(r run.Result) render.Section {
	const mostRows = 24
	s := render.Section{
		Heading: "The chance to win each step, with Fate (and without)",
		Table:   render.Table{Header: []string{"#", "Step"}, Words: 2},
	}
	for _, c := range r.Characters {
		s.Table.Header = append(s.Table.Header, c.Name)
	}
	for _, step := range r.Party.Steps {
		row := []string{prose.Itoa(step.Step), stepName(r.Scenario, step.Step)}
		for _, c := range r.Characters {
			text := ""
			if i := slices.IndexFunc(c.Steps, func(own exact.StepOdds) bool { return own.Step == step.Step }); i >= 0 {
				text = fmt.Sprintf("%s (%s)", report.Whole(c.Steps[i].Win), report.Whole(c.Steps[i].WinWithoutFate))
			}
			row = append(row, text)
		}
		s.Table.Add(row...)
	}
	s.IsDetail = len(s.Table.Rows) > mostRows
	for _, c := range r.Characters {
		for _, line := range barredLines(c.Steps) {
			if !slices.Contains(s.Lines, line) {
				s.Lines = append(s.Lines, line)
			}
		}
	}
	return s
}

func gainSection(outcomes []*run.Outcome, titles []string) render.Section {
	t := render.Table{Header: []string{""}, Words: 1}
	for _, c := range outcomes[0].Characters {
		t.Header = append(t.Header, c.Name)
	}
	for i, o := range outcomes {
		t.Add(append([]string{titles[i]}, prose.Collect(o.Characters, func(c experiment.CharacterOutcome) string {
			return fmt.Sprintf("%s (%s)", prose.Amount(c.Gain.Exact), report.Whole(c.RanDry.Exact))
		})...)...)
	}
	return render.Section{Heading: "What Fate adds to the score (and the chance of running dry)", Table: t}
}

// bestPlayLines warn where the rule set that gains most does so only by the default policy's carelessness.
func bestPlayLines(outcomes []*run.Outcome, titles []string) (lines []string) {
	first := outcomes[0]
	if first.Scenario.NamesPolicy() || first.Policy != nil {
		return nil
	}
	for n, c := range first.Characters {
		best := func(of func(experiment.CharacterOutcome) float64) int {
			values := prose.Collect(outcomes, func(o *run.Outcome) float64 {
				return estimate.Tidy(of(o.Characters[n]) - o.Characters[n].ScoreWithoutFate.Exact)
			})
			return slices.Index(values, slices.Max(values))
		}
		usual := best(func(c experiment.CharacterOutcome) float64 { return c.Score.Exact })
		optimal := best(func(c experiment.CharacterOutcome) float64 { return c.OptimalScore })
		if outcomes[usual].Rules != outcomes[optimal].Rules {
			lines = append(lines,
				fmt.Sprintf("That is for one who calls on Fate after every failure. With the best play, "+
					"%s gains most with %s.", c.Name, titles[optimal]))
		}
	}
	return lines
}
