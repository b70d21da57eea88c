package ask

import (
	"cmp"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/fault"
	"github.com/fateroll/fateroll/sim/harn"
)

const aboutScenarios = "\n\nSCENARIO is a file, - for standard input, or a built-in name: see\n'fateroll scenarios'. Flags override what the file says."

func scenarioField(name *string) Field {
	return field("scenario", Argument, Into(name, verbatim), scenarios.BuiltinNames...)
}

func appendTo(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, text)
		return nil
	}
}

// Overrides change a scenario. Every combination of the lists is a variant.
type Overrides struct {
	Who      []string
	Sessions int
	Rules    []string
	Policies []harn.Policy
	Auras    []int
	Sunsigns []harn.Sunsign
	Sampling
}

// The kinds of an override's value, for questions that compare variants and those that do not.
const (
	several = "LIST"
	single  = "VALUE"
)

func (o *Overrides) fields(kind string) []Field {
	rulesKind := map[string]string{several: "NAMES|FILES", single: "NAME|FILE"}[kind]
	return append([]Field{
		field("who", "LIST: show only these characters", appendTo(&o.Who)),
		field("sessions", "N: game sessions to play", Into(&o.Sessions, scenarios.SessionsRange.Whole)),
		rulesField(&o.Rules, rulesKind+": preview, published, or house rules"),
		field("policy", kind+": for every character and step: never, critical-failures, failures, always or optimal",
			intoList(&o.Policies, oneOrAll(scenarios.ParsePolicy, harn.Policies...)), harn.PolicyNames...),
		field("aura", kind+": every character's Aura", intoList(&o.Auras, numbers(scenarios.AuraRange))),
		field("sunsign", kind+": every character's sunsign", intoList(&o.Sunsigns, parseSunsigns), sunsignListChoices...),
	}, o.Sampling.fields()...)
}

// A job is a scenario, and how to play it.
type job struct {
	scenario *scenarios.Scenario
	variants []scenarios.Variant
	settings analysis.Settings
}

func (o *Overrides) variants(env Env, kind string) ([]scenarios.Variant, error) {
	rules, err := openRules(env, o.Rules)
	if err != nil {
		return nil, err
	}
	sizes, total := []int{len(rules), len(o.Policies), len(o.Auras), len(o.Sunsigns)}, 1
	for i, name := range []fault.Field{"rules", "policy", "aura", "sunsign"} {
		total *= max(1, sizes[i])
		switch limit := analysis.StandardLimits.Cells; {
		case kind == single && total > 1:
			return nil, fault.New(name, "this question compares no variants; give one value")
		case total > limit:
			return nil, fault.New(name, "the lists make too many variants, past the limit of %d cells; shorten a list", limit)
		}
	}
	var variants []scenarios.Variant
	for _, r := range orUnchanged(rules) {
		for _, policy := range orUnchanged(o.Policies) {
			for _, aura := range orUnchanged(o.Auras) {
				for _, sign := range orUnchanged(o.Sunsigns) {
					variants = append(variants, scenarios.Variant{Rules: r, Policy: policy, Aura: aura, Sunsign: sign})
				}
			}
		}
	}
	return variants, nil
}

func orUnchanged[T any](values []T) []*T {
	choices := make([]*T, max(1, len(values)))
	for i := range values {
		choices[i] = &values[i]
	}
	return choices
}

func (o *Overrides) open(env Env, name, kind string) (j job, err error) {
	if j.settings, err = o.settings(env); err != nil {
		return j, err
	}
	if j.variants, err = o.variants(env, kind); err != nil {
		return j, err
	}
	if j.scenario, err = env.Opener.Scenario(name); err != nil {
		return j, err
	}
	j.scenario.Sessions = cmp.Or(o.Sessions, j.scenario.Sessions)
	if o.Who != nil {
		j.scenario, err = j.scenario.Only(o.Who)
	}
	return j, fault.In("who", err)
}
