package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

func testQuestions() []question { return []question{compareQuestion, oddsQuestion, rollQuestion} }

var oddsQuestion = question{
	use: "odds", short: "The odds of one test, without Fate and with it", charts: true,
	example: `  fateroll odds --skill stealth --ml 70 --aura 12 --sunsign tai
  fateroll odds --group combat --ml 53 --against 72 --aura 12 --rules published`,
	prepare: func(f flags) answer {
		attempt, settings := oneTestFlags(f), samplingFlags(f, false)
		return func(ctx context.Context, in inputs, _ []string) (*report.Document, error) {
			a, attemptErr := attempt(in)
			s, err := settings(in)
			if err := cmp.Or(attemptErr, err); err != nil {
				return nil, err
			}
			result, err := analysis.Odds(ctx, s, a.Attempt)
			if err != nil {
				return nil, err
			}
			return report.Odds(result), nil
		}
	},
}

var rollQuestion = question{
	use: "roll", short: "One test, explained step by step",
	long: "Plays one test and explains it. --dice lists your d100, the opponent's if there\n" +
		"is one, then the Fate Roll's; giving that one means that you call on Fate.\n" +
		"Any dice that you leave out are thrown for you.",
	example: `  fateroll roll --skill stealth --ml 70 --aura 12 --sunsign tai --dice 83,43
  fateroll roll --skill dodge --ml 53 --against 72 --aura 12`,
	prepare: func(f flags) answer {
		var dice []int
		f.add("dice", "LIST: the d100s that came up; 00 is 100", intoSequence(&dice, parseD100))
		attempt := oneTestFlags(f)
		settings := samplingFlags(f, true)
		seed := f.Lookup("seed")
		seed.Hidden, seed.Usage, f.Lookup("workers").Hidden = false, "the seed of thrown dice (default: a fresh one)", true
		return func(_ context.Context, in inputs, _ []string) (*report.Document, error) {
			a, attemptErr := attempt(in)
			s, err := settings(in)
			if err := cmp.Or(attemptErr, err); err != nil {
				return nil, err
			}
			story, err := analysis.Roll(a.Attempt, a.points, dice, s.Seed)
			if err == nil && story.Thrown && !seed.Changed {
				const short = 1_000_000_000 // Easy to type again.
				story, err = analysis.Roll(a.Attempt, a.points, dice, rand.Uint64N(short))
			}
			if err != nil {
				return nil, err
			}
			return report.Roll(story), nil
		}
	},
}

// parseD100 reads 00 as percentile dice show it.
func parseD100(text string) (int, error) {
	if names.Fold(text) == "00" {
		return harn.D100, nil
	}
	return scenarios.Range{Lowest: 1, Highest: harn.D100}.Whole(text)
}
