package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// overrides are the flags that change a scenario.
type overrides struct {
	who      []string
	sessions int
	rules    func(inputs) ([]harn.Rules, error)
	policies []harn.Policy
	auras    []int
	sunsigns []harn.Sunsign
	settings func(inputs) (analysis.Settings, error)
	// exact commands answer for one variant at a time.
	exact bool
}

func newOverrides(f flags, exact bool) *overrides {
	o, kind, rulesKind := &overrides{exact: exact}, "LIST", "NAMES|FILES"
	if exact {
		kind, rulesKind = "VALUE", "NAME|FILE"
	}
	f.add("who", "LIST: only these characters", func(text string) error {
		o.who = append(o.who, text)
		return nil
	})
	f.add("sessions", "N: game sessions to play", into(&o.sessions, scenarios.SessionsRange.Whole))
	o.rules = rulesListFlag(f, rulesKind+": preview, published, or house rules")
	f.add("policy", kind+": for every character and step: never, critical-failures, failures, always or optimal",
		intoList(&o.policies, oneOrAll(scenarios.ParsePolicy, harn.Policies...)), harn.PolicyNames...)
	f.add("aura", kind+": every character's Aura", intoList(&o.auras, numbers(scenarios.AuraRange)))
	f.add("sunsign", kind+": every character's sunsign", intoList(&o.sunsigns, parseSunsigns), sunsignListChoices...)
	o.settings = samplingFlags(f, exact)
	return o
}

// A job is a scenario, and how to play it.
type job struct {
	scenario *scenarios.Scenario
	variants []scenarios.Variant
	settings analysis.Settings
}

// variants lists every combination of the lists.
func (o *overrides) variants(in inputs) ([]scenarios.Variant, error) {
	rules, err := o.rules(in)
	if err != nil {
		return nil, err
	}
	total := max(1, len(rules)) * max(1, len(o.policies)) * max(1, len(o.auras)) * max(1, len(o.sunsigns))
	if limit := analysis.StandardLimits.Cells; total > limit {
		return nil, fmt.Errorf("the lists make %d variants, past the limit of %d cells; shorten a list", total, limit)
	}
	if o.exact && total > 1 {
		return nil, errors.New("only run and budget compare variants; give --rules, --policy, --aura and --sunsign one value each")
	}
	var variants []scenarios.Variant
	for _, r := range orUnchanged(rules) {
		for _, policy := range orUnchanged(o.policies) {
			for _, aura := range orUnchanged(o.auras) {
				for _, sign := range orUnchanged(o.sunsigns) {
					variants = append(variants, scenarios.Variant{Rules: r, Policy: policy, Aura: aura, Sunsign: sign})
				}
			}
		}
	}
	return variants, nil
}

func orUnchanged[T comparable](values []T) []*T {
	choices := make([]*T, max(1, len(values)))
	for i := range values {
		choices[i] = &values[i]
	}
	return choices
}

func (o *overrides) open(in inputs, name string) (j job, err error) {
	if j.settings, err = o.settings(in); err != nil {
		return j, err
	}
	if j.variants, err = o.variants(in); err != nil {
		return j, err
	}
	j.scenario, err = o.scenario(in, name)
	return j, err
}

// scenario opens one, with the game sessions and characters that the flags ask for.
func (o *overrides) scenario(in inputs, name string) (*scenarios.Scenario, error) {
	s, err := in.scenario(name)
	if err != nil {
		return nil, err
	}
	s.Sessions = cmp.Or(o.sessions, s.Sessions)
	if o.who != nil {
		if s, err = s.Only(o.who); err != nil {
			return nil, fmt.Errorf("--who: %w", err)
		}
	}
	return s, nil
}
