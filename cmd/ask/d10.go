package ask

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/fateroll/fateroll/analysis/d10"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	d10report "github.com/fateroll/fateroll/report/d10"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/suspense"
)

func d10Questions() []Question {
	question := func(usual suspense.Action, short, example string) Question {
		return Question{
			Name: "d10 " + usual.Kind.String(), Short: short, Example: example, Charts: true, HasDetail: true,
			New: func() Request { return &D10{Action: usual} },
		}
	}
	return []Question{
		question(suspense.Action{Kind: suspense.Roll}, "One Attribute Roll",
			"  fateroll d10 roll --attribute 6\n  fateroll d10 roll --attribute 2..8 --modifier -2..2"),
		question(suspense.Action{Kind: suspense.Task, Need: 3, Rolls: 5}, "Gather some successes within so many rolls",
			"  fateroll d10 task --attribute 6 --need 3 --rolls 5\n  fateroll d10 task --attribute 6 --need 1..5 "+
				"--rolls 3..9:2 --criticals 2%"),
		question(suspense.Action{Kind: suspense.Contest, Need: 3, Rolls: 100}, "Two sides race to gather successes",
			"  fateroll d10 contest --attribute 6 --against 5 --need 3 --rolls 100\n"+
				"  fateroll d10 contest --attribute 2..8 --against 2..8 --plots out/"),
	}
}

// D10 asks for the odds of an action of the d10 system, over every combination of the lists.
type D10 struct {
	// Action has the value of each list that is left out.
	Action                                         suspense.Action
	Attributes, Modifiers, Opponents, Needs, Rolls []int
	Readings                                       []suspense.Criticals
	Sampling
}

// Fields implements [Request].
func (r *D10) Fields() []Field {
	a := &r.Action
	attribute := numbers(typed.Between(0, suspense.MaxAttribute))
	fields := []Field{
		listField("attribute", "LIST: attributes, from 0 to 10 (required)", intoList(&r.Attributes, attribute)),
		listField("modifier", "LIST: difficulties, added to the attribute; the sum is held within 0 to 10",
			intoList(&r.Modifiers, numbers(typed.Between(-suspense.MaxAttribute, suspense.MaxAttribute)))),
	}
	if a.Kind == suspense.Contest {
		fields = append(fields,
			listField("against", "LIST: the other side's attributes (required)", intoList(&r.Opponents, attribute)),
			field("ties", "WORD: when both reach the need together: draw (default) or play-on",
				Into(&a.PlayOn, parsePlayOn), d10.TiesNames...))
	}
	if a.Kind != suspense.Roll {
		fields = append(fields,
			listField("need", fmt.Sprintf("LIST: successes needed (default %d)", a.Need),
				intoList(&r.Needs, numbers(typed.Between(1, suspense.MaxNeed)))),
			listField("rolls", fmt.Sprintf("LIST: the most rolls or rounds (default %d)", a.Rolls),
				intoList(&r.Rolls, numbers(typed.Between(1, suspense.MaxRolls)))))
	}
	fields = append(fields, listField("criticals",
		"LIST: stated (0.5% each; default), confirmed (1%), natural (10%), all, or the chance of each, such as 2%",
		intoList(&r.Readings, parseCriticals), suspense.CriticalsNames...))
	return append(fields, r.fields()...)
}

func parsePlayOn(text string) (bool, error) {
	i, err := names.Pick[int]("rule for ties", text, d10.TiesNames)
	return i == 1, err
}

func parseCriticals(item string) (all []suspense.Criticals, err error) {
	if !strings.ContainsAny(item, "0123456789") {
		reading := typed.OneOf[suspense.Criticals]("reading of criticals", suspense.CriticalsNames)
		return oneOrAll(reading, suspense.Stated, suspense.Confirmed, suspense.Natural)(item)
	}
	chances, err := decimals(item)
	for _, chance := range chances {
		c, ok := suspense.CriticalsAt(chance)
		if !ok {
			return nil, fault.OutOfRange.New("%s cannot be the chance of a critical", names.Quote(item)).
				Fix("write a percentage from 0%% to 10%%, with at most three decimals, as in 2%%")
		}
		all = append(all, c)
	}
	return all, err
}

// Answer implements [Request].
func (r *D10) Answer(ctx context.Context, env Env) (*render.Document, error) {
	s, err := r.settings(env)
	err = errors.Join(err, required(r.Attributes != nil, "attribute", "6"),
		required(r.Opponents != nil || r.Action.Kind != suspense.Contest, "against", "5"))
	if err != nil {
		return nil, err
	}
	cells := 1.0
	for _, size := range []int{
		len(r.Readings), len(r.Attributes), len(r.Opponents), len(r.Modifiers), len(r.Needs), len(r.Rolls),
	} {
		cells *= float64(max(1, size))
	}
	if limit := s.Bounds().Cells; cells > float64(limit) {
		return nil, fault.PastLimit.New("the lists make %.0f cells, past the limit of %d",
			cells, limit).Fix("shorten a list")
	}
	type action = suspense.Action
	all := across([]action{r.Action}, r.Readings, func(a *action) *suspense.Criticals { return &a.Criticals })
	all = across(all, r.Attributes, func(a *action) *int { return &a.Attribute })
	all = across(all, r.Opponents, func(a *action) *int { return &a.Against })
	all = across(all, r.Modifiers, func(a *action) *int { return &a.Modifier })
	all = across(all, r.Needs, func(a *action) *int { return &a.Need })
	all = across(all, r.Rolls, func(a *action) *int { return &a.Rolls })
	return toDocument(d10report.Document)(d10.D10(ctx, s, all...))
}

// across gives each action each of some values, if there are any.
func across[T ~int](actions []suspense.Action, values []T, field func(*suspense.Action) *T) (all []suspense.Action) {
	if values == nil {
		return actions
	}
	for _, a := range actions {
		for _, value := range values {
			*field(&a) = value
			all = append(all, a)
		}
	}
	return all
}
