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

// RecordStats emits every figure, under keys that end with the character, the line and the label.
func RecordStats(l tidy.Ledger, prefix string, f *experiment.PartyStats) {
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
	for _, foe := range f.Foes {
		own := l.Under(render.Cell(foe.Name), "", "")
		own.Figure(prefix+"foes.dead", foe.Value.Dead)
		own.Figure(prefix+"foes.taken", foe.Value.Taken)
		own.Figure(prefix+"foes.fled", foe.Value.Fled)
	}
	for _, s := range f.Outline {
		own := l.Under("", prose.Itoa(s.Line), render.Cell(s.Label))
		for i, figure := range []*estimate.Figure{&s.Played, s.Won, s.Rounds, s.Reached, s.Ended, s.WinRate, s.Length} {
			if figure != nil {
				own.Figure(prefix+[]string{"played", "won", "rounds", "reached", "ended", "win_rate", "length"}[i],
					*figure)
			}
		}
		own.Named(prefix+"how_it_ended", s.HowItEnded)
	}
}

// StatsLedger begins the records of an adventure, with some more keys.
func StatsLedger(emit func(...string), s experiment.Sampling, more ...string) tidy.Ledger {
	return tidy.NewLedger(emit, s, ConditionSettings,
		slices.Concat(ConditionKeys, more, []string{"character", "line", "label"})...)
}

// RecordHeadlines emits them, if there are any.
func RecordHeadlines(l tidy.Ledger, prefix string, h *experiment.Headlines) {
	for i := 0; h != nil && i < len(experiment.HeadlineMetrics); i++ {
		l.Figure(prefix+experiment.HeadlineMetrics[i].String(), *h.Of(experiment.HeadlineMetrics[i]))
	}
}

// RecordGain emits what Fate adds.
func RecordGain(l tidy.Ledger, g *experiment.Gain) {
	RecordHeadlines(l, "gain.", g.Headlines)
	l.Figure("gain.lives_saved", g.LivesSaved)
}
