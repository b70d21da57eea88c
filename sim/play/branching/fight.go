package branching

import (
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/harn/healing"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A fightScript is a fight or a hurt.
// Each trial is played by the scalarRunner, and leaves a byte that routines then count.
type fightScript struct {
	step *adventure.Step
	cast cast
	// plays is the guard of the trials that play it, and ended holds a fight's ending plus 1.
	plays, ended lanes.Register
	// The guards of the trials that go on to each branch, and of those that end as defeated.
	won, lost, doomed lanes.Register
	// marks are the positions of those that fights set, and kinds those of its foes.
	marks, kinds []int
	keepsRecords bool
}

func (s *scope) compileFight(step *adventure.Step, c cast, g guards, last *results) action {
	f := &fightScript{
		step: step, cast: c, plays: s.borrow(), ended: s.borrow(), won: s.borrow(), lost: s.borrow(),
		doomed: s.borrow(), keepsRecords: s.readsHealthAfter(step),
	}
	for i, m := range s.Marks {
		if m.IsFights() {
			f.marks = append(f.marks, i)
		}
	}
	if step.Kind == harn.KindFight {
		f.kinds = step.Encounter.FoeKinds()
	}
	begin := s.program.Build(func(b *lanes.Builder) {
		plays := lanes.Constant(b, step.Kind == harn.KindFight) // With no takers, a hurt does nothing at all.
		for _, seat := range c.seats {
			plays = either(plays, flag(b, c.takes[seat]))
		}
		setFlag(f.plays, both(flag(b, g.own()), plays))
	})
	judge := s.program.Build(func(b *lanes.Builder) { s.judgeFight(b, f) })
	onWin := s.compileBranch(step.OnWin, g.within(f.won), last)
	onFail := s.compileBranch(step.OnFail, g.within(f.lost), last)
	// A branch may rest the party, so who is in play is asked again after it.
	stillDoomed := s.program.Build(func(b *lanes.Builder) {
		setFlag(f.doomed,
			both(flag(b, g.own()), either(flag(b, f.doomed), both(flag(b, f.plays), not(s.anyoneInPlay(b))))))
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
	w, id := r.scalar, f.step.ID
	r.ready(f.step, f.cast.takes)
	r.Set(f.ended, 0)
	healer := healing.Better(w.physicians[id], w.resident)
	tend := func() {
		if !r.Care.Instant {
			healing.Tend(&w.Trial, healer)
		}
	}
	if f.step.Kind == harn.KindHurt {
		r.eachTrial(f.plays, key, f.keepsRecords, func(int) {
			w.Hurt(f.step.Hurt, w.physicians[id])
			tend()
		})
		return
	}
	fight := w.fights[id]
	cache := r.cacheFor(f.step, key)
	recorder := r.recorderOf(f)
	r.eachTrial(f.plays, key, f.keepsRecords, func(lane int) {
		if cache != nil {
			recorder.record(lane, cache.Play(fight, lane))
		} else {
			recorder.record(lane, fight.Play())
		}
		tend()
	})
}

// A recorder writes the outcomes of one fight to the registers.
type recorder struct {
	*adventureRun
	fight  *fightScript
	ended  *row
	rounds *[sim.BlockSize]float64
	// results is by kind of foe.
	results [][combat.Standing]*row
}

func (r *adventureRun) recorderOf(f *fightScript) recorder {
	results := r.scalar.resultRows[:0]
	for _, kind := range f.kinds {
		var rows [combat.Standing]*row
		for result, c := range r.counters.Foes[kind] {
			rows[result] = r.row(r.reserve(c, combat.MaxFoes))
		}
		results = append(results, rows)
	}
	return recorder{r, f, r.row(f.ended), r.states[r.counters.Steps[f.step.ID].Rounds].total.Direct(), results}
}

func (r *recorder) record(lane int, o *combat.Outcome) {
	r.ended[lane] = byte(o.Ending + 1)
	r.rounds[lane] += float64(o.Rounds)
	r.tally.Lengths[r.fight.step.ID][o.Rounds]++
	for i := range r.results {
		for result, counts := range &r.results[i] {
			counts[lane] += o.ByKind[i][result]
		}
	}
	for _, mark := range r.fight.marks {
		if value, sets := r.Marks[mark].After(o, r.fight.kinds); sets {
			r.Row(r.marks[mark].register)[lane] = value
		}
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
		return lanes.Map(lanes.Read(b, f.ended, int(combat.Endings)), func(n int) bool {
			return n > 0 && holds(combat.Ending(n-1))
		})
	}
	counters := &s.counters.Steps[f.step.ID]
	won := ended(combat.Ending.Won)
	lost := ended(func(e combat.Ending) bool { return !e.Won() })
	setFlag(f.won, both(won, s.anyoneInPlay(b)))
	setFlag(f.lost, lost)
	setFlag(f.doomed, both(lost, lanes.Constant(b, !f.step.HasOnFail)))
	if f.step.Kind == harn.KindHurt {
		return
	}
	lanes.Add(s.register(counters.Won), won, harn.OneIf)
	for i, counter := range counters.Endings {
		lanes.Add(s.register(counter), ended(func(e combat.Ending) bool { return e == combat.Ending(i) }), harn.OneIf)
	}
}
