package ask

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/analysis/roll"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	oddsreport "github.com/fateroll/fateroll/report/odds"
	"github.com/fateroll/fateroll/report/render"
	rollreport "github.com/fateroll/fateroll/report/roll"
	"github.com/fateroll/fateroll/sim/harn"
)

var oddsQuestion = Question{
	Name: "odds", Short: "The odds of one test, without Fate and with it", Charts: true, HasDetail: true,
	Example: `  fateroll odds --skill stealth --ml 70 --aura 12 --sunsign tai
  fateroll odds --group combat --ml 53 --against 72 --aura 12 --rules published`,
	New: func() Request { return &Odds{} },
}

// Odds asks for the odds of one test.
type Odds struct {
	OneTest
	Sampling
}

// Fields implements [Request].
func (r *Odds) Fields() []Field { return append(r.OneTest.fields(), r.Sampling.fields()...) }

// Answer implements [Request].
func (r *Odds) Answer(ctx context.Context, env Env) (*render.Document, error) {
	a, notes, attemptErr := r.attempt(env)
	s, err := r.settings(env)
	if err := cmp.Or(attemptErr, err); err != nil {
		return nil, err
	}
	return toDocument(noting(notes, oddsreport.Document))(odds.Odds(ctx, s, a))
}

var rollQuestion = Question{
	Name: "roll", Short: "One test, explained step by step",
	Long: "Plays one test and explains it. --dice lists your d100, the opponent's if there\n" +
		"is one, then the Fate Roll's; giving that one means that you call on Fate.\n" +
		"Any dice that you leave out are thrown for you.",
	Example: `  fateroll roll --skill stealth --ml 70 --aura 12 --sunsign tai --dice 83,43
  fateroll roll --skill dodge --ml 53 --against 72 --aura 12`,
	New: func() Request { return &Roll{} },
}

// Roll asks for one test to be played, with the dice given and others thrown.
type Roll struct {
	Dice []int
	OneTest
	// Seed is a fresh one if nil.
	Seed *uint64
}

// Fields implements [Request].
func (r *Roll) Fields() []Field {
	return slices.Concat(
		[]Field{listField("dice", "LIST: the d100s that came up; 00 is 100", intoSequence(&r.Dice, parseD100))},
		r.fields(),
		[]Field{field("seed", "N: the seed of thrown dice (default: a fresh one)", intoOptional(&r.Seed, parseSeed))})
}

// Answer implements [Request].
func (r *Roll) Answer(_ context.Context, env Env) (*render.Document, error) {
	a, notes, err := r.attempt(env)
	if err != nil {
		return nil, err
	}
	story, err := roll.Roll(a, r.Dice, *cmp.Or(r.Seed, new(uint64(1))))
	if err == nil && story.Thrown && r.Seed == nil {
		const short = 1_000_000_000 // Easy to type again.
		story, err = roll.Roll(a, r.Dice, rand.Uint64N(short))
	}
	return toDocument(noting(notes, rollreport.Document))(story, err)
}

// parseD100 reads 00 as percentile dice show it.
func parseD100(text string) (int, error) {
	if names.Fold(text) == "00" {
		return harn.D100, nil
	}
	return typed.Between(1, harn.D100).Whole(text)
}

func noting[R experiment.Answer](notes []string, tell func(R) *render.Document) func(R) *render.Document {
	return func(result R) *render.Document {
		d := tell(result)
		d.Notes = slices.Concat(notes, d.Notes)
		d.Warnings = slices.Concat(notes, d.Warnings)
		return d
	}
}
