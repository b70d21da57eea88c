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

const tenth = 0.1

// A sampled is a population that is being simulated.
type sampled struct {
	*Population
	strength ratioDraws
	// These are by character shown, and then by draw.
	unluckiest, luckiest, all, underReference [][]birth
	tenths                                    []ratioDraws
	means                                     [][]estimate.Figure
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
			births := st.inOrder(p.played, seat)
			s.unluckiest = append(s.unluckiest, standIns(births, 0, tenth, h.draws))
			s.luckiest = append(s.luckiest, standIns(births, 1-tenth, 1, h.draws))
			s.all = append(s.all, standIns(births, 0, 1, h.draws))
			s.underReference = append(s.underReference, standIns(st.inOrder(p.reference, seat), 0, 1, h.draws))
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
			st.wantDraw(s, draw)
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
			average := func(draws []estimate.Figure) estimate.Number {
				return estimate.Number{Figure: estimate.Average(draws)}
			}
			s.Characters = append(s.Characters, Births{
				Name: c.Name, Mean: average(s.means[i]), Evenness: st.ratioOf(s.tenths[i]),
				Unluckiest: average(s.tenths[i].top), Luckiest: average(s.tenths[i].bottom),
			})
		}
	}
	return nil
}

// wantDraw asks for one birth from each tenth, and one from the whole.
func (st *study) wantDraw(s sampled, draw int) {
	var party, reference experiment.Quantity
	for i, seat := range s.played.Seats() {
		gain := func(births [][]birth) experiment.Quantity { return st.gain(s.played, seat, births[i][draw]) }
		st.wantRatio(s.tenths[i], draw, gain(s.unluckiest), gain(s.luckiest))
		st.Want(gain(s.all), &s.means[i][draw])
		party = party.Plus(gain(s.all))
		reference = reference.Plus(st.gain(s.reference, seat, s.underReference[i][draw]))
	}
	st.wantRatio(s.strength, draw, party, reference)
}
