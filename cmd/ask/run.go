package ask

import (
	"context"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

var runQuestion = Question{
	Name: "run", Arguments: "SCENARIO", Short: "How a party fares over a game session or a campaign", Charts: true,
	Long: "Plays a scenario. For an adventure it gives the chance of the goal and of death,\n" +
		"with Fate and without; for a linear one, each character's odds at every step.\nLists make variants, shown side by side." + aboutScenarios,
	Example: `  fateroll run session
  fateroll run mine.yaml --output report.html
  fateroll run ambush --set bandits=1..8 --target 'anyone_died<=10%'
  fateroll run campaign --who Kessa --rules preview,published,house.yaml`,
	New: func() Request { return &Run{} },
}

// Run asks how a party fares.
type Run struct {
	Play
	Target *metric.Bound
}

// Fields implements [Request].
func (r *Run) Fields() []Field { return r.fields(several, targetField(&r.Target)) }

// Answer implements [Request].
func (r *Run) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, several, r.Target)
	switch {
	case err != nil:
		return nil, err
	case j.scenario.IsAdventure:
		return told(report.Adventure)(analysis.RunAdventure(ctx, s, j.scenario, r.Target, j.variants...))
	}
	result, err := analysis.Run(ctx, s, j.scenario, j.variants...)
	if err == nil && r.Target != nil {
		result.Judge(*r.Target)
	}
	return told(report.Run)(result, err)
}
