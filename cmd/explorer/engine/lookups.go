package engine

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/advice"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// lookups are what the forms need to know, beside the commands' answers.
var lookups = map[string]func(context.Context, ask.Env, Request) (Reply, error){
	"outline": outline, "open": open, "birthday": birthday, "decide": decide,
}

// scenario reads the one that the request names, with its party.
func (r Request) scenario(env ask.Env) (*model.Scenario, error) {
	var changes scenarios.Changes
	for _, f := range env.Opener.Files {
		if f.Name == r.field("party") {
			changes.Party = append(changes.Party, f)
		}
	}
	return env.Opener.Scenario(r.field("scenario"), changes)
}

// An Outline is what there is to choose from in a scenario.
type Outline struct {
	Adventure  bool     `json:"adventure"`
	Sessions   int      `json:"sessions"`
	Endings    []string `json:"endings"`
	Characters []string `json:"characters"`
	// Points is what each starts with; in an adventure, all that they could use.
	Points []int  `json:"points"`
	Tests  []Test `json:"tests"`
}

// A Test is a step that is one. Its Number counts among all the steps written.
type Test struct {
	Number  int      `json:"number"`
	Line    int      `json:"line"`
	Label   string   `json:"label"`
	Times   int      `json:"times"`
	Opposed bool     `json:"opposed"`
	Takers  []string `json:"takers"`
}

func outline(_ context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	o := &Outline{Adventure: s.Branches, Sessions: s.Sessions, Endings: append([]string{}, s.Endings...), Tests: []Test{}}
	for _, c := range s.Characters {
		if s.Branches {
			c.Points = s.MostUsable(c)
		}
		o.Characters, o.Points = append(o.Characters, c.Name), append(o.Points, c.Points)
	}
	steps := s.AllSteps()
	for i, step := range steps[:min(len(steps), limits.Lines)] {
		if step.Kind != harn.KindTest {
			continue
		}
		t := Test{Number: i + 1, Line: step.Line, Label: step.Label, Times: step.Times, Opposed: step.Against != nil, Takers: []string{}}
		for _, c := range s.Characters {
			if step.Who.Includes(c) {
				t.Takers = append(t.Takers, c.Name)
			}
		}
		o.Tests = append(o.Tests, t)
	}
	return Reply{Outline: o}, nil
}

// open reads files as the field "as" says: one file's "text", their "party" as a scenario, or "either".
func open(_ context.Context, env ask.Env, r Request) (Reply, error) {
	files := env.Opener.Files
	if len(files) == 1 && (sheets.IsScenario(files[0]) || r.field("as") == "text" || r.field("as") == "either" && isYAML(files[0])) {
		if len(files[0].Text) > source.MaxBytes {
			return Reply{}, fault.At(files[0].Name, 0, "the file is past the limit of 1 MiB; shorten it")
		}
		text, err := source.DecodeText(files[0].Name, files[0].Text)
		return Reply{Text: text}, err
	}
	var party sheets.Party
	for _, file := range files {
		if err := party.Add(file, false); err != nil {
			return Reply{}, err
		}
	}
	return Reply{Text: string(party.Scenario()), Reading: party.AllNotes(), IsParty: true}, nil
}

func isYAML(file scenarios.File) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file.Name)))
}

// birthday gives the name of its sunsign.
func birthday(_ context.Context, _ ask.Env, r Request) (Reply, error) {
	sign, err := harn.ParseBirthday(r.field("birthday"))
	return Reply{Text: sign.Name}, fault.In("birthday", err)
}

// decide answers advise's live question for one character. In an adventure, the field "keep-back" brings the plan.
func decide(ctx context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	if s.Branches {
		return followPlan(s, r)
	}
	r.Command = "advise"
	d, err := put(ctx, env, r)
	if err != nil {
		return Reply{}, err
	}
	if r, is := d.Result.(advice.Result); is && r.Characters[0].Decision != nil {
		decision := *r.Characters[0].Decision
		return Reply{Reading: []string{report.OptimalRoll(decision)}, Roll: decision.Roll}, nil
	}
	return Reply{}, errNoRoll
}

var errNoRoll = errors.New("there is no roll to judge; pick a test and its result")

func followPlan(s *model.Scenario, r Request) (Reply, error) {
	var q ask.Advise
	var keepBack *int
	fields := append(q.Fields(), ask.Field{Name: "keep-back", Set: func(text string) error {
		keepBack = new(int)
		return ask.Into(keepBack, format.PointsRange.Whole)(text)
	}})
	if err := ask.Fill(fields, r.Fields); err != nil || q.Result == nil {
		return Reply{}, cmp.Or(err, errNoRoll)
	}
	s, whoErr := s.Only([]string{r.field("who")})
	step, stepErr := format.TimesRange.Whole(q.Step)
	if err := cmp.Or(fault.In("who", whoErr), fault.In("step", stepErr)); err != nil {
		return Reply{}, err
	}
	q.Live.Step, q.Live.Result = step, *q.Result
	planned, err := advice.FollowPlan(s, q.Live)
	return Reply{Reading: []string{report.PlannedRoll(planned)}, Roll: planned.Roll}, err
}
