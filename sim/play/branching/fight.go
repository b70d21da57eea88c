package branching

import (
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/harn/healing"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A fightScript is a fight or a hurt. Each trial is played in the ward, and leaves a byte that routines then count.
type fightScript struct {
	step *adventure.Step
	cast cast
	// plays is the guard of the trials that play it, and ended holds a fight's ending plus 1.
	plays, ended lanes.Register
	// The guards of the trials that go on to each branch, and of those that end as defeated.
	won, lost, doomed lanes.Register
	// marks are those of the fight's that some condition reads.
	marks        []fallenMark
	keepsRecords bool
}

type fallenMark struct {
	count    int
	register lanes.Register
}

func (s *scope) compileFight(step *adventure.Step, c cast, g guards, last *results) action {
	f := &fightScript{step: step, cast: c, plays: s.borrow(), ended: s.borrow(), won: s.borrow(), lost: s.borrow(), doomed: s.borrow(), keepsRecords: s.readsHealthAfter(step)}
	for count := range combat.FallenNames {
		if mark, read := s.MarkKeptBy(adventure.KeptByFight + adventure.Keeper(count)); read {
			f.marks = append(f.marks, fallenMark{count, s.marks[mark].register})
		}
	}
	begin := s.program.Build(func(b *lanes.Builder) {
		plays := lanes.Constant(b, step.Kind == harn.KindFight) // With no takers, a hurt does nothing at all.
		for _, seat := range c.seats {
			plays = either(plays, flag(b, c.takes[seat]))
		}
		setFlag(f.plays, both(flag(b, g.own()), plays))
	})
	judge := s.program.Build(func(b *lanes.Builder) { s.judgeFight(b, f) })
	onWin, onFail := s.compileBranch(step.OnWin, g.within(f.won), last), s.compileBranch(step.OnFail, g.within(f.lost), last)
	// A branch may rest the party, so who is in play is asked again after it.
	stillDoomed := s.program.Build(func(b *lanes.Builder) {
		setFlag(f.doomed, both(flag(b, g.own()), either(flag(b, f.doomed), both(flag(b, f.plays), not(s.anyoneInPlay(b))))))
	})
	counters := &s.counters.Steps[step.ID]
	defeat := s.compileEnding(adventure.Defeated, counters.Ended, g.within(f.doomed))
	return func(r *adventureRun, key dice.Key) {
		r.Run(begin)
		r.within(func() { r.fight(f, key) })
		for i := 0; step.Kind == harn.KindFight && i < len(counters.Endings); i++ {
			r.reserve(counters.Endings[i], 1)
		}
		r.reserve(counters.Won, 1)
		r.Run(judge)
		onWin(r, key)
		onFail(r, key)
		r.Run(stillDoomed)
		defeat(r, key)
	}
}

func (r *adventureRun) fight(f *fightScript, key dice.Key) {
	w, id := r.ward, f.step.ID
	r.ready(f.step, f.cast.takes)
	r.Set(f.ended, 0)
	if f.step.Kind == harn.KindHurt {
		r.eachTrial(f.plays, key, f.keepsRecords, func(uint) {
			w.Hurt(f.step.Hurt)
			r.afterwards(w.physicians[id])
		})
		return
	}
	fight, ended, lengths := w.fights[id], r.row(f.ended), r.tally.Lengths[id]
	rounds, precedents := r.states[r.counters.Steps[id].Rounds].total.Direct(), w.memories[id].of(key)
	r.eachTrial(f.plays, key, f.keepsRecords, func(lane uint) {
		var o combat.Outcome
		var fallen *combat.Fallen
		if precedents != nil {
			o, fallen = precedents.Play(fight, int(lane))
		} else if o = fight.Play(); f.marks != nil {
			fallen = new(fight.Fallen())
		}
		ended[lane] = byte(o.Ending + 1)
		rounds[lane] += float64(o.Rounds)
		lengths[o.Rounds]++
		for _, m := range f.marks {
			r.Row(m.register)[lane] = byte(fallen[m.count])
		}
		r.afterwards(w.physicians[id])
	})
}

// afterwards is all that follows a fight or a hurt at once. physician is the step's, or nil.
func (r *adventureRun) afterwards(physician *combat.Unit) {
	w := r.ward
	if w.Afterwards(physician); !r.Care.Instant {
		healing.Tend(&w.Trial, healing.Better(physician, w.resident))
	}
}

func (s *adventureScript) anyoneInPlay(b *lanes.Builder) lanes.Var[bool] {
	anyone := lanes.Constant(b, !s.Wounds())
	for _, m := range s.members {
		anyone = either(anyone, flag(b, m.inPlay))
	}
	return anyone
}

func (s *adventureScript) judgeFight(b *lanes.Builder, f *fightScript) {
	ended := func(holds func(combat.Ending) bool) lanes.Var[bool] {
		return lanes.Map(lanes.Read(b, f.ended, int(combat.Endings)), func(n int) bool { return n > 0 && holds(combat.Ending(n-1)) })
	}
	counters, won, lost := &s.counters.Steps[f.step.ID], ended(combat.Ending.Won), ended(func(e combat.Ending) bool { return !e.Won() })
	setFlag(f.won, both(won, s.anyoneInPlay(b)))
	setFlag(f.lost, lost)
	if setFlag(f.doomed, both(lost, lanes.Constant(b, !f.step.HasOnFail))); f.step.Kind == harn.KindHurt {
		return
	}
	lanes.Add(s.register(counters.Won), won, harn.OneIf)
	for i, counter := range counters.Endings {
		lanes.Add(s.register(counter), ended(func(e combat.Ending) bool { return e == combat.Ending(i) }), harn.OneIf)
	}
}
