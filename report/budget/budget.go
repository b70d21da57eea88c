// Package budget reports on starting amounts of Fate Points.
package budget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

// Document reports on starting amounts of Fate Points.
func Document(r budget.Result) *render.Document {
	allowances := r.Allowances()
	conditions := prose.Collect(allowances, func(a *budget.Allowance) experiment.Conditions { return a.Conditions })
	d := &render.Document{
		Title: "Fate Point budgets: " + r.Name, Setting: report.Setting(conditions) + ".", Result: r,
	}
	d.Reading = designLines(r, conditions)
	isExact := allowances[0].Characters != nil
	if isExact {
		solvedBudget(d, r, conditions)
	} else {
		adventureBudget(d, r, conditions)
	}
	finding, _, _ := strings.Cut(d.Reading[0], ". ")
	d.LeadWith(finding)
	report.AddSampling(d, r.Sampling, isExact, " per amount")
	report.AddAssumptions(d, slices.Concat(prose.Collect(allowances,
		func(a *budget.Allowance) []experiment.Conditions { return a.Funded })...)...)
	return d
}

func titled(title, sentence string) string { return strings.TrimPrefix(title+": ", ": ") + sentence }

// designLines recommend the amounts that hold at every Aura and sunsign listed.
func designLines(r budget.Result, all []experiment.Conditions) (lines []string) {
	if r.Designs == nil {
		return nil
	}
	titles := report.VariantNames(prose.Collect(r.Designs,
		func(d budget.Design) experiment.Conditions { return d.Conditions }))
	aim := fmt.Sprintf("the %s at every %s listed", report.TargetWords(report.TargetsOf(r.Target, r.Targets)),
		report.ConditionWords(all))
	for i, d := range r.Designs {
		words := "No amount tried meets " + aim + "."
		if d.Recommended != nil {
			words = fmt.Sprintf("Give everyone %s, the fewest here that meet %s.",
				prose.Count(int64(*d.Recommended), "Fate Point"), aim)
		}
		lines = append(lines, titled(titles[i], words))
	}
	return lines
}

// enoughWords says where further points stop being worth much.
func enoughWords(a *budget.Allowance) string {
	last := a.Rows[len(a.Rows)-1]
	switch {
	case len(a.Rows) == 1:
		return "To see what each further point adds, try more amounts."
	case last.Worth.Value() <= last.Worth.Noise():
		return "Fate Points add nothing here that can be seen."
	case a.Enough == nil:
		return fmt.Sprintf("Even at %s each, the last adds over a fifth of what the best point does.",
			prose.Count(int64(last.FatePoints), "Fate Point"))
	}
	return fmt.Sprintf("Past %s each, a further one adds little. It is under a fifth of what the best point adds.",
		prose.Count(int64(*a.Enough), "Fate Point"))
}
