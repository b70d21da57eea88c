package engine

import (
	"context"
	"strings"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// lookups are what the forms need to know, beside the commands' answers.
var lookups = map[string]func(context.Context, ask.Env, Request) (Reply, error){
	"outline": outline, "cover": cover, "open": open, "tidy": tidy, "birthday": birthday,
	"decide": decide, "most": most,
}

// scenario reads the one that the request names, under its rules and its plan.
func (r Request) scenario(env ask.Env) (*model.Scenario, error) {
	var o ask.Overrides
	if rules := r.field("rules"); rules != "" {
		o.Rules = strings.Split(rules, ",")
	}
	for _, e := range r.Plan {
		o.Set = append(o.Set, ask.Setting{Edit: e, Texts: []string{e.Value}})
	}
	return o.Scenario(env, r.field("scenario"))
}

// birthday gives the name of its sunsign.
func birthday(_ context.Context, _ ask.Env, r Request) (Reply, error) {
	sign, err := harn.ParseBirthday(r.field("birthday"))
	return Reply{Text: sign.Name}, fault.In("birthday", err)
}

// tidy rewrites a text as strict YAML, for a form whose own parser cannot read it.
func tidy(_ context.Context, env ask.Env, _ Request) (Reply, error) {
	if len(env.Opener.Files) != 1 {
		return Reply{}, fault.Lacking.New("give one text to tidy")
	}
	text, err := source.Tidy(env.Opener.Files[0].Name, env.Opener.Files[0].Text)
	return Reply{Text: string(text)}, err
}
