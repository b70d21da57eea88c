package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/guess"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// An adventureView is one outcome, being put in words.
type adventureView struct {
	*run.Outcome
	// guesses is nil if none was tried.
	guesses  []*guess.Guess
	subtitle string
}

func addAdventure(d *render.Document, r run.Result) {
	v := adventureView{Outcome: r.Outcome, subtitle: render.Printable(d.Title + ". " + d.Setting)}
	if r.Tried != nil {
		v.guesses = r.Guesses
		d.Method = append(d.Method, fmt.Sprintf("Each guess was played alone, with Fate, for %s on the same dice.",
			prose.Count(r.GuessTrials, "trial")))
	}
	d.Reading = append(d.Reading, v.reading()...)
	d.Add(v.guessSection())
	endings, outline := v.endings(), v.outline()
	if v.Scenario.Wounds() {
		d.Add(v.dangers())
		// Where the goal is the only ending worth a row, the lead has said it all.
		endings.IsDetail = len(v.Scenario.Endings) == len(adventure.UsualEndings)
	}
	const mostSteps = 14
	outline.IsDetail = v.Scenario.Wounds() || len(outline.Table.Rows) > mostSteps
	if !v.isOneFight() {
		d.Add(endings, outline)
	}
	d.AddDetail(v.everyGuess(), v.sessions())
	d.AddDetail(slices.Concat(v.fights(), v.characters())...)
	d.LeadWith(v.finding())
}

// isOneFight says that there is nothing else, and so no path through the steps to tell of.
func (v adventureView) isOneFight() bool {
	steps := v.WithFate.Outline
	return len(steps) == 1 && v.Scenario.Sessions == 1 && steps[0].Step.Kind == harn.KindFight &&
		steps[0].Step.Times == 1 && steps[0].Played.Estimate == 1
}

func conditionsText(conditions []adventure.Condition) string {
	return names.Join(prose.Collect(conditions, func(c adventure.Condition) string { return c.Text }), "and")
}

// pairChart sets two lists of chances side by side.
func (v adventureView) pairChart(
	name, title, x string, labels []string, with, without []estimate.Figure,
) (charts []chart.Chart) {
	for some := range slices.Chunk(prose.Sequence(len(labels)), report.StepsPerChart) {
		percents := func(all []estimate.Figure) []float64 {
			return prose.Collect(some, func(i int) float64 { return 100 * all[i].Estimate })
		}
		charts = append(charts, chart.Chart{Name: name, Title: title, Subtitle: v.subtitle, X: x, Body: chart.Bars{
			Labels: prose.Collect(some, func(i int) string { return render.Printable(labels[i]) }), Sideways: true,
			Series: []chart.Series{
				{Name: report.WithFate, Values: percents(with)}, {Name: report.WithoutFate, Values: percents(without)},
			},
		}})
	}
	return charts
}

// shownEndings leaves out the two usual ones where they are neither a goal nor ever reached.
func shownEndings(s *model.Scenario, all ...*experiment.PartyStats) []int {
	return slices.DeleteFunc(prose.Sequence(len(s.Endings)), func(i int) bool {
		seen := slices.ContainsFunc(all, func(f *experiment.PartyStats) bool { return f.Endings[i].Value.Estimate > 0 })
		return i < len(adventure.UsualEndings) && !seen && !slices.Contains(s.Goal, i)
	})
}

func endingName(s *model.Scenario, ending int) string {
	if slices.Contains(s.Goal, ending) && !s.GoalUnclear {
		return s.Endings[ending] + " (goal)"
	}
	return s.Endings[ending]
}

func (v adventureView) endings() render.Section {
	t := render.Table{Header: []string{"Ending", report.WithFate, report.WithoutFate}, Words: 1}
	var labels []string
	var with, without []estimate.Figure
	for _, i := range shownEndings(v.Scenario, v.WithFate, v.WithoutFate) {
		a, b := v.WithFate.Endings[i].Value, v.WithoutFate.Endings[i].Value
		labels = append(labels, endingName(v.Scenario, i))
		with = append(with, a)
		without = append(without, b)
		t.Add(endingName(v.Scenario, i), report.ChanceText(a), report.ChanceText(b))
	}
	return render.Section{
		Heading: "How it ends", Table: t,
		Charts: v.pairChart("endings", "How it ends", "Game sessions (%)", labels, with, without),
	}
}

// outlineName indents a step by dots, which no format drops, and says what leads to it.
func outlineName(step *adventure.Step) string {
	name := step.Label
	if step.Times > 1 {
		name += " ×" + prose.Itoa(step.Times)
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
	if p := step.Parent; p != nil && p.Kind == harn.KindOneOf && slices.Contains(p.Body, step) {
		when = append(when, prose.Either(step == p.Body[0], "either", "or"))
	}
	if step.Chance != nil {
		when = append(when, fmt.Sprintf("%.10g%%", 100**step.Chance))
	}
	if when != nil {
		name = prose.Phrase(when...) + ": " + name
	}
	return strings.Repeat("· ", step.Depth) + name
}

func (v adventureView) outline() render.Section {
	t := render.Table{Header: []string{"Line", "Step", "Reached", "Won", "Won without Fate"}, Words: 2}
	rate := func(f *experiment.StepStats) string {
		if f.WinRate == nil {
			return ""
		}
		return report.ChanceText(*f.WinRate)
	}
	var labels []string
	var with, without []estimate.Figure
	for id, f := range v.WithFate.Outline {
		plain := v.WithoutFate.Outline[id]
		reached := report.ChanceText(f.Played)
		if f.Step.MostPlays() > 1 {
			reached = report.MeanText(f.Played) + prose.Either(f.Played.Estimate > 0, "×", "")
		}
		t.Add(prose.Itoa(f.Line), outlineName(f.Step), reached, rate(f), rate(plain))
		if f.Reached != nil && f.Step.Kind != harn.KindEnd && f.Step.Kind != harn.KindMark {
			labels = append(labels, f.Label)
			with = append(with, *f.Reached)
			without = append(without, *plain.Reached)
		}
	}
	section := render.Section{Heading: "Step by step, with Fate (× is the mean plays of a step that repeats)", Table: t}
	if slices.ContainsFunc(without, func(reached estimate.Figure) bool { return reached.Estimate < 1 }) {
		section.Charts = v.pairChart("progress", "How far parties get",
			"Game sessions still going as the step comes up (%)", labels, with, without)
	}
	return section
}

func (v adventureView) characters() []render.Section {
	t := render.Table{
		Header: []string{
			"", metric.Wins.Title(), "Tests won without Fate", metric.PointsSpent.Title(), "Points left", "Ran dry",
		}, Words: 1,
	}
	for i, c := range v.WithFate.Characters {
		t.Add(c.Name, report.MeanText(c.Wins), report.MeanText(v.WithoutFate.Characters[i].Wins),
			report.MeanText(c.PointsSpent), report.MeanText(c.PointsLeft), report.ChanceText(c.RanDry))
	}
	if len(v.WithFate.Steps) == len(fightsOf(v.WithFate)) { // There is no test.
		t.Header = slices.Delete(t.Header, 1, 3)
		t.Rows = prose.Collect(t.Rows, func(row []string) []string { return slices.Delete(row, 1, 3) })
	}
	s := render.Section{
		Heading: "The characters",
		Reading: "Means, with Fate. Points left are personal, after recovery; to run dry is to hold none at some time.",
		Table:   t,
	}
	if !v.Scenario.Wounds() {
		return []render.Section{s}
	}
	return []render.Section{v.casualties(), v.causes(), v.foes(), s, v.spending()}
}
