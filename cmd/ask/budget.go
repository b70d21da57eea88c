package ask

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/experiment"
	budgetreport "github.com/fateroll/fateroll/report/budget"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/metric"
)

var budgetQuestion = Question{
	Name: "budget", Arguments: "SCENARIO", Short: "How many Fate Points characters should get",
	Charts: true, HasDetail: true,
	Long: "Plays a scenario from each starting amount of Fate Points. It says where a\n" +
		"further point adds little or, with --target, recommends the fewest that meet it." + aboutScenarios,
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
	Targets []metric.Bound
}

func targetField(targets *[]metric.Bound) Field {
	return listField("target", "BOUND: a metric, <= or >=, and a value, such as 'gain>=2' or 'goal>=70%'; "+
		"may be repeated, and all must hold", func(text string) error {
		b, err := metric.ParseTarget(text)
		if !slices.Contains(*targets, b) {
			*targets = append(*targets, b)
		}
		return err
	})
}

// Fields implements [Request].
func (r *Budget) Fields() []Field {
	return r.fields(several,
		listField("points", "LIST: starting amounts to try (default 0..10)",
			intoList(&r.Amounts, numbers(format.PointsRange))),
		targetField(&r.Targets))
}

// Answer implements [Request].
func (r *Budget) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, several, r.Targets)
	if err != nil {
		return nil, err
	}
	if err := j.scenario.NeedsGoal(experiment.PlayedFor(j.scenario)); err != nil {
		return nil, err
	}
	amounts := r.Amounts
	if amounts == nil {
		amounts = budget.UsualBudgets
	}
	return toDocument(budgetreport.Document)(budget.Budget(ctx, s, j.scenario, amounts, r.Targets, j.variants...))
}
