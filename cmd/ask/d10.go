package ask

import (
	"context"
	"errors"
	"fmt"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/internal/typed"
	d10report "github.com/fateroll/fateroll/report/d10"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/suspense"
)

func d10Questions() []Question {
	question := func(usual suspense.Action, short, example string) Question {
		return Question{Name: "d10 " + usual.Kind.String(), Short: short, Example: example, Charts: true, New: func() Request { return &D10{Action: usual} }}
	}
	return []Question{
		question(suspense.Action{Kind: suspense.Roll}, "One Attribute Roll",
			"  fateroll d10 roll --attribute 6\n  fateroll d10 roll --attribute 0..10 --criticals all"),
		question(suspense.Action{Kind: suspense.Task, Need: 3, Rolls: 5}, "Gather some successes within so many rolls",
			"  fateroll d10 task --attribute 6 --need 3 --rolls 5\n  fateroll d10 task --attribute 6 --need 20 --rolls 50 --criticals all"),
		question(suspense.Action{Kind: suspense.Contest, Need: 3, Rolls: 100}, "Two sides race to gather successes",
			"  fateroll d10 contest --attribute 6 --against 5 --need 3 --rolls 100\n  fateroll d10 contest --attribute 2..8 --against 2..8 --plots out/"),
	}
}

// D10 asks for the odds of an action of the d10 system, over every combination of the lists.
type D10 struct {
	Action                suspense.Action
	Attributes, Opponents []int
	Readings              []suspense.Criticals
	Sampling
}

// Fields implements [Request].
func (r *D10) Fields() []Field {
	a, attribute := &r.Action, numbers(typed.Between(0, suspense.MaxAttribute))
	fields := []Field{listField("attribute", "LIST: attributes, from 0 to 10 (required)", intoList(&r.Attributes, attribute))}
	if a.Kind == suspense.Contest {
		fields = append(fields, listField("against", "LIST: the other side's attributes (required)", intoList(&r.Opponents, attribute)))
	}
	if a.Kind != suspense.Roll {
		fields = append(fields,
			field("need", fmt.Sprintf("N: successes needed (default %d)", a.Need), Into(&a.Need, typed.Between(1, suspense.MaxNeed).Whole)),
			field("rolls", fmt.Sprintf("N: the most rolls or rounds (default %d)", a.Rolls), Into(&a.Rolls, typed.Between(1, suspense.MaxRolls).Whole)))
	}
	reading := typed.OneOf[suspense.Criticals]("reading of criticals", suspense.CriticalsNames)
	fields = append(fields, field("criticals", "LIST: stated (0.5% each; default), confirmed (1%), natural (10%), or all",
		intoList(&r.Readings, oneOrAll(reading, suspense.Stated, suspense.Confirmed, suspense.Natural)), suspense.CriticalsNames...))
	return append(fields, r.fields()...)
}

// Answer implements [Request].
func (r *D10) Answer(ctx context.Context, env Env) (*render.Document, error) {
	a := r.Action
	s, err := r.settings(env)
	err = errors.Join(err, required(r.Attributes != nil, "attribute", "6"), required(r.Opponents != nil || a.Kind != suspense.Contest, "against", "5"))
	if err != nil {
		return nil, err
	}
	var actions []suspense.Action
	for _, a.Criticals = range orZero(r.Readings) {
		for _, a.Attribute = range r.Attributes {
			for _, a.Against = range orZero(r.Opponents) {
				actions = append(actions, a)
			}
		}
	}
	return toDocument(d10report.Document)(d10.D10(ctx, s, actions...))
}

func orZero[T ~int](values []T) []T {
	if values == nil {
		return []T{0}
	}
	return values
}
