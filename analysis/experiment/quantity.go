package experiment

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Quantity is a number that each trial gives: a sum of terms, divided by a constant.
type Quantity struct {
	terms []term
	per   int
	// most bounds the quotient either way.
	most float64
}

type term struct {
	*Case
	metric       metric.Metric
	seat, weight int
}

// Measure is a metric of the party, or of some characters: the mean of their chances, or the sum of their amounts.
func (c *Case) Measure(m metric.Metric, seats ...int) Quantity {
	c.e.fail(c.Scenario.Offers(m))
	q := Quantity{per: 1, most: math.MaxInt32}
	switch {
	case m == metric.GoalGain:
		return c.Measure(metric.Goal).Less(c.WithoutFate().Measure(metric.Goal))
	case m == metric.WinsGain:
		return c.ofEveryone(metric.Wins).Less(c.WithoutFate().ofEveryone(metric.Wins))
	case m == metric.LivesSaved:
		return c.WithoutFate().deaths().Less(c.deaths())
	case m == metric.Goal || m == metric.GoalAlive:
		seats = []int{0}
		q.per = c.Scenario.Sessions
	case m.Is(metric.Party):
		seats = []int{0}
	case m.Is(metric.Chance):
		q.per = len(seats)
	}
	if m.Is(metric.Chance) {
		q.most = 1
	}
	for _, seat := range seats {
		q.terms = append(q.terms, term{c, m, seat, 1})
	}
	return q
}

// ofEveryone adds a metric up over the whole party.
func (c *Case) ofEveryone(m metric.Metric) Quantity {
	q := Quantity{per: 1, most: math.MaxInt32}
	for seat := range c.Scenario.Characters {
		q.terms = append(q.terms, term{c, m, seat, 1})
	}
	return q
}

func (c *Case) deaths() Quantity {
	if !c.Scenario.Wounds() {
		return Quantity{}
	}
	q := c.ofEveryone(metric.Died)
	q.most = float64(len(q.terms))
	return q
}

// Plus is the sum of two quantities, trial by trial. The zero Quantity is 0.
func (q Quantity) Plus(other Quantity) Quantity { return q.join(other, 1) }

// Less is their difference.
func (q Quantity) Less(other Quantity) Quantity {
	d := q.join(other, -1)
	if !hasNegative(q.terms) && !hasNegative(other.terms) {
		d.most = max(q.most, other.most)
	}
	return d
}

func hasNegative(terms []term) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return t.weight < 0 })
}

func (q Quantity) join(other Quantity, sign int) Quantity {
	ours, theirs := max(1, q.per), max(1, other.per)
	sum := Quantity{per: ours / lanes.GCD(ours, theirs) * theirs, most: q.most + other.most}
	for _, t := range q.terms {
		t.weight *= sum.per / ours
		sum.terms = append(sum.terms, t)
	}
	for _, t := range other.terms {
		t.weight *= sign * sum.per / theirs
		sum.terms = append(sum.terms, t)
	}
	return sum
}

// Want asks for a quantity's mean to be put in a place, when the experiment is next played.
func (e *Experiment) Want(q Quantity, into *estimate.Figure) {
	if len(q.terms) > 0 && q.terms[0].IsExact() {
		e.wantExactly(q, into)
	} else {
		e.toSimulate = append(e.toSimulate, want{Quantity: q, into: into})
	}
}
