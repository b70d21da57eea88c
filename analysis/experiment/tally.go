package experiment

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/branching"
)

// A tallyReader makes figures of an adventure's counters.
type tallyReader struct {
	*branching.AdventureTally
	trials   float64
	sessions int
}

func meanOfCounter(total sim.Moments, most int, trials float64) *estimate.Simulated {
	sum, squares := total.Sums()
	if most == 1 {
		return estimate.Wilson(sum, trials)
	}
	// A rare event, such as a death, can take away all of a trial's count.
	return estimate.Mean(sum, squares, trials, estimate.Span{Highest: float64(most), Step: max(1, squares/max(1, sum))})
}

func (t tallyReader) figure(c branching.Counter) estimate.Figure {
	return estimate.Inexact(meanOfCounter(t.Totals[c], t.Most[c], t.trials))
}

func (t tallyReader) figures(
	names []string, counters []branching.Counter, of func(branching.Counter) estimate.Figure,
) (list estimate.Named[estimate.Figure]) {
	for i, c := range counters {
		list = append(list, estimate.Entry[estimate.Figure]{Name: names[i], Value: of(c)})
	}
	return list
}

func (t tallyReader) perSession(c branching.Counter) estimate.Figure {
	return estimate.Inexact(t.figure(c).Per(t.sessions))
}

func (t tallyReader) optional(c branching.Counter) *estimate.Figure {
	if c == 0 {
		return nil
	}
	return new(t.perSession(c))
}

func (f *PartyStats) read(t tallyReader) {
	s := f.scenario
	a := compile.Adventure(s)
	*f = PartyStats{
		Goal: t.perSession(t.Party[metric.Goal]), GoalAlive: t.perSession(t.Party[metric.GoalAlive]),
		Deaths:     t.figures(combat.CauseNames, t.Deaths[:], t.figure),
		Endings:    t.figures(a.Endings, t.Endings, t.perSession),
		AnyoneDied: t.figure(t.Party[metric.AnyoneDied]), AnyoneRanDry: t.figure(t.Party[metric.AnyoneRanDry]),
		Steps: []*StepStats{}, Others: []*StepStats{},
	}
	wounds := a.Wounds()
	if wounds && !a.Care.Instant {
		f.DiedOnlyLater = new(t.figure(t.DiedOnlyLater))
	}
	for _, session := range t.Sessions {
		f.BySession = append(f.BySession, t.session(s, session, wounds))
	}
	for seat, counters := range t.Characters {
		c := CharacterStats{Name: a.Party[seat].Name}
		for _, which := range CharacterMetrics {
			*c.Of(which) = t.figure(counters.Of[which])
		}
		if wounds {
			c.Worst = t.figures(WorstNames, []branching.Counter{
				counters.Unhurt, counters.OnlyInjured, counters.OnlyDown, counters.Of[metric.Died],
			}, t.figure)
			c.DiedOf = t.figures(combat.CauseNames, counters.Deaths[:], t.figure)
			c.SpentOn = t.figures(slices.Concat([]string{"tests"}, combat.UseNames, []string{"cheating_death"}),
				append([]branching.Counter{counters.SpentOnTests}, counters.SpentOn[:]...), t.figure)
		}
		f.everyone = append(f.everyone, c)
		if s.Shown.Includes(s.Characters[seat]) {
			f.Characters = append(f.Characters, c)
		}
	}
	for _, step := range a.All {
		own := t.step(step)
		f.Outline = append(f.Outline, own)
		if own.Won != nil {
			f.Steps = append(f.Steps, own)
		} else {
			f.Others = append(f.Others, own)
		}
	}
	for kind, foe := range a.Foes {
		if c := t.Foes[kind]; s.IsEnemy(foe.Name) {
			stats := FoeStats{
				foe.Unique, t.perSession(c[combat.Dead]), t.perSession(c[combat.Taken]), t.perSession(c[combat.Fled]),
			}
			f.Foes = append(f.Foes, estimate.Entry[FoeStats]{Name: foe.Name, Value: stats})
		}
	}
}

func (t tallyReader) step(step *adventure.Step) *StepStats {
	c := t.Steps[step.ID]
	f := &StepStats{
		Label: step.Label, Line: step.Line, Step: step, Lengths: t.Lengths[step.ID],
		Played: t.perSession(c.Played), Won: t.optional(c.Won), Rounds: t.optional(c.Rounds),
		Reached: t.optional(c.Reached), Ended: t.optional(c.Ended),
	}
	plays, _, _ := t.Sums(c.Played)
	perPlay := func(c branching.Counter) estimate.Figure { return estimate.Inexact(t.ratio(c, step).Share()) }
	if plays > 0 && f.Won != nil {
		f.WinRate = new(perPlay(c.Won))
	}
	if plays > 0 && f.Rounds != nil {
		f.Length = new(estimate.Inexact(t.ratio(c.Rounds, step).Mean()))
		f.HowItEnded = t.figures(combat.EndingNames, c.Endings[:], perPlay)
	}
	return f
}

func (t tallyReader) ratio(c branching.Counter, step *adventure.Step) (r estimate.Ratio) {
	r.Parts, r.PartsSquared, _ = t.Sums(c)
	r.Wholes, r.WholesSquared, _ = t.Sums(t.Steps[step.ID].Played)
	r.Products = t.Products(c)
	return r
}

func (t tallyReader) session(s *model.Scenario, tally branching.SessionTally, wounds bool) SessionStats {
	chance := func(h sim.Histogram) estimate.Figure {
		return estimate.Inexact(estimate.Wilson(float64(h[1]), t.trials))
	}
	f := SessionStats{Goal: chance(tally.Goal), AnyoneDied: chance(tally.AnyoneDied)}
	for _, c := range s.Cast() {
		if wounds {
			f.StartsHurt = append(f.StartsHurt, estimate.Entry[estimate.Figure]{
				Name: c.Name, Value: chance(tally.StartsHurt[c.Seat]),
			})
		}
	}
	return f
}
