package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

// The names of the two runs.
const (
	WithFate    = "With Fate"
	WithoutFate = "Without Fate"
)

// DeniedNote is for a bound on that metric.
const DeniedNote = "Denied is only a mean count of tests, and a player who never spends a point is never denied; " +
	"to guard what Fate is worth, bound the gain."

// PercentagePoints is the unit of a difference of chances.
const PercentagePoints = "percentage points"

// MetricText writes an exact value.
func MetricText(m metric.Metric, x float64) string {
	if m.Is(metric.Chance) {
		return prose.Percent(x)
	}
	return prose.Amount(x)
}

// ScoreNote explains a linear scenario's metrics.
const ScoreNote = "A score counts the tests won, weighed by their stakes and the scenario's scoring. " +
	"A test is denied when it is lost with no point to call on, and a character runs dry on holding 0 points."

// StepsPerChart is the most groups of bars in one.
const StepsPerChart = 20

var (
	useWords = []string{"to land a blow", "to avoid one", "on Shock tests", "against bleeding", "in healing"}
	// PolicyWords say when each policy calls on Fate.
	PolicyWords = map[harn.Policy]string{
		harn.Failures: "after a failed test", harn.CriticalFailures: "after a critical failure",
		harn.Always: "after every test",
	}
)

// UsesWords says what someone calls on Fate for in a fight.
func UsesWords(uses combat.Uses) string {
	var used, unused []string
	for use, words := range useWords {
		if uses.Has(combat.Use(use)) {
			used = append(used, words)
		} else {
			unused = append(unused, words)
		}
	}
	switch {
	case used == nil:
		return "never call on Fate"
	case unused == nil:
		return "call on Fate " + names.Join(used, "and") + ", whenever one level would turn it"
	}
	return "call on Fate " + names.Join(used, "and") + ", but not " + names.Join(unused, "or")
}

// Addressed puts each piece of advice after the names of those whom it is for.
func Addressed(s *model.Scenario, byAdvice prose.Grouping[string]) []string {
	return prose.Collect(byAdvice.Keys, func(advice string) string {
		who := byAdvice.Values[advice]
		return prose.Either(len(who) == len(s.Characters) && len(who) > 1, "Everyone", names.Join(who, "and")) +
			": " + advice + "."
	})
}

// GainReading says in which variant a character gains most, and least.
func GainReading(name string, gains []float64, titles []string) string {
	lowest := slices.Min(gains)
	highest := slices.Max(gains)
	if prose.Amount(lowest) == prose.Amount(highest) {
		return fmt.Sprintf("%s gains %s from Fate in every variant.", name, prose.Amount(lowest))
	}
	return fmt.Sprintf("%s gains most from Fate with %s (%s), and least with %s (%s).",
		name, titles[slices.Index(gains, highest)], prose.Amount(highest), titles[slices.Index(gains, lowest)],
		prose.Amount(lowest))
}

// WorthNote says what a metric is, over so many characters.
func WorthNote(m metric.Metric, characters int) string {
	switch {
	case m == metric.LivesSaved:
		return "Lives saved are the deaths without Fate, less those with it, for each 100 times that this is played."
	case m == metric.WinsGain:
		return "The gain is the tests that the party wins with Fate, less those without."
	case m == metric.GoalGain:
		return "The gain is the chance of the goal with Fate, less that without."
	case m.Is(metric.Party) || characters == 1:
		return prose.Either(m.Is(metric.Linear), ScoreNote, "The figures are with Fate.")
	}
	return prose.Either(m.Is(metric.Chance), "The figures are the mean of the characters' own.",
		"The figures are the sum of the characters' own.")
}
