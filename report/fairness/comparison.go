package fairness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// addComparison says which of some rule sets is the more even, and how strong Fate is under it.
func (v view) addComparison(d *render.Document) {
	designs := v.Designs()
	measured := slices.DeleteFunc(slices.Clone(designs), func(d *fairness.Design) bool { return d.Evenness == nil })
	slices.SortStableFunc(measured, func(a, b *fairness.Design) int {
		return cmp.Compare(b.Evenness.Value(), a.Evenness.Value())
	})
	switch {
	case len(measured) == 0:
		d.Reading = []string{"Fate adds next to nothing here, even for the luckiest, so it has no evenness."}
	case len(designs) == 1:
		d.Reading = []string{
			fmt.Sprintf("The unluckiest get %s of what the luckiest do from Fate. %s", percent(designs[0].Evenness),
				strengthWords(designs[0])),
		}
	default:
		d.Reading = []string{v.fairestWords(measured)}
		d.Lead = v.scatter(d, measured[0], "The most even")
	}
	if len(designs) > 1 || len(designs[0].Populations) > 1 {
		d.Add(v.designSection(designs))
	} else {
		d.Add(characterSection(designs[0].Populations[0]))
	}
	d.Notes = append(d.Notes, fmt.Sprintf(legend, designs[0].Populations[0].Reference))
}

// fairestWords is the verdict on some designs, the most even first.
func (v view) fairestWords(ranked []*fairness.Design) string {
	best, first := ranked[0], v.Designs()[0]
	if len(ranked) > 1 && !apart(best.Evenness, ranked[1].Evenness) {
		other := ranked[1]
		judged := best
		if best == first {
			judged = other
		}
		return fmt.Sprintf(
			"%s and %s cannot be told apart: the unluckiest get %s and %s of what the luckiest do. Under %s, %s",
			prose.Capital(v.title(best)), v.title(other), percent(best.Evenness), percent(other.Evenness),
			v.title(judged), strengthWords(judged))
	}
	words := fmt.Sprintf("The %s is %s. There the unluckiest get %s of what the luckiest do",
		prose.Either(len(v.Designs()) == 2, "fairer", "fairest"), v.title(best), percent(best.Evenness))
	switch {
	case best != first && first.Evenness != nil:
		return fmt.Sprintf("%s, up from %s under %s. %s", words, percent(first.Evenness), v.title(first),
			strengthWords(best))
	case best == first && len(ranked) > 1:
		return fmt.Sprintf("%s, against %s under %s, where %s", words, percent(ranked[1].Evenness), v.title(ranked[1]),
			strengthWords(ranked[1]))
	}
	return words + ". " + strengthWords(best)
}

func characterSection(p *fairness.Population) render.Section {
	v := birthsView{Measured: report.Measured{Metric: p.Metric}}
	t := render.Table{Header: []string{"", "Unluckiest tenth", "Luckiest tenth", "Evenness"}, Words: 1}
	if p.Characters[0].Breakdown != nil {
		t.Header = append(t.Header, "Due to Aura", "Due to the sunsign")
	}
	for _, b := range p.Characters {
		row := []string{b.Name, v.number(b.Unluckiest), v.number(b.Luckiest), percent(b.Evenness)}
		if b.Breakdown != nil {
			row = append(row, shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
		}
		t.Add(row...)
	}
	return render.Section{Heading: strings.Replace(v.Label(), "Fate", "their own Fate", 1), Table: t}
}

// scatter charts every design's evenness against its strength, and marks one.
func (v view) scatter(d *render.Document, marked *fairness.Design, name string) *chart.Chart {
	body := chart.Scatter{
		LimitName: "Target", Groups: []chart.Points{
			{Name: "Others"}, {Name: "Meets the targets"}, {Name: name},
		},
	}
	for _, design := range v.Designs() {
		group := &body.Groups[0]
		switch {
		case design.Evenness == nil || design.Strength == nil:
			continue
		case design == marked:
			group = &body.Groups[2]
		case design.Verdict != nil && design.Met:
			group = &body.Groups[1]
		}
		group.Labels = append(group.Labels, render.Printable(v.title(design)))
		group.X = append(group.X, 100*design.Strength.Value())
		group.Y = append(group.Y, 100*design.Evenness.Value())
	}
	if body.Groups[2].X == nil {
		return nil
	}
	for _, b := range v.targets() {
		if b.Metric == metric.Strength {
			body.XLimits = append(body.XLimits, 100*b.Limit)
		} else {
			body.YLimits = append(body.YLimits, 100*b.Limit)
		}
	}
	finding := fmt.Sprintf("%s is %s: %s even, at %s strength", name, v.title(marked), whole(marked.Evenness),
		whole(marked.Strength))
	return &chart.Chart{
		Name: "designs", Title: render.Printable(finding), Subtitle: render.Printable(v.Name + ". " + d.Setting),
		Body: body,
		X:    "Strength (%)", Y: "Evenness (%)",
	}
}
