package fairness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// targets are those that a search went by.
func (v view) targets() []metric.Bound {
	if v.Targets == nil && v.Ranked != nil {
		return fairness.UsualTargets
	}
	return v.Targets
}

// addSearch leads with the best design, and what the next best gives up.
func (v view) addSearch(d *render.Document) {
	best := v.Ranked[0]
	misses := v.misses(best)
	opening := "The best design is " + v.title(best)
	switch {
	case len(v.Ranked) == 1:
		opening = prose.Either(misses == nil, "The targets are met", "The targets are not all met")
	case misses != nil && v.Targets == nil:
		opening = "No design keeps Fate's strength within 5%. The nearest is " + v.title(best)
	case misses != nil:
		opening = "No design meets the targets. The nearest is " + v.title(best)
	case v.Targets == nil:
		opening = "Of the designs that keep Fate's strength within 5%, the most even is " + v.title(best)
	}
	d.Reading = []string{opening + ". " + designWords(best)}
	if misses != nil {
		d.Reading = append(d.Reading, "It misses "+names.Join(misses, "and")+".")
	}
	if best.Verdict != nil && best.TooClose {
		d.Reading = append(d.Reading, report.TooCloseNote)
	}
	if len(v.Ranked) > 1 {
		d.Reading = append(d.Reading, v.nextWords(best, v.Ranked[1]))
		d.Add(render.Section{
			Heading: "Its rules, as a file to keep", Listing: strings.Split(strings.TrimSpace(v.RulesFile), "\n"),
		})
		d.Lead = v.scatter(d, best, prose.Either(misses == nil, "The best", "The nearest"))
	}
	const mostInAnswer = 4
	d.Add(v.designSection(v.Ranked[:min(len(v.Ranked), mostInAnswer)]))
	if len(v.Ranked) > mostInAnswer {
		all := v.designSection(v.Ranked)
		all.Heading = strings.TrimSuffix("Every design, the best first. "+all.Heading, ". ")
		d.AddDetail(all)
	}
	d.Notes = append(d.Notes, fmt.Sprintf(legend, best.Populations[0].Reference))
}

func designWords(d *fairness.Design) string {
	if d.Evenness == nil {
		return "Under it Fate adds next to nothing."
	}
	return fmt.Sprintf("Under it the unluckiest get %s of what the luckiest do%s. %s",
		percent(d.Evenness), prose.Either(len(d.Populations) > 1, ", at worst", ""), strengthWords(d))
}

// misses says by how much a design misses each target, where it does so most.
func (v view) misses(d *fairness.Design) (all []string) {
	for _, b := range v.targets() {
		shortfall := func(p *fairness.Population) float64 {
			return fairness.Shortfall(b, cmp.Or(p.Of(b.Metric), &estimate.Number{}).Figure)
		}
		worst := slices.MaxFunc(d.Populations, func(p, q *fairness.Population) int {
			return cmp.Compare(shortfall(p), shortfall(q))
		})
		if by := 100 * shortfall(worst); by > 0 {
			all = append(all, fmt.Sprintf("%s %s by %s points%s", b.Metric, report.BoundText(b),
				prose.PercentNumber(by, 1), prose.Either(len(d.Populations) > 1, " in "+worst.Name, "")))
		}
	}
	return all
}

func (v view) nextWords(best, next *fairness.Design) string {
	words := "The next best, " + v.title(next) + ", "
	switch misses := v.misses(next); {
	case misses != nil:
		return words + "misses " + names.Join(misses, "and") + "."
	case next.Evenness == nil || best.Evenness == nil || !apart(best.Evenness, next.Evenness):
		return words + "cannot be told from it in evenness."
	}
	lost := 100 * (best.Evenness.Value() - next.Evenness.Value())
	return words + "gives up " + prose.Either(lost < 1.5, "a little", prose.Fixed(lost, 0)+" points of") + " evenness."
}
