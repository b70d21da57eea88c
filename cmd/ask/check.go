package ask

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
)

var checkQuestion = Question{
	Name: "check", Arguments: "SCENARIO...", Short: "Whether a design still meets its expect lines",
	Long:    "Judges every expect line, and exits with 1 if one fails." + aboutScenarios,
	Example: "  fateroll check campaign\n  fateroll check designs/*.yaml --format json",
	New:     func() Request { return &Check{} },
}

// Check asks whether scenarios meet their expectations.
type Check struct {
	Scenarios []string
	Overrides
	Sampling
}

// Fields implements [Request].
func (r *Check) Fields() []Field {
	return slices.Concat([]Field{field("scenario", Argument, appendTo(&r.Scenarios), scenarios.BuiltinNames...)}, r.Overrides.fields(single), r.Sampling.fields())
}

// Answer implements [Request].
func (r *Check) Answer(ctx context.Context, env Env) (*render.Document, error) {
	var all []*scenarios.Scenario
	settings, err := r.settings(env)
	faults := fault.All(err)
	for _, name := range r.Scenarios {
		j, err := r.open(env, name, single)
		if err == nil {
			all = append(all, j.scenario.With(j.variants[0]))
		}
		faults = append(faults, slices.DeleteFunc(fault.All(err), func(f fault.Fault) bool { return slices.Contains(faults, f) })...)
	}
	if faults != nil {
		return nil, faults
	}
	if err := r.unused(); err != nil && !slices.ContainsFunc(all, func(s *scenarios.Scenario) bool { return s.IsAdventure }) {
		return nil, err
	}
	return told(report.Check)(analysis.Check(ctx, settings, all...))
}
