package report

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// fortunes emits every figure, under keys that end with the character, the line and the label.
func (l ledger) fortunes(prefix string, f *analysis.Fortunes) {
	party := l.under("", "", "")
	for _, which := range metric.Having(metric.Adventure|metric.Party, 0) {
		party.figure(prefix+which.String(), f.Of(which, 0))
	}
	party.named(prefix+"endings", f.Endings)
	party.named(prefix+"deaths", f.Deaths)
	for _, c := range f.Characters {
		own := l.under(render.Cell(c.Name), "", "")
		for _, which := range analysis.CharacterMetrics {
			own.figure(prefix+which.String(), *c.Of(which))
		}
		own.named(prefix+"worst", c.Worst)
		own.named(prefix+"died_of", c.DiedOf)
		own.named(prefix+"spent_on", c.SpentOn)
	}
	for _, s := range f.Outline {
		own := l.under("", itoa(s.Line), render.Cell(s.Label))
		for i, figure := range []*estimate.Figure{&s.Played, s.Won, s.Rounds, s.Reached, s.Ended, s.WinRate, s.Length} {
			if figure != nil {
				own.figure(prefix+[]string{"played", "won", "rounds", "reached", "ended", "win_rate", "length"}[i], *figure)
			}
		}
		own.named(prefix+"how_it_ended", s.HowItEnded)
	}
}

func fortunesLedger(emit func(...string), s analysis.Sampling, more ...string) ledger {
	return newLedger(emit, s, conditionSettings, slices.Concat(conditionKeys, more, []string{"character", "line", "label"})...)
}

func adventureRecords(r analysis.AdventureResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := fortunesLedger(emit, r.Sampling)
		for _, o := range r.Outcomes() {
			l := all.underConditions(o.Conditions)
			l.fortunes("with_fate.", o.WithFate)
			l.fortunes("without_fate.", o.WithoutFate)
			l = l.under("", "", "")
			l.figure("gain.goal", o.Gain.Goal)
			l.figure("gain.anyone_died", o.Gain.AnyoneDied)
			l.verdict(o.Verdict)
		}
	}
}

func adventureBudgetRecords(r analysis.AdventureBudgetResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := fortunesLedger(emit, r.Sampling, "fate_points")
		for _, a := range r.Allowances() {
			l := all.underConditions(a.Conditions)
			for _, b := range a.Budgets {
				l.under(itoa(b.FatePoints)).fortunes("", b.Fortunes)
			}
			l.under("").fortunes("without_fate.", a.WithoutFate)
			if a.Recommended != nil {
				l.under("", "", "", "").exact("recommended", float64(*a.Recommended))
			}
		}
	}
}

func tacticsRecords(r analysis.TacticsResult) func(func(...string)) {
	return func(emit func(...string)) {
		l := fortunesLedger(emit, r.Sampling).underConditions(r.Conditions)
		l.under("", "", "").figure("change."+r.Metric.String(), r.Change)
		for _, t := range r.Plan {
			line := strings.TrimPrefix(itoa(t.Line), "0")
			for _, keep := range t.KeepBack {
				l.under(render.Cell(keep.Name), line, render.Cell(t.Label)).exact("plan.keep_back", keep.Value)
			}
			for _, use := range t.FateOn {
				l.under(render.Cell(t.Character), line, render.Cell(t.Label)).exact("plan.fate_on."+use, 1)
			}
		}
		l.fortunes("as_written.", r.AsWritten)
		l.fortunes("advised.", r.Advised)
	}
}
