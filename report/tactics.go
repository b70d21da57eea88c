package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/metric"
)

// Tactics reports on a search for when to keep points back.
func Tactics(r analysis.TacticsResult) *render.Document {
	d := &render.Document{
		Title: "When to call on Fate: " + r.Name, Setting: setting(r.Conditions) + ".", Result: r, Records: tacticsRecords(r),
		Notes: slices.Concat([]string{fmt.Sprintf("The search tried %s, on other dice than these figures come from. It finds a good plan, and not always the best.", count(int64(r.Tried), "plan"))},
			adventureNotes(r.Scenario), simulationNotes(r.Sampling, " each way")),
	}
	t := render.Table{Header: []string{"", "As written", "Advised"}, Words: 1}
	for _, m := range headlines(r.Scenario, r.AsWritten, r.Metric) {
		t.Add(m.title, figureText(m.Metric, r.AsWritten.Of(m.Metric, m.seat)), figureText(m.Metric, r.Advised.Of(m.Metric, m.seat)))
	}
	aim := lowered(r.Metric.Title())
	switch {
	case !r.Improved:
		d.Reading = []string{fmt.Sprintf("Nothing that was tried beats the file for the %s: play it as written.", aim)}
	case r.Metric.Is(metric.Party):
		d.Reading = []string{fmt.Sprintf("This plan takes the %s from %s to %s: %s.", aim, chanceWords(r.AsWritten.Of(r.Metric, 0)), chanceWords(r.Advised.Of(r.Metric, 0)), changeText(r.Metric, r.Change))}
	default:
		over := either(r.Metric.Is(metric.Chance), "on average", "in all")
		d.Reading = []string{fmt.Sprintf("This plan changes the characters' %s by %s %s.", aim, changeText(r.Metric, r.Change), over)}
	}
	if r.Improved {
		d.Add(render.Section{Heading: "At the table", Reading: "Otherwise, call on Fate as usual.", Lines: collect(r.Plan, func(t analysis.Tactic) string { return tacticWords(r.Scenario, t) })},
			render.Section{Heading: "For the file", Listing: slices.Concat(collect(r.Plan, tacticKeys)...)})
	}
	d.Add(render.Section{Heading: "What it is worth", Table: t})
	d.Add(fighterSections(r.Scenario)...)
	stateRules(d, r.Scenario.Rules)
	return d
}

var useWords = map[string]string{"attack": "to land a blow", "defence": "to avoid a blow", "shock": "on Shock tests", "bleeding": "against bleeding"}

func usesWords(uses []string) string {
	words := "call on Fate " + names.Join(collect(uses, func(use string) string { return useWords[use] }), "and")
	if others := slices.DeleteFunc(slices.Clone(melee.UseNames), func(use string) bool { return slices.Contains(uses, use) }); len(others) > 0 {
		words += "; save it for that, and never call on it " + names.Join(collect(others, func(use string) string { return useWords[use] }), "or")
	}
	return words
}

func tacticWords(s *scenarios.Scenario, t analysis.Tactic) string {
	if t.Step == nil {
		return fmt.Sprintf("%s, in a fight: %s.", t.Character, usesWords(t.FateOn))
	}
	var byAdvice grouping[string]
	for _, keep := range t.KeepBack {
		advice := fmt.Sprintf("call on Fate only while holding %d points or more", int(keep.Value)+1)
		c := s.Characters[slices.IndexFunc(s.Characters, func(c scenarios.Character) bool { return c.Name == keep.Name })]
		if keep.Value == 0 {
			advice = "call on Fate freely"
		} else if int(keep.Value) >= s.MostUsable(c) {
			advice = "do not call on Fate"
		}
		byAdvice.add(advice, keep.Name)
	}
	parts := collect(byAdvice.keys, func(advice string) string { return names.Join(byAdvice.values[advice], "and") + ", " + advice })
	if len(parts) > 0 && t.Step.Kind == harn.KindFight {
		parts[len(parts)-1] += " (for attack and defence)"
	}
	if t.FateOn != nil {
		parts = append(parts, "everyone, "+usesWords(t.FateOn))
	}
	return fmt.Sprintf("%s: %s.", t.Label, strings.Join(parts, "; "))
}

func tacticKeys(t analysis.Tactic) []string {
	lines := []string{fmt.Sprintf("# On the step at line %d, %s", t.Line, t.Label)}
	if t.Step == nil {
		lines[0] = "# On the character " + t.Character
	}
	if t.KeepBack != nil {
		lines = append(lines, "keep_back: {"+phrase(collect(t.KeepBack, func(e estimate.Entry[float64]) string { return scenarios.Quote(e.Name) + ": " + plainNumber(e.Value) })...)+"}")
	}
	if t.FateOn != nil {
		lines = append(lines, "fate_on: ["+phrase(t.FateOn...)+"]")
	}
	return lines
}
