package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis"
)

// Advise reports optimal play: a crib for each character, or the answer to a question.
func Advise(r analysis.AdviceResult) *Document {
	d := &Document{
		Title: "When to call on Fate: " + r.Name, Setting: setting(r.Conditions) + ".", Result: r, Records: adviceRecords(r),
		Notes: []string{"The advice is exact. It gives the best expected score for the rest of the campaign."},
	}
	if r.Sessions > 1 {
		d.Setting += fmt.Sprintf(" The advice is for game session %d.", r.InSession)
	}
	for i, c := range r.Characters {
		if c.Decision != nil {
			d.Reading = append(d.Reading, decisionReading(c))
			continue
		}
		d.add(
			Section{Heading: c.Name, NewPage: i > 0, Reading: cribLegend(c), Lines: crib(c)},
			Section{Heading: c.Name + ": the policies, each used at every step", Table: policyRanking(c.Policies)},
		)
	}
	if len(r.Characters) > 0 && r.Characters[0].Decision == nil {
		d.Reading = []string{"Each character gets a crib of optimal play, by the personal points held, and a ranking of the policies."}
	}
	return d
}

func cribLegend(c analysis.CharacterAdvice) string {
	legend := "Roll only as listed, and keep a Fate CS unless told to spend it."
	if slices.ContainsFunc(c.Advice, func(t analysis.TestAdvice) bool { return t.Results[0].Opponent != "" }) {
		legend += ` "One level short" means that one more level would win; "F v S" is your F against the opponent's S.`
	}
	return legend
}

func policyRanking(policies analysis.Named[float64]) Table {
	ranked := slices.Clone(policies)
	slices.Reverse(ranked) // Optimal is listed last, and leads any tie.
	slices.SortStableFunc(ranked, func(a, b analysis.Entry[float64]) int { return cmp.Compare(b.Value, a.Value) })
	t := Table{Header: []string{"Policy", "Score", "Against optimal"}, Words: 1}
	for _, p := range ranked {
		t.add(p.Name, amount(p.Value), signed(p.Value-ranked[0].Value, 2))
	}
	return t
}

func decisionReading(c analysis.CharacterAdvice) string {
	q := c.Decision
	opening := fmt.Sprintf("%s, at %s, with %s and %s: ", c.Name, c.Advice[0].Label,
		resultName(q.Result, q.Opponent, q.Tiebreak), count(int64(q.FatePoints), "Fate Point"))
	critical := fmt.Sprintf("on a CS keep the point (better by %s)", fixed(math.Abs(q.SpendMargin), 3))
	if q.Spend {
		critical = fmt.Sprintf("on a CS spend for two levels (better by %s)", fixed(q.SpendMargin, 3))
	}
	switch {
	case q.Barred != "":
		return opening + "Fate is barred (" + q.Barred + ")."
	case q.Roll:
		return opening + fmt.Sprintf("ROLL. It adds %s to the expected score; %s.", fixed(q.Margin, 3), critical)
	default:
		return opening + fmt.Sprintf("DO NOT ROLL. It would cost %s of expected score.", fixed(math.Abs(q.Margin), 3))
	}
}

func adviceRecords(r analysis.AdviceResult) func(func(...string)) {
	return func(emit func(...string)) {
		if r.Characters[0].Decision != nil {
			emit("rules", "character", "session", "step", "repeat", "result", "opponent", "tiebreak", "fate_points", "roll", "margin", "spend", "spend_margin")
		} else {
			emit("rules", "character", "session", "step", "repeat", "label", "pools_spent", "rune_bonus", "result", "opponent", "tiebreak", "fate_points", "roll", "spend")
		}
		for _, c := range r.Characters {
			if q := c.Decision; q != nil {
				emit(cell(r.Rules), cell(c.Name), itoa(r.InSession), itoa(q.Step), itoa(q.Repeat), q.Result, q.Opponent, q.Tiebreak,
					itoa(q.FatePoints), strconv.FormatBool(q.Roll), plainNumber(q.Margin), strconv.FormatBool(q.Spend), plainNumber(q.SpendMargin))
				continue
			}
			for _, t := range c.Advice {
				for _, when := range cases(t) {
					for _, result := range when.Results {
						for points := range c.MostPoints + 1 {
							emit(cell(r.Rules), cell(c.Name), itoa(r.InSession), itoa(t.Step), itoa(t.Repeat), cell(t.Label),
								strconv.FormatBool(when.PoolsSpent), itoa(when.RuneBonus), result.Result, result.Opponent, result.Tiebreak, itoa(points),
								strconv.FormatBool(slices.Contains(result.Roll, points)), strconv.FormatBool(slices.Contains(result.Spend, points)))
						}
					}
				}
			}
		}
	}
}

// cases lists the usual circumstances of a test, then the others.
func cases(t analysis.TestAdvice) []analysis.Case {
	return append([]analysis.Case{{Results: t.Results}}, t.Cases...)
}
