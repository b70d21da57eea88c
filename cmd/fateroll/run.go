package main

import (
	"context"
	"errors"
	"math"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
)

func scenarioQuestions() []question {
	return []question{runQuestion, adviseQuestion, budgetQuestion, checkQuestion}
}

const aboutScenarios = "\n\nSCENARIO is a file, - for standard input, or a built-in name: see\n'fateroll scenarios'. Flags override what the file says."

var runQuestion = question{
	use: "run SCENARIO", short: "How a party fares over a game session or a campaign",
	long: "Plays a scenario, and shows each character's odds at every step and what becomes\n" +
		"of their Fate Points. Lists make variants, shown side by side." + aboutScenarios,
	example: `  fateroll run session
  fateroll run mine.yaml --output report.html
  fateroll run campaign --who Kessa --rules preview,published,house.yaml`,
	least: 1, most: 1, choices: scenarios.BuiltinNames, charts: true,
	prepare: func(f flags) answer {
		o := newOverrides(f, false)
		return func(ctx context.Context, in inputs, args []string) (*report.Document, error) {
			j, err := o.open(in, args[0])
			if err != nil {
				return nil, err
			}
			result, err := analysis.Run(ctx, j.settings, j.scenario, j.variants...)
			if err != nil {
				return nil, err
			}
			return report.Run(result), nil
		}
	},
}

var budgetQuestion = question{
	use: "budget SCENARIO", short: "How many Fate Points characters should get",
	long: "Plays a scenario from each starting amount of Fate Points. With --target it\n" +
		"recommends the fewest that meet it." + aboutScenarios,
	example: `  fateroll budget campaign
  fateroll budget session --points 0..10 --aura 6,12,18 --target 'gain>=2'`,
	least: 1, most: 1, choices: scenarios.BuiltinNames, charts: true,
	prepare: func(f flags) answer {
		var amounts []int
		var target *scenarios.Bound
		f.add("points", "LIST: starting amounts to try (default 0..10)", intoList(&amounts, numbers(scenarios.PointsRange)))
		f.add("target", "BOUND: a metric, <= or >=, and a value, such as 'gain>=2'", intoOptional(&target, scenarios.ParseTarget))
		o := newOverrides(f, false)
		return func(ctx context.Context, in inputs, args []string) (*report.Document, error) {
			j, err := o.open(in, args[0])
			if err != nil {
				return nil, err
			}
			if amounts == nil {
				amounts = analysis.UsualBudgets
			}
			result, err := analysis.Budget(ctx, j.settings, j.scenario, amounts, target, j.variants...)
			if err != nil {
				return nil, err
			}
			return report.Budget(result), nil
		}
	},
}

var checkQuestion = question{
	use: "check SCENARIO...", short: "Whether a design still meets its expect lines",
	long:    "Judges every expect line on exact values, and exits with 1 if one fails." + aboutScenarios,
	example: "  fateroll check campaign\n  fateroll check designs/*.yaml --format json",
	least:   1, most: math.MaxInt, choices: scenarios.BuiltinNames,
	prepare: func(f flags) answer {
		o := newOverrides(f, true)
		return func(ctx context.Context, in inputs, args []string) (*report.Document, error) {
			settings, err := o.settings(in)
			variants, variantsErr := o.variants(in)
			if err := errors.Join(err, variantsErr); err != nil {
				return nil, err
			}
			var all []*scenarios.Scenario
			var faults error
			for _, name := range args {
				s, err := o.scenario(in, name)
				if faults = errors.Join(faults, err); err == nil {
					all = append(all, s.With(variants[0]))
				}
			}
			if faults != nil {
				return nil, faults
			}
			result, err := analysis.Check(ctx, settings, all...)
			if err != nil {
				return nil, err
			}
			return report.Check(result), nil
		}
	},
}
