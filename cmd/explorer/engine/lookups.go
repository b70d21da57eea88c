package engine

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/sheets"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// lookups are what the forms need to know, beside the commands' answers.
var lookups = map[string]func(context.Context, ask.Env, Request) (Reply, error){
	"outline": outline, "cover": cover, "open": open, "tidy": tidy, "birthday": birthday, "decide": decide, "most": most,
}

// scenario reads the one that the request names, with its party.
func (r Request) scenario(env ask.Env) (*model.Scenario, error) {
	changes := scenarios.Changes{Edits: r.Plan}
	for _, f := range env.Opener.Files {
		if f.Name == r.field("party") {
			changes.Party = append(changes.Party, f)
		}
	}
	return env.Opener.Scenario(r.field("scenario"), changes)
}

// open reads files as the field "as" says: one file's "text", their "party" or their "foes" as a scenario, or "either" a text or a party.
func open(_ context.Context, env ask.Env, r Request) (Reply, error) {
	files := env.Opener.Files
	if len(files) == 1 && (sheets.IsScenario(files[0]) || r.field("as") == "text" || r.field("as") == "either" && isYAML(files[0])) {
		if len(files[0].Text) > source.MaxBytes {
			return Reply{}, fault.PastLimit.New("the file is past the limit of 1 MiB").Fix("shorten it").At(files[0].Name, 0)
		}
		text, err := source.DecodeText(files[0].Name, files[0].Text)
		return Reply{Text: text}, err
	}
	var party sheets.Party
	for _, file := range files {
		pack, err := sheets.Read(file, r.field("as") == "foes")
		if err == nil {
			err = party.Add(file.Name, pack.Playable())
		}
		if err != nil {
			return Reply{}, err
		}
	}
	return Reply{Text: string(party.Scenario()), Reading: party.AllNotes(), Imported: true}, nil
}

func isYAML(file scenarios.File) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file.Name)))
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
