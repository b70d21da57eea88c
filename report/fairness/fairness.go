// Package fairness reports how much of Fate's worth is settled at birth, and which design is best.
package fairness

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// A view is a result, being put in words.
type view struct {
	fairness.Result
	titles map[*fairness.Design]string
}

// Document reports on a result. auras says how Aura was rolled.
func Document(r fairness.Result, auras string) *render.Document {
	designs := r.Designs()
	conditions := prose.Collect(designs, func(d *fairness.Design) experiment.Conditions { return d.Conditions })
	v := view{r, map[*fairness.Design]string{}}
	for i, title := range report.VariantNames(conditions) {
		v.titles[designs[i]] = cmp.Or(title, designs[i].Rules)
	}
	d := &render.Document{
		Title: "How fair is Fate? " + r.Name, Setting: v.setting(conditions, auras), Result: r, Records: records(r),
	}
	first := designs[0].Populations
	switch {
	case !first[0].Metric.IsWorth():
		d.Reading = []string{"Evenness and strength are about what Fate adds, so this metric has neither."}
	case r.Ranked != nil:
		v.addSearch(d)
	default:
		v.addComparison(d)
	}
	shown := designs
	const mostShown = 4
	if r.Ranked != nil && len(designs) > mostShown {
		shown = r.Ranked[:1]
	}
	for nth, p := range shown[0].Populations {
		if p.Characters[0].Breakdown == nil {
			d.Notes = append(d.Notes, p.Name+
				" is too large to break down by Aura and sunsign. That can be done for one character at a time.")
			continue
		}
		addBirths(d, prose.Collect(shown, func(d *fairness.Design) *fairness.Population { return d.Populations[nth] }),
			prose.Collect(shown, v.title))
	}
	if d.Lead == nil {
		finding, _, _ := strings.Cut(d.Reading[0], ". ")
		d.LeadWith(finding)
	}
	v.addNotes(d, shown)
	return d
}

func (v view) title(d *fairness.Design) string { return v.titles[d] }

func (v view) setting(conditions []experiment.Conditions, auras string) string {
	if len(v.Designs()[0].Populations) > 1 || v.Ranked != nil {
		rules := slices.Compact(slices.Sorted(
			slices.Values(prose.Collect(conditions, func(c experiment.Conditions) string { return c.Rules }))))
		return fmt.Sprintf("Rules: %s, %s. Aura: %s.", strings.Join(rules, " / "),
			prose.Count(int64(len(conditions)), "design"), auras)
	}
	return prose.Phrase(report.Setting(conditions), "Aura: "+auras) + "."
}

func (v view) addNotes(d *render.Document, shown []*fairness.Design) {
	first := shown[0].Populations
	d.Method = append(d.Method, "Each character in turn is given every Aura and all 360 birthdays, "+
		"and all else stays as it is. What they gain is from their own Fate.",
		"The spread is the standard deviation, with the noise of any dice taken out. "+
			"Aura's and the sunsign's shares are of the variance, and what is left comes from the two together.")
	var bestPlay []string
	for _, p := range first {
		if p.BestPlay {
			bestPlay = append(bestPlay, p.Name)
		}
		if note := report.WorthNote(p.Metric, 1); !slices.Contains(d.Method, note) {
			d.Method = append(d.Method, note)
		}
	}
	if bestPlay != nil {
		d.Notes = append(d.Notes, fmt.Sprintf("Everyone plays at their best%s, since no policy is named.",
			prose.Either(len(first) > 1, " in "+names.Join(bestPlay, "and"), "")))
	}
	if v.Trials == 0 {
		d.Notes = append(d.Notes, "The figures are exact.")
	} else {
		d.Notes = append(d.Notes, fmt.Sprintf("A figure with a ± is from %s or more (seed %d), on fresh dice.",
			prose.Count(v.Trials, "trial"), v.Seed))
	}
	var born []experiment.Conditions
	for _, design := range shown {
		born = append(born, report.AtEveryAuraAndSign(design.Scenario)...)
	}
	report.AddAssumptions(d, born...)
}

// percent writes an evenness or a strength in whole points, with its interval.
func percent(n *estimate.Number) string {
	switch {
	case n == nil:
		return prose.None
	case n.Noise() == 0:
		return whole(n)
	}
	return whole(n) + " ±" + prose.Fixed(max(1, 100*n.Noise()), 0)
}

func whole(n *estimate.Number) string { return prose.Fixed(100*n.Value(), 0) + "%" }

// apart reports whether two evennesses can be told from each other.
func apart(a, b *estimate.Number) bool {
	return whole(a) != whole(b) && math.Abs(a.Value()-b.Value()) > math.Hypot(a.Noise(), b.Noise())
}

// strengthWords says how strong Fate is under a design, in the scenario where that has changed most.
func strengthWords(d *fairness.Design) string {
	const alike = 0.025
	against := "under " + d.Populations[0].Reference
	switch s := d.Strength; {
	case s == nil:
		return "Its strength cannot be measured, since Fate adds next to nothing " + against + "."
	case d.Rules == d.Populations[0].Reference && s.Value() == 1:
		return fmt.Sprintf("Its strength is 100%%, as that is measured against %s.", d.Rules)
	case math.Abs(s.Value()-1) <= alike:
		return fmt.Sprintf("Fate is as strong as %s (%s).", against, percent(s))
	}
	return fmt.Sprintf("Fate is %s as strong as %s%s.", percent(d.Strength), against,
		prose.Either(len(d.Populations) > 1, ", at the farthest", ""))
}

const legend = "Evenness is what the unluckiest tenth of births gain from Fate, " +
	"as a share of what the luckiest tenth do. Strength is the mean gain, as a share of that under %s."

// designTable has the two figures of some designs in each scenario.
func (v view) designTable(designs []*fairness.Design) render.Table {
	t := render.Table{Header: []string{""}, Words: 1}
	scenarios := designs[0].Populations
	if len(scenarios) == 1 {
		t.Header = append(t.Header, metric.Evenness.Title(), metric.Strength.Title())
	}
	for i := 0; len(scenarios) > 1 && i < len(scenarios); i++ {
		t.Header = append(t.Header, scenarios[i].Name)
	}
	for _, d := range designs {
		row := []string{v.title(d) + prose.Either(d.Dropped, " (rough)", "")}
		for _, p := range d.Populations {
			if len(scenarios) == 1 {
				row = append(row, percent(p.Evenness), percent(p.Strength))
			} else {
				row = append(row, percent(p.Evenness)+" / "+percent(p.Strength))
			}
		}
		t.Add(row...)
	}
	return t
}

func (v view) designSection(designs []*fairness.Design) render.Section {
	s := render.Section{Table: v.designTable(designs)}
	if len(designs[0].Populations) > 1 {
		s.Heading = "Evenness / strength in each scenario"
	}
	return s
}
