package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

// TargetsOf lists a result's.
func TargetsOf(first *metric.Bound, all []metric.Bound) []metric.Bound {
	if all == nil && first != nil {
		return []metric.Bound{*first}
	}
	return all
}

// TargetMetrics lists what they bound.
func TargetMetrics(targets []metric.Bound) []metric.Metric {
	return prose.Collect(targets, func(b metric.Bound) metric.Metric { return b.Metric })
}

// TargetWords names them in a sentence.
func TargetWords(targets []metric.Bound) string {
	return fmt.Sprintf("%s (%s)", prose.Either(len(targets) == 1, "target", "targets"),
		names.Join(prose.Collect(targets, func(b metric.Bound) string {
			return prose.Lowered(b.Metric.Title()) + " " + BoundText(b)
		}), "and"))
}

// BoundText writes the relation and the limit.
func BoundText(b metric.Bound) string {
	limit := tidy.PlainNumber(b.Limit)
	if b.Metric.IsPercent() {
		limit = fmt.Sprintf("%.10g%%", 100*b.Limit)
	}
	return fmt.Sprint(b.Relation, " ", limit)
}

// ClaimValue has enough digits to show which side of the bound it is on.
func ClaimValue(c *experiment.Claim) string {
	scale, sign, decimals, reach := 1.0, "", 3, ""
	if c.Metric.IsPercent() {
		scale, sign, decimals = 100, "%", 1
	}
	if c.Trials > 0 {
		_, decimals, reach = rounded(c.Figure.Simulated, scale, 4)
	}
	x := scale * c.Figure.Value()
	misleads := func() bool {
		shown, _ := strconv.ParseFloat(prose.Fixed(x, decimals), 64) // It was written as a number.
		return c.Holds(shown/scale, 0) != c.Met
	}
	for decimals < 12 && misleads() {
		decimals++
	}
	switch text := prose.Fixed(x, decimals); {
	case c.Metric.Is(metric.Chance) && x > 0:
		return prose.PercentNumber(x, decimals) + sign + reach
	case x != 0 && c.Trials == 0 && strings.Trim(text, "0.") == "":
		return strconv.FormatFloat(x, 'g', 2, 64)
	default:
		return text + sign + reach
	}
}

// ClaimWords sets a verdict beside the figure and the trials that decided it.
func ClaimWords(c *experiment.Claim) string {
	from := "exactly"
	if c.Trials > 0 {
		from = "from " + prose.Count(c.Trials, "trial")
	}
	return fmt.Sprintf("%s %s: %s, at %s, %s%s.", Measured{Metric: c.Metric, Who: prose.OrBlank(c.Who)}.Title(),
		BoundText(c.Bound), prose.Either(c.Met, "met", "not met"), ClaimValue(c), from,
		prose.Either(c.TooClose, "; it was too close to call, so the estimate decided", "")) + TurnWords(c.TurnedBy)
}

// TurnWords says, after a verdict, which guesses would turn it.
func TurnWords(guesses []string) string {
	if guesses == nil {
		return ""
	}
	const most = 3
	return fmt.Sprintf(" A guess would turn this: if %s.",
		strings.Join(prose.Collect(guesses[:min(len(guesses), most)], prose.Lowered), ", or if "))
}

// VerdictText is for a table.
func VerdictText(v *experiment.Verdict) string {
	if v == nil {
		return ""
	}
	return prose.Either(v.Met, "met", "not met") + prose.Either(v.TooClose, " (close)", "")
}

// Decisive gives, for each target, its worst claim: they are alike but for who they are about.
func Decisive(v *experiment.Verdict) (all []*experiment.Claim) {
	for _, c := range v.Claims {
		if i := slices.IndexFunc(all, func(other *experiment.Claim) bool { return other.Bound == c.Bound }); i < 0 {
			all = append(all, c)
		} else if gap := c.Figure.Value() - all[i].Figure.Value(); gap > 0 == (c.Relation == metric.AtMost) &&
			gap != 0 {
			all[i] = c
		}
	}
	return all
}

// OneVerdict says whether the targets are met, and by what figures.
func OneVerdict(targets []metric.Bound, v *experiment.Verdict) []string {
	if v == nil {
		return nil
	}
	lead := prose.Either(v.Met, "The target is met.", "The target is not met.")
	if len(targets) > 1 {
		lead = prose.Either(v.Met, "All the targets are met.", "The targets are not all met.")
	}
	return append([]string{lead}, prose.Collect(Decisive(v), ClaimWords)...)
}

// bestFirst orders variants: those that meet the targets, the best first by the first target's metric, and then the
// rest as they came.
func bestFirst(verdicts []*experiment.Verdict) []int {
	return slices.SortedStableFunc(slices.Values(prose.Sequence(len(verdicts))), func(a, b int) int {
		switch x, y := verdicts[a], verdicts[b]; {
		case x.Met && y.Met:
			return x.Claims[0].Metric.Order(Decisive(x)[0].Figure.Value(), Decisive(y)[0].Figure.Value())
		case x.Met:
			return -1
		case y.Met:
			return 1
		}
		return 0
	})
}

// AddVerdicts says which of a sweep's variants meet the targets. With designs, it says so of those.
func (s *Sweep) AddVerdicts(
	d *render.Document, targets []metric.Bound, verdicts []*experiment.Verdict, designs []*experiment.Design,
) {
	if targets == nil {
		return
	}
	s.Targets = targets
	s.met = prose.Collect(verdicts, func(v *experiment.Verdict) bool { return v.Met })
	if designs == nil {
		d.Reading = append(d.Reading, metWords(targets, s.All, verdicts)+".")
		d.Add(verdictSection(s.All, verdicts))
	} else {
		d.Reading = append(d.Reading, s.designWords(designs, verdicts))
		if len(designs) > 1 {
			d.Add(verdictSection(DesignConditions(designs),
				prose.Collect(designs, func(d *experiment.Design) *experiment.Verdict { return d.Verdict })))
		}
		byVariant := verdictSection(s.All, verdicts)
		byVariant.Heading += ", at each " + ConditionWords(s.All)
		byVariant.IsDetail = len(designs) > 1
		d.Add(byVariant)
	}
	if slices.ContainsFunc(verdicts, func(v *experiment.Verdict) bool { return v.TooClose }) {
		d.Reading = append(d.Reading, TooCloseNote)
	}
}

// DesignConditions lists those of some designs.
func DesignConditions(designs []*experiment.Design) []experiment.Conditions {
	return prose.Collect(designs, func(d *experiment.Design) experiment.Conditions { return d.Conditions })
}

// ConditionWords names the lists that a design must hold across.
func ConditionWords(all []experiment.Conditions) string {
	axes := slices.DeleteFunc(AxesOf(all), func(a Axis) bool { return a.Name != "aura" && a.Name != "sunsign" })
	return names.Join(prose.Collect(axes, AxisWord), "and")
}

func (s *Sweep) designWords(designs []*experiment.Design, verdicts []*experiment.Verdict) string {
	every := "every " + ConditionWords(s.All) + " listed"
	subject := fmt.Sprintf("The %s %s", TargetWords(s.Targets), prose.Either(len(s.Targets) == 1, "is", "are"))
	switch {
	case len(designs) > 1:
		words := metWords(s.Targets, DesignConditions(designs),
			prose.Collect(designs, func(d *experiment.Design) *experiment.Verdict { return d.Verdict }))
		return fmt.Sprintf("At %s, %s.", every, prose.Lowered(words))
	case designs[0].Met:
		return fmt.Sprintf("%s met at %s.", subject, every)
	}
	var failing []string
	for i, title := range VariantNames(s.All) {
		if !verdicts[i].Met {
			failing = append(failing, title)
		}
	}
	return fmt.Sprintf("%s not met at %s. It fails at %s.", subject, every, names.Few(failing))
}

func metWords(targets []metric.Bound, all []experiment.Conditions, verdicts []*experiment.Verdict) string {
	titles, axes := VariantNames(all), AxesOf(all)
	met := slices.DeleteFunc(prose.Sequence(len(all)), func(i int) bool { return !verdicts[i].Met })
	lead := fmt.Sprintf("The %s %s met ", TargetWords(targets), prose.Either(len(targets) == 1, "is", "are"))
	switch {
	case len(met) == 0:
		return lead + "by none of those tried"
	case len(axes) != 1:
		return lead + fmt.Sprintf("by %d of the %d designs. The best by the %s is %s",
			len(met), len(all), prose.Lowered(targets[0].Metric.Title()), titles[bestFirst(verdicts)[0]])
	case len(met) > 2 && met[len(met)-1]-met[0] == len(met)-1 && axes[0].Numbers() != nil:
		return lead + fmt.Sprintf("with %s to %s", titles[met[0]], axes[0].Of(all[met[len(met)-1]]))
	}
	return lead + fmt.Sprintf("with %s%s", axes[0].prefix,
		names.Join(prose.Collect(met, func(i int) string { return axes[0].Of(all[i]) }), "or"))
}

func verdictSection(all []experiment.Conditions, verdicts []*experiment.Verdict) render.Section {
	titles := VariantNames(all)
	order := bestFirst(verdicts)
	section := render.Section{Heading: "The targets", Table: render.Table{Header: []string{"", "Verdict"}, Words: 2}}
	const mostRows = 16
	if len(order) > mostRows {
		section.Reading = fmt.Sprintf("These are the first %d of %d; the JSON and the CSV have all.",
			mostRows, len(order))
		order = order[:mostRows]
	}
	for _, c := range Decisive(verdicts[0]) {
		isWorst := len(verdicts[0].Claims) > len(Decisive(verdicts[0]))
		section.Table.Header = append(section.Table.Header,
			c.Metric.Title()+prose.Either(isWorst, ", at worst, ", " ")+BoundText(c.Bound))
	}
	simulated := verdicts[0].DecidedBy != nil
	if simulated {
		section.Table.Header = append(section.Table.Header, "Trials")
	}
	for _, i := range order {
		row := append([]string{titles[i], VerdictText(verdicts[i])},
			prose.Collect(Decisive(verdicts[i]), ClaimValue)...)
		if simulated {
			row = append(row, trialsText(verdicts[i]))
		}
		section.Table.Add(row...)
	}
	return section
}

// trialsText gives those behind each of a verdict's figures.
func trialsText(v *experiment.Verdict) string {
	return strings.Join(slices.Compact(prose.Collect(Decisive(v), func(c *experiment.Claim) string {
		return prose.WithCommas(c.Trials)
	})), " / ")
}

// TooCloseNote explains that mark.
const TooCloseNote = "Where a verdict was too close to call, the interval never cleared the bound, " +
	"and the estimate decided."
