package analysis

import (
	"context"
	"fmt"

	"github.com/fateroll/fateroll/scenarios"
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
			return CheckResult{}, fmt.Errorf("%s: there is nothing to check; add a line under \"expect\", such as {metric: ran_dry, at_most: 25%%}", scenario.Source)
		}
		if err := load.admitAll(scenario); err != nil {
			return CheckResult{}, fmt.Errorf("%s: %w", scenario.Source, err)
		}
	}
	result := CheckResult{Sampling: Sampling{Seed: s.Seed}, Passed: true}
	for _, scenario := range all {
		outlooks := make([]outlook, len(scenario.Characters))
		err := s.each(ctx, len(outlooks), func(i int) { outlooks[i] = modelOf(scenario, scenario.Characters[i]).solve(ctx) })
		if err != nil {
			return CheckResult{}, err
		}
		for _, e := range scenario.Expect {
			judge := func(who *string, f Figure) {
				j := Judgement{scenario.Source, e.Line, scenario.Rules.Name, who, e.Bound, f.Exact, f.Meets(e.Bound)}
				result.Checks, result.Passed = append(result.Checks, j), result.Passed && j.Passed
			}
			if e.Metric == scenarios.AnyoneRanDry {
				judge(nil, Figure{Exact: anyoneDry(outlooks)})
				continue
			}
			for i, c := range scenario.Characters {
				if e.Who.Includes(c) && scenario.Shown.Includes(c) {
					judge(&c.Name, Figure{Exact: outlooks[i].metrics[e.Metric], gross: outlooks[i].gross[e.Metric]})
				}
			}
		}
	}
	return result, nil
}
