// Package advise words a party's best play: as a crib for the table, or as a plan for an adventure.
package advise

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
)

// Document reports optimal play: a crib for each character, or the answer to a question.
func Document(r advise.Result) *render.Document {
	d := &render.Document{
		Title: "When to call on Fate: " + r.Name, Setting: report.Setting([]experiment.Conditions{r.Conditions}) + ".",
		Records: adviceRecords(r),
		Notes:   []string{"The advice is exact, for the best expected score of the rest of the campaign."},
	}
	d.Result = r
	if r.Sessions > 1 {
		d.Setting += fmt.Sprintf(" The advice is for game session %d.", r.InSession)
	}
	if r.Characters[0].Decision != nil {
		d.Reading = prose.Collect(r.Characters, decisionReading)
		report.AddAssumptions(d, r.Conditions)
		return d
	}
	d.Reading = []string{cribLegend(r.Characters)}
	d.Long = streamedAdvice(r)
	for i, c := range r.Characters {
		d.Add(render.Section{Heading: c.Name, NewPage: i > 0, Lines: Crib(c)})
	}
	d.AddDetail(render.Section{Table: policyScores(r.Characters)})
	report.AddAssumptions(d, r.Conditions)
	return d
}

// streamedAdvice has the lists of advice written a test at a time, as their JSON can be far larger than they are.
func streamedAdvice(r advise.Result) *render.LongObject {
	characters := prose.Collect(r.Characters, func(c advise.CharacterAdvice) render.JSONValue {
		tests := prose.Collect(c.Advice, func(t advise.TestAdvice) render.JSONValue { return t })
		c.Advice = nil
		return &render.LongObject{Head: c, Key: "advice", Items: tests}
	})
	r.Characters = nil
	return &render.LongObject{Head: r, Key: "characters", Items: characters}
}

func cribLegend(all []advise.CharacterAdvice) string {
	legend := `Roll only as listed, and keep a Fate CS unless told to spend it. ` +
		`"With 2+" means holding two or more personal points.`
	for _, c := range all {
		if slices.ContainsFunc(c.Advice, func(t advise.TestAdvice) bool { return t.Results[0].Opponent != "" }) {
			return legend + ` "F v S" is your F against their S; "1 short" is one level short of a win.`
		}
	}
	return legend
}

func policyScores(all []advise.CharacterAdvice) render.Table {
	t := render.Table{Header: []string{"Score by policy"}, Words: 1}
	for _, p := range all[0].Policies {
		t.Header = append(t.Header, p.Name)
	}
	for _, c := range all {
		t.Add(append([]string{c.Name},
			prose.Collect(c.Policies, func(p estimate.Entry[float64]) string { return prose.Amount(p.Value) })...)...)
	}
	return t
}

func decisionReading(c advise.CharacterAdvice) string {
	q := c.Decision
	opening := fmt.Sprintf("%s, at #%d %s, with %s and %s: ", c.Name, q.Step, c.Advice[0].Label,
		ResultName(q.Result, q.Opponent, q.Tiebreak), prose.Count(int64(q.FatePoints), "Fate Point"))
	critical := fmt.Sprintf("on a CS keep it (better by %s)", prose.Fixed(math.Abs(q.SpendMargin), 3))
	if q.Spend {
		critical = fmt.Sprintf("on a CS spend it (better by %s)", prose.Fixed(q.SpendMargin, 3))
	}
	switch {
	case q.Barred != "":
		return opening + "Fate is barred (" + q.Barred + ")."
	case q.Roll:
		return opening + fmt.Sprintf("ROLL. It adds %s to the expected score; %s.", prose.Fixed(q.Margin, 3), critical)
	default:
		return opening + fmt.Sprintf("DO NOT ROLL. It would cost %s of expected score.",
			prose.Fixed(math.Abs(q.Margin), 3))
	}
}

func adviceRecords(r advise.Result) func(func(...string)) {
	return func(emit func(...string)) {
		if r.Characters[0].Decision != nil {
			emit("rules", "character", "session", "step", "repeat", "result", "opponent", "tiebreak", "fate_points",
				"roll", "margin", "spend", "spend_margin")
		} else {
			emit("rules", "character", "session", "step", "repeat", "label", "pools_spent", "rune_bonus", "result",
				"opponent", "tiebreak", "fate_points", "roll", "spend")
		}
		for _, c := range r.Characters {
			if q := c.Decision; q != nil {
				emit(render.Cell(r.Rules), render.Cell(c.Name), prose.Itoa(r.InSession), prose.Itoa(q.Step),
					prose.Itoa(q.Repeat), q.Result, q.Opponent, q.Tiebreak,
					prose.Itoa(q.FatePoints), strconv.FormatBool(q.Roll), tidy.PlainNumber(q.Margin),
					strconv.FormatBool(q.Spend), tidy.PlainNumber(q.SpendMargin))
				continue
			}
			for _, t := range c.Advice {
				for _, when := range cases(t) {
					for _, result := range when.Results {
						for points := range c.MaxPoints + 1 {
							emit(render.Cell(r.Rules), render.Cell(c.Name), prose.Itoa(r.InSession), prose.Itoa(t.Step),
								prose.Itoa(t.Repeat), render.Cell(t.Label),
								strconv.FormatBool(when.PoolsSpent), prose.Itoa(when.RuneBonus), result.Result,
								result.Opponent, result.Tiebreak, prose.Itoa(points),
								strconv.FormatBool(slices.Contains(result.Roll, points)),
								strconv.FormatBool(slices.Contains(result.Spend, points)))
						}
					}
				}
			}
		}
	}
}

// cases lists the usual circumstances of a test, then the others.
func cases(t advise.TestAdvice) []advise.Case {
	return append([]advise.Case{{Results: t.Results}}, t.Cases...)
}
