package fairness

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// Replicates is the number of parts that the trials are played in. Their noise
// is independent and the true spread is common to them, which tells the two apart.
const Replicates = 8

func simulateBirths(ctx context.Context, s experiment.Settings, m metric.Metric, all []*Population, births []birth) (experiment.Sampling, error) {
	e := experiment.New(s)
	if s.Trials > 0 && s.Trials < Replicates {
		return e.Sampling, fault.NotAllowed.New("spread cannot be told from noise with so few").
			Fix("give at least %d", Replicates).In("trials")
	}
	var quantities []experiment.Quantity
	for _, p := range all {
		for _, seat := range p.Scenario.Seats() {
			for _, b := range births {
				c := e.Case(p.Scenario.With(model.Variant{Aura: &b.aura, Sunsign: b.sunsign, Among: model.Who{seat}}))
				quantities = append(quantities, c.Measure(m, seat))
			}
		}
	}
	var figures [Replicates][]estimate.Figure
	for n := range figures {
		figures[n] = make([]estimate.Figure, len(quantities))
		for i, q := range quantities {
			e.Want(q, &figures[n][i])
		}
		const runs = 3
		if n == 0 {
			if err := e.Settle(ctx, runs); err != nil {
				return e.Sampling, err
			}
			e.Trials = max(1, e.Trials/Replicates) * Replicates
			e.Announce(e.Allowance(runs))
		}
		if err := e.Play(ctx, e.Trials/Replicates, e.FreshSeed()); err != nil {
			return e.Sampling, err
		}
	}
	next := 0
	for _, p := range all {
		for _, c := range p.Scenario.Cast() {
			var own Sample
			for n := range figures {
				own = append(own, slices.Clone(births))
				for i := range births {
					own[n][i].Gain = figures[n][next+i].Estimate
				}
			}
			p.Characters, next = append(p.Characters, own.Births(c.Name)), next+len(births)
		}
	}
	return e.Sampling, nil
}

// A Sample is the same births, as each of some replicates found them.
type Sample [][]birth

func (s Sample) without(n int) Sample {
	if n < 0 {
		return s
	}
	return slices.Concat(s[:n], s[n+1:])
}

func (s Sample) grouped(key func(birth) birth) (groups Sample) {
	for _, births := range s {
		groups = append(groups, grouped(births, key))
	}
	return groups
}

func (s Sample) pooled() []birth {
	mean := slices.Clone(s[0])
	for i := range mean {
		for _, births := range s[1:] {
			mean[i].Gain += births[i].Gain
		}
		mean[i].Gain /= float64(len(s))
	}
	return mean
}

// variance is the mean covariance of two different replicates, which has no noise in it on average.
func (s Sample) variance() float64 {
	k := float64(len(s))
	_, _, pooled := moments(s.pooled())
	sum := float64(k * k * pooled)
	for _, births := range s {
		_, _, own := moments(births)
		sum -= own
	}
	return sum / (k * (k - 1))
}

// tenth picks the tenth by the other replicates' means for Aura and for sunsign, and reads its gain in each, so that luck does not pick it.
func (s Sample) tenth(order func([]birth) iter.Seq2[int, birth]) (mean float64) {
	for n, births := range s {
		others, effect := s.without(n).pooled(), map[birth]float64{}
		for _, g := range slices.Concat(grouped(others, byAura), grouped(others, bySunsign)) {
			effect[byBoth(g)] = g.Gain
		}
		mean += firstTenth(order(slices.SortedStableFunc(slices.Values(births), func(a, b birth) int {
			return cmp.Compare(effect[byAura(a)]+effect[bySunsign(a)], effect[byAura(b)]+effect[bySunsign(b)])
		}))) / float64(len(s))
	}
	return mean
}

var anyNumber = estimate.Span{Lowest: math.Inf(-1), Highest: math.Inf(1)}

func (s Sample) estimate(within estimate.Span, of func(Sample) float64) estimate.Number {
	return estimate.Number{Figure: estimate.Inexact(estimate.Jackknife(len(s), within, func(n int) float64 { return of(s.without(n)) }))}
}

func (s Sample) groups() (groups []BirthGroup) {
	for i, b := range s[0] {
		groups = append(groups, b.group(s.estimate(anyNumber, func(s Sample) float64 { return s.pooled()[i].Gain })))
	}
	return groups
}

func (s Sample) Births(name string) Births {
	b := Births{
		Name: name, ByAura: s.grouped(byAura).groups(), BySunsign: s.grouped(bySunsign).groups(),
		SD:         s.estimate(estimate.Span{Highest: math.Inf(1)}, Sample.variance),
		Unluckiest: s.estimate(anyNumber, func(s Sample) float64 { return s.tenth(slices.All) }),
		Luckiest:   s.estimate(anyNumber, func(s Sample) float64 { return s.tenth(slices.Backward) }),
		Mean: s.estimate(anyNumber, func(s Sample) float64 {
			_, mean, _ := moments(s.pooled())
			return mean
		}),
	}
	share := func(key func(birth) birth) *estimate.Number {
		return new(s.estimate(estimate.Span{Highest: 1}, func(s Sample) float64 { return s.grouped(key).variance() / max(s.variance(), b.SD.Estimate/100) }))
	}
	if b.SD.Estimate > 0 {
		b.Explained.Aura, b.Explained.Sunsign = share(byAura), share(bySunsign)
	}
	root := func(x float64) float64 { return estimate.Tidy(math.Sqrt(x)) }
	b.SD.Simulated = &estimate.Simulated{Estimate: root(b.SD.Estimate), Low: root(b.SD.Low), High: root(b.SD.High)}
	return b
}
