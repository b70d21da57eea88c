package ask

import (
	"context"
	"errors"
	"reflect"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/fault"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

var adviseQuestion = Question{
	Name: "advise", Arguments: "SCENARIO", Short: "When a point is worth spending",
	Long: "Works out optimal play, and prints it as a crib for the table. With --step and\n" +
		"--result it answers one live question instead: roll or not?" + aboutScenarios,
	Example: `  fateroll advise session --output crib.html
  fateroll advise campaign --in-session 20
  fateroll advise session --who Kessa --step 2 --result F --fate-points 3`,
	New: func() Request { return &Advise{} },
}

// Advise asks when a point is worth spending.
type Advise struct {
	Scenario string
	// InSession counts from 1, and 0 means the first.
	InSession int
	// Step, a number or a label, and Result ask about one roll, of which Live gives the rest.
	Step   string
	Result *harn.Level
	Live   analysis.LiveRoll
	Overrides
}

// Fields implements [Request].
func (r *Advise) Fields() []Field {
	levels := harn.LevelNames[:harn.RolledLevels]
	level := scenarios.OneOf[harn.Level]("level", levels)
	return append([]Field{
		scenarioField(&r.Scenario),
		field("in-session", "N: the game session to advise on (default 1)", Into(&r.InSession, scenarios.SessionsRange.Whole)),
		field("step", "STEP: live: the step's number or label", Into(&r.Step, verbatim)),
		field("repeat", "N: live: which of the step's times (default 1)", Into(&r.Live.Repeat, scenarios.TimesRange.Whole)),
		field("result", "LEVEL: live: your level: CF, F, S or CS", intoOptional(&r.Result, level), levels...),
		field("opponent", "LEVEL: live: the opponent's level", intoOptional(&r.Live.Opponent, level), levels...),
		field("tiebreak", "WORD: live: ahead if your d100 would win a tie, else behind", intoOptional(&r.Live.Ahead, func(text string) (bool, error) {
			i, err := names.Pick[int]("tiebreak", text, analysis.TiebreakNames)
			return i == 1, err
		}), analysis.TiebreakNames...),
		field("fate-points", "N: live: personal points held (default: the starting amount)", intoOptional(&r.Live.Points, scenarios.PointsRange.Whole)),
		field("pools", "LIST: live: points left in each rune pool (default: full)", intoSequence(&r.Live.Pools, scenarios.PoolRange.Whole)),
		field("rune-bonus", "N: live: a waiting runecasting bonus, 20 or 30", Into(&r.Live.RuneBonus, scenarios.ModifierRange.Whole)),
	}, r.fields(single)...)
}

func (r *Advise) isLive() bool {
	return r.Step != "" || r.Result != nil || !reflect.ValueOf(r.Live).IsZero()
}

// Answer implements [Request].
func (r *Advise) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, err := r.open(env, r.Scenario, single)
	if err != nil {
		return nil, err
	}
	if r.Policies != nil {
		return nil, fault.New("policy", "the advice is the best play, whatever the policy; leave this out")
	}
	if err := r.unused(); err != nil {
		return nil, err
	}
	var live *analysis.LiveRoll
	if r.isLive() {
		if err := errors.Join(required(r.Step != "", "step", "2"), required(r.Result != nil, "result", "F")); err != nil {
			return nil, err
		}
		live = new(r.Live)
		live.Result, live.Repeat = *r.Result, max(1, live.Repeat)
		if live.Step, err = j.scenario.FindTest(r.Step); err != nil {
			return nil, fault.In("step", err)
		}
	}
	return told(report.Advise)(analysis.Advise(ctx, j.settings, j.scenario, j.variants[0], max(1, r.InSession), live))
}
