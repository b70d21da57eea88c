package fairness

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
)

// Replicates is the number of parts that the trials are played in. Their noise
// is independent and the true spread is common to them, which tells the two apart.
const Replicates = 8

// breakDown simulates every birth of some populations, all on the same dice. Exact ones have their breakdown already.
func (st *study) breakDown(ctx context.Context, all []*Population) error {
	const runs = 1.5
	if st.isExact || st.isTooLargeToBreakDown(all) {
		return nil
	}
	st.cases = map[caseKey]*experiment.Case{}
	// gains is by population, replicate, character and birth.
	gains := make([][Replicates][][]estimate.Figure, len(all))
	for n := range Replicates {
		for i, p := range all {
			gains[i][n] = st.wantEveryBirth(p.played)
		}
		if n == 0 {
			if err := st.Settle(ctx, runs); err != nil {
				return err
			}
			st.Announce(st.Allowance(runs))
		}
		if err := st.Play(ctx, max(1, st.Trials/Replicates), st.FreshSeed()); err != nil {
			return err
		}
	}
	for i, p := range all {
		for c := range p.Characters {
			var own sample
			for _, replicate := range gains[i] {
				own = append(own, st.withGains(replicate[c]))
			}
			p.Characters[c].Breakdown = own.breakdown()
		}
	}
	return nil
}

// isTooLargeToBreakDown says that only to compile every birth would take minutes. The answer does not need them all.
func (st *study) isTooLargeToBreakDown(all []*Population) bool {
	const mostParts = 250_000
	parts := 0
	for _, p := range all {
		parts += len(p.played.Seats()) * len(st.births) * int(st.Case(p.played).Parts())
	}
	return parts > mostParts
}

// A sample is the same births, as each of some replicates found them.
type sample [][]birth

func (s sample) without(n int) sample {
	if n < 0 {
		return s
	}
	return slices.Concat(s[:n], s[n+1:])
}

func (s sample) grouped(key func(birth) birth) (groups sample) {
	for _, births := range s {
		groups = append(groups, grouped(births, key))
	}
	return groups
}

func (s sample) pooled() []birth {
	mean := slices.Clone(s[0])
	for i := range mean {
		for _, births := range s[1:] {
			mean[i].gain += births[i].gain
		}
		mean[i].gain /= float64(len(s))
	}
	return mean
}

// variance is the mean covariance of two different replicates, which has no noise in it on average.
func (s sample) variance() float64 {
	k := float64(len(s))
	_, _, pooled := moments(s.pooled())
	sum := float64(k * k * pooled)
	for _, births := range s {
		_, _, own := moments(births)
		sum -= own
	}
	return sum / (k * (k - 1))
}

var anyNumber = estimate.Span{Lowest: math.Inf(-1), Highest: math.Inf(1)}

func (s sample) estimate(within estimate.Span, of func(sample) float64) estimate.Number {
	return estimate.Number{
		Figure: estimate.Inexact(estimate.Jackknife(len(s), within, func(n int) float64 { return of(s.without(n)) })),
	}
}

func (s sample) groups() (groups []BirthGroup) {
	for i, b := range s[0] {
		groups = append(groups, b.group(s.estimate(anyNumber, func(s sample) float64 { return s.pooled()[i].gain })))
	}
	return groups
}

func (s sample) breakdown() *Breakdown {
	b := &Breakdown{
		ByAura: s.grouped(byAura).groups(), BySunsign: s.grouped(bySunsign).groups(),
		SD: s.estimate(estimate.Span{Highest: math.Inf(1)}, sample.variance),
	}
	share := func(key func(birth) birth) *estimate.Number {
		return new(s.estimate(estimate.Span{Highest: 1}, func(s sample) float64 {
			return s.grouped(key).variance() / max(s.variance(), b.SD.Estimate/100)
		}))
	}
	if b.SD.Estimate > 0 {
		b.Explained.Aura = share(byAura)
		b.Explained.Sunsign = share(bySunsign)
	}
	root := func(x float64) float64 { return estimate.Tidy(math.Sqrt(x)) }
	b.SD.Simulated = &estimate.Simulated{Estimate: root(b.SD.Estimate), Low: root(b.SD.Low), High: root(b.SD.High)}
	return b
}
