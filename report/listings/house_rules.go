package listings

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// HouseRules says what a rule set means.
func HouseRules(r harn.Rules) *render.Document {
	result := struct {
		experiment.Sampling
		Name        string   `json:"name"`
		Base        string   `json:"base"`
		Differences []string `json:"differences"`
		Rules       []string `json:"rules"`
	}{Name: r.Name, Base: r.Base, Differences: append([]string{}, report.Differences(r)...), Rules: report.RuleWords(r)}
	d := &render.Document{
		Title: "House rules: " + r.Name, Result: result,
		Reading: []string{
			fmt.Sprintf("The file is sound. It differs from the %s rules in %s.",
				r.Base, prose.Count(int64(len(result.Differences)), "way")),
		},
		Records: func(emit func(...string)) {
			emit("rule", "differs")
			for _, line := range result.Rules {
				emit(render.Cell(line), strconv.FormatBool(slices.Contains(result.Differences, line)))
			}
		},
	}
	usual := harn.Editions[0].FateRoll
	if table := r.FateRoll; r.FateML.Automatic && (table[harn.CF] != usual[harn.CF] || table[harn.F] != usual[harn.F] ||
		table[harn.CS] != usual[harn.CS] || table[harn.SpentCS] != usual[harn.SpentCS]) {
		d.Notes = append(d.Notes,
			"With no Fate die, only the row for S is ever used; remove the other rows, or fate_ml: automatic.")
	}
	if _, most := r.FateRoll.Reach(); most == 0 {
		d.Notes = append(d.Notes,
			"No result raises the test, so Fate is worth nothing; give a row a raise or a reroll.")
	}
	d.Add(render.Section{Heading: "What differs", Lines: result.Differences},
		render.Section{
			Heading: "What stays", Lines: slices.DeleteFunc(report.RuleWords(r), func(line string) bool {
				return slices.Contains(result.Differences, line)
			}),
		})
	return d
}
