package branching

import (
	"math"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn/healing"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// compileRest lets some days pass, which ends the game session if they leave nobody in play.
func (s *scope) compileRest(step *adventure.Step, g guards) action {
	everyone := make([]int, len(s.Party))
	for seat := range everyone {
		everyone[seat] = seat
	}
	refresh := s.compileFatigue(step, everyone, func(int) lanes.Register { return g.own() }, math.MinInt32)
	if !s.Wounds() {
		return func(r *adventureRun, _ dice.Key) { r.Run(refresh) }
	}
	find := s.compileAiling(g.own())
	doomed := s.borrow()
	judge := s.program.Build(func(b *lanes.Builder) { setFlag(doomed, both(flag(b, g.own()), not(s.anyoneInPlay(b)))) })
	defeat := s.compileEnding(adventure.Defeated, s.counters.Steps[step.ID].Ended, g.within(doomed))
	return func(r *adventureRun, key dice.Key) {
		r.Run(refresh)
		r.Run(find)
		r.within(func() { r.passDays(step.By, false, false, key) })
		r.Run(judge)
		defeat(r, key)
	}
}

// compileAiling finds those of a guard's trials in which anyone has something to recover from.
func (s *adventureScript) compileAiling(guard lanes.Register) *lanes.Routine {
	return s.program.Build(func(b *lanes.Builder) {
		anyone := lanes.Constant(b, false)
		for _, m := range s.members {
			anyone = either(anyone, flag(b, m.hurt))
		}
		setFlag(s.ailing, both(flag(b, guard), anyone))
	})
}

// downtime passes the days after a game session.
func (r *adventureRun) downtime(isLast bool, key dice.Key) {
	days := healing.UntilWhole
	if isLast && r.Care.Instant {
		return
	}
	if !isLast && r.Care.Downtime != nil {
		days = *r.Care.Downtime
	}
	r.Run(r.findAiling)
	if r.log != nil && r.Any(r.ailing) && !r.Care.Instant {
		r.log.Downtime()
	}
	r.within(func() { r.passDays(days, true, isLast, key) })
}

// passDays plays the ailing trials. At a game session's end, those who cheated death then return.
func (r *adventureRun) passDays(days int, endsSession, isLast bool, key dice.Key) {
	w := r.scalar
	r.ready(nil, nil)
	r.eachTrial(r.ailing, key, !isLast, func(lane int) {
		clear(w.daysHurt)
		if !r.Care.Instant {
			healing.PassDays(&w.Trial, days, w.resident, w.daysHurt)
		}
		for seat, u := range w.Party {
			if w.daysHurt[seat] > 0 {
				r.states[r.counters.Characters[seat].Of[metric.DaysHurt]].total.Direct()[lane] += float64(
					w.daysHurt[seat])
			}
			if returns := endsSession && u.Cheated; returns || r.Care.Instant {
				u.Mend()
				u.Cheated = u.Cheated && !returns
			}
		}
	})
}
