// Package engine answers the explorer's requests. It runs in the server and, as
// WebAssembly, in the browser. It holds no state, and can open no file.
package engine

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
)

// A Request is a command with its fields, or one of the [lookups].
type Request struct {
	Command string      `json:"command"`
	Fields  []ask.Entry `json:"fields"`
	// Files are all that the fields can name.
	Files []File `json:"files,omitempty"`
	Depth Depth  `json:"depth,omitempty"`
	// Format, if set, asks for a file to save in place of a part of a page.
	Format string `json:"format,omitempty"`
	// Narrow asks for charts that suit a phone.
	Narrow bool `json:"narrow,omitempty"`
	// Plan is one that an earlier reply gave, for a roll to be judged by.
	Plan []model.Edit `json:"plan,omitempty"`
	// Party and Foes name the actors to take from the files, once an earlier reply has listed them.
	Party []string `json:"party,omitempty"`
	Foes  []string `json:"foes,omitempty"`
}

// A File has either text, or the bytes of a file that was opened.
type File struct {
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Bytes []byte `json:"bytes,omitempty"`
}

// A Depth says how much to simulate.
type Depth string

// The depths. The zero Depth simulates only adventures, and in haste.
const (
	// Rough is for a first figure, within a second. It tries no guess.
	Rough Depth = "rough"
	// Checked simulates anything, in haste.
	Checked Depth = "checked"
	// Thorough takes as many trials as the command would.
	Thorough Depth = "thorough"
)

// A Reply has faults, or else the parts that its request calls for.
type Reply struct {
	Faults []Fault `json:"faults,omitempty"`
	// Text is a part of a page, or a file.
	Text string `json:"text,omitempty"`
	// Reading is the answer in plain words.
	Reading []string `json:"reading,omitempty"`
	// Gist, if set, is shorter than that.
	Gist string `json:"gist,omitempty"`
	// Reduced is the number of trials, if that was fewer than usual.
	Reduced int64    `json:"reduced,omitempty"`
	Outline *Outline `json:"outline,omitempty"`
	// Plan is an adventure's advice, and Roll the advice on one roll.
	Plan   []model.Edit `json:"plan,omitempty"`
	Roll   bool         `json:"roll,omitempty"`
	Offers []Offer      `json:"offers,omitempty"`
	Doubts []Doubt      `json:"doubts,omitempty"`
	// Rules is the best design of a search, as a file.
	Rules string `json:"rules,omitempty"`
	// Actors are those to pick from, where files have several.
	Actors []Actor `json:"actors,omitempty"`
	Covers []Cover `json:"covers,omitempty"`
	// Imported says that Text was made from characters' files.
	Imported bool `json:"imported,omitempty"`
}

// The bounds on a request.
const (
	MaxFileBytes = sheets.MaxTextBytes
	maxFiles     = 1000
	maxFields    = 50
	maxField     = 1 << 10
	maxReply     = 32 << 20
)

// ErrTooLarge refuses a request that is past those bounds.
var ErrTooLarge = fault.PastLimit.New("this is past the limit of 64 MiB, or of 1,000 files").
	Fix("open fewer at a time; of a module, unzip it and open just the files in its folder packs")

// limits keep a report short enough to read. Tests allows all that the commands do by default.
var limits = experiment.Limits{Cells: 3000, Tests: 1e11, CharacterWork: 2e6, RunWork: 1e9, Parts: 5e5, Lines: 5000}

// haste divides the work that a command would do.
var haste = map[Depth]int64{Rough: 100, "": 4, Checked: 4}

// Progress is told how much of the work is done.
type Progress func(done, total int64)

// Answer works a request out.
func Answer(ctx context.Context, r Request, progress Progress) Reply {
	return AnswerAsTeam(ctx, r, progress, experiment.Team{})
}

// AnswerAsTeam shares the work with others who were given the same request. Only the first member's reply is whole.
func AnswerAsTeam(ctx context.Context, r Request, progress Progress, team experiment.Team) Reply {
	env, err := r.env(progress)
	if err != nil {
		return Refusal(err)
	}
	env.Team = team
	answer := document
	if lookup, is := lookups[r.Command]; is {
		answer = lookup
	}
	reply, err := answer(ctx, env, r)
	if err != nil {
		return Refusal(err)
	}
	return reply
}

func (r Request) env(progress Progress) (ask.Env, error) {
	env := ask.Env{Opener: &scenarios.Opener{Sealed: true}, Limits: limits, Progress: progress}
	size := 0
	if r.Format == "" {
		env.Limits.Haste = haste[r.Depth]
	}
	for _, f := range r.Files {
		env.Opener.Files = append(env.Opener.Files, scenarios.File{
			Name: f.Name, Text: append([]byte(f.Text), f.Bytes...),
		})
		size += len(f.Text) + len(f.Bytes)
	}
	if size > MaxFileBytes || len(r.Files) > maxFiles || len(r.Fields) > maxFields || len(r.Plan) > limits.Lines {
		return env, ErrTooLarge
	}
	for _, e := range r.Fields {
		if len(e.Value) > maxField {
			return env, fault.PastLimit.New("the value is past the limit of %d characters", maxField).
				Fix("shorten it").In(fault.Field(e.Name))
		}
		if e.Name == "workers" {
			return env, fault.NotAllowed.New("the explorer chooses its own number of workers")
		}
	}
	return env, nil
}

// field is the value of one, or "".
func (r Request) field(name string) string {
	if i := slices.IndexFunc(r.Fields, func(e ask.Entry) bool { return e.Name == name }); i >= 0 {
		return r.Fields[i].Value
	}
	return ""
}
