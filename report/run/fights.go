package run

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

func fightsOf(f *experiment.PartyStats) []*experiment.StepStats {
	return slices.DeleteFunc(slices.Clone(f.Steps), func(s *experiment.StepStats) bool { return s.Rounds == nil })
}

func (v adventureView) fights() (sections []render.Section) {
	for _, with := range fightsOf(v.WithFate) {
		both := []*experiment.StepStats{with, v.WithoutFate.Outline[with.Step.ID]}
		t := render.Table{Header: []string{"", report.WithFate, report.WithoutFate}, Words: 1}
		row := func(title string, of func(*experiment.StepStats) string) {
			cells := prose.Collect(both, func(f *experiment.StepStats) string {
				if f.WinRate == nil {
					return prose.None
				}
				return of(f)
			})
			if slices.ContainsFunc(cells, func(text string) bool { return text != "none" }) {
				t.Add(title, cells[0], cells[1])
			}
		}
		for ending, title := range story.EndingWords {
			row(prose.Capital(title), func(f *experiment.StepStats) string {
				return report.ChanceText(f.HowItEnded[ending].Value)
			})
		}
		row("Mean rounds", func(f *experiment.StepStats) string { return report.MeanText(*f.Length) })
		place := fmt.Sprintf(" (line %d)", with.Line)
		if v.isOneFight() {
			place = ""
		}
		s := render.Section{
			Heading: fmt.Sprintf("%s%s, against %s", with.Label, place,
				v.Scenario.GroupsText(v.Scenario.AllSteps()[with.Step.ID].Fight.Start.Foes)), Table: t,
		}
		if _, _, plays := estimate.Sums(with.Lengths); plays > 0 {
			s.Charts = []chart.Chart{{
				Name: "length " + with.Label, Title: render.Printable(with.Label + ": how long it lasts, with Fate"),
				Subtitle: v.subtitle,
				X:        "Rounds begun", Y: plots.Exactly, Body: plots.Histogram(prose.Collect(with.Lengths,
					func(n uint64) float64 { return float64(n) / plays })),
			}}
		}
		sections = append(sections, s)
	}
	return sections
}

func (v adventureView) casualties() render.Section {
	t := render.Table{
		Header: append([]string{"", ""}, prose.Collect(experiment.WorstNames, prose.Capital)...), Words: 2,
	}
	slices.Reverse(t.Header[t.Words:]) // The worst comes first, where a phone shows it.
	lasting := !v.Scenario.Care.Instant
	if lasting {
		t.Header = append(t.Header, metric.DaysHurt.Title())
	}
	bars := chart.Bars{
		Sideways: true, Series: prose.Collect(experiment.WorstNames, func(name string) chart.Series {
			return chart.Series{Name: prose.Capital(name)}
		}),
	}
	for i, with := range v.WithFate.Characters {
		for nth, c := range []experiment.CharacterStats{with, v.WithoutFate.Characters[i]} {
			row := [][]string{{c.Name, "with Fate"}, {"", "without"}}[nth]
			bars.Labels = append(bars.Labels, render.Printable(c.Name+[]string{", with Fate", ", without"}[nth]))
			for state, worst := range c.Worst {
				row = append(row, report.ChanceText(worst.Value))
				bars.Series[state].Values = append(bars.Series[state].Values, 100*worst.Value.Estimate)
			}
			slices.Reverse(row[t.Words:])
			if lasting {
				row = append(row, report.MeanText(c.DaysHurt))
			}
			t.Add(row...)
		}
	}
	return render.Section{
		Heading: "The worst that each comes to", Table: t,
		Reading: "Unhurt allows minor injuries; injured is seriously so, and still in play; " +
			"down is out of play, and alive." +
			prose.Either(lasting, " Days laid up are the mean with a serious injury or worse.", ""),
		Charts: []chart.Chart{
			{
				Name: "casualties", Title: "The worst that each character comes to", Subtitle: v.subtitle,
				X: "Chance (%)", Body: bars,
			},
		},
	}
}

func (v adventureView) causes() render.Section {
	t := render.Table{Header: []string{"Cause", report.WithFate, report.WithoutFate}, Words: 1}
	per100 := func(f estimate.Figure) string {
		return report.MeanText(estimate.Inexact(&estimate.Simulated{
			Estimate: 100 * f.Estimate, Low: 100 * f.Low, High: 100 * f.High,
		}))
	}
	for i, cause := range story.CauseWords[combat.OfTheBlow:] {
		if with, without := v.WithFate.Deaths[i].Value, v.WithoutFate.Deaths[i].Value; with.Estimate+
			without.Estimate > 0 {
			t.Add(prose.Capital(cause), per100(with), per100(without))
		}
	}
	if t.Rows == nil {
		return render.Section{}
	}
	s := render.Section{
		Heading: "What they die of", Reading: "Deaths in the whole party, for each 100 times that this is played.",
		Table: t,
	}
	if later := v.WithFate.DiedOnlyLater; later != nil && later.Estimate > 0 {
		s.Reading += fmt.Sprintf(" In %s of plays someone dies, but only after the day of their wound.",
			report.ChanceWords(*later))
	}
	if v.WithFate.Deaths[combat.BleedingUntreated-1].Value.Estimate > v.WithFate.AnyoneDied.Estimate/10 {
		s.Lines = []string{`To have someone on hand who treats the bleeding, give the step a "physician".`}
	}
	return s
}

func (v adventureView) spending() render.Section {
	all := v.WithFate.Characters
	uses := slices.DeleteFunc(prose.Sequence(len(all[0].SpentOn)), func(i int) bool {
		return !slices.ContainsFunc(all, func(c experiment.CharacterStats) bool {
			return c.SpentOn[i].Value.Estimate > 0
		})
	})
	t := render.Table{
		Header: append([]string{""}, prose.Collect(uses, func(i int) string {
			return prose.Capital(report.MetricWords.Replace(all[0].SpentOn[i].Name))
		})...), Words: 1,
	}
	for _, c := range all[:len(all)*min(1, len(uses))] {
		t.Add(append([]string{c.Name},
			prose.Collect(uses, func(i int) string { return report.MeanText(c.SpentOn[i].Value) })...)...)
	}
	var byHabit prose.Grouping[string]
	for _, c := range v.Scenario.Cast() {
		byHabit.Add(prose.Either(c.Policy == harn.Never, "never call on Fate",
			"in a fight and after it, "+report.UsesWords(c.FateOn)), c.Name)
	}
	lines := report.Addressed(v.Scenario, byHabit)
	for _, step := range v.Scenario.AllSteps() {
		if step.FateOn != nil {
			lines = append(lines, fmt.Sprintf(`But at "%s", all %s.`, step.Label, report.UsesWords(*step.FateOn)))
		}
	}
	return render.Section{Heading: "What the points are spent on", Table: t, Lines: lines}
}

// dangers is the short form of casualties.
func (v adventureView) dangers() render.Section {
	t := render.Table{
		Header: []string{
			"", "Dies", "Dies without Fate", "Is put out of play", "Is badly hurt", "Points spent",
		}, Words: 1,
	}
	var bars [2][]estimate.Figure
	var labels []string
	for i, c := range v.WithFate.Characters {
		plain := v.WithoutFate.Characters[i]
		chances := prose.Collect([]estimate.Figure{c.Died, plain.Died, c.Down, c.Injured}, wholeText)
		t.Add(slices.Concat([]string{c.Name}, chances, []string{report.MeanText(c.PointsSpent)})...)
		labels = append(labels, c.Name)
		bars[0] = append(bars[0], c.Died)
		bars[1] = append(bars[1], plain.Died)
	}
	s := render.Section{Table: t}
	if v.guesses == nil {
		s.Charts = v.pairChart("deaths", "Who dies", "Chance of dying (%)", labels, bars[0], bars[1])
	}
	return s
}

func wholeText(f estimate.Figure) string {
	if f.Estimate == 0 || f.Estimate == 1 {
		return report.ChanceText(f)
	}
	return report.Whole(f.Estimate)
}

func (v adventureView) foes() render.Section {
	t := render.Table{Header: []string{"", "Dead", "Taken", "Got away"}, Words: 1}
	for _, f := range v.WithFate.Foes {
		t.Add(f.Name, report.MeanText(f.Value.Dead), report.MeanText(f.Value.Taken), report.MeanText(f.Value.Fled))
	}
	if t.Rows == nil {
		return render.Section{}
	}
	return render.Section{
		Heading: "What becomes of the foes",
		Reading: "The mean numbers in a game session, with Fate. One who is taken is out of the fight, and alive.",
		Table:   t,
	}
}
