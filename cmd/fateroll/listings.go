package main

import (
	"context"

	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

func listings() []question {
	return []question{
		{
			use: "scenarios [NAME]", short: "List the built-in scenarios, or print one to start from",
			long:    "Lists the built-in scenarios. With a NAME it prints that one's file; the name\n\"schema\" prints a JSON Schema of the format, for editors.",
			example: "  fateroll scenarios\n  fateroll scenarios session > mine.yaml",
			most:    1, choices: scenarios.BuiltinNames, file: scenarioFile, prepare: listing(builtinScenarios),
		},
		{
			use: "rules [NAME]", short: "List the rule sets, or print one to start house rules from",
			example: "  fateroll rules\n  fateroll rules published > house.yaml",
			most:    1, choices: harn.EditionNames, file: scenarios.EditionText,
			prepare: listing(func() (*report.Document, error) { return report.Rules(), nil }),
		},
		{
			use: "sunsigns", short: "List the sunsigns and their modifiers", example: "  fateroll sunsigns\n  fateroll sunsigns --cusps",
			prepare: func(f flags) answer {
				var cusps bool
				f.toggle(&cusps, "cusps", "list the cusps instead")
				return listing(func() (*report.Document, error) { return report.Sunsigns(cusps), nil })(f)
			},
		},
		{
			use: "skills", short: "List the skills by group", example: "  fateroll skills",
			prepare: listing(func() (*report.Document, error) { return report.Skills(), nil }),
		},
	}
}

func listing(list func() (*report.Document, error)) func(flags) answer {
	return func(flags) answer {
		return func(context.Context, inputs, []string) (*report.Document, error) { return list() }
	}
}

func scenarioFile(name string) ([]byte, error) {
	if names.Fold(name) == "schema" {
		return scenarios.Schema, nil
	}
	return scenarios.BuiltinText(name)
}

func builtinScenarios() (*report.Document, error) {
	var all []*scenarios.Scenario
	for _, name := range scenarios.BuiltinNames {
		s, err := scenarios.Builtin(name)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return report.Scenarios(all), nil
}
