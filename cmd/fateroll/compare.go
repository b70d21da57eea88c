package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

var compareQuestion = question{
	use: "compare", short: "What a Fate Roll is worth, by Aura, ML and sunsign", charts: true,
	long: "Shows what a Fate Roll is worth. With no flags it gives three views. With lists,\n" +
		"such as 8,12,16 or 8..18 or 30..90:10, every combination is a cell.",
	example: `  fateroll compare
  fateroll compare --rules preview,published
  fateroll compare --aura 8..18:2 --sunsign all --group physical --plots out/
  fateroll compare --aura 12 --ml 30..90:10 --against 50,70 --metric win`,
	prepare: func(f flags) answer {
		var sweep analysis.Sweep
		var view report.View
		f.add("aura", "LIST: Aura scores", intoList(&sweep.Auras, numbers(scenarios.AuraRange)))
		f.add("ml", "LIST: Mastery Levels", intoList(&sweep.MLs, numbers(scenarios.MLRange)))
		f.add("sunsign", "LIST: signs or cusps; or all, cusps, none", intoList(&sweep.Sunsigns, parseSunsigns), sunsignListChoices...)
		f.add("group", "LIST: skill groups; all is the six mundane ones", intoList(&sweep.Groups, oneOrAll(harn.ParseGroup, harn.MundaneGroups...)), harn.GroupNames...)
		f.add("against", "LIST: opponents' MLs, for opposed tests", intoList(&sweep.Againsts, numbers(scenarios.MLRange)))
		rules := rulesListFlag(f, "NAMES|FILES: preview (default), published, or house rules")
		dimension, dimensions := scenarios.OneOf[analysis.Dimension]("dimension", analysis.DimensionNames), strings.Join(analysis.DimensionNames, ", ")
		f.add("rows", "WORD: what the rows show: "+dimensions, intoOptional(&view.Rows, dimension), analysis.DimensionNames...)
		f.add("cols", "WORD: what the columns show", intoOptional(&view.Columns, dimension), analysis.DimensionNames...)
		f.add("metric", "WORD: what the cells show (default gain): "+strings.Join(report.MeasureNames(), ", "), into(&view.Measure, report.ParseMeasure), report.MeasureNames()...)
		a := &attemptFlags{flags: f}
		a.declareShared()
		settings := samplingFlags(f, false)

		return func(ctx context.Context, in inputs, _ []string) (*report.Document, error) {
			s, settingsErr := settings(in)
			ruleSets, err := rules(in)
			if err := cmp.Or(settingsErr, err, a.settle(sweep.Groups...)); err != nil {
				return nil, err
			}
			a.Rules = harn.Preview
			sweep.Base, sweep.Rules = a.Attempt, ruleSets
			overview := !slices.ContainsFunc([]string{"aura", "ml", "sunsign", "birthday", "group", "skill", "against", "rows", "cols"}, f.Changed)
			sweeps := analysis.Overview(sweep.Base, sweep.Rules)
			if !overview {
				if err := complete(&sweep, view); err != nil {
					return nil, err
				}
				sweeps = []analysis.Sweep{sweep}
			}
			result, err := analysis.Compare(ctx, s, sweeps...)
			switch {
			case err != nil:
				return nil, err
			case overview:
				return report.Overview(result, view.Measure), nil
			default:
				return report.Compare(result, view), nil
			}
		}
	},
}

// complete fills in the lists that the flags leave open.
func complete(s *analysis.Sweep, view report.View) error {
	shown := func(d analysis.Dimension) bool {
		return view.Rows != nil && *view.Rows == d || view.Columns != nil && *view.Columns == d
	}
	switch {
	case view.Rows != nil && view.Columns != nil && *view.Rows == *view.Columns:
		return errors.New("--rows and --cols are the same; pick two different dimensions")
	case shown(analysis.ByAgainst) && s.Againsts == nil:
		return errors.New("the view shows opponents, and there are none; add --against, as in --against 30..90:10")
	}
	if shown(analysis.ByRules) && s.Rules == nil {
		s.Rules = harn.Editions
	}
	if shown(analysis.BySunsign) && s.Sunsigns == nil && s.Base.Sunsign.Name == "" {
		s.Sunsigns = harn.Sunsigns
	}
	hasSign := s.Base.Sunsign.Name != "" || slices.ContainsFunc(s.Sunsigns, func(sign harn.Sunsign) bool { return sign.Name != "" })
	if (hasSign || shown(analysis.ByGroup)) && s.Groups == nil && s.Base.Group == harn.NoGroup {
		s.Groups = harn.MundaneGroups
	}
	// Aura and ML sweep by default, unless that would bury another sweep in panels.
	othersVary := max(len(s.Sunsigns), len(s.Groups), len(s.Againsts)) > 1
	s.Base.Aura, s.Base.ML = analysis.MiddlingAura, analysis.MiddlingML
	if s.Auras == nil && (!othersVary || shown(analysis.ByAura)) {
		s.Auras = analysis.UsualAuras
	}
	if s.MLs == nil && (!othersVary || shown(analysis.ByML)) {
		s.MLs = analysis.UsualMLs
	}
	return nil
}
