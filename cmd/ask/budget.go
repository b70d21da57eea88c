package ask

import (
	"context"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/metric"
)

var budgetQuestion = Question{
	Name: "budget", Arguments: "SCENARIO", Short: "How many Fate Points characters should get", Charts: true,
	Long: "Plays a scenario from each starting amount of Fate Points. With --target it\n" +
		"recommends the fewest that meet it." + aboutScenarios,
	Example: `  fateroll budget campaign
  fateroll budget session --points 0..10 --aura 6,12,18 --target 'gain>=2'
  fateroll budget heist --target 'goal>=70%'`,
	New: func() Request { return &Budget{} },
}

// Budget asks how a party fares on each starting amount of Fate Points.
type Budget struct {
	Play
	// Amounts are the usual ones if nil.
	Amounts []int
	Target  *metric.Bound
}

func targetField(target **metric.Bound) Field {
	return field("target", "BOUND: a metric, <= or >=, and a value, such as 'gain>=2' or 'goal>=70%'", intoOptional(target, metric.ParseTarget))
}

// Fields implements [Request].
func (r *Budget) Fields() []Field {
	return r.fields(several,
		field("points", "LIST: starting amounts to try (default 0..10)", intoList(&r.Amounts, numbers(scenarios.PointsRange))),
		targetField(&r.Target))
}

// Answer implements [Request].
func (r *Budget) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, several, r.Target)
	if err != nil {
		return nil, err
	}
	amounts := r.Amounts
	if amounts == nil {
		amounts = analysis.UsualBudgets
	}
	if j.scenario.IsAdventure {
		return told(report.AdventureBudget)(analysis.BudgetAdventure(ctx, s, j.scenario, amounts, r.Target, j.variants...))
	}
	return told(report.Budget)(analysis.Budget(ctx, s, j.scenario, amounts, r.Target, j.variants...))
}
