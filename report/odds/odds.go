// Package odds reports on one test.
package odds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// Document reports on one test.
func Document(r odds.Result) *render.Document {
	d := &render.Document{
		Title: "The odds of one test", Setting: report.DescribeAttempt(r.Attempt) + ".", Reading: oddsReading(r.Cell),
		Result: r, Records: CellRecords(r.Sampling, []odds.Cell{r.Cell}, ""),
	}
	summary := render.Table{Header: []string{"", "Without Fate", "With Fate", "Change"}, Words: 1}
	chance := func(name string, without, with estimate.Figure) {
		summary.Add(name, prose.PercentTo(without.Exact, 2), prose.PercentTo(with.Exact, 2),
			prose.Signed(100*(with.Exact-without.Exact), 2))
	}
	chance(prose.Capital(strings.TrimPrefix(ToWin(r.Attempt), "to ")), r.WithoutFate.Win, r.WithFate.Win)
	if r.Attempt.Opposed {
		chance("Opponent wins", r.WithoutFate.Defeat, r.WithFate.Defeat)
	}
	stars, fated := r.WithoutFate.Stars.Exact, r.WithFate.Stars.Exact
	summary.Add("Mean stars", prose.Fixed(stars, 3), prose.Fixed(fated, 3), prose.Signed(fated-stars, 3))
	summary.Add("Mean points spent", prose.Fixed(0, 3), prose.Fixed(r.PointsSpent.Exact, 3),
		prose.Signed(r.PointsSpent.Exact, 3))
	d.Add(render.Section{Table: summary}, LevelsSection(r.Cell))
	d.LeadWith(d.Reading[0])
	prose.AddCheck(d, r.Sampling, "")
	report.StateRules(d, r.Attempt.Rules)
	return d
}

func avoidsDefeat(a harn.Attempt) bool { return a.Opposed && a.Goal == harn.GoalAvoidDefeat }

// ToWin says what the test is for.
func ToWin(a harn.Attempt) string {
	if avoidsDefeat(a) {
		return "to avoid defeat"
	}
	return "to win"
}

// GoalNotes explain an unusual goal.
func GoalNotes(a harn.Attempt) []string {
	if avoidsDefeat(a) {
		return []string{report.AvoidDefeatNote}
	}
	return nil
}

func oddsReading(c odds.Cell) []string {
	without := prose.Percent(c.WithoutFate.Win.Exact)
	with := prose.Percent(c.WithFate.Win.Exact)
	if c.Barred != "" {
		return []string{
			fmt.Sprintf("Fate is barred: %s. At EML %d, the chance %s is %s.",
				c.Barred, c.EML, ToWin(c.Attempt), without),
		}
	}
	reading := fmt.Sprintf("Fate lifts the chance %s from %s to %s.", ToWin(c.Attempt), without, with)
	if c.Gain.Win.Exact < 0 {
		reading = strings.Replace(reading, "lifts", "lowers", 1)
	} else if c.Gain.Win.Exact == 0 {
		reading = fmt.Sprintf("Fate leaves the chance %s at %s.", ToWin(c.Attempt), without)
	}
	if wins := "wins"; c.WinsPerPoint != nil {
		if avoidsDefeat(c.Attempt) {
			wins = "defeats avoided"
		}
		cost := fmt.Sprintf("a point in %s of tests", prose.Percent(c.PointsSpent.Exact))
		if c.Attempt.Test().Table.HighestCost() > 1 {
			cost = prose.Amount(c.PointsSpent.Exact) + " points a test on average"
		}
		reading += fmt.Sprintf(" It costs %s, so a point buys %s %s.", cost, prose.Amount(*c.WinsPerPoint), wins)
	}
	lines := []string{reading, fmt.Sprintf("The test is at EML %d, and Fate needs no die.", c.EML)}
	if !c.Automatic {
		lines[1] = fmt.Sprintf("The test is at EML %d, and the Fate Roll at EML %d (%s).",
			c.EML, *c.FateEML, report.FateSum(c.Attempt))
	}
	if c.Attempt.Test().BarIn(harn.Situation{}) == harn.BarLongShot {
		lines = append(lines, fmt.Sprintf("Fate is barred on a failure: %s.", harn.BarLongShot))
	}
	return lines
}

// LevelsSection shows the chance of each level, without Fate and with it.
func LevelsSection(c odds.Cell) render.Section {
	table := render.Table{Header: []string{"Level", "", "Chance", ""}, Words: 2, Bars: true}
	series := []chart.Series{{Name: "Without Fate"}, {Name: "With Fate"}}
	tallest := 0.0
	for _, level := range slices.Concat(c.WithoutFate.Levels, c.WithFate.Levels) {
		tallest = max(tallest, level.Value.Exact)
	}
	for i, name := range harn.LevelNames {
		without := c.WithoutFate.Levels[i].Value.Exact
		with := c.WithFate.Levels[i].Value.Exact
		series[0].Values, series[1].Values = append(series[0].Values, 100*without), append(series[1].Values, 100*with)
		if with > 0 || without > 0 {
			table.Add(name, "without Fate", prose.PercentTo(without, 2), prose.Bar(without/tallest))
			table.Add("", "with Fate", prose.PercentTo(with, 2), prose.Bar(with/tallest))
		}
	}
	return render.Section{Heading: "Levels", Table: table, Charts: []chart.Chart{{
		Name: "levels", Title: "Levels of success, without and with Fate",
		Subtitle: render.Printable(report.DescribeAttempt(c.Attempt)),
		X:        "Final level of the test", Y: "Chance (%)", Body: chart.Bars{Labels: harn.LevelNames, Series: series},
	}}}
}
