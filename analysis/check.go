package analysis

import (
	"context"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/fault"
	"github.com/fateroll/fateroll/sim/metric"
)

// A CheckResult is the answer of [Check].
type CheckResult struct {
	Sampling
	Passed bool `json:"passed"`
	// Checks holds every scenario's, in order.
	Checks []Judgement `json:"checks"`
}

// A Judgement is one bound of an expect line, for one character or the party.
type Judgement struct {
	Scenario string `json:"scenario"`
	Line     int    `json:"line"`
	Rules    string `json:"rules"`
	// Who is nil for a metric of the whole party.
	Who *string `json:"who"`
	scenarios.Bound
	Value  float64 `json:"value"`
	Passed bool    `json:"passed"`
}

// Check judges the expect lines of scenarios on exact values.
func Check(ctx context.Context, s Settings, all ...*scenarios.Scenario) (CheckResult, error) {
	load := workload{limits: s.limits()}
	for _, scenario := range all {
		if len(scenario.Expect) == 0 {
			return CheckResult{}, fault.At(scenario.Source, 0, "there is nothing to check; add a line under \"expect\", such as {metric: gain, at_least: 2}")
		}
		if err := load.admitAll(scenario); err != nil {
			return CheckResult{}, fault.At(scenario.Source, 0, "%s", err)
		}
	}
	result := CheckResult{Sampling: Sampling{Seed: s.Seed}, Passed: true}
	for _, scenario := range all {
		outlooks := make([]exact.Outlook, len(scenario.Characters))
		err := s.each(ctx, len(outlooks), func(i int) { outlooks[i] = modelOf(scenario, scenario.Characters[i]).Solve(ctx) })
		if err != nil {
			return CheckResult{}, err
		}
		for _, e := range scenario.Expect {
			judge := func(who *string, f estimate.Figure) {
				j := Judgement{scenario.Source, e.Line, scenario.Rules.Name, who, e.Bound, f.Exact, f.Meets(e.Bound)}
				result.Checks, result.Passed = append(result.Checks, j), result.Passed && j.Passed
			}
			if e.Metric == metric.AnyoneRanDry {
				judge(nil, estimate.Figure{Exact: anyoneDry(outlooks)})
				continue
			}
			for i, c := range scenario.Characters {
				if e.Who.Includes(c) && scenario.Shown.Includes(c) {
					judge(&c.Name, outlooks[i].Of(e.Metric))
				}
			}
		}
	}
	return result, nil
}
