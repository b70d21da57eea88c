package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

// tableRecords makes a table its own CSV. It is for the tool's own words.
func tableRecords(t Table) func(func(...string)) {
	return func(emit func(...string)) {
		emit(collect(t.Header, func(title string) string { return strings.ReplaceAll(slug(title), "-", "_") })...)
		for _, row := range t.Rows {
			emit(row...)
		}
	}
}

// Sunsigns lists signs and their modifiers: the twelve, or their cusps.
func Sunsigns(cusps bool) *Document {
	type entry struct {
		Name      string                  `json:"name"`
		BornFrom  string                  `json:"born_from"`
		Modifiers analysis.Named[float64] `json:"modifiers"`
	}
	var result struct {
		analysis.Sampling
		Sunsigns []entry `json:"sunsigns"`
	}
	signs, bornFrom := harn.Sunsigns, harn.BornFrom
	if cusps {
		signs, bornFrom = harn.Cusps(), harn.CuspFrom
	}
	t := Table{Header: append([]string{"Sunsign", "Born from"}, collect(harn.MundaneGroups, func(g harn.Group) string { return capital(g.String()) })...), Words: 2}
	records := Table{Header: t.Header}
	for i, sign := range signs {
		e := entry{Name: sign.Name, BornFrom: bornFrom(i)}
		for _, g := range harn.MundaneGroups {
			e.Modifiers = append(e.Modifiers, analysis.Entry[float64]{Name: g.String(), Value: float64(sign.Modifier(g))})
		}
		result.Sunsigns = append(result.Sunsigns, e)
		keys := []string{e.Name, e.BornFrom}
		t.add(slices.Concat(keys, collect(sign.Modifiers[:], func(n int) string { return signed(float64(n), 0) }))...)
		records.add(slices.Concat(keys, collect(sign.Modifiers[:], itoa))...)
	}
	return &Document{
		Title: "Sunsigns", Setting: "What each adds to the Fate Roll, by skill group.", Sections: []Section{{Table: t}},
		Notes: []string{"The first two and last two days of a sign are a cusp with its neighbour, which takes the better modifier in each group. " +
			"Write a cusp as Hirin-Tarael or Hir-Tar; accents are optional."},
		Result: result, Records: tableRecords(records),
	}
}

// Skills lists the built-in skills by group.
func Skills() *Document {
	type entry struct {
		Name  string `json:"name"`
		Group string `json:"group"`
	}
	var result struct {
		analysis.Sampling
		Skills []entry `json:"skills"`
	}
	byGroup, records := Table{Header: []string{"Group", "Skills"}, Words: 2}, Table{Header: []string{"Skill", "Group"}}
	for g := harn.Nature; g <= harn.Attribute; g++ {
		byGroup.add(g.String(), strings.Join(g.Skills(), ", "))
		for _, name := range g.Skills() {
			result.Skills = append(result.Skills, entry{name, g.String()})
			records.add(name, g.String())
		}
	}
	return &Document{
		Title: "Skills", Sections: []Section{{Table: byGroup}}, Result: result, Records: tableRecords(records),
		Notes: []string{"Esoterica are never fated, and attributes only under some rules. A speciality, such as Melee (Swords), is in its base skill's group. " +
			"For a skill of your own, name its group."},
	}
}

// Rules sets the built-in rule sets side by side.
func Rules() *Document {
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
		analysis.Sampling
		Rules []entry `json:"rules"`
	}
	t := Table{Header: append([]string{"Setting"}, harn.EditionNames...), Words: 1 + len(harn.Editions)}
	for _, setting := range []string{"fate_ml", "recovery", "fated_wins_ties", "attribute_tests", "sunsigns", "long_shots", "lose_point_on"} {
		t.add(setting)
	}
	for _, r := range harn.Editions {
		e := entry{r.Name, r.FateML.String(), r.Recovery.String(), r.FatedWinsTies, r.AttributeTests, r.Sunsigns, r.LongShots, nil}
		for level, costs := range r.LosePointOn {
			if costs {
				e.LosePointOn = append(e.LosePointOn, harn.LevelNames[level])
			}
		}
		result.Rules = append(result.Rules, e)
		switches := collect([]bool{e.FatedWinsTies, e.AttributeTests, e.Sunsigns, e.LongShots}, strconv.FormatBool)
		for i, value := range slices.Concat([]string{e.FateML, e.Recovery}, switches, []string{phrase(e.LosePointOn...)}) {
			t.Rows[i] = append(t.Rows[i], value)
		}
	}
	return &Document{
		Title: "Rule sets", Sections: []Section{{Table: t}}, Result: result, Records: tableRecords(t),
		Notes: []string{"preview is the default. For house rules, start from a file that explains each setting: fateroll rules published > house.yaml"},
	}
}

// Scenarios lists some scenarios.
func Scenarios(all []*scenarios.Scenario) *Document {
	type entry struct {
		Name       string   `json:"name"`
		Title      string   `json:"title"`
		Rules      string   `json:"rules"`
		Sessions   int      `json:"sessions"`
		Characters []string `json:"characters"`
	}
	var result struct {
		analysis.Sampling
		Scenarios []entry `json:"scenarios"`
	}
	t := Table{Header: []string{"Name", "Title", "Characters", "Sessions"}, Words: 3}
	for _, s := range all {
		e := entry{s.Source, s.Name, s.Rules.Name, s.Sessions, collect(s.Characters, func(c scenarios.Character) string { return c.Name })}
		result.Scenarios = append(result.Scenarios, e)
		t.add(e.Name, e.Title, names.Join(e.Characters, "and"), itoa(e.Sessions))
	}
	return &Document{
		Title: "Built-in scenarios", Sections: []Section{{Table: t}}, Result: result, Records: tableRecords(t),
		Notes: []string{"Play one: fateroll run session", "Start your own from it: fateroll scenarios session > mine.yaml"},
	}
}
