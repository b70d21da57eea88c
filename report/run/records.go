package run

import (
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/guess"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
)

func records(r run.Result) func(func(...string)) {
	if r.Outcomes()[0].Solved != nil {
		return linearRecords(r)
	}
	return adventureRecords(r)
}

func adventureRecords(r run.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := report.StatsLedger(emit, r.Sampling)
		for _, o := range r.Outcomes() {
			l := report.UnderConditions(all, o.Conditions)
			report.RecordStats(l, "with_fate.", o.WithFate)
			report.RecordStats(l, "without_fate.", o.WithoutFate)
			l = l.Under("", "", "")
			report.RecordGain(l, o.Gain)
			report.RecordHeadlines(l, "difference.", o.Difference)
			l.Verdict(o.Verdict)
		}
		if r.Tried != nil {
			recordGuesses(report.UnderConditions(all, r.Conditions), r)
		}
	}
}

func linearRecords(r run.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, report.ConditionSettings,
			append(slices.Clip(report.ConditionKeys), "character", "step", "label")...)
		for _, o := range r.Outcomes() {
			variant := report.UnderConditions(all, o.Conditions)
			for _, c := range o.Characters {
				l := variant.Under(render.Cell(c.Name), "", "")
				report.RecordMetrics(l, &c)
				for _, change := range c.Difference {
					l.Exact("difference."+change.Name, change.Value)
				}
				l.Numbered("final_points", c.FinalPoints)
				for wins, trials := range c.WinsHistogram {
					l.Row("wins_histogram."+prose.Itoa(wins), "", strconv.FormatUint(trials, 10), "", "")
				}
				for _, s := range c.Steps {
					l := variant.Under(render.Cell(c.Name), prose.Itoa(s.Step), render.Cell(s.Label))
					l.Exact("win_without_fate", s.WinWithoutFate)
					l.Exact("win", s.Win)
					l.Exact("critical_failure", s.CriticalFailure)
					l.Exact("points_on_arrival", s.PointsOnArrival)
				}
			}
			variant.Under("", "", "").Figure("anyone_ran_dry", o.Party.AnyoneRanDry)
			variant.Under("", "", "").Verdict(o.Verdict)
			for _, s := range o.Party.Steps {
				l := variant.Under("", prose.Itoa(s.Step), render.Cell(s.Label))
				l.Exact("all_win", s.AllWin)
				l.Exact("any_win", s.AnyWin)
			}
		}
	}
}

func recordGuesses(l tidy.Ledger, r run.Result) {
	for _, g := range r.Guesses {
		report.RecordHeadlines(l.Under("", "", g.Name), "guess.", g.Difference)
	}
	for _, m := range experiment.HeadlineMetrics {
		span := guess.SpanOf(m, r.Figure(m, 0).Estimate, r.Guesses)
		l.Under("", "", "").Row("range."+m.String(), "", tidy.PlainNumber(r.Figure(m, 0).Estimate),
			tidy.PlainNumber(span.Low), tidy.PlainNumber(span.High))
	}
}
