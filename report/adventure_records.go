package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/advice"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

// fortunes emits every figure, under keys that end with the character, the line and the label.
func recordFortunes(l tidy.Ledger, prefix string, f *experiment.Fortunes) {
	party := l.Under("", "", "")
	for _, which := range metric.Having(metric.Adventure|metric.Party, metric.Paired) {
		party.Figure(prefix+which.String(), f.Of(which, 0))
	}
	if f.DiedOnlyLater != nil {
		party.Figure(prefix+"died_only_later", *f.DiedOnlyLater)
	}
	for i, session := range f.BySession {
		name := fmt.Sprint(prefix, "by_session.", i+1, ".")
		party.Figure(name+"goal", session.Goal)
		party.Figure(name+"anyone_died", session.AnyoneDied)
		for _, c := range session.StartsHurt {
			l.Under(render.Cell(c.Name), "", "").Figure(name+"starts_hurt", c.Value)
		}
	}
	party.Named(prefix+"endings", f.Endings)
	party.Named(prefix+"deaths", f.Deaths)
	for _, c := range f.Characters {
		own := l.Under(render.Cell(c.Name), "", "")
		for _, which := range experiment.CharacterMetrics {
			own.Figure(prefix+which.String(), *c.Of(which))
		}
		own.Named(prefix+"worst", c.Worst)
		own.Named(prefix+"died_of", c.DiedOf)
		own.Named(prefix+"spent_on", c.SpentOn)
	}
	for _, s := range f.Outline {
		own := l.Under("", prose.Itoa(s.Line), render.Cell(s.Label))
		for i, figure := range []*estimate.Figure{&s.Played, s.Won, s.Rounds, s.Reached, s.Ended, s.WinRate, s.Length} {
			if figure != nil {
				own.Figure(prefix+[]string{"played", "won", "rounds", "reached", "ended", "win_rate", "length"}[i], *figure)
			}
		}
		own.Named(prefix+"how_it_ended", s.HowItEnded)
	}
}

func fortunesLedger(emit func(...string), s analysis.Sampling, more ...string) tidy.Ledger {
	return tidy.NewLedger(emit, s, conditionSettings, slices.Concat(conditionKeys, more, []string{"character", "line", "label"})...)
}

func adventureRecords(r analysis.RunResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := fortunesLedger(emit, r.Sampling)
		for _, o := range r.Outcomes() {
			l := underConditions(all, o.Conditions)
			recordFortunes(l, "with_fate.", o.WithFate)
			recordFortunes(l, "without_fate.", o.WithoutFate)
			l = l.Under("", "", "")
			recordGain(l, o.Gain)
			recordHeadlines(l, "difference.", o.Difference)
			l.Verdict(o.Verdict)
		}
	}
}

func adventureBudgetRecords(r worth.BudgetResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := fortunesLedger(emit, r.Sampling, "fate_points")
		for _, a := range r.Allowances() {
			l := underConditions(all, a.Conditions)
			for _, b := range a.Budgets {
				recordFortunes(l.Under(prose.Itoa(b.FatePoints)), "", b.Fortunes)
				own := l.Under(prose.Itoa(b.FatePoints), "", "", "")
				recordGain(own, b.Gain)
				recordHeadlines(own, "change.", b.Change)
				own.Verdict(b.Verdict)
			}
			recordFortunes(l.Under(""), "without_fate.", a.WithoutFate)
			for i, rate := range []worth.PartyRate{a.Prices.OnePoint, a.Prices.TwoAura} {
				prefix := "exchange." + []string{"one_more_point", "two_more_aura"}[i]
				l.Under("", "", "", "").Figure(prefix+".score", rate.Score)
				l.Under("", "", "", "").Optional(prefix+".ml", rate.ML)
			}
			if a.Recommended != nil {
				l.Under("", "", "", "").Exact("recommended", float64(*a.Recommended))
			}
		}
	}
}

func tacticsRecords(r advice.TacticsResult) func(func(...string)) {
	return func(emit func(...string)) {
		l := underConditions(fortunesLedger(emit, r.Sampling), r.Conditions)
		l.Under("", "", "").Figure("change."+r.Metric.String(), r.Change)
		for _, t := range r.Tactics {
			line := strings.TrimPrefix(prose.Itoa(t.Line), "0")
			for _, keep := range t.KeepBack {
				l.Under(render.Cell(keep.Name), line, render.Cell(t.Label)).Exact("plan.keep_back", keep.Value)
			}
			own := l.Under(render.Cell(t.Character), line, render.Cell(t.Label))
			for _, use := range t.FateOn {
				own.Exact("plan.fate_on."+use, 1)
			}
			for _, entry := range tacticEntries(t) {
				if entry[0] != "keep_back" && entry[0] != "fate_on" {
					own.Exact(render.Cell("plan."+entry[0]+"."+strings.Trim(entry[1], "[]")), 1)
				}
			}
		}
		recordFortunes(l, "as_written.", r.AsWritten)
		recordFortunes(l, "advised.", r.Advised)
	}
}

func recordHeadlines(l tidy.Ledger, prefix string, h *experiment.Headlines) {
	for i := 0; h != nil && i < len(experiment.HeadlineMetrics); i++ {
		l.Figure(prefix+experiment.HeadlineMetrics[i].String(), h.Of(experiment.HeadlineMetrics[i]))
	}
}

func recordGain(l tidy.Ledger, g *experiment.Gain) {
	recordHeadlines(l, "gain.", &experiment.Headlines{Goal: g.Goal, GoalAlive: g.GoalAlive, AnyoneDied: g.AnyoneDied})
	l.Figure("gain.lives_saved", g.LivesSaved)
}
