package ask

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/replay"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/render"
	replayreport "github.com/fateroll/fateroll/report/replay"
)

var replayQuestion = Question{
	Name: "replay", Arguments: "SCENARIO", Short: "One trial, told die by die", HasDetail: true,
	Long: "Tells one of the simulator's trials, with every die, EML, Fate Roll and branch,\n" +
		"so that you can check the model against the game. If the trial asked for does\n" +
		"not come up in a few seconds' search, it exits with 1." + aboutScenarios,
	Example: "  fateroll replay heist --seed 7\n  fateroll replay heist --ending caught\n" +
		"  fateroll replay ambush --died",
	New: func() Request { return &Replay{} },
}

// Replay asks for one trial to be told.
type Replay struct {
	Play
	Ending string
	Died   bool
}

// without drops the fields that a question has no use for.
func without(fields []Field, unwanted ...string) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool { return slices.Contains(unwanted, f.Name) })
}

// Fields implements [Request].
func (r *Replay) Fields() []Field {
	return without(r.fields(single,
		field("ending", "NAME: look for a trial that ends so", Into(&r.Ending, verbatim)),
		field("died", Toggle+": look for a trial in which someone dies", Into(&r.Died, typed.ParseSwitch)),
	), "trials", "precision")
}

// Answer implements [Request].
func (r *Replay) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, single, nil)
	if err != nil {
		return nil, err
	}
	if j.scenario.Shown != nil {
		return nil, fault.CannotAct.New("a replay tells of everyone").
			Fix("leave this out, or name actors of a pack").In("who")
	}
	return toDocument(replayreport.Document)(replay.Replay(ctx, s, j.scenario, j.variants[0], r.Ending, r.Died))
}
