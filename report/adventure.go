package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

const (
	withFate    = "With Fate"
	withoutFate = "Without Fate"
)

// An adventureView is one outcome, being put in words.
type adventureView struct {
	*analysis.AdventureOutcome
	subtitle string
}

// Adventure reports on an adventure, or sets its variants side by side.
func Adventure(r analysis.AdventureResult) *render.Document {
	outcomes := r.Outcomes()
	conditions := collect(outcomes, func(o *analysis.AdventureOutcome) analysis.Conditions { return o.Conditions })
	verdicts := collect(outcomes, func(o *analysis.AdventureOutcome) *analysis.Verdict { return o.Verdict })
	d := &render.Document{Title: r.Name, Setting: setting(conditions...) + ".", Result: r, Records: adventureRecords(r)}
	d.Reading = targetReading(r.Target, conditions, verdicts)
	if r.AdventureOutcome == nil {
		addAdventureVariants(d, r, conditions, verdicts)
	} else {
		v := adventureView{r.AdventureOutcome, render.Printable(d.Title + ". " + d.Setting)}
		if d.Reading = append(d.Reading, v.reading()...); v.isOneFight() {
			d.Add(slices.Concat(v.characters(), v.fights())...)
		} else {
			d.Add(slices.Concat([]render.Section{v.endings(), v.outline()}, v.fights(), v.characters())...)
		}
	}
	d.Add(fighterSections(conditions[0].Scenario)...)
	stateRules(d, rulesIn(conditions)...)
	d.Notes = slices.Concat([]string{`"Without Fate" is the same adventure played again, with nobody making a Fate Roll.`},
		adventureNotes(conditions[0].Scenario), simulationNotes(r.Sampling, " each way"))
	return d
}

func adventureNotes(s *scenarios.Scenario) (notes []string) {
	if s.Sessions > 1 {
		notes = append(notes, "The goal, the endings and the steps are per game session. Deaths and the characters' figures are over the whole campaign.")
	}
	return append(notes, scenarioNotes(s)...)
}

func goalWords(s *scenarios.Scenario) string {
	if slices.Equal(s.Goal, []int{adventure.Finished}) {
		return "gets through"
	}
	return "reaches its goal (" + names.Join(collect(s.Goal, func(i int) string { return s.Endings[i] }), "or") + ")"
}

func wounds(f *analysis.Fortunes) bool { return f.Deaths != nil }

// isOneFight says that there is nothing else, and so no path through the steps to tell of.
func (v adventureView) isOneFight() bool {
	steps := v.WithFate.Outline
	return len(steps) == 1 && v.Scenario.Sessions == 1 && steps[0].Step.Kind == harn.KindFight && steps[0].Step.Times == 1 && steps[0].Played.Estimate == 1
}

func (v adventureView) reading() []string {
	with, without, s := v.WithFate, v.WithoutFate, v.Scenario
	per, ever := "", ""
	if s.Sessions > 1 {
		per, ever = " in a game session", " in the campaign"
	}
	lines := []string{fmt.Sprintf("The chance that the party %s%s is %s with Fate, and %s without: %s.",
		goalWords(s), per, chanceWords(with.Goal), chanceWords(without.Goal), changeText(metric.Goal, v.Gain.Goal))}
	if wounds(with) {
		lines = append(lines, fmt.Sprintf("The chance that someone dies%s is %s with Fate, and %s without.", ever, chanceWords(with.AnyoneDied), chanceWords(without.AnyoneDied)))
	}
	if v.isOneFight() {
		lines[0] = fmt.Sprintf("The chance to win is %s with Fate, and %s without.", chanceWords(*with.Steps[0].Won), chanceWords(*without.Steps[0].Won))
		return lines
	}
	const mostFightsTold = 3
	if fights := fightsOf(with); len(fights) <= mostFightsTold {
		for _, f := range fights {
			if plain := without.Outline[f.Step.ID]; f.WinRate != nil && plain.WinRate != nil {
				lines = append(lines, fmt.Sprintf("The chance to win \"%s\" is %s with Fate, and %s without.", f.Label, chanceWords(*f.WinRate), chanceWords(*plain.WinRate)))
			}
		}
	}
	if trouble := v.trouble(); trouble != "" {
		lines = append(lines, trouble)
	}
	return lines
}

// trouble says where the most game sessions end short of the goal.
func (v adventureView) trouble() string {
	s := v.Scenario
	worst, place, ending := v.WithFate.Endings[adventure.Finished].Value, "by running out of steps", adventure.Finished
	if slices.Contains(s.Goal, ending) {
		worst = estimate.Inexact(&estimate.Simulated{})
	}
	for _, f := range v.WithFate.Outline {
		ends := adventure.Defeated
		if f.Step.Kind == harn.KindEnd {
			ends = f.Step.Ending
		}
		if f.Ended != nil && !slices.Contains(s.Goal, ends) && f.Ended.Estimate > worst.Estimate {
			worst, place, ending = *f.Ended, v.placeOf(f.Step), ends
		}
	}
	if worst.Estimate == 0 {
		return ""
	}
	return fmt.Sprintf(`It most often goes wrong %s, which ends %s of game sessions as "%s".`, place, chanceText(worst), s.Endings[ending])
}

// placeOf names the test or the fight that leads to an ending, or else its condition.
func (v adventureView) placeOf(end *adventure.Step) string {
	at := func(step *adventure.Step) string { return fmt.Sprintf(`at "%s" (line %d)`, step.Label, step.Line) }
	for step := end; step != nil; step = step.Parent {
		switch {
		case step.Kind == harn.KindTest || step.Kind == harn.KindFight || step.Kind == harn.KindHurt:
			return at(step)
		case step == end && step.If != nil:
			return fmt.Sprintf("on line %d (if %s)", step.Line, conditionsText(step.If))
		}
	}
	if end.Parent == nil && end.Chance == nil && end.ID > 0 { // It is reached by failing to leave at the step before.
		before := v.WithFate.Outline[end.ID-1].Step
		for before.Parent != nil {
			before = before.Parent
		}
		return at(before)
	}
	return fmt.Sprintf("on line %d", end.Line)
}

func conditionsText(conditions []adventure.Condition) string {
	return names.Join(collect(conditions, func(c adventure.Condition) string { return c.Text }), "and")
}

// pairChart sets two lists of chances side by side.
func (v adventureView) pairChart(name, title, x string, labels []string, with, without []estimate.Figure) (charts []chart.Chart) {
	for some := range slices.Chunk(sequence(len(labels)), stepsPerChart) {
		percents := func(all []estimate.Figure) []float64 {
			return collect(some, func(i int) float64 { return 100 * all[i].Estimate })
		}
		charts = append(charts, chart.Chart{Name: name, Title: title, Subtitle: v.subtitle, X: x, Body: chart.Bars{
			Labels: collect(some, func(i int) string { return render.Printable(labels[i]) }), Sideways: true,
			Series: []chart.Series{{Name: withoutFate, Values: percents(without)}, {Name: withFate, Values: percents(with)}},
		}})
	}
	return charts
}

// shownEndings leaves out the two usual ones where they are neither a goal nor ever reached.
func shownEndings(s *scenarios.Scenario, all ...*analysis.Fortunes) []int {
	return slices.DeleteFunc(sequence(len(s.Endings)), func(i int) bool {
		seen := slices.ContainsFunc(all, func(f *analysis.Fortunes) bool { return f.Endings[i].Value.Estimate > 0 })
		return i < len(adventure.UsualEndings) && !seen && !slices.Contains(s.Goal, i)
	})
}

func endingName(s *scenarios.Scenario, ending int) string {
	if slices.Contains(s.Goal, ending) {
		return s.Endings[ending] + " (goal)"
	}
	return s.Endings[ending]
}

func (v adventureView) endings() render.Section {
	t := render.Table{Header: []string{"Ending", withFate, withoutFate}, Words: 1}
	var labels []string
	var with, without []estimate.Figure
	for _, i := range shownEndings(v.Scenario, v.WithFate, v.WithoutFate) {
		a, b := v.WithFate.Endings[i].Value, v.WithoutFate.Endings[i].Value
		labels, with, without = append(labels, endingName(v.Scenario, i)), append(with, a), append(without, b)
		t.Add(endingName(v.Scenario, i), chanceText(a), chanceText(b))
	}
	return render.Section{Heading: "How it ends", Table: t, Charts: v.pairChart("endings", "How it ends", "Game sessions (%)", labels, with, without)}
}

// outlineName indents a step by dots, which no format drops, and says what leads to it.
func outlineName(step *adventure.Step) string {
	name := step.Label
	if step.Times > 1 {
		name += " ×" + itoa(step.Times)
	}
	var when []string
	if p := step.Parent; p != nil {
		for word, branch := range map[string][]*adventure.Step{"won": p.OnWin, "lost": p.OnFail, "else": p.Else} {
			if slices.Contains(branch, step) {
				when = append(when, word)
			}
		}
	}
	if step.If != nil {
		when = append(when, "if "+conditionsText(step.If))
	}
	if step.Chance != nil {
		when = append(when, fmt.Sprintf("%.10g%%", 100**step.Chance))
	}
	if when != nil {
		name = phrase(when...) + ": " + name
	}
	return strings.Repeat("· ", step.Depth) + name
}

func (v adventureView) outline() render.Section {
	t := render.Table{Header: []string{"Line", "Step", "Reached", "Won", "Won without Fate"}, Words: 2}
	rate := func(f *analysis.StepFortunes) string {
		if f.WinRate == nil {
			return ""
		}
		return chanceText(*f.WinRate)
	}
	var labels []string
	var with, without []estimate.Figure
	for id, f := range v.WithFate.Outline {
		plain, reached := v.WithoutFate.Outline[id], chanceText(f.Played)
		if f.Step.MostPlays() > 1 {
			reached = strings.Replace(meanText(f.Played), " ±", "× ±", 1)
		}
		t.Add(itoa(f.Line), outlineName(f.Step), reached, rate(f), rate(plain))
		if f.Reached != nil && f.Step.Kind != harn.KindEnd && f.Step.Kind != harn.KindMark {
			labels, with, without = append(labels, f.Label), append(with, *f.Reached), append(without, *plain.Reached)
		}
	}
	return render.Section{
		Heading: "Step by step", Table: t,
		Reading: "Reached is the share of game sessions that play a step, with Fate, or for one that repeats its mean plays (×). Won is the share of its plays.",
		Charts:  v.pairChart("progress", "How far parties get", "Game sessions still going as the step comes up (%)", labels, with, without),
	}
}

func (v adventureView) characters() []render.Section {
	t := render.Table{Header: []string{"", metric.Wins.Title(), "Tests won without Fate", metric.PointsSpent.Title(), "Points left", "Ran dry"}, Words: 1}
	for i, c := range v.WithFate.Characters {
		t.Add(c.Name, meanText(c.Wins), meanText(v.WithoutFate.Characters[i].Wins), meanText(c.PointsSpent), meanText(c.PointsLeft), chanceText(c.RanDry))
	}
	if len(v.WithFate.Steps) == len(fightsOf(v.WithFate)) { // There is no test.
		t.Header = slices.Delete(t.Header, 1, 3)
		t.Rows = collect(t.Rows, func(row []string) []string { return slices.Delete(row, 1, 3) })
	}
	s := render.Section{Heading: "The characters", Reading: "Means, with Fate. Points left are personal, after recovery; to run dry is to hold none at some time.", Table: t}
	if !wounds(v.WithFate) {
		return []render.Section{s}
	}
	return []render.Section{v.casualties(), v.causes(), s, v.spending()}
}
