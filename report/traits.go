package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/scenarios/source"
)

// A Trait is something that may tell variants apart.
type Trait struct {
	// Name is for file names and flags, and title heads a column or an axis.
	Name, Title string
	// Of is "" where the variant does not set it. prefix and suffix make a phrase of it.
	Of             func(experiment.Conditions) string
	prefix, suffix string
}

func (t Trait) mention(c experiment.Conditions) string {
	if label := t.Of(c); label != "" {
		return t.prefix + label + t.suffix
	}
	return ""
}

// OverrideTraits are those that flags set.
var OverrideTraits = []Trait{
	{Name: "rules", Title: "Rules", Of: func(c experiment.Conditions) string { return c.Rules }},
	{Name: "policy", Title: "Policy", Of: func(c experiment.Conditions) string { return prose.OrBlank(c.Policy) }},
	{
		Name: "aura", Title: "Aura", prefix: "Aura ", Of: func(c experiment.Conditions) string {
			return tidy.OptionalInt(c.Aura)
		},
	},
	{Name: "sunsign", Title: "Sunsign", Of: func(c experiment.Conditions) string { return prose.OrBlank(c.Sunsign) }},
	{
		Name: "ml", Title: "ML", prefix: "ML ", Of: func(c experiment.Conditions) string {
			return tidy.OptionalInt(c.Variant.ML)
		},
	},
	{
		Name: "points", Title: "Starting points", prefix: "starting points ", Of: func(c experiment.Conditions) string {
			return tidy.OptionalInt(c.Variant.Points)
		},
	},
}

// fileTraits has one for each of a file's values, and each edit.
func fileTraits(first experiment.Conditions) (all []Trait) {
	for i, v := range first.Values {
		all = append(all, Trait{
			Name: v.Name, Title: v.Name, prefix: v.Name + " ", Of: func(c experiment.Conditions) string {
				return tidy.PlainNumber(c.Values[i].Value)
			},
		})
	}
	for i, e := range first.Scenario.Edits {
		shown := strings.TrimPrefix(e.Path(), "rules.")
		if steps := first.Scenario.AllSteps(); len(steps) == 1 { // A lone step needs no naming.
			shown = strings.TrimPrefix(shown, steps[0].Label+".")
		}
		all = append(all, Trait{
			Name: e.Path(), Title: strings.TrimSuffix(shown+" "+e.Change, " ="), prefix: shown + e.Change,
			Of: func(c experiment.Conditions) string { return c.Scenario.Edits[i].Value },
		})
	}
	return all
}

// An Axis is a trait, and the labels that it has among some variants.
type Axis struct {
	Trait
	labels []string
}

func axisOf(t Trait, all []experiment.Conditions) Axis {
	var labels prose.Grouping[int]
	for i, c := range all {
		labels.Add(t.Of(c), i)
	}
	return Axis{t, labels.Keys}
}

// AxesOf lists the traits that vary.
func AxesOf(all []experiment.Conditions) []Axis {
	axes := prose.Collect(slices.Concat(OverrideTraits, fileTraits(all[0])),
		func(t Trait) Axis { return axisOf(t, all) })
	return slices.DeleteFunc(axes, func(a Axis) bool { return len(a.labels) < 2 })
}

// Numbers gives the labels as positions on a chart, or nil if they are names.
func (a Axis) Numbers() (all []float64) {
	for _, label := range a.labels {
		x, err := typed.ParseNumber(label)
		if err != nil || a.Name == "rules" {
			return nil
		}
		all = append(all, x)
	}
	return all
}

// Mentions names a variant by some axes.
func Mentions(c experiment.Conditions, axes []Axis) string {
	return prose.Phrase(prose.Collect(axes, func(a Axis) string { return a.mention(c) })...)
}

// VariantNames names each variant by what tells it from the others.
func VariantNames(all []experiment.Conditions) []string {
	axes := AxesOf(all)
	return prose.Collect(all, func(c experiment.Conditions) string { return Mentions(c, axes) })
}

// Setting states the rules, the length and the overrides of one or more variants, but for the traits of some axes.
func Setting(all []experiment.Conditions, unsaid ...Axis) string {
	listed := func(prefix string, t Trait) string {
		labels := slices.DeleteFunc(axisOf(t, all).labels, func(label string) bool { return label == "" })
		if len(labels) == 0 || slices.ContainsFunc(unsaid,
			func(a Axis) bool { return a.Name == t.Name && strings.HasSuffix(a.Title, t.Title) }) {
			return ""
		}
		const most = 8
		if len(labels) > most {
			labels = []string{labels[0], labels[1], "…", labels[len(labels)-1]}
		}
		return prefix + strings.Join(labels, " / ")
	}
	first, overridden := all[0], false
	parts := []string{listed("Rules: ", OverrideTraits[0])}
	if !slices.ContainsFunc(all, func(c experiment.Conditions) bool { return c.Sessions != first.Sessions }) {
		parts = append(parts, prose.Count(int64(first.Sessions), "game session"))
	}
	for _, t := range OverrideTraits[1:] {
		parts = append(parts, listed(cmp.Or(t.prefix, t.Name+": "), t))
		overridden = overridden || t.Of(first) != ""
	}
	for i, t := range fileTraits(first) {
		// Beside an override, a value that is only the file's own may no longer be true.
		given := i >= len(first.Values) || slices.ContainsFunc(first.Scenario.Given, func(v source.Value) bool {
			return names.Keyword(v.Name) == names.Keyword(t.Name)
		})
		if given || !overridden {
			parts = append(parts, listed(t.prefix, t))
		}
	}
	return prose.Capital(prose.Phrase(parts...))
}

func valuesWords(c experiment.Conditions) string {
	return prose.Phrase(prose.Collect(fileTraits(c), func(t Trait) string { return t.mention(c) })...)
}
