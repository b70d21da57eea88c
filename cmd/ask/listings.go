package ask

import (
	"context"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/listings"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
)

var listingQuestions = []Question{
	{
		Name: "scenarios", Arguments: "[NAME]", Short: "List the built-in scenarios, or print one to start from",
		Long: "Lists the built-in scenarios. With a NAME it prints that one's file; the name\n" +
			"\"schema\" prints a JSON Schema of the format, for editors.",
		Example: "  fateroll scenarios\n  fateroll scenarios session > mine.yaml",
		New:     func() Request { return &Scenarios{} },
	},
	{
		Name: "rules", Arguments: "[NAME|FILE]", Short: "List the rule sets, print one to start from, or check a file",
		Example: "  fateroll rules\n  fateroll rules second-chance > house.yaml\n  fateroll rules house.yaml",
		New:     func() Request { return &Rules{} },
	},
	{
		Name: "sunsigns", Short: "List the sunsigns and their modifiers",
		Example: "  fateroll sunsigns\n  fateroll sunsigns --cusps",
		New:     func() Request { return &Sunsigns{} },
	},
	{
		Name: "skills", Short: "List the skills by group", Example: "  fateroll skills", New: func() Request {
			return listing(listings.Skills)
		},
	},
	{
		Name: "arms", Short: "List the weapons, missiles, shields and armour", Example: "  fateroll arms",
		New: func() Request { return listing(listings.Arms) },
	},
	{
		Name: "foes", Short: "List the stock foes and the beasts", Example: "  fateroll foes", New: func() Request {
			return listing(listings.Foes)
		},
	},
}

// A listing is a request with nothing to fill in.
type listing func() *render.Document

func (listing) Fields() []Field                                         { return nil }
func (l listing) Answer(context.Context, Env) (*render.Document, error) { return l(), nil }

func printed(text []byte, err error) (*render.Document, error) {
	return &render.Document{Verbatim: text}, err
}

// Scenarios asks for the list of built-in scenarios or, given a name, for the text of one.
type Scenarios struct{ Name string }

// Fields implements [Request].
func (r *Scenarios) Fields() []Field {
	return []Field{field("name", Argument, Into(&r.Name, verbatim), scenarios.BuiltinNames...)}
}

// Answer implements [Request].
func (r *Scenarios) Answer(context.Context, Env) (*render.Document, error) {
	switch names.Fold(r.Name) {
	case "":
		return builtinScenarios()
	case "schema":
		return printed(format.Schema())
	}
	return printed(scenarios.BuiltinText(r.Name))
}

func builtinScenarios() (*render.Document, error) {
	var all []*model.Scenario
	for _, name := range scenarios.BuiltinNames {
		s, err := scenarios.Builtin(name)
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return listings.Scenarios(all), nil
}

// Rules asks for the list of rule sets or, given a name, for the text of one or the meaning of a file.
type Rules struct{ Name string }

// Fields implements [Request].
func (r *Rules) Fields() []Field {
	return []Field{field("name", Argument, Into(&r.Name, verbatim), scenarios.RuleNames()...)}
}

// Answer implements [Request].
func (r *Rules) Answer(_ context.Context, env Env) (*render.Document, error) {
	if r.Name == "" {
		examples, err := openRules(Env{Opener: &scenarios.Opener{Sealed: true}}, scenarios.ExampleRuleNames, nil,
			scenarios.Changes{})
		return listings.Rules(examples), err
	}
	if text, err := scenarios.RulesText(r.Name); err == nil {
		return printed(text, nil)
	}
	rules, err := env.Opener.Rules(r.Name, scenarios.Changes{})
	return listings.HouseRules(rules), err
}

// Sunsigns asks for the list of signs, or of their cusps.
type Sunsigns struct{ Cusps bool }

// Fields implements [Request].
func (r *Sunsigns) Fields() []Field {
	return []Field{field("cusps", Toggle+": list the cusps instead", Into(&r.Cusps, typed.ParseSwitch))}
}

// Answer implements [Request].
func (r *Sunsigns) Answer(context.Context, Env) (*render.Document, error) {
	return listings.Sunsigns(r.Cusps), nil
}
