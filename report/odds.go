package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// Odds reports on one test.
func Odds(r analysis.OddsResult) *render.Document {
	d := &render.Document{
		Title: "The odds of one test", Setting: describe(r.Attempt) + ".", Reading: oddsReading(r.Cell),
		Notes: prose.SamplingNotes(r.Sampling, ""), Result: r, Records: cellRecords(r.Sampling, []analysis.Cell{r.Cell}, nil),
	}
	summary := render.Table{Header: []string{"", "Without Fate", "With Fate", "Change"}, Words: 1}
	chance := func(name string, without, with estimate.Figure) {
		summary.Add(name, prose.PercentTo(without.Exact, 2), prose.PercentTo(with.Exact, 2), prose.Signed(100*(with.Exact-without.Exact), 2))
	}
	chance(prose.Capital(strings.TrimPrefix(toWin(r.Attempt), "to ")), r.WithoutFate.Win, r.WithFate.Win)
	if r.Attempt.Opposed {
		chance("Opponent wins", r.WithoutFate.Defeat, r.WithFate.Defeat)
	}
	stars, fated := r.WithoutFate.Stars.Exact, r.WithFate.Stars.Exact
	summary.Add("Mean stars", prose.Fixed(stars, 3), prose.Fixed(fated, 3), prose.Signed(fated-stars, 3))
	summary.Add("Mean points spent", prose.Fixed(0, 3), prose.Fixed(r.PointsSpent.Exact, 3), prose.Signed(r.PointsSpent.Exact, 3))
	d.Add(render.Section{Table: summary}, levelsSection(r.Cell))
	stateRules(d, r.Attempt.Rules)
	return d
}

func avoidsDefeat(a harn.Attempt) bool { return a.Opposed && a.Goal == harn.GoalAvoidDefeat }

func toWin(a harn.Attempt) string {
	if avoidsDefeat(a) {
		return "to avoid defeat"
	}
	return "to win"
}

const avoidDefeatNote = "Where the goal is to avoid defeat, a test counts as won whenever the opponent does not win it."

func goalNotes(a harn.Attempt) []string {
	if avoidsDefeat(a) {
		return []string{avoidDefeatNote}
	}
	return nil
}

func oddsReading(c analysis.Cell) []string {
	without, with := prose.Percent(c.WithoutFate.Win.Exact), prose.Percent(c.WithFate.Win.Exact)
	if c.Barred != "" {
		return []string{fmt.Sprintf("Fate is barred: %s. At EML %d, the chance %s is %s.", c.Barred, c.EML, toWin(c.Attempt), without)}
	}
	reading := fmt.Sprintf("Fate lifts the chance %s from %s to %s.", toWin(c.Attempt), without, with)
	if c.Gain.Win.Exact < 0 {
		reading = strings.Replace(reading, "lifts", "lowers", 1)
	} else if c.Gain.Win.Exact == 0 {
		reading = fmt.Sprintf("Fate leaves the chance %s at %s.", toWin(c.Attempt), without)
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
		lines[1] = fmt.Sprintf("The test is at EML %d, and the Fate Roll at EML %d (%s).", c.EML, *c.FateEML, fateSum(c.Attempt))
	}
	if c.Attempt.Test().BarIn(harn.Situation{}) == harn.BarLongShot {
		lines = append(lines, fmt.Sprintf("Fate is barred on a failure: %s.", harn.BarLongShot))
	}
	return lines
}

// fateSum shows where the Fate EML comes from.
func fateSum(a harn.Attempt) string {
	parts := []string{fmt.Sprintf("%d from Aura %d", a.Rules.FateML.Of(a.Aura), a.Aura)}
	if modifier := a.SunsignModifier(); modifier != 0 {
		parts = append(parts, fmt.Sprintf("%+d from %s", modifier, a.Sunsign))
	}
	if a.Bonus != 0 {
		parts = append(parts, fmt.Sprintf("%+d bonus", a.Bonus))
	}
	if t := a.Test(); t.FateML != t.FateEML(0) {
		parts = append(parts, fmt.Sprintf("held within %d to %d", harn.LowestEML, harn.HighestEML))
	}
	return prose.Phrase(parts...)
}

func levelsSection(c analysis.Cell) render.Section {
	table := render.Table{Header: []string{"Level", "", "Chance", ""}, Words: 2, Bars: true}
	series := []chart.Series{{Name: "Without Fate"}, {Name: "With Fate"}}
	tallest := 0.0
	for _, level := range slices.Concat(c.WithoutFate.Levels, c.WithFate.Levels) {
		tallest = max(tallest, level.Value.Exact)
	}
	for i, name := range harn.LevelNames {
		without, with := c.WithoutFate.Levels[i].Value.Exact, c.WithFate.Levels[i].Value.Exact
		series[0].Values, series[1].Values = append(series[0].Values, 100*without), append(series[1].Values, 100*with)
		if with > 0 || without > 0 {
			table.Add(name, "without Fate", prose.PercentTo(without, 2), prose.Bar(without/tallest))
			table.Add("", "with Fate", prose.PercentTo(with, 2), prose.Bar(with/tallest))
		}
	}
	return render.Section{Heading: "Levels", Table: table, Charts: []chart.Chart{{
		Name: "levels", Title: "Levels of success, without and with Fate", Subtitle: render.Printable(describe(c.Attempt)),
		X: "Final level of the test", Y: "Chance (%)", Body: chart.Bars{Labels: harn.LevelNames, Series: series},
	}}}
}

// valueOf gives an attempt's value in a dimension, as a heading for its row or column.
func valueOf(a harn.Attempt, d analysis.Dimension) string {
	return [analysis.Dimensions]string{a.Rules.Name, a.Sunsign.String(), prose.Capital(a.Group.String()), prose.Itoa(a.Against), prose.Itoa(a.Aura), prose.Itoa(a.ML)}[d]
}

// mention gives it as words in a sentence, or "" if there is nothing to say.
func mention(a harn.Attempt, d analysis.Dimension) string {
	switch {
	case d == analysis.ByRules:
		return "rules: " + a.Rules.Name
	case d == analysis.BySunsign && a.Sunsign.Name == "":
		return "no sunsign"
	case d == analysis.BySunsign:
		return a.Sunsign.Name
	case d == analysis.ByGroup && a.Group != harn.NoGroup:
		return a.Group.String() + " test"
	case d == analysis.ByAgainst && a.Opposed:
		return "against " + prose.Itoa(a.Against)
	case d == analysis.ByAura:
		return "Aura " + prose.Itoa(a.Aura)
	case d == analysis.ByML:
		return "ML " + prose.Itoa(a.ML)
	}
	return ""
}

var spokenOrder = []analysis.Dimension{
	analysis.ByAura, analysis.ByML, analysis.ByAgainst, analysis.BySunsign, analysis.ByGroup, analysis.ByRules,
}

// describe states everything about an attempt, but for the dimensions that vary.
func describe(a harn.Attempt, varying ...analysis.Dimension) string {
	var parts []string
	say := func(worthIt bool, words string) {
		if worthIt {
			parts = append(parts, words)
		}
	}
	for _, d := range spokenOrder {
		say(!slices.Contains(varying, d), mention(a, d))
	}
	say(a.Modifier != 0, fmt.Sprintf("modifier %+d", a.Modifier))
	say(a.Bonus != 0, fmt.Sprintf("Fate bonus %+d", a.Bonus))
	say(a.Opposed, "ties: "+a.Ties.String())
	say(a.Opposed && a.Goal != harn.GoalWin, "goal: "+a.Goal.String())
	say(a.AuralShock, "in Aural Shock")
	say(a.Held() == 0, "no Fate Points")
	say(true, "policy: "+a.Policy.String())
	say(a.OnCritical != harn.SpendIfNeeded, "on a CS: "+a.OnCritical.String())
	return prose.Capital(prose.Phrase(parts...))
}
