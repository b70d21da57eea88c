package fairness

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
)

// A ratioDraws is two figures and their difference, as each draw found them.
type ratioDraws struct{ top, bottom, difference []estimate.Figure }

func newRatioDraws(n int) ratioDraws {
	return ratioDraws{make([]estimate.Figure, n), make([]estimate.Figure, n), make([]estimate.Figure, n)}
}

func (st *study) wantRatio(r ratioDraws, draw int, top, bottom experiment.Quantity) {
	st.Want(top, &r.top[draw])
	st.Want(bottom, &r.bottom[draw])
	st.Want(top.Less(bottom), &r.difference[draw])
}

func (st *study) ratioOf(r ratioDraws) *estimate.Number {
	return st.ratio(estimate.Average(r.top), estimate.Average(r.bottom), estimate.Average(r.difference))
}

// A sampled is a population that is being simulated.
type sampled struct {
	*Population
	strength ratioDraws
	// These are by character shown.
	births, referenceBirths [][]birth
	tenths                  []ratioDraws
	means                   [][]estimate.Figure
}

// sample simulates a few births from each end of each population, and a few from all over it.
// Each draw takes evenly spaced ones, and has fresh dice, which all the populations share.
func (st *study) sample(ctx context.Context, populations []*Population, h heat) error {
	given := st.Settings.Trials
	if given > 0 {
		h.draws = int(min(int64(h.draws), given))
	}
	var all []sampled
	for _, p := range populations {
		s := sampled{Population: p, strength: newRatioDraws(h.draws)}
		for _, seat := range p.played.Seats() {
			s.births = append(s.births, st.inOrder(p.played, seat))
			s.referenceBirths = append(s.referenceBirths, st.inOrder(p.reference, seat))
			s.tenths = append(s.tenths, newRatioDraws(h.draws))
			s.means = append(s.means, make([]estimate.Figure, h.draws))
		}
		all = append(all, s)
	}
	st.cases = map[caseKey]*experiment.Case{}
	st.Announce(st.Allowance(h.runs))
	var trials int64
	for draw := range h.draws {
		for _, s := range all {
			st.wantDraw(s, draw, (float64(draw)+0.5)/float64(h.draws))
		}
		if draw == 0 {
			if err := st.Settle(ctx, h.runs); err != nil {
				return err
			}
			trials = st.Trials
			if given > 0 && h != final {
				trials = min(given, st.Affordable(st.Allowance(h.runs)))
			}
			trials = max(1, trials/int64(h.draws))
		}
		if err := st.Play(ctx, trials, st.FreshSeed()); err != nil {
			return err
		}
	}
	for _, s := range all {
		s.Trials = trials * int64(h.draws)
		s.Strength = st.ratioOf(s.strength)
		s.Characters = nil
		for i, c := range s.played.Cast() {
			average := func(draws []estimate.Figure) estimate.Number { return estimate.Number{Figure: estimate.Average(draws)} }
			s.Characters = append(s.Characters, Births{
				Name: c.Name, Mean: average(s.means[i]), Evenness: st.ratioOf(s.tenths[i]),
				Unluckiest: average(s.tenths[i].top), Luckiest: average(s.tenths[i].bottom),
			})
		}
	}
	return nil
}

// wantDraw asks for the births that are some share of the way through each tenth, and through the whole.
func (st *study) wantDraw(s sampled, draw int, share float64) {
	const tenth = 0.1
	var party, reference experiment.Quantity
	for i, seat := range s.played.Seats() {
		at := func(share float64) experiment.Quantity { return st.gain(s.played, seat, quantile(s.births[i], share)) }
		st.wantRatio(s.tenths[i], draw, at(share*tenth), at(1-float64(share*tenth)))
		st.Want(at(share), &s.means[i][draw])
		party = party.Plus(at(share))
		reference = reference.Plus(st.gain(s.reference, seat, quantile(s.referenceBirths[i], share)))
	}
	st.wantRatio(s.strength, draw, party, reference)
}
