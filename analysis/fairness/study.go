package fairness

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A study measures the populations of one scenario.
type study struct {
	*experiment.Experiment
	metric  metric.Metric
	births  []birth
	isExact bool
	// luck is by seat, where the scenario is simulated.
	luck map[int]luck
	// cases has each birth that has been brought in, since the designs share their references.
	cases map[caseKey]*experiment.Case
}

type caseKey struct {
	scenario *model.Scenario
	seat     int
	birth    birth
}

func newStudy(ctx context.Context, s experiment.Settings, first *Population, births []birth) (*study, error) {
	st := &study{Experiment: experiment.New(s), metric: first.Metric, births: births}
	c := st.Case(first.played)
	st.isExact = c.IsExact()
	switch {
	case st.isExact && st.metric.Is(metric.Party):
		return nil, fault.CannotAct.New("each character of a linear scenario plays alone").
			Fix("use a metric of one character, such as gain").In("metric")
	case st.isExact:
		return st, nil
	case s.Trials > 0 && s.Trials < Replicates:
		return nil, fault.NotAllowed.New("spread cannot be told from noise with so few").
			Fix("give at least %d", Replicates).In("trials")
	}
	if err := st.SettleFor(ctx, 1, c); err != nil {
		return nil, err
	}
	return st, st.measureLuck(ctx, first.played)
}

// gain is the metric of one character who had some birth. Fate's worth is that of their own.
func (st *study) gain(s *model.Scenario, seat int, b birth) experiment.Quantity {
	unfated := caseKey{scenario: s, seat: seat}
	if st.cases[unfated] == nil {
		st.cases[unfated] = st.Case(s.WithoutFate(model.Who{seat}))
	}
	key := caseKey{s, seat, b}
	if st.cases[key] == nil {
		st.cases[key] = st.Case(b.born(s, seat)).Against(st.cases[unfated])
	}
	return st.cases[key].Measure(st.metric, seat)
}

func (st *study) ratio(top, bottom, difference estimate.Figure) *estimate.Number {
	if q := estimate.Quotient(top, bottom, difference); q != nil && bottom.Value() > 0 && st.metric.IsWorth() {
		return &estimate.Number{Figure: *q}
	}
	return nil
}

func (st *study) measure(ctx context.Context, all []*Population, h heat) error {
	measure := st.sample
	if st.isExact {
		measure = st.solve
	}
	if err := measure(ctx, all, h); err != nil {
		return err
	}
	for _, p := range all {
		p.Evenness = nil
		for _, b := range p.Characters {
			p.Evenness = lower(p.Evenness, b.Evenness)
		}
	}
	return nil
}

// solve works out every birth of the populations that have no figures yet.
func (st *study) solve(ctx context.Context, all []*Population, _ heat) error {
	all = slices.DeleteFunc(slices.Clone(all), func(p *Population) bool { return p.Characters != nil })
	// Designs that differ only in their rules share a reference.
	var scenarios []*model.Scenario
	position := map[*model.Scenario]int{}
	byPrint := map[compile.Print]int{}
	for _, p := range all {
		for _, s := range []*model.Scenario{p.played, p.reference} {
			fingerprint := printOfBirths(s)
			if _, known := byPrint[fingerprint]; !known {
				byPrint[fingerprint] = len(scenarios)
				scenarios = append(scenarios, s)
			}
			position[s] = byPrint[fingerprint]
		}
	}
	solved, err := st.everyBirth(ctx, scenarios)
	if err != nil {
		return err
	}
	mean := func(s *model.Scenario) (sum estimate.Figure) {
		for _, b := range solved[position[s]] {
			sum.Exact += b.Mean.Exact
		}
		return sum
	}
	for _, p := range all {
		p.Characters = solved[position[p.played]]
		p.Strength = st.ratio(mean(p.played), mean(p.reference), estimate.Figure{})
	}
	return nil
}

// printOfBirths is the same for two scenarios only if they play alike for every birth.
func printOfBirths(s *model.Scenario) compile.Print {
	fingerprint := compile.PrintOf(s)
	return sha256.Sum256(append(fingerprint[:], format.RulesText(s.Rules)...))
}

// everyBirth gives each scenario's characters.
func (st *study) everyBirth(ctx context.Context, scenarios []*model.Scenario) (all [][]Births, err error) {
	load := experiment.NewWorkload(st.Settings)
	for _, s := range scenarios {
		if err := load.AdmitTimes(s, len(st.births)); err != nil {
			return nil, err
		}
	}
	if scenarios != nil {
		st.Announce(int64(len(scenarios) * len(st.births) * len(scenarios[0].Cast())))
	}
	for _, s := range scenarios {
		st.cases = map[caseKey]*experiment.Case{}
		gains := st.wantEveryBirth(s)
		if err := st.Play(ctx, 0, 0); err != nil {
			return nil, err
		}
		var characters []Births
		for i, c := range s.Cast() {
			b := exactBirths(c.Name, st.withGains(gains[i]))
			b.Evenness = st.ratio(b.Unluckiest.Figure, b.Luckiest.Figure, estimate.Figure{})
			characters = append(characters, b)
		}
		all = append(all, characters)
	}
	return all, nil
}

// wantEveryBirth asks for the gains of the characters shown, by birth.
func (st *study) wantEveryBirth(s *model.Scenario) (gains [][]estimate.Figure) {
	for _, seat := range s.Seats() {
		own := make([]estimate.Figure, len(st.births))
		for i, b := range st.births {
			st.Want(st.gain(s, seat, b), &own[i])
		}
		gains = append(gains, own)
	}
	return gains
}

func (st *study) withGains(gains []estimate.Figure) []birth {
	births := slices.Clone(st.births)
	for i := range births {
		births[i].gain = gains[i].Value()
	}
	return births
}
