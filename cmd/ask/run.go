package ask

import (
	"context"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
)

var runQuestion = Question{
	Name: "run", Arguments: "SCENARIO", Short: "How a party fares over a game session or a campaign", Charts: true,
	Long: "Plays a scenario, and shows each character's odds at every step and what becomes\n" +
		"of their Fate Points. Lists make variants, shown side by side." + aboutScenarios,
	Example: `  fateroll run session
  fateroll run mine.yaml --output report.html
  fateroll run campaign --who Kessa --rules preview,published,house.yaml`,
	New: func() Request { return &Run{} },
}

// Run asks how a party fares.
type Run struct {
	Scenario string
	Overrides
}

// Fields implements [Request].
func (r *Run) Fields() []Field {
	return append([]Field{scenarioField(&r.Scenario)}, r.fields(several)...)
}

// Answer implements [Request].
func (r *Run) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, err := r.open(env, r.Scenario, several)
	if err != nil {
		return nil, err
	}
	return told(report.Run)(analysis.Run(ctx, j.settings, j.scenario, j.variants...))
}
