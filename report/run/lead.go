package run

import (
	"fmt"
	"slices"
	"strings"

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
	return "reaches its goal (" + names.Join(prose.Collect(s.Goal, func(i int) string { return s.Endings[i] }), "or") + ")"
}

func (v adventureView) reading() []string {
	with, without, s := v.WithFate, v.WithoutFate, v.Scenario
	deaths := v.deathLines()
	lines := slices.Clone(deaths[:min(1, len(deaths))])
	if v.isOneFight() {
		lines = append(lines, fmt.Sprintf("The chance to win is %s with Fate, and %s without.", report.ChanceWords(*with.Steps[0].Won), report.ChanceWords(*without.Steps[0].Won)))
	} else {
		lines = append(lines, fmt.Sprintf("The chance that the party %s%s is %s with Fate, and %s without: %s.",
			goalWords(s), prose.Either(s.Sessions > 1, " in a game session", ""), report.ChanceWords(with.Goal), report.ChanceWords(without.Goal), report.ChangeText(metric.Goal, v.Gain.Goal)))
	}
	lines = append(lines, deaths[min(1, len(deaths)):]...)
	const mostFightsTold = 2
	if fights := fightsOf(with); len(fights) <= mostFightsTold && !v.isOneFight() {
		for _, f := range fights {
			if plain := without.Outline[f.Step.ID]; f.WinRate != nil && plain.WinRate != nil {
				lines = append(lines, fmt.Sprintf("The chance to win \"%s\" is %s with Fate, and %s without.", f.Label, report.ChanceWords(*f.WinRate), report.ChanceWords(*plain.WinRate)))
			}
		}
	}
	lines = append(lines, undecidedLines(with)...)
	if c := v.Costliest; c != nil {
		lines = append(lines, fmt.Sprintf(`The step whose loss costs the goal most is "%s" (line %d): were it never lost, the goal would gain %s.`,
			c.Label, c.Line, strings.TrimPrefix(report.ChangeText(metric.Goal, c.Goal), "+")))
	}
	return lines
}

func (v adventureView) deathLines() []string {
	if !v.Scenario.Wounds() {
		return nil
	}
	with := v.WithFate
	line := fmt.Sprintf("The chance that someone dies%s is %s with Fate, and %s without.",
		prose.Either(v.Scenario.Sessions > 1, " in the campaign", ""), report.ChanceWords(with.AnyoneDied), report.ChanceWords(v.WithoutFate.AnyoneDied))
	if saved := v.Gain.LivesSaved; saved.Clears(0, 1) {
		line += fmt.Sprintf(" Fate saves %s lives in 100 plays.", report.Measured{Metric: metric.LivesSaved}.Text(saved))
	}
	lines := []string{line}
	if later := with.DiedOnlyLater; later != nil && later.Estimate > 0 {
		whole := prose.Either(with.AnyoneDied.Estimate < 1, prose.Bare(report.ChanceText(with.AnyoneDied))+" ", "")
		lines = append(lines, fmt.Sprintf("Of the %schance of a death, %s comes after the day of the wound: from shock, a grim wound or infection.", whole, report.ChanceText(*later)))
	}
	if h := v.Physician; h != nil {
		lines = append(lines, fmt.Sprintf("A physician in town, of ML %d, would change the chance of a death by %s.", h.ML, report.ChangeText(metric.AnyoneDied, h.AnyoneDied)))
	}
	return lines
}

// undecidedLines name the fights that often run out of rounds.
func undecidedLines(f *experiment.PartyStats) (lines []string) {
	const often, most = 0.02, 3
	for _, fight := range fightsOf(f) {
		if fight.WinRate != nil && fight.HowItEnded[combat.TimeRanOut].Value.Estimate >= often && len(lines) < most {
			lines = append(lines, fmt.Sprintf(`"%s" is still undecided after %s in %s of its plays, which count as lost.`,
				fight.Label, prose.Count(int64(fight.Step.Encounter.Rounds), "round"), report.ChanceText(fight.HowItEnded[combat.TimeRanOut].Value)))
		}
	}
	return lines
}

// Gist is the whole answer in a few words, for a phone's bottom bar. It is "" where the report's first line will do.
func Gist(r run.Result) string {
	all := r.Outcomes()
	if len(all) != 1 || all[0].Played == nil || !all[0].Scenario.Wounds() {
		return ""
	}
	with, without := all[0].WithFate, all[0].WithoutFate
	short := func(f estimate.Figure) string { return prose.Percent(f.Estimate) }
	return fmt.Sprintf("%s %s, a death %s. Without Fate: %s and %s.", prose.Either(len(all[0].Scenario.AllSteps()) == 1, "Win", "Goal"),
		short(with.Goal), short(with.AnyoneDied), short(without.Goal), short(without.AnyoneDied))
}
