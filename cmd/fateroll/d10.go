package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/suspense"
)

func d10Questions() []question {
	return []question{
		d10Question(suspense.Action{Kind: suspense.Roll}, "One Attribute Roll",
			"  fateroll d10 roll --attribute 6\n  fateroll d10 roll --attribute 0..10 --criticals all"),
		d10Question(suspense.Action{Kind: suspense.Task, Need: 3, Rolls: 5}, "Gather some successes within so many rolls",
			"  fateroll d10 task --attribute 6 --need 3 --rolls 5\n  fateroll d10 task --attribute 6 --need 20 --rolls 50 --criticals all"),
		d10Question(suspense.Action{Kind: suspense.Contest, Need: 3, Rolls: 100}, "Two sides race to gather successes",
			"  fateroll d10 contest --attribute 6 --against 5 --need 3 --rolls 100\n  fateroll d10 contest --attribute 2..8 --against 2..8 --plots out/"),
	}
}

func d10Question(usual suspense.Action, short, example string) question {
	return question{use: usual.Kind.String(), short: short, example: example, charts: true, prepare: func(f flags) answer {
		a, attribute := usual, numbers(scenarios.Range{Highest: suspense.MostAttribute})
		var attributes, opponents []int
		var readings []suspense.Criticals
		f.add("attribute", "LIST: attributes, from 0 to 10 (required)", intoList(&attributes, attribute))
		if a.Kind == suspense.Contest {
			f.add("against", "LIST: the other side's attributes (required)", intoList(&opponents, attribute))
		}
		if a.Kind != suspense.Roll {
			f.add("need", fmt.Sprintf("N: successes needed (default %d)", a.Need), into(&a.Need, scenarios.Range{Lowest: 1, Highest: suspense.MostNeed}.Whole))
			f.add("rolls", fmt.Sprintf("N: the most rolls or rounds (default %d)", a.Rolls), into(&a.Rolls, scenarios.Range{Lowest: 1, Highest: suspense.MostRolls}.Whole))
		}
		reading := scenarios.OneOf[suspense.Criticals]("reading of criticals", suspense.CriticalsNames)
		f.add("criticals", "LIST: stated (0.5% each; default), confirmed (1%), natural (10%), or all",
			intoList(&readings, oneOrAll(reading, suspense.Stated, suspense.Confirmed, suspense.Natural)), suspense.CriticalsNames...)
		settings := samplingFlags(f, false)

		return func(ctx context.Context, in inputs, _ []string) (*report.Document, error) {
			s, err := settings(in)
			if err = errors.Join(err, f.require("attribute", "6")); a.Kind == suspense.Contest {
				err = errors.Join(err, f.require("against", "5"))
			}
			if err != nil {
				return nil, err
			}
			var actions []suspense.Action
			for _, a.Criticals = range orZero(readings) {
				for _, a.Attribute = range attributes {
					for _, a.Against = range orZero(opponents) {
						actions = append(actions, a)
					}
				}
			}
			result, err := analysis.D10(ctx, s, actions...)
			if err != nil {
				return nil, err
			}
			return report.D10(result), nil
		}
	}}
}

func orZero[T ~int](values []T) []T {
	if values == nil {
		return []T{0}
	}
	return values
}
