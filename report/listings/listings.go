// Package listings reports on the game's tables, and on what is built in.
package listings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// tableRecords makes a table its own CSV. It is for the tool's own words.
func tableRecords(t render.Table) func(func(...string)) {
	return func(emit func(...string)) {
		emit(prose.Collect(t.Header, func(title string) string {
			return strings.ReplaceAll(render.Slug(title), "-", "_")
		})...)
		for _, row := range t.Rows {
			emit(row...)
		}
	}
}

// Sunsigns lists signs and their modifiers: the twelve, or their cusps.
func Sunsigns(cusps bool) *render.Document {
	type entry struct {
		Name      string                  `json:"name"`
		BornFrom  string                  `json:"born_from"`
		Modifiers estimate.Named[float64] `json:"modifiers"`
	}
	var result struct {
		experiment.Sampling
		Sunsigns []entry `json:"sunsigns"`
	}
	signs, bornFrom := harn.Sunsigns, harn.BornFrom
	if cusps {
		signs = harn.Cusps()
		bornFrom = harn.CuspFrom
	}
	t := render.Table{
		Header: append([]string{"Sunsign", "Born from"}, prose.Collect(harn.MundaneGroups,
			func(g harn.Group) string { return prose.Capital(g.String()) })...), Words: 2,
	}
	records := render.Table{Header: t.Header}
	for i, sign := range signs {
		e := entry{Name: sign.Name, BornFrom: bornFrom(i)}
		for _, g := range harn.MundaneGroups {
			e.Modifiers = append(e.Modifiers, estimate.Entry[float64]{
				Name: g.String(), Value: float64(sign.Modifier(g)),
			})
		}
		result.Sunsigns = append(result.Sunsigns, e)
		keys := []string{e.Name, e.BornFrom}
		t.Add(slices.Concat(keys,
			prose.Collect(sign.Modifiers[:], func(n int) string { return prose.Signed(float64(n), 0) }))...)
		records.Add(slices.Concat(keys, prose.Collect(sign.Modifiers[:], prose.Itoa))...)
	}
	return &render.Document{
		Title: "Sunsigns", Setting: "What each adds to the Fate Roll, by skill group.",
		Sections: []render.Section{{Table: t}},
		Notes: []string{"The first two and last two days of a sign are a cusp with its neighbour, " +
			"which takes the better modifier in each group. " +
			"Write a cusp as Hirin-Tarael or Hir-Tar; accents are optional."},
		Result: result, Records: tableRecords(records),
	}
}

// Skills lists the built-in skills by group.
func Skills() *render.Document {
	type entry struct {
		Name  string `json:"name"`
		Group string `json:"group"`
	}
	var result struct {
		experiment.Sampling
		Skills []entry `json:"skills"`
	}
	byGroup := render.Table{Header: []string{"Group", "Skills"}, Words: 2}
	records := render.Table{Header: []string{"Skill", "Group"}}
	for g := harn.Nature; g <= harn.Attribute; g++ {
		byGroup.Add(g.String(), strings.Join(g.Skills(), ", "))
		for _, name := range g.Skills() {
			result.Skills = append(result.Skills, entry{name, g.String()})
			records.Add(name, g.String())
		}
	}
	return &render.Document{
		Title: "Skills", Sections: []render.Section{{Table: byGroup}}, Result: result, Records: tableRecords(records),
		Notes: []string{"Esoterica are never fated, and attributes only under some rules. A speciality, " +
			"such as Melee (Swords), is in its base skill's group. " +
			"For a skill of your own, name its group."},
	}
}

// Rules sets the built-in rule sets side by side.
func Rules(examples []harn.Rules) *render.Document {
	type entry struct {
		Name           string   `json:"name"`
		FateML         string   `json:"fate_ml"`
		Recovery       string   `json:"recovery"`
		FatedWinsTies  bool     `json:"fated_wins_ties"`
		AttributeTests bool     `json:"attribute_tests"`
		Sunsigns       bool     `json:"sunsigns"`
		LongShots      bool     `json:"long_shots"`
		LosePointOn    []string `json:"lose_point_on"`
	}
	var result struct {
		experiment.Sampling
		Rules    []entry  `json:"rules"`
		Examples []string `json:"examples"`
	}
	t := render.Table{Header: append([]string{"Setting"}, harn.EditionNames...), Words: 1 + len(harn.Editions)}
	for _, setting := range []string{
		"fate_ml", "recovery", "fated_wins_ties", "attribute_tests", "sunsigns", "long_shots", "lose_point_on",
	} {
		t.Add(setting)
	}
	for _, r := range harn.Editions {
		e := entry{
			r.Name, r.FateML.String(), r.Recovery.String(), r.FatedWinsTies, r.AttributeTests, r.Sunsigns,
			r.LongShots, nil,
		}
		for level, row := range r.FateRoll[:harn.CS] {
			if row.Cost > 0 {
				e.LosePointOn = append(e.LosePointOn, harn.LevelNames[level])
			}
		}
		result.Rules = append(result.Rules, e)
		switches := prose.Collect([]bool{e.FatedWinsTies, e.AttributeTests, e.Sunsigns, e.LongShots},
			strconv.FormatBool)
		for i, value := range slices.Concat([]string{e.FateML, e.Recovery}, switches,
			[]string{prose.Phrase(e.LosePointOn...)}) {
			t.Rows[i] = append(t.Rows[i], value)
		}
	}
	starts := render.Section{Heading: "House rules to start from"}
	for _, r := range examples {
		result.Examples = append(result.Examples, r.Name)
		starts.Lines = append(starts.Lines, r.Name+": "+strings.Join(report.Differences(r), " "))
	}
	return &render.Document{
		Title: "Rule sets", Sections: []render.Section{{Table: t}, starts}, Result: result, Records: tableRecords(t),
		Notes: []string{
			"preview is the default. Any of these names prints a commented file, and a file is checked and explained:",
			"fateroll rules second-chance > house.yaml", "fateroll rules house.yaml",
		},
	}
}

// Scenarios lists some scenarios.
func Scenarios(all []*model.Scenario) *render.Document {
	type entry struct {
		Name       string   `json:"name"`
		Title      string   `json:"title"`
		Rules      string   `json:"rules"`
		Sessions   int      `json:"sessions"`
		Characters []string `json:"characters"`
		Adventure  bool     `json:"adventure"`
	}
	var result struct {
		experiment.Sampling
		Scenarios []entry `json:"scenarios"`
	}
	t := render.Table{Header: []string{"Name", "Title", "Characters", "Sessions", "Kind"}, Words: 3}
	for _, s := range all {
		e := entry{
			s.Source, s.Name, s.Rules.Name, s.Sessions,
			prose.Collect(s.Characters, func(c model.Character) string { return c.Name }), !s.Solvable(),
		}
		result.Scenarios = append(result.Scenarios, e)
		t.Add(e.Name, e.Title, names.Join(e.Characters, "and"), prose.Itoa(e.Sessions),
			prose.Either(e.Adventure, "adventure", "linear"))
	}
	return &render.Document{
		Title: "Built-in scenarios", Sections: []render.Section{{Table: t}}, Result: result, Records: tableRecords(t),
		Notes: []string{
			"Play one: fateroll run session", "Start your own from it: fateroll scenarios session > mine.yaml",
		},
	}
}
