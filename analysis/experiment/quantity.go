package experiment

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/branching"
)

// A Quantity is a number that each trial gives: a sum of terms, divided by a constant.
type Quantity struct {
	terms []term
	per   int
	// most bounds the quotient either way.
	most float64
}

type term struct {
	*arm
	metric       metric.Metric
	seat, weight int
}

// Measure is a metric of the party, or of some characters: the mean of their chances, or the sum of their amounts.
func (c *Case) Measure(m metric.Metric, seats ...int) Quantity {
	q := Quantity{per: 1, most: math.MaxInt32}
	switch {
	case m == metric.GoalGain:
		return c.Measure(metric.Goal).Less(c.WithoutFate().Measure(metric.Goal))
	case m == metric.LivesSaved:
		return c.WithoutFate().deaths().Less(c.deaths())
	case m == metric.Goal || m == metric.GoalAlive:
		seats, q.per = []int{0}, c.played.Sessions
	case m.Is(metric.Party):
		seats = []int{0}
	case m.Is(metric.Chance):
		q.per = len(seats)
	}
	if m.Is(metric.Chance) {
		q.most = 1
	}
	for _, seat := range seats {
		q.terms = append(q.terms, term{c.played, m, seat, 1})
	}
	return q
}

func (c *Case) deaths() Quantity {
	q := Quantity{per: 1, most: float64(len(c.played.Party))}
	for seat := 0; c.played.Wounds() && seat < len(c.played.Party); seat++ {
		q.terms = append(q.terms, term{c.played, metric.Died, seat, 1})
	}
	return q
}

// Less is the difference of two quantities, trial by trial.
func (q Quantity) Less(other Quantity) Quantity {
	d := Quantity{per: q.per / lanes.GCD(q.per, other.per) * other.per, most: q.most + other.most}
	if !slices.ContainsFunc(slices.Concat(q.terms, other.terms), func(t term) bool { return t.weight < 0 }) {
		d.most = max(q.most, other.most)
	}
	add := func(terms []term, factor int) {
		for _, t := range terms {
			t.weight *= factor
			if i := slices.IndexFunc(d.terms, func(u term) bool { return u.arm == t.arm && u.metric == t.metric && u.seat == t.seat }); i >= 0 {
				d.terms[i].weight += t.weight
			} else {
				d.terms = append(d.terms, t)
			}
		}
	}
	add(q.terms, d.per/q.per)
	add(other.terms, -d.per/other.per)
	d.terms = slices.DeleteFunc(d.terms, func(t term) bool { return t.weight == 0 })
	return d
}

// Want asks for a quantity's mean to be put in a place, when the experiment is next played.
func (e *Experiment) Want(q Quantity, into *estimate.Figure) {
	if len(q.terms) == 0 {
		*into = estimate.Inexact(&estimate.Simulated{})
		return
	}
	w, within := want{}, estimate.Span{Highest: q.most * float64(q.per), Step: 1}
	for _, t := range q.terms {
		if !slices.Contains(w.arms, t.arm) {
			w.arms = append(w.arms, t.arm)
		}
		if t.weight < 0 {
			within.Lowest = -within.Highest
		}
	}
	if only := q.terms[0]; len(q.terms) == 1 && only.weight == 1 {
		w.fill = func(t *branching.AdventureTally, _ sim.Moments, trials int64) {
			*into = tallyReader{t, float64(trials), q.per}.perSession(t.Of(only.metric, only.seat))
		}
	} else {
		w.terms, w.fill = q.terms, func(_ *branching.AdventureTally, m sim.Moments, trials int64) {
			sum, squares := m.Sums()
			*into = estimate.Inexact(estimate.Mean(sum, squares, float64(trials), within).Per(q.per))
		}
	}
	e.wants = append(e.wants, w)
}

// PartyStats asks for all of a case's own figures, which are there once the experiment is played.
func (c *Case) PartyStats() *PartyStats {
	f := &PartyStats{}
	c.e.wants = append(c.e.wants, want{arms: []*arm{c.played}, fill: func(t *branching.AdventureTally, _ sim.Moments, trials int64) {
		*f = tallyReader{t, float64(trials), c.played.Sessions}.partyStats(c.Scenario, c.played.Adventure)
	}})
	return f
}

// Gain is what Fate adds.
type Gain struct {
	Goal       estimate.Figure `json:"goal"`
	GoalAlive  estimate.Figure `json:"goal_alive"`
	AnyoneDied estimate.Figure `json:"anyone_died"`
	LivesSaved estimate.Figure `json:"lives_saved"`
}

// Gain asks for a case's.
func (c *Case) Gain() *Gain {
	g := &Gain{}
	c.e.Want(c.Measure(metric.LivesSaved), &g.LivesSaved)
	c.wantHeadlines(c.WithoutFate(), &g.Goal, &g.GoalAlive, &g.AnyoneDied)
	return g
}

// Headlines are the figures that matter most, or their differences.
type Headlines struct {
	Goal       estimate.Figure `json:"goal"`
	GoalAlive  estimate.Figure `json:"goal_alive"`
	AnyoneDied estimate.Figure `json:"anyone_died"`
}

// HeadlineMetrics lists them.
var HeadlineMetrics = []metric.Metric{metric.Goal, metric.GoalAlive, metric.AnyoneDied}

// Of returns one of the HeadlineMetrics.
func (h *Headlines) Of(m metric.Metric) estimate.Figure {
	return []estimate.Figure{h.Goal, h.GoalAlive, h.AnyoneDied}[slices.Index(HeadlineMetrics, m)]
}

// Headlines asks for a case's, less those of another if that is not nil.
func (c *Case) Headlines(less *Case) *Headlines {
	h := &Headlines{}
	c.wantHeadlines(less, &h.Goal, &h.GoalAlive, &h.AnyoneDied)
	return h
}

func (c *Case) wantHeadlines(less *Case, into ...*estimate.Figure) {
	for i, m := range HeadlineMetrics {
		q := c.Measure(m)
		if less != nil && (m != metric.AnyoneDied || c.played.Wounds() || less.played.Wounds()) {
			q = q.Less(less.Measure(m))
		}
		c.e.Want(q, into[i])
	}
}
