package advise

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

// Tactics reports on a search for what the party should choose.
func Tactics(r advise.TacticsResult) *render.Document {
	d := &render.Document{
		Title: "When to call on Fate: " + r.Name, Setting: report.Setting([]experiment.Conditions{r.Conditions}) + ".",
		Result: r, Records: tacticsRecords(r),
		Notes: []string{
			fmt.Sprintf("The search tried %s, on other dice than these figures come from. It finds a good plan, "+
				"and not always the best.", prose.Count(int64(r.Tried), "plan")),
		},
	}
	t := render.Table{Header: []string{"", "As written", "Advised"}, Words: 1}
	shown := report.Headlines(r.Scenario, r.Metric)
	for _, m := range slices.DeleteFunc(shown, func(m report.Measured) bool { return m.Is(metric.Paired) }) {
		t.Add(m.Title(), m.Text(r.AsWritten.Of(m.Metric, m.Seat)), m.Text(r.Advised.Of(m.Metric, m.Seat)))
	}
	switch aim := prose.Lowered(r.Metric.Title()); {
	case !r.Improved:
		d.Reading = []string{fmt.Sprintf("Nothing that was tried beats the file for the %s: play it as written.", aim)}
	case r.Metric.Is(metric.Paired):
		d.Reading = []string{fmt.Sprintf("This plan changes the %s by %s.", aim, report.ChangeText(r.Metric, r.Change))}
	case r.Metric.Is(metric.Party):
		before := report.ChanceWords(r.AsWritten.Of(r.Metric, 0))
		after := report.ChanceWords(r.Advised.Of(r.Metric, 0))
		move := prose.Either(before == after, "barely moves the "+aim+" from "+before,
			"takes the "+aim+" from "+before+" to "+after)
		d.Reading = []string{fmt.Sprintf("This plan %s: %s.", move, report.ChangeText(r.Metric, r.Change))}
	default:
		d.Reading = []string{
			fmt.Sprintf("This plan changes the characters' %s by %s %s.", aim, report.ChangeText(r.Metric, r.Change),
				prose.Either(r.Metric.Is(metric.Chance), "on average", "in all")),
		}
	}
	d.Add(render.Section{
		Heading: "At the table",
		Lines:   slices.Concat(habitLines(r.Planned), keepingLines(r.Planned), choiceLines(r.Tactics)),
	})
	if r.Improved {
		d.Add(render.Section{Heading: "For the file", Listing: slices.Concat(prose.Collect(r.Tactics, tacticKeys)...)})
	}
	d.AddDetail(render.Section{Heading: "What it is worth", Table: t})
	report.AddSampling(d, r.Sampling, false, "")
	report.AddAssumptions(d, r.Conditions)
	return d
}

// habitLines say when each character rolls, where no step says otherwise.
func habitLines(s *model.Scenario) []string {
	var byAdvice prose.Grouping[string]
	for _, c := range s.Cast() {
		if c.Policy == harn.Never {
			byAdvice.Add("never call on Fate", c.Name)
			continue
		}
		if s.Has(harn.KindTest) {
			byAdvice.Add("call on Fate "+report.PolicyWords[c.Policy], c.Name)
		}
		if s.Wounds() {
			byAdvice.Add("in a fight and after it, "+report.UsesWords(c.FateOn), c.Name)
		}
	}
	return report.Addressed(s, byAdvice)
}

// keepingLines say where a step departs from the habits.
func keepingLines(s *model.Scenario) (lines []string) {
	for _, step := range s.AllSteps() {
		var byAdvice prose.Grouping[string]
		for _, c := range s.Cast() {
			switch kept := c.KeptBack(step); {
			case step.Kind != harn.KindTest && step.Kind != harn.KindFight || !step.Who.Includes(c):
			case kept >= s.MostUsable(c) || step.Policy != nil && *step.Policy == harn.Never:
				byAdvice.Add("do not call on Fate", c.Name)
			case kept > 0:
				byAdvice.Add(fmt.Sprintf("call on Fate only while holding %d points or more", kept+1), c.Name)
			case step.Policy != nil:
				byAdvice.Add("call on Fate "+report.PolicyWords[*step.Policy], c.Name)
			}
		}
		parts := report.Addressed(s, byAdvice)
		if len(parts) > 0 && step.Kind == harn.KindFight {
			parts = append(parts, "That is for attack and defence.")
		}
		if step.FateOn != nil {
			parts = append(parts, "Everyone: "+report.UsesWords(*step.FateOn)+".")
		}
		if len(parts) > 0 {
			lines = append(lines, fmt.Sprintf(`At "%s". %s`, step.Label, strings.Join(parts, " ")))
		}
	}
	return lines
}

// choiceLines say how the plan would have them fight.
func choiceLines(tactics []*advise.Tactic) (lines []string) {
	ours := func(sides string) bool { return sides == "party" || sides == "both" }
	for _, t := range tactics {
		var parts []string
		say := func(given bool, words string) {
			if given {
				parts = append(parts, words)
			}
		}
		say(t.Orders != "", prose.Either(t.Orders == combat.StayBack.String(), "stay back", "join the fight"))
		say(t.Defence != "",
			prose.Either(t.Defence == "best", "block or dodge, whichever is the better", t.Defence+" when attacked"))
		say(t.Aim != "", prose.Either(t.Aim == "none", "do not aim", "aim at the "+t.Aim))
		say(t.Target != nil, prose.Either(len(t.Target) == 0, "go for whoever is nearest",
			"go first for the "+names.Join(t.Target, "or")))
		say(t.GangUp != "", prose.Either(ours(t.GangUp), "gang up", "do not gang up"))
		say(t.Hold != "", prose.Either(ours(t.Hold), "hold your ground", "advance"))
		say(t.NeverRetreat, "never retreat")
		if t.Retreat != nil {
			parts = append(parts,
				prose.Either(*t.Retreat == 0, "run at once", fmt.Sprintf("retreat once %d of your side %s down",
					*t.Retreat, prose.Either(*t.Retreat == 1, "is", "are"))))
		}
		if parts != nil {
			lines = append(lines, cmp.Or(t.Character, `At "`+t.Label+`"`)+": "+names.Join(parts, "and")+".")
		}
	}
	return lines
}

// tacticEntries lists a tactic's keys, with their values as a file has them.
func tacticEntries(t *advise.Tactic) (entries [][2]string) {
	list := func(words []string) string {
		return prose.Either(words == nil, "", "["+prose.Phrase(prose.Collect(words, source.Quote)...)+"]")
	}
	kept := prose.Phrase(prose.Collect(t.KeepBack, func(e estimate.Entry[float64]) string {
		return source.Quote(e.Name) + ": " + tidy.PlainNumber(e.Value)
	})...)
	return slices.DeleteFunc([][2]string{
		{"keep_back", prose.Either(kept == "", "", "{"+kept+"}")}, {"fate_on", list(t.FateOn)}, {"orders", t.Orders},
		{"defence", t.Defence}, {"aim", t.Aim}, {"target", list(t.Target)},
		{"gang_up", t.GangUp}, {"hold", t.Hold}, {"retreat", tidy.OptionalInt(t.Retreat)},
	}, func(entry [2]string) bool { return entry[1] == "" })
}

func tacticKeys(t *advise.Tactic) []string {
	lines := []string{
		prose.Either(t.Step == nil, "# On the character "+t.Character,
			fmt.Sprintf("# On the step at line %d, %s", t.Line, t.Label)),
	}
	if t.NeverRetreat {
		lines = append(lines, "# Remove its retreat.")
	}
	return append(lines, prose.Collect(tacticEntries(t), func(entry [2]string) string {
		return entry[0] + ": " + entry[1]
	})...)
}
