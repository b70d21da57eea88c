package analysis

import (
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
)

// Conditions name the rules, and whatever overrides made a variant.
type Conditions struct {
	Rules    string                  `json:"rules"`
	Sessions int                     `json:"sessions"`
	Policy   *string                 `json:"policy,omitempty"`
	Aura     *int                    `json:"aura,omitempty"`
	Sunsign  *string                 `json:"sunsign,omitempty"`
	Values   estimate.Named[float64] `json:"values,omitempty"`

	Scenario *scenarios.Scenario `json:"-"`
}

func conditionsOf(s *scenarios.Scenario, v scenarios.Variant) Conditions {
	s = s.With(v)
	c := Conditions{Rules: s.Rules.Name, Sessions: s.Sessions, Aura: v.Aura, Scenario: s}
	if v.Policy != nil {
		c.Policy = new(v.Policy.String())
	}
	if v.Sunsign != nil {
		c.Sunsign = new(v.Sunsign.String())
	}
	for _, value := range s.Values {
		c.Values = append(c.Values, estimate.Entry[float64]{Name: value.Name, Value: value.Number})
	}
	return c
}

func orAsItStands(variants []scenarios.Variant) []scenarios.Variant {
	if len(variants) == 0 {
		return []scenarios.Variant{{}}
	}
	return variants
}

// A variant is what a result has one of, or a list of.
type variant interface {
	Outcome | Allowance | D10Cell | AdventureOutcome | AdventureAllowance | Population
}

func oneOrMany[T variant](one *T, many []*T) []*T {
	if one != nil {
		return []*T{one}
	}
	return many
}

// split is the inverse of oneOrMany.
func split[T variant](all []*T) (one *T, many []*T) {
	if len(all) == 1 {
		return all[0], nil
	}
	return nil, all
}
