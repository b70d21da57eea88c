// Package analysis is the documented way to ask fateroll's main questions from Go.
// Each command's work is in the folder of its name, and its results marshal to the documented JSON.
package analysis

import (
	"context"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/suspense"
)

type (
	// Settings say how to simulate. The zero Settings give exact figures alone.
	Settings = experiment.Settings
	// A Sweep is every combination of its lists.
	Sweep = compare.Sweep
)

// DefaultTrials asks for a million trials, or fewer if the job is large.
const DefaultTrials = experiment.DefaultTrials

// Odds works out one test.
func Odds(ctx context.Context, s Settings, a harn.Attempt) (odds.Result, error) {
	return odds.Odds(ctx, s, a)
}

// Compare works out every cell of some sweeps over one test.
func Compare(ctx context.Context, s Settings, sweeps ...Sweep) (compare.Comparison, error) {
	return compare.Compare(ctx, s, sweeps...)
}

// Run plays any scenario, as it stands or in each of some variants.
func Run(ctx context.Context, s Settings, scenario *model.Scenario, variants ...model.Variant) (run.Result, error) {
	return run.Run(ctx, s, scenario, run.Options{Variants: variants})
}

// D10 works out actions of the d10 system.
func D10(ctx context.Context, s Settings, actions ...suspense.Action) (d10.Result, error) {
	return d10.D10(ctx, s, actions...)
}
