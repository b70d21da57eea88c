package experiment

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/play/branching"
)

// A want is a quantity of adventures, or else all the figures of one.
type want struct {
	Quantity
	into *estimate.Figure

	// Several cases that play alike have one want, which fills the stats of them all.
	whole *Case
	stats []*PartyStats
}

// cases lists those that must be played together for it.
func (w want) cases() (all []*Case) {
	if w.whole != nil {
		return []*Case{w.whole}
	}
	for _, t := range w.terms {
		if !slices.Contains(all, t.Case) {
			all = append(all, t.Case)
		}
	}
	return all
}

func casesOf(wants []want) (all []*Case) {
	seen := map[*Case]bool{}
	for _, w := range wants {
		for _, c := range w.cases() {
			if !seen[c] {
				seen[c] = true
				all = append(all, c)
			}
		}
	}
	return all
}

// mergeAlike lets one case stand for all that play like it, and fills in the differences that this makes 0.
func (e *Experiment) mergeAlike(ctx context.Context) error {
	if err := e.Identify(ctx, casesOf(e.toSimulate)...); err != nil {
		return err
	}
	first := map[compile.Print]*Case{}
	standIn := func(c *Case) *Case {
		first[c.print] = cmp.Or(first[c.print], c)
		return first[c.print]
	}
	var left []want
	wholes := map[*Case]int{}
	for _, w := range e.toSimulate {
		if w.whole != nil {
			w.whole = standIn(w.whole)
			if i, seen := wholes[w.whole]; seen {
				left[i].stats = append(left[i].stats, w.stats...)
				continue
			}
			wholes[w.whole] = len(left)
		}
		w.terms = collect(w.terms, standIn)
		if w.whole == nil && len(w.terms) == 0 {
			*w.into = estimate.Inexact(&estimate.Simulated{})
		} else {
			left = append(left, w)
		}
	}
	e.toSimulate = left
	return nil
}

// collect adds up like terms.
func collect(terms []term, standIn func(*Case) *Case) (all []term) {
	for _, t := range terms {
		t.Case = standIn(t.Case)
		i := slices.IndexFunc(all, func(u term) bool {
			return u.Case == t.Case && u.metric == t.metric && u.seat == t.seat
		})
		if i < 0 {
			all = append(all, t)
		} else {
			all[i].weight += t.weight
		}
	}
	return slices.DeleteFunc(all, func(t term) bool { return t.weight == 0 })
}

func (e *Experiment) simulate(ctx context.Context, trials int64, seed uint64) error {
	if err := e.mergeAlike(ctx); err != nil {
		return err
	}
	p := e.plan(trials)
	e.toSimulate = nil
	e.Announce(p.cases * trials * e.perTrial)
	played, err := Gather(ctx, p.settings, len(p.batches)*p.shares, func(job int) []tally {
		batch, share := job/p.shares, int64(job%p.shares)
		o := e.Options(trials)
		o.SkipFirst = trials * share / int64(p.shares)
		o.SkipLast = trials - trials*(share+1)/int64(p.shares)
		o.Seed = seed
		o.Workers = p.workersEach
		return e.playBatch(ctx, o, p.batches[batch])
	})
	if err != nil {
		return err
	}
	for i, batch := range p.batches {
		shares := played[i*p.shares:][:p.shares]
		for n, w := range batch {
			for _, other := range shares[1:] {
				shares[0][n].add(other[n])
			}
			w.fill(shares[0][n], trials)
		}
	}
	return nil
}

// A tally is what some trials gave for one want. Most is set where the quantity is one counter.
type tally struct {
	Sum   sim.Moments
	Most  int
	Whole *branching.AdventureTally
}

func (t *tally) add(other tally) {
	t.Sum.Merge(other.Sum)
	if t.Whole != nil {
		t.Whole.Merge(other.Whole)
	}
}

func (w want) isCounter() bool { return len(w.terms) == 1 && w.terms[0].weight == 1 }

// playBatch returns nothing if it is interrupted.
func (e *Experiment) playBatch(ctx context.Context, o sim.Options, wants []want) (tallies []tally) {
	cases := casesOf(wants)
	var adventures []*adventure.Adventure
	for _, c := range cases {
		adventures = append(adventures, compile.Adventure(c.Scenario))
	}
	var sums [][]branching.Term
	for _, w := range wants {
		if w.whole != nil || w.isCounter() {
			continue
		}
		var terms []branching.Term
		for _, t := range w.terms {
			terms = append(terms, branching.Term{
				Arm: slices.Index(cases, t.Case), Seat: t.seat, Metric: t.metric, Weight: float64(t.weight),
			})
		}
		sums = append(sums, terms)
	}
	played, err := branching.Adventures(ctx, o, len(cases)*int(e.perTrial), adventures, sums)
	if err != nil {
		return nil
	}
	for _, w := range wants {
		whole := played.Tallies[slices.Index(cases, w.cases()[0])]
		switch {
		case w.whole != nil:
			tallies = append(tallies, tally{Whole: whole})
		case w.isCounter():
			counter := whole.Of(w.terms[0].metric, w.terms[0].seat)
			tallies = append(tallies, tally{Sum: whole.Totals[counter], Most: whole.Most[counter]})
		default:
			tallies = append(tallies, tally{Sum: played.Sums[0]})
			played.Sums = played.Sums[1:]
		}
	}
	return tallies
}

func (w want) fill(t tally, trials int64) {
	n := float64(trials)
	switch {
	case w.whole != nil:
		for _, stats := range w.stats {
			stats.read(tallyReader{t.Whole, n, w.whole.Scenario.Sessions})
		}
	case w.isCounter():
		*w.into = estimate.Inexact(meanOfCounter(t.Sum, t.Most, n).Per(w.per))
	default:
		within := estimate.Span{Highest: w.most * float64(w.per), Step: 1}
		if hasNegative(w.terms) {
			within.Lowest = -within.Highest
		}
		sum, squares := t.Sum.Sums()
		*w.into = estimate.Inexact(estimate.Mean(sum, squares, n, within).Per(w.per))
	}
}
