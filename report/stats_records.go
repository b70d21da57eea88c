package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

// fortunes emits every figure, under keys that end with the character, the line and the label.
func RecordFortunes(l tidy.Ledger, prefix string, f *experiment.PartyStats) {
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

func FortunesLedger(emit func(...string), s experiment.Sampling, more ...string) tidy.Ledger {
	return tidy.NewLedger(emit, s, ConditionSettings, slices.Concat(ConditionKeys, more, []string{"character", "line", "label"})...)
}

func RecordHeadlines(l tidy.Ledger, prefix string, h *experiment.Headlines) {
	for i := 0; h != nil && i < len(experiment.HeadlineMetrics); i++ {
		l.Figure(prefix+experiment.HeadlineMetrics[i].String(), h.Of(experiment.HeadlineMetrics[i]))
	}
}

func RecordGain(l tidy.Ledger, g *experiment.Gain) {
	RecordHeadlines(l, "gain.", &experiment.Headlines{Goal: g.Goal, GoalAlive: g.GoalAlive, AnyoneDied: g.AnyoneDied})
	l.Figure("gain.lives_saved", g.LivesSaved)
}
