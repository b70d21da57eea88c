package budget

import (
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// PartyPrices say what two advantages for everyone are worth in an adventure as it is written.
type PartyPrices struct {
	Metric   metric.Metric `json:"metric"`
	OnePoint PartyRate     `json:"one_more_point"`
	TwoAura  PartyRate     `json:"two_more_aura"`
	// trained has the effect of each of the trainings.
	trained [len(trainings)]estimate.Figure
}

// A PartyRate is an advantage in a metric, and in the ML points on all skills that
// would add as much. ML is nil where none of the trainings would.
type PartyRate struct {
	Score estimate.Figure `json:"score"`
	ML    *float64        `json:"ml"`
}

var trainings = [...]int{3, 10, 30}

func wantPrices(e *experiment.Experiment, s *model.Scenario) *PartyPrices {
	p := &PartyPrices{Metric: experiment.PlayedFor(s)}
	base := e.Case(s).Measure(p.Metric, s.Seats()...)
	want := func(into *estimate.Figure, change func(*model.Character)) {
		changed := s.With(model.Variant{})
		for i := range changed.Characters {
			change(&changed.Characters[i])
			changed.Characters[i].TakeStartingPoints(s.Rules)
		}
		e.Want(e.Case(changed).Measure(p.Metric, s.Seats()...).Less(base), into)
	}
	want(&p.OnePoint.Score, func(c *model.Character) { c.SetPoints(min(c.Points+1, harn.MaxPoints)) })
	want(&p.TwoAura.Score, func(c *model.Character) { c.Aura = min(c.Aura+2, format.AuraRange.Highest) })
	for i, ml := range trainings {
		want(&p.trained[i], func(c *model.Character) { c.Training += ml })
	}
	return p
}

// convert reads each rate's ML off the straight lines between the trainings.
func (p *PartyPrices) convert() {
	for _, r := range []*PartyRate{&p.OnePoint, &p.TwoAura} {
		ml, effect := 0.0, 0.0
		for i := 0; r.ML == nil && i < len(trainings); i++ {
			next := p.trained[i].Estimate
			if next > effect && next >= r.Score.Estimate {
				r.ML = new(estimate.Tidy(ml + (float64(trainings[i])-ml)*(r.Score.Estimate-effect)/(next-effect)))
			}
			ml = float64(trainings[i])
			effect = max(effect, next)
		}
	}
}
