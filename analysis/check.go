package analysis

import (
	"context"
	"errors"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A CheckResult is the answer of [Check].
type CheckResult struct {
	Sampling
	Passed bool `json:"passed"`
	// Checks holds every scenario's, in order.
	Checks []Judgement  `json:"checks"`
	Rules  []harn.Rules `json:"-"`
}

// A Judgement is one bound of an expect line, for one character or the party.
type Judgement struct {
	Scenario string `json:"scenario"`
	Line     int    `json:"line"`
	Rules    string `json:"rules"`
	// Who is nil for a metric of the whole party.
	Who *string `json:"who"`
	metric.Bound
	Value  float64 `json:"value"`
	Passed bool    `json:"passed"`
	// In an adventure, Value is the estimate from so many trials.
	*estimate.Simulated
	Trials   int64 `json:"trials,omitempty"`
	TooClose bool  `json:"too_close_to_call,omitempty"`
}

// Check judges the expect lines of scenarios: on exact values, or in an adventure on simulated ones.
func Check(ctx context.Context, s Settings, all ...*scenarios.Scenario) (CheckResult, error) {
	load, judges := workload{limits: s.limits()}, make([]func([]*claim) error, len(all))
	result := CheckResult{Sampling: Sampling{Seed: s.Seed}, Passed: true}
	for i, scenario := range all {
		var err error
		switch {
		case len(scenario.Expect) == 0:
			err = errors.New("there is nothing to check; add a line under \"expect\", such as {metric: wins, at_least: 2}")
		case scenario.IsAdventure:
			judges[i], err = s.simulatedJudge(ctx, scenario)
		default:
			judges[i], err = s.exactJudge(ctx, scenario), load.admitAll(scenario)
		}
		if f := fault.All(err); f != nil {
			if f[0].File == "" && f[0].Field == "" {
				f[0].File = scenario.Source
			}
			return CheckResult{}, f
		}
	}
	for i, scenario := range all {
		claims, checks := claimsOf(scenario)
		if err := judges[i](claims); err != nil {
			return CheckResult{}, err
		}
		for n, c := range claims {
			j := checks[n]
			j.Value, j.Simulated, j.Trials, j.Passed, j.TooClose = c.figure.Value(), c.figure.Simulated, c.trials, c.Met, c.TooClose
			result.Checks, result.Passed, result.Trials = append(result.Checks, j), result.Passed && j.Passed, max(result.Trials, c.trials)
		}
		result.Rules = append(result.Rules, scenario.Rules)
	}
	return result, nil
}

// claimsOf lists a scenario's claims, each with its Judgement still to be made.
func claimsOf(s *scenarios.Scenario) (claims []*claim, checks []Judgement) {
	for _, e := range s.Expect {
		add := func(who *string, seat int) {
			claims = append(claims, &claim{Bound: e.Bound, seat: seat})
			checks = append(checks, Judgement{Scenario: s.Source, Line: e.Line, Rules: s.Rules.Name, Who: who, Bound: e.Bound})
		}
		if e.Metric.Is(metric.Party) {
			add(nil, 0)
			continue
		}
		for _, c := range s.Cast() {
			if e.Who.Includes(c) {
				add(&c.Name, c.Seat)
			}
		}
	}
	return claims, checks
}

func (s Settings) exactJudge(ctx context.Context, scenario *scenarios.Scenario) func([]*claim) error {
	return func(claims []*claim) error {
		outlooks := make([]exact.Outlook, len(scenario.Characters))
		err := s.each(ctx, len(outlooks), func(i int) { outlooks[i] = modelOf(scenario, scenario.Characters[i]).Solve(ctx) })
		for _, c := range claims {
			if c.figure = outlooks[c.seat].Of(c.Metric); c.Metric == metric.AnyoneRanDry {
				c.figure.Exact = anyoneDry(outlooks)
			}
			c.Met = c.figure.Meets(c.Bound)
		}
		return err
	}
}

func (s Settings) simulatedJudge(ctx context.Context, scenario *scenarios.Scenario) (func([]*claim) error, error) {
	e, legs, err := s.setOut(scenario, 1, nil)
	return func(claims []*claim) error {
		f, err := e.fortunes(ctx, legs[0], legs[0].Adventure, e.Sampling.Trials)
		if err != nil {
			return err
		}
		return e.judge(ctx, legs[0], f, claims)
	}, err
}
