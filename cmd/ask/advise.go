package ask

import (
	"context"
	"errors"
	"reflect"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	advisereport "github.com/fateroll/fateroll/report/advise"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

var adviseQuestion = Question{
	Name: "advise", Arguments: "SCENARIO", Short: "When a point is worth spending", HasDetail: true,
	Long: "Works out optimal play, and prints it as a crib for the table. With --step and\n" +
		"--result it answers one live question instead: roll or not? For an adventure it\n" +
		"searches for when to keep points back, what to spend them on, and how to fight." + aboutScenarios,
	Example: `  fateroll advise session --output crib.html
  fateroll advise campaign --in-session 20
  fateroll advise session --who Kessa --step 2 --result F --fate-points 3
  fateroll advise ambush --metric anyone_died`,
	New: func() Request { return &Advise{} },
}

// Advise asks when a point is worth spending.
type Advise struct {
	Play
	// Metric is what an adventure's advice is for; nil means the usual one.
	Metric *metric.Metric
	// InSession counts from 1, and 0 means the first.
	InSession int
	// Step, a number or a label, and Result ask about one roll, of which Live gives the rest.
	Step   string
	Result *harn.Level
	Live   advise.LiveRoll
}

// Fields implements [Request].
func (r *Advise) Fields() []Field {
	levels := harn.LevelNames[:harn.RolledLevels]
	level := typed.OneOf[harn.Level]("level", levels)
	return r.fields(single,
		metricField(&r.Metric, "adventures: what to play for (default "+playedFor+")"),
		field("in-session", "N: the game session to advise on (default 1)",
			Into(&r.InSession, format.SessionsRange.Whole)),
		field("step", "STEP: live: the step's number or label", Into(&r.Step, verbatim)),
		field("repeat", "N: live: which of the step's times (default 1)",
			Into(&r.Live.Repeat, format.TimesRange.Whole)),
		field("result", "LEVEL: live: your level: CF, F, S or CS", intoOptional(&r.Result, level), levels...),
		field("opponent", "LEVEL: live: the opponent's level", intoOptional(&r.Live.Opponent, level), levels...),
		field("tiebreak", "WORD: live: ahead if your d100 would win a tie, else behind",
			intoOptional(&r.Live.Ahead, func(text string) (bool, error) {
				i, err := names.Pick[int]("tiebreak", text, advise.TiebreakNames)
				return i == 1, err
			}), advise.TiebreakNames...),
		field("fate-points", "N: live: personal points held (default: the starting amount)",
			intoOptional(&r.Live.Points, format.PointsRange.Whole)),
		listField("pools", "LIST: live: points left in each rune pool (default: full)",
			intoSequence(&r.Live.Pools, format.PoolRange.Whole)),
		field("rune-bonus", "N: live: a waiting runecasting bonus, 20 or 30",
			Into(&r.Live.RuneBonus, format.ModifierRange.Whole)))
}

func (r *Advise) isLive() bool {
	return r.Step != "" || r.Result != nil || !reflect.ValueOf(r.Live).IsZero()
}

// Answer implements [Request].
func (r *Advise) Answer(ctx context.Context, env Env) (*render.Document, error) {
	j, s, err := r.prepare(env, single, nil)
	if err != nil {
		return nil, err
	}
	if !j.scenario.Solvable() {
		return r.search(ctx, j, s)
	}
	if r.Metric != nil && *r.Metric != metric.Score {
		return nil, fault.CannotAct.New("a linear scenario's advice is always for the score").
			Fix("leave this out, and set stakes and scoring in the file").In("metric")
	}
	if r.Policies != nil {
		return nil, fault.CannotAct.New("the advice is the best play, whatever the policy").
			Fix("leave this out").In("policy")
	}
	if err := r.unused(); err != nil {
		return nil, err
	}
	var live *advise.LiveRoll
	if r.isLive() {
		if err := errors.Join(required(r.Step != "", "step", "2"),
			required(r.Result != nil, "result", "F")); err != nil {
			return nil, err
		}
		live = new(r.Live)
		live.Result = *r.Result
		live.Repeat = max(1, live.Repeat)
		if live.Step, err = j.scenario.FindTest(r.Step); err != nil {
			return nil, fault.In("step", err)
		}
	}
	return toDocument(advisereport.Document)(advise.Advise(ctx, s, j.scenario, j.variants[0],
		max(1, r.InSession), live))
}

func (r *Advise) search(ctx context.Context, j job, s experiment.Settings) (*render.Document, error) {
	if r.isLive() {
		return nil, fault.CannotAct.New("an adventure's advice is a plan, and not for one roll").
			Fix("leave out this and the rest of the live question").In("step")
	}
	if r.InSession != 0 {
		return nil, fault.CannotAct.New("an adventure's plan serves every game session").
			Fix("leave this out").In("in-session")
	}
	which, err := j.metricOr(r.Metric, experiment.PlayedFor)
	if err != nil {
		return nil, err
	}
	return toDocument(advisereport.Tactics)(advise.Search(ctx, s, j.scenario, j.variants[0], which))
}
