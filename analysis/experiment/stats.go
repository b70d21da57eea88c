package experiment

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim/metric"
)

// Stats are all the figures of one case. A linear scenario has the Solved ones, and an adventure the others.
type Stats struct {
	*Solved
	WithFate    *PartyStats `json:"with_fate,omitempty"`
	WithoutFate *PartyStats `json:"without_fate,omitempty"`
	Gain        *Gain       `json:"gain,omitempty"`
}

// Stats asks for a case's, which are there once the experiment is played.
func (c *Case) Stats() *Stats {
	if c.IsExact() {
		return &Stats{Solved: c.e.wantSolved(c.Scenario)}
	}
	s := &Stats{Gain: c.Gain(), WithFate: c.PartyStats(), WithoutFate: c.WithoutFate().PartyStats()}
	s.Gain.Wins = new(estimate.Figure)
	c.e.Want(c.Measure(metric.WinsGain), s.Gain.Wins)
	return s
}

// Figure returns a metric of the party, or of the character in a seat.
func (s *Stats) Figure(which metric.Metric, seat int) estimate.Figure {
	switch {
	case s.Solved != nil && which == metric.AnyoneRanDry:
		return s.Party.AnyoneRanDry
	case s.Solved != nil:
		return *s.Everyone[seat].Of(which)
	case which == metric.GoalGain:
		return s.Gain.Goal
	case which == metric.LivesSaved:
		return s.Gain.LivesSaved
	case which == metric.WinsGain:
		return *s.Gain.Wins
	}
	return s.WithFate.Of(which, seat)
}

// PartyStats asks for an adventure's own figures.
func (c *Case) PartyStats() *PartyStats {
	f := &PartyStats{scenario: c.Scenario}
	c.e.toSimulate = append(c.e.toSimulate, want{whole: c, stats: []*PartyStats{f}})
	return f
}

// Headlines are the figures of an adventure that matter most, or their differences.
type Headlines struct {
	Goal       estimate.Figure `json:"goal"`
	GoalAlive  estimate.Figure `json:"goal_alive"`
	AnyoneDied estimate.Figure `json:"anyone_died"`
}

// HeadlineMetrics lists them.
var HeadlineMetrics = []metric.Metric{metric.Goal, metric.GoalAlive, metric.AnyoneDied}

// Of returns one of the HeadlineMetrics.
func (h *Headlines) Of(m metric.Metric) *estimate.Figure {
	return []*estimate.Figure{&h.Goal, &h.GoalAlive, &h.AnyoneDied}[slices.Index(HeadlineMetrics, m)]
}

// Headlines asks for a case's, less those of another if that is not nil. A linear scenario has none.
func (c *Case) Headlines(less *Case) *Headlines {
	if c.IsExact() {
		return nil
	}
	h := &Headlines{}
	for _, m := range HeadlineMetrics {
		q := c.Measure(m)
		if less != nil && (m != metric.AnyoneDied || c.Scenario.Wounds() || less.Scenario.Wounds()) {
			q = q.Less(less.Measure(m))
		}
		c.e.Want(q, h.Of(m))
	}
	return h
}

// Gain is what Fate adds in an adventure. Only a [Stats] has Wins.
type Gain struct {
	*Headlines
	LivesSaved estimate.Figure  `json:"lives_saved"`
	Wins       *estimate.Figure `json:"wins,omitempty"`
}

// Gain asks for a case's. A linear scenario has none.
func (c *Case) Gain() *Gain {
	if c.IsExact() {
		return nil
	}
	g := &Gain{}
	c.e.Want(c.Measure(metric.LivesSaved), &g.LivesSaved)
	g.Headlines = c.Headlines(c.WithoutFate())
	return g
}
