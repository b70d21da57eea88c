package experiment

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// Conditions name the rules, and whatever overrides made a variant.
type Conditions struct {
	Rules    string                  `json:"rules"`
	Sessions int                     `json:"sessions"`
	Policy   *string                 `json:"policy,omitempty"`
	Aura     *int                    `json:"aura,omitempty"`
	Sunsign  *string                 `json:"sunsign,omitempty"`
	Values   estimate.Named[float64] `json:"values,omitempty"`
	// Set has the edits, as they would be typed.
	Set []string `json:"set,omitempty"`

	Variant  model.Variant   `json:"-"`
	Scenario *model.Scenario `json:"-"`
}

// ConditionsOf makes one variant of a scenario.
func ConditionsOf(s *model.Scenario, v model.Variant) Conditions {
	s = s.With(v)
	c := Conditions{Rules: s.Rules.Name, Sessions: s.Sessions, Aura: v.Aura, Variant: v, Scenario: s}
	if v.Policy != nil {
		c.Policy = new(v.Policy.String())
	}
	if v.Sunsign != nil {
		c.Sunsign = new(v.Sunsign.String())
	}
	for _, value := range s.Values {
		c.Values = append(c.Values, estimate.Entry[float64]{Name: value.Name, Value: value.Number})
	}
	for _, edit := range s.Edits {
		c.Set = append(c.Set, edit.String())
	}
	return c
}

// Variants makes some variants of a scenario, or just the one that stands. If any must be simulated, then all are.
func Variants(s Settings, scenario *model.Scenario, variants []model.Variant) (all []Conditions, err error) {
	if variants == nil {
		variants = []model.Variant{{}}
	}
	if cells, limit := len(variants)*len(scenario.Characters), s.Bounds().Cells; cells > limit {
		return nil, fault.PastLimit.New("the lists make %d cells (variants × characters), past the limit of %d",
			cells, limit).
			Fix("shorten a list")
	}
	for _, v := range variants {
		all = append(all, ConditionsOf(scenario, v))
	}
	if slices.ContainsFunc(all, func(c Conditions) bool { return !c.Scenario.Solvable() }) {
		for _, c := range all {
			c.Scenario.Branches = true
		}
	}
	return all, nil
}

// OneOrMany is what a result has: one thing in line, or a list of variants.
func OneOrMany[T any](one *T, many []*T) []*T {
	if one != nil {
		return []*T{one}
	}
	return many
}

// Split is the inverse of [OneOrMany].
func Split[T any](all []*T) (one *T, many []*T) {
	if len(all) == 1 {
		return all[0], nil
	}
	return nil, all
}

// An Answer is the answer to any of the questions. It marshals to the documented JSON.
type Answer interface{ Sampled() Sampling }

// FirstAndAll gives a result's Target and Targets.
func FirstAndAll(targets []metric.Bound) (*metric.Bound, []metric.Bound) {
	switch len(targets) {
	case 0:
		return nil, nil
	case 1:
		return &targets[0], nil
	}
	return &targets[0], targets
}
