package run

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

func goalWords(s *model.Scenario) string {
	if slices.Equal(s.Goal, []int{adventure.Finished}) {
		return "gets through"
	}
	return "reaches its goal (" + names.Join(prose.Collect(s.Goal, func(i int) string { return s.Endings[i] }), "or") +
		")"
}

// plays is what a chance of the goal is a share of.
func plays(s *model.Scenario) string { return prose.Either(s.Sessions > 1, "game sessions", "plays") }

// bothWays gives a chance with Fate and without, as in "about 8% of plays with Fate, and 40% without".
func bothWays(with, without estimate.Figure, of string) string {
	a := report.ChanceWords(with)
	b := report.ChanceWords(without)
	share := report.About(a) + " of " + prose.Either(a == "none", "the ", "") + of
	if a == "all" {
		share = "all the " + of
	}
	if a == b {
		return share + ", with Fate or without"
	}
	return share + " with Fate, and " + b + " without"
}

func (v adventureView) reading() (lines []string) {
	if v.Scenario.Wounds() {
		lines = append(lines, v.deathWords()+v.rangeWords(metric.AnyoneDied))
	}
	lines = append(lines, v.goalLines()...)
	lines = append(lines, v.namedFoeLines()...)
	lines = append(lines, undecidedLines(v.WithFate)...)
	const worthSaying = 0.03
	if c := v.Costliest; c != nil && c.Goal.Estimate >= worthSaying {
		lines = append(lines,
			fmt.Sprintf(`The weak link is "%s" (line %d): never losing it would make the goal %s points likelier.`,
				c.Label, c.Line, prose.Fixed(100*c.Goal.Estimate, 0)))
	}
	return lines
}

// finding is the answer in a chart's title.
func (v adventureView) finding() string {
	switch m := v.mainMetric(); {
	case v.guesses != nil:
		span := v.span(m, v.guesses)
		return fmt.Sprintf("The %s could be %s", prose.Lowered(m.Title()), report.Spoken(spanText(span)))
	case v.Scenario.Wounds():
		return v.deathWords()
	}
	return v.goalLines()[0]
}

func (v adventureView) deathWords() string {
	with, without := v.WithFate.AnyoneDied, v.WithoutFate.AnyoneDied
	if with.Estimate+without.Estimate == 0 {
		return "Nobody died in any play, with Fate or without."
	}
	return "Someone dies in " + bothWays(with, without, prose.Either(v.Scenario.Sessions > 1, "campaigns", "plays")) +
		"."
}

func (v adventureView) goalLines() []string {
	with, without, s := v.WithFate, v.WithoutFate, v.Scenario
	switch {
	case s.GoalUnclear:
		var lines []string
		for _, i := range shownEndings(s, with, without) {
			lines = append(lines, fmt.Sprintf(`It ends as "%s" in %s.`, s.Endings[i],
				bothWays(with.Endings[i].Value, without.Endings[i].Value, plays(s))))
		}
		return append(lines, goalQuestion(s))
	case !s.CanFail():
		return []string{
			fmt.Sprintf("Nothing here can stop the party. Fate wins it %s more tests.", report.MeanText(*v.Gain.Wins)),
		}
	}
	does := prose.Either(v.isOneFight(), "wins", goalWords(s))
	return []string{
		fmt.Sprintf("The party %s in %s.%s", does, bothWays(with.Goal, without.Goal, plays(s)),
			v.rangeWords(metric.Goal)),
	}
}

func goalQuestion(s *model.Scenario) string {
	return fmt.Sprintf(`Which ending is wanted? The file names no goal: add one, as in "goal: %s".`,
		s.Endings[len(adventure.UsualEndings)])
}

// namedFoeLines say what becomes of each unique foe.
func (v adventureView) namedFoeLines() (lines []string) {
	const most = 4
	for _, foe := range v.WithFate.Foes {
		f := foe.Value
		taken := report.ChanceWords(f.Taken)
		dead := report.ChanceWords(f.Dead)
		switch {
		case !f.Unique || len(lines) == most:
		case v.Scenario.Sessions > 1:
			lines = append(lines, fmt.Sprintf("With Fate, %s is taken alive in %s of game sessions, and killed in %s.",
				foe.Name, taken, dead))
		default:
			atLarge := report.Whole(max(0, estimate.Net(1-f.Taken.Estimate-f.Dead.Estimate, 1)))
			lines = append(lines,
				fmt.Sprintf("With Fate, %s is taken alive in %s of plays, killed in %s, and still at large in %s.",
					foe.Name, taken, dead, atLarge))
		}
	}
	return lines
}

// undecidedLines name the fights that often come to no decision.
func undecidedLines(f *experiment.PartyStats) (lines []string) {
	const often, most = 0.02, 3
	for _, fight := range fightsOf(f) {
		if fight.WinRate == nil {
			continue
		}
		if stuck := fight.HowItEnded[combat.Stalemate].Value; stuck.Estimate == 1 {
			lines = append(lines,
				fmt.Sprintf(`In "%s" nobody can reach or hurt anybody, so it counts as lost.`, fight.Label))
		} else if stuck.Estimate >= often {
			lines = append(lines,
				fmt.Sprintf(`In %s of its plays, "%s" comes to where nobody can reach or hurt anybody, `+
					`and counts as lost.`, report.ChanceWords(stuck), fight.Label))
		}
		if long := fight.HowItEnded[combat.TimeRanOut].Value; long.Estimate >= often {
			lines = append(lines,
				fmt.Sprintf(`"%s" is still undecided after %s in %s of its plays, which count as lost.`,
					fight.Label, prose.Count(int64(fight.Step.Encounter.Rounds), "round"), report.ChanceWords(long)))
		}
	}
	return lines[:min(len(lines), most)]
}

// Gist is the whole answer in a few words, for a phone's bottom bar. It is "" where the report's first line will do.
func Gist(r run.Result) string {
	if r.Outcome == nil || !r.Scenario.Wounds() || r.Scenario.GoalUnclear {
		return ""
	}
	with, without := r.WithFate, r.WithoutFate
	return fmt.Sprintf("%s %s, a death %s. Without Fate: %s and %s.",
		prose.Either(len(r.Scenario.AllSteps()) == 1, "Win", "Goal"),
		report.ChanceWords(with.Goal), report.ChanceWords(with.AnyoneDied), report.ChanceWords(without.Goal),
		report.ChanceWords(without.AnyoneDied))
}
