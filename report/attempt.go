package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/sim/harn"
)

// AvoidDefeatNote is for a report on a test with that goal.
const AvoidDefeatNote = "Where the goal is to avoid defeat, a test counts as won whenever the opponent does not win it."

// FateSum shows where the Fate EML comes from.
func FateSum(a harn.Attempt) string {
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

// ValueOf gives an attempt's value in a dimension, as a heading for its row or column.
func ValueOf(a harn.Attempt, d compare.Dimension) string {
	return [compare.Dimensions]string{
		a.Rules.Name, a.Sunsign.String(), prose.Capital(a.Group.String()), prose.Itoa(a.Against), prose.Itoa(a.Aura),
		prose.Itoa(a.ML),
	}[d]
}

// Mention gives it as words in a sentence, or "" if there is nothing to say.
func Mention(a harn.Attempt, d compare.Dimension) string {
	switch {
	case d == compare.ByRules:
		return "rules: " + a.Rules.Name
	case d == compare.BySunsign && a.Sunsign.Name == "":
		return "no sunsign"
	case d == compare.BySunsign:
		return a.Sunsign.Name
	case d == compare.ByGroup && a.Group != harn.NoGroup:
		return a.Group.String() + " test"
	case d == compare.ByAgainst && a.Opposed:
		return "against " + prose.Itoa(a.Against)
	case d == compare.ByAura:
		return "Aura " + prose.Itoa(a.Aura)
	case d == compare.ByML:
		return "ML " + prose.Itoa(a.ML)
	}
	return ""
}

// SpokenOrder is that of the dimensions in a sentence.
var SpokenOrder = []compare.Dimension{
	compare.ByAura, compare.ByML, compare.ByAgainst, compare.BySunsign, compare.ByGroup, compare.ByRules,
}

// DescribeAttempt states everything about an attempt, but for the dimensions that vary.
func DescribeAttempt(a harn.Attempt, varying ...compare.Dimension) string {
	var parts []string
	say := func(worthIt bool, words string) {
		if worthIt {
			parts = append(parts, words)
		}
	}
	for _, d := range SpokenOrder {
		say(!slices.Contains(varying, d), Mention(a, d))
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
