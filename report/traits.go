package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/scenarios/source"
)

// A trait is something that may tell variants apart.
type trait struct {
	// name is for file names and flags, and title heads a column or an axis.
	name, title string
	// of is "" where the variant does not set it. prefix and suffix make a phrase of it.
	of             func(analysis.Conditions) string
	prefix, suffix string
}

func (t trait) mention(c analysis.Conditions) string {
	if label := t.of(c); label != "" {
		return t.prefix + label + t.suffix
	}
	return ""
}

var overrideTraits = []trait{
	{name: "rules", title: "Rules", of: func(c analysis.Conditions) string { return c.Rules }},
	{name: "policy", title: "Policy", of: func(c analysis.Conditions) string { return prose.OrBlank(c.Policy) }},
	{name: "aura", title: "Aura", prefix: "Aura ", of: func(c analysis.Conditions) string { return tidy.OptionalInt(c.Aura) }},
	{name: "sunsign", title: "Sunsign", of: func(c analysis.Conditions) string { return prose.OrBlank(c.Sunsign) }},
	{name: "ml", title: "ML", prefix: "ML ", of: func(c analysis.Conditions) string { return tidy.OptionalInt(c.Variant.ML) }},
	{name: "points", title: "Starting points", prefix: "starting points ", of: func(c analysis.Conditions) string { return tidy.OptionalInt(c.Variant.Points) }},
}

// fileTraits has one for each of a file's values, and each edit.
func fileTraits(first analysis.Conditions) (all []trait) {
	for i, v := range first.Values {
		all = append(all, trait{name: v.Name, title: v.Name, prefix: v.Name + " ", of: func(c analysis.Conditions) string { return tidy.PlainNumber(c.Values[i].Value) }})
	}
	for i, e := range first.Scenario.Edits {
		shown := e.Path()
		if steps := first.Scenario.AllSteps(); len(steps) == 1 { // A lone step needs no naming.
			shown = strings.TrimPrefix(shown, steps[0].Label+".")
		}
		all = append(all, trait{name: e.Path(), title: strings.TrimSuffix(shown+" "+e.Change, " ="), prefix: shown + e.Change, of: func(c analysis.Conditions) string { return c.Scenario.Edits[i].Value }})
	}
	return all
}

// An axis is a trait, and the labels that it has among some variants.
type axis struct {
	trait
	labels []string
}

func axisOf(t trait, all []analysis.Conditions) axis {
	var labels prose.Grouping[int]
	for i, c := range all {
		labels.Add(t.of(c), i)
	}
	return axis{t, labels.Keys}
}

// axesOf lists the traits that vary.
func axesOf(all []analysis.Conditions) []axis {
	axes := prose.Collect(slices.Concat(overrideTraits, fileTraits(all[0])), func(t trait) axis { return axisOf(t, all) })
	return slices.DeleteFunc(axes, func(a axis) bool { return len(a.labels) < 2 })
}

// numbers gives the labels as positions on a chart, or nil if they are names.
func (a axis) numbers() (all []float64) {
	for _, label := range a.labels {
		x, err := typed.ParseNumber(label)
		if err != nil || a.name == "rules" {
			return nil
		}
		all = append(all, x)
	}
	return all
}

func mentions(c analysis.Conditions, axes []axis) string {
	return prose.Phrase(prose.Collect(axes, func(a axis) string { return a.mention(c) })...)
}

// VariantNames names each variant by what tells it from the others.
func VariantNames(all []analysis.Conditions) []string {
	axes := axesOf(all)
	return prose.Collect(all, func(c analysis.Conditions) string { return mentions(c, axes) })
}

// setting states the rules, the length and the overrides of one or more variants, but for the traits of some axes.
func setting(all []analysis.Conditions, unsaid ...axis) string {
	listed := func(prefix string, t trait) string {
		labels := slices.DeleteFunc(axisOf(t, all).labels, func(label string) bool { return label == "" })
		if len(labels) == 0 || slices.ContainsFunc(unsaid, func(a axis) bool { return a.name == t.name && strings.HasSuffix(a.title, t.title) }) {
			return ""
		}
		const most = 8
		if len(labels) > most {
			labels = []string{labels[0], labels[1], "…", labels[len(labels)-1]}
		}
		return prefix + strings.Join(labels, " / ")
	}
	first, overridden := all[0], false
	parts := []string{listed("Rules: ", overrideTraits[0]), prose.Count(int64(first.Sessions), "game session")}
	for _, t := range overrideTraits[1:] {
		parts, overridden = append(parts, listed(cmp.Or(t.prefix, t.name+": "), t)), overridden || t.of(first) != ""
	}
	for i, t := range fileTraits(first) {
		// Beside an override, a value that is only the file's own may no longer be true.
		given := i >= len(first.Values) || slices.ContainsFunc(first.Scenario.Given, func(v source.Value) bool { return names.Keyword(v.Name) == names.Keyword(t.name) })
		if given || !overridden {
			parts = append(parts, listed(t.prefix, t))
		}
	}
	return prose.Capital(prose.Phrase(parts...))
}

func valuesWords(c analysis.Conditions) string {
	return prose.Phrase(prose.Collect(fileTraits(c), func(t trait) string { return t.mention(c) })...)
}
