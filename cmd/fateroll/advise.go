package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

var adviseQuestion = question{
	use: "advise SCENARIO", short: "When a point is worth spending",
	long: "Works out optimal play, and prints it as a crib for the table. With --step and\n" +
		"--result it answers one live question instead: roll or not?" + aboutScenarios,
	example: `  fateroll advise session --output crib.html
  fateroll advise campaign --in-session 20
  fateroll advise session --who Kessa --step 2 --result F --fate-points 3`,
	least: 1, most: 1, choices: scenarios.BuiltinNames,
	prepare: func(f flags) answer {
		session, step, q := 1, "", &analysis.Question{Repeat: 1}
		levels := harn.LevelNames[:harn.RolledLevels]
		level := scenarios.OneOf[harn.Level]("level", levels)
		f.add("in-session", "N: the game session to advise on (default 1)", into(&session, scenarios.SessionsRange.Whole))
		f.add("step", "STEP: live: the step's number or label", into(&step, verbatim))
		f.add("repeat", "N: live: which of the step's times (default 1)", into(&q.Repeat, scenarios.TimesRange.Whole))
		f.add("result", "LEVEL: live: your level: CF, F, S or CS", into(&q.Result, level), levels...)
		f.add("opponent", "LEVEL: live: the opponent's level", intoOptional(&q.Opponent, level), levels...)
		f.add("tiebreak", "WORD: live: ahead if your d100 would win a tie, else behind", intoOptional(&q.Ahead, func(text string) (bool, error) {
			i, err := names.Pick[int]("tiebreak", text, analysis.TiebreakNames)
			return i == 1, err
		}), analysis.TiebreakNames...)
		f.add("fate-points", "N: live: personal points held (default: the starting amount)", intoOptional(&q.Points, scenarios.PointsRange.Whole))
		f.add("pools", "LIST: live: points left in each rune pool (default: full)", intoSequence(&q.Pools, scenarios.PoolRange.Whole))
		f.add("rune-bonus", "N: live: a waiting runecasting bonus, 20 or 30", into(&q.RuneBonus, scenarios.ModifierRange.Whole))
		o := newOverrides(f, true)

		return func(ctx context.Context, in inputs, args []string) (*report.Document, error) {
			if !slices.ContainsFunc([]string{"step", "repeat", "result", "opponent", "tiebreak", "fate-points", "pools", "rune-bonus"}, f.Changed) {
				q = nil
			} else if err := errors.Join(f.require("step", "2"), f.require("result", "F")); err != nil {
				return nil, err
			}
			j, err := o.open(in, args[0])
			if err != nil {
				return nil, err
			}
			if o.policies != nil {
				return nil, errors.New("--policy: the advice is the best play, whatever the policy; leave the flag out")
			}
			if q != nil {
				if q.Step, err = j.scenario.FindTest(step); err != nil {
					return nil, fmt.Errorf("--step: %w", err)
				}
			}
			result, err := analysis.Advise(ctx, j.settings, j.scenario, j.variants[0], session, q)
			if err != nil {
				return nil, err
			}
			return report.Advise(result), nil
		}
	},
}
