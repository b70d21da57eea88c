package ask

import (
	"context"

	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report/render"
	runreport "github.com/fateroll/fateroll/report/run"
	"github.com/fateroll/fateroll/sim/metric"
)

var runQuestion = Question{
	Name: "run", Arguments: "SCENARIO", Short: "How a party fares over a game session or a campaign",
	Charts: true, HasDetail: true,
	Long: "Plays a scenario. For an adventure it gives the chance of the goal and of death,\n" +
		"with Fate and without, and the guesses that a fight's answer rests on. For a\nlinear one it gives each " +
		"character's odds at every step.\nLists make variants, shown side by side." + aboutScenarios,
	Example: `  fateroll run session
  fateroll run mine.yaml --output report.html
  fateroll run ambush --set bandits=1..8 --target 'goal>=90%' \
    --target 'anyone_died<=10%'
  fateroll run ambush --set 'Kessa.armour=Quilted Coat,Mail Byrnie'
  fateroll run campaign --who Kessa --rules preview,published,house.yaml`,
	New: func() Request { return &Run{} },
}

// Run asks how a party fares.
type Run struct {
	Play
	Targets   []metric.Bound
	NoGuesses bool
}

// Fields implements [Request].
func (r *Run) Fields() []Field {
	return r.fields(several, targetField(&r.Targets), noGuessesField(&r.NoGuesses))
}

func noGuessesField(into *bool) Field {
	return field("no-guesses", Toggle+": do not play the tool's guesses about a fight the other way",
		Into(into, typed.ParseSwitch))
}

// Answer implements [Request].
func (r *Run) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, several, r.Targets)
	if err != nil {
		return nil, err
	}
	return toDocument(runreport.Document)(run.Run(ctx, s, j.scenario, run.Options{
		Variants: j.variants, Targets: r.Targets, NoGuesses: r.NoGuesses,
	}))
}
