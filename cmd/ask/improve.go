package ask

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/internal/fault"
	improvereport "github.com/fateroll/fateroll/report/improve"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

var improveQuestion = Question{
	Name: "improve", Arguments: "SCENARIO", Short: "What would help each character most", Charts: true, HasDetail: true,
	Long: "Tries +5 in each skill, +2 Aura and one more Fate Point for each character, and\n" +
		"in a fight each suit, weapon, shield, defence and aim. It ranks them, and prices\nthem in Fate Points." +
		aboutScenarios,
	Example: "  fateroll improve ambush\n  fateroll improve ambush --who Kessa --metric anyone_died",
	New:     func() Request { return &Improve{} },
}

// Improve asks what would help most.
type Improve struct {
	Play
	Metric *metric.Metric
}

const playedFor = "goal_alive where anyone can die, else goal"

func metricField(m **metric.Metric, usage string) Field {
	return field("metric", "WORD: "+usage, intoOptional(m, metric.ParseName), metric.AllNames...)
}

// metricOr is the metric asked for, if the scenario has it, or else the usual one.
func (j job) metricOr(asked *metric.Metric, usual func(*model.Scenario) metric.Metric) (metric.Metric, error) {
	m := *cmp.Or(asked, new(usual(j.scenario)))
	if m == metric.Gain && j.scenario.Offers(m) != nil {
		return m, fault.Lacking.New("an adventure has no score to gain").
			Fix("use %s or %s", metric.GoalGain, metric.LivesSaved).In("metric")
	}
	return m, cmp.Or(fault.In("metric", j.scenario.Offers(m)), j.scenario.NeedsGoal(m))
}

// Fields implements [Request].
func (r *Improve) Fields() []Field {
	return r.fields(single,
		metricField(&r.Metric, "what to improve (default "+playedFor+", or a linear scenario's score)"))
}

// Answer implements [Request].
func (r *Improve) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, single, nil)
	if err != nil {
		return nil, err
	}
	m, err := j.metricOr(r.Metric, experiment.PlayedFor)
	if err := cmp.Or(err, r.unusedIn(j.scenario)); err != nil {
		return nil, err
	}
	return toDocument(improvereport.Document)(improve.Improve(ctx, s, j.scenario, j.variants[0], m))
}
