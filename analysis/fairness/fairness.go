// Package fairness says how much of Fate's worth is settled at birth, and searches for the rule under which least is.
package fairness

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Fairness]: one Design, or one for each variant.
type Result struct {
	experiment.Sampling
	Name string `json:"name"`
	// Metric is nil where it is a linear scenario's gain, and where there are several scenarios.
	Metric  *metric.Metric `json:"metric,omitempty"`
	Targets []metric.Bound `json:"targets,omitempty"`
	*Design
	Variants []*Design `json:"variants,omitempty"`
	// Ranked has the designs of a search, the best first.
	// Best is its position among the variants, and RulesFile its rules.
	Ranked    []*Design `json:"-"`
	Best      *int      `json:"best,omitempty"`
	RulesFile string    `json:"rules_file,omitempty"`
}

// Designs lists the one design, or the variants.
func (r Result) Designs() []*Design { return experiment.OneOrMany(r.Design, r.Variants) }

// A Design is one variant, in every scenario.
type Design struct {
	experiment.Conditions
	// Characters is set if there is one scenario, and Scenarios if there are several.
	Characters []Births      `json:"characters,omitempty"`
	Scenarios  []*Population `json:"scenarios,omitempty"`
	// Evenness is the lowest of the scenarios', and Strength the farthest from 1.
	Evenness *estimate.Number `json:"evenness"`
	Strength *estimate.Number `json:"strength"`
	*experiment.Verdict
	// Dropped says that a search gave it up early, so that its figures are rough.
	Dropped bool `json:"dropped,omitempty"`
	// Populations has one for each scenario.
	Populations []*Population `json:"-"`
}

// A Population is each character of a scenario, born in every way that they could be.
type Population struct {
	Name string `json:"name"`
	experiment.Conditions
	Metric metric.Metric `json:"metric"`
	// BestPlay says that everyone plays optimally, though the file does not say so.
	BestPlay   bool     `json:"best_play,omitempty"`
	Characters []Births `json:"characters"`
	// Evenness is the lowest of the characters'. Strength is their mean gain, as a share of that under Reference.
	Evenness  *estimate.Number `json:"evenness"`
	Strength  *estimate.Number `json:"strength"`
	Reference string           `json:"strength_against"`
	// Trials are those behind each figure, or 0 if they are exact.
	Trials int64 `json:"trials,omitempty"`

	played, reference *model.Scenario
}

// A Question is what to ask about some scenarios, each of which has the same number of variants.
type Question struct {
	Scenarios []*model.Scenario
	Variants  [][]model.Variant
	// Metric is nil for each scenario's usual one.
	Metric *metric.Metric
	// Auras has the chance of each.
	Auras   []float64
	Targets []metric.Bound
	// IsSearch asks for the best of the designs.
	IsSearch bool
}

// Fairness finds how much of a metric is settled at each character's birth.
func Fairness(ctx context.Context, s experiment.Settings, q Question) (Result, error) {
	r := Result{Sampling: experiment.Sampling{Seed: s.Seed}, Targets: q.Targets}
	studies, designs, err := prepare(ctx, s, q)
	if err != nil {
		return r, err
	}
	finalists := designs
	if q.IsSearch {
		finalists, err = race(ctx, studies, designs, q.Targets)
	}
	if err != nil {
		return r, err
	}
	if err := measure(ctx, studies, finalists, final); err != nil {
		return r, err
	}
	for _, d := range designs {
		d.Dropped = !slices.Contains(finalists, d) &&
			slices.ContainsFunc(d.Populations, func(p *Population) bool { return p.Trials > 0 })
		d.judge(q.Targets)
	}
	if q.IsSearch {
		r.Ranked = rank(designs, q.Targets)
		r.Best = new(slices.Index(designs, r.Ranked[0]))
		r.RulesFile = format.RulesText(r.Ranked[0].Scenario.RulesWithPool())
	}
	const mostBrokenDown = 4
	if q.IsSearch && len(designs) > mostBrokenDown {
		finalists = r.Ranked[:1]
	}
	var titles []string
	for nth, study := range studies {
		if err := study.breakDown(ctx, populationsOf(finalists, nth)); err != nil {
			return r, err
		}
		if trials := finalists[0].Populations[nth].Trials; trials > 0 && (r.Trials == 0 || trials < r.Trials) {
			r.Trials, r.Reduced = trials, study.Reduced
		}
		titles = append(titles, q.Scenarios[nth].Name)
	}
	for _, d := range designs {
		if len(studies) == 1 {
			d.Characters = d.Populations[0].Characters
		} else {
			d.Scenarios = d.Populations
		}
	}
	if m := studies[0].metric; len(studies) == 1 && m != metric.Gain {
		r.Metric = &m
	}
	r.Name = names.Join(titles, "and")
	r.Design, r.Variants = experiment.Split(designs)
	return r, nil
}

func prepare(ctx context.Context, s experiment.Settings, q Question) (studies []*study, designs []*Design, err error) {
	for nth, scenario := range q.Scenarios {
		variants, err := experiment.Variants(s, scenario, q.Variants[nth])
		if err != nil {
			return nil, nil, err
		}
		m := *cmp.Or(q.Metric, new(experiment.OfFate(variants[0].Scenario)))
		for i, v := range variants {
			if nth == 0 {
				designs = append(designs, &Design{Conditions: v})
			}
			designs[i].Populations = append(designs[i].Populations, newPopulation(v, variants, m))
		}
		study, err := newStudy(ctx, s, designs[0].Populations[nth], allBirths(q.Auras))
		if err != nil {
			return nil, nil, err
		}
		studies = append(studies, study)
	}
	return studies, designs, nil
}

// newPopulation settles how a variant is played, and what its strength is measured against.
func newPopulation(v experiment.Conditions, all []experiment.Conditions, m metric.Metric) *Population {
	s := v.Scenario
	p := &Population{Name: s.Name, Conditions: v, Metric: m, played: s}
	reference := s.Rules.Edition()
	siblings := slices.DeleteFunc(slices.Clone(all), func(other experiment.Conditions) bool {
		return other.Variant.Base != v.Variant.Base || other.Variant.Policy != v.Variant.Policy
	})
	if len(siblings) > 1 {
		reference = siblings[0].Scenario.Rules
	}
	// A rule that rewards care must not lose to the default's carelessness.
	comparesRules := slices.ContainsFunc(all, func(other experiment.Conditions) bool {
		return !other.Scenario.Rules.Equal(reference)
	})
	if comparesRules && s.Solvable() && !s.NamesPolicy() && v.Variant.Policy == nil {
		p.BestPlay = true
		p.played = s.With(model.Variant{Policy: new(harn.Optimal)})
	}
	p.reference = p.played.With(model.Variant{Rules: &reference})
	p.Reference = reference.Name
	return p
}

func populationsOf(designs []*Design, scenario int) (all []*Population) {
	for _, d := range designs {
		all = append(all, d.Populations[scenario])
	}
	return all
}

// measure gives some designs their evenness and their strength.
func measure(ctx context.Context, studies []*study, designs []*Design, h heat) error {
	for nth, study := range studies {
		if err := study.measure(ctx, populationsOf(designs, nth), h); err != nil {
			return err
		}
	}
	for _, d := range designs {
		d.Evenness, d.Strength = nil, nil
		for _, p := range d.Populations {
			d.Evenness = lower(d.Evenness, p.Evenness)
			if d.Strength == nil ||
				p.Strength != nil && math.Abs(p.Strength.Value()-1) > math.Abs(d.Strength.Value()-1) {
				d.Strength = p.Strength
			}
		}
	}
	return nil
}

// lower passes over a figure that is missing.
func lower(a, b *estimate.Number) *estimate.Number {
	if a == nil || b != nil && b.Value() < a.Value() {
		return b
	}
	return a
}

// Judge settles some claims about a scenario's strength, or its evenness for the party or for one character.
func Judge(ctx context.Context, s experiment.Settings, scenario *model.Scenario, claims []*experiment.Claim) error {
	if claims == nil {
		return nil
	}
	studies, designs, err := prepare(ctx, s, Question{
		Scenarios: []*model.Scenario{scenario}, Variants: [][]model.Variant{nil}, Auras: AuraChances(nil),
	})
	if err != nil {
		return err
	}
	if err := measure(ctx, studies, designs, final); err != nil {
		return err
	}
	p := designs[0].Populations[0]
	for _, c := range claims {
		switch {
		case c.Metric == metric.Strength:
			decide(c, p.Strength, p.Trials)
		case c.Who != nil:
			decide(c, p.Characters[slices.Index(scenario.Seats(), c.Seat)].Evenness, p.Trials)
		default:
			decide(c, p.Evenness, p.Trials)
		}
	}
	return nil
}

// decide takes a figure that is missing as 0: a rule under which Fate does nothing is neither even nor strong.
func decide(c *experiment.Claim, figure *estimate.Number, trials int64) {
	c.Figure = cmp.Or(figure, &estimate.Number{}).Figure
	c.Decide(trials, 1)
}
