package branching

import (
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A groupTest is a test step being compiled.
//
// If the takers' decisions cannot depend on one another, each rolls and decides
// in one routine. Otherwise the test is staged: all roll, try after try, and
// their situations wait in registers until they decide.
type groupTest struct {
	*scope
	step   *adventure.Step
	cast   cast
	staged bool
	// lacking is the winners still needed, plus the surplus so that it stays above 0.
	lacking lanes.Register
	// trying is 1 while the need is unmet, and opponent holds a die that faces everyone.
	trying, opponent lanes.Register
	// try counts the tries from 0.
	try      lanes.Register
	extremes map[int8]lanes.Register
	// lone says that the result is that of its only taker, so that no winners need be counted.
	lone bool
}

// surplus is the most winners there could be.
func (t *groupTest) surplus() int { return len(t.cast.seats) }

func (t *groupTest) met(b *lanes.Builder) lanes.Var[bool] {
	surplus := t.surplus()
	return lanes.Map(lanes.Read(b, t.lacking, 2*surplus+1), func(n int) bool { return n <= surplus })
}

// A testTaker is one character's part in a groupTest.
type testTaker struct {
	*adventure.Taker
	seat  int
	takes lanes.Register
	// fixedEML is 0 if it differs by trial or by try; eml then holds it.
	fixedEML int
	eml      lanes.Register
	// won and lost are the result. seen is the waiting situation, and fresh says that it is of the latest try.
	won, lost, seen, fresh lanes.Register

	aim, roll, decide *lanes.Routine
	paid              laneops.Receipt
	probes            testProbes
}

func (s *scope) compileTest(step *adventure.Step, c cast, g guards) action {
	t := &groupTest{
		s, step, c, step.Retries > 0 || step.Needs.HoldsBack(), s.borrow(), s.borrow(), s.borrow(), s.borrow(),
		s.extremeMarks(), false,
	}
	t.lone = !t.staged && c.fixed && len(c.seats) == 1 && step.Needs.Of(1) == 1
	var takers []*testTaker
	outcome := &results{map[int]lanes.Register{}, map[int]lanes.Register{}}
	for _, seat := range c.seats {
		taker := t.compileTaker(seat)
		takers = append(takers, taker)
		outcome.won[seat] = taker.won
		outcome.lost[seat] = taker.lost
	}
	surplus := t.surplus()
	need := func(takers int) int { return surplus + min(step.Needs.Of(takers), surplus+1) }
	won, lost := s.borrow(), s.borrow()
	if t.lone {
		won, lost = takers[0].won, takers[0].lost
	}
	begin := s.program.Build(func(b *lanes.Builder) { lanes.Store(t.lacking, lanes.Read(b, t.lacking, surplus), need) })
	retry := s.program.Build(func(b *lanes.Builder) { setFlag(t.trying, both(flag(b, g.own()), not(t.met(b)))) })
	oppose := s.program.Build(func(b *lanes.Builder) {
		lanes.Store(t.opponent, lanes.Roll(b, 0, harn.D100), laneops.Identity)
	})
	onWin := s.compileBranch(step.OnWin, g.within(won), outcome)
	onFail := s.compileBranch(step.OnFail, g.within(lost), outcome)
	judge := s.program.Build(func(b *lanes.Builder) {
		// met is read twice, since a lookup with one reader is folded into it.
		setFlag(won, both(flag(b, g.own()), t.met(b)))
		if step.OnFail != nil {
			setFlag(lost, both(flag(b, g.own()), not(t.met(b))))
		}
	})

	forget := s.program.Build(func(b *lanes.Builder) {
		for _, register := range t.extremes {
			lanes.Store(register, laneops.Guarded(not(flag(b, g.own())), lanes.Read(b, register, len(s.Party))),
				laneops.Identity)
		}
	})
	return func(r *adventureRun, key dice.Key) {
		r.Run(forget)
		switch {
		case t.lone:
		case c.fixed:
			r.Set(t.lacking, need(len(takers)))
		default:
			r.Set(t.lacking, 0)
			for _, taker := range takers {
				r.AddTo(t.lacking, taker.takes, 1)
			}
			r.Run(begin)
		}
		t.play(r, takers, retry, oppose, key)
		if !t.lone {
			r.Run(judge)
		}
		r.count(s.counters.Steps[step.ID].Won, won)
		if r.log != nil {
			r.within(func() { r.log.Verdict(step, r.Any(won)) })
		}
		onWin(r, key)
		onFail(r, key)
	}
}

func (t *groupTest) play(r *adventureRun, takers []*testTaker, retry, oppose *lanes.Routine, key dice.Key) {
	for i := 0; t.staged && i < len(takers); i++ {
		r.Set(takers[i].won, 0)
		r.Set(takers[i].seen, 0)
	}
	rolls := key.With(rollKey)
	fates := key.With(fateKey)
	for try := range t.step.Retries + 1 {
		if t.staged {
			r.Run(retry)
		}
		if t.staged && !r.Any(t.trying) {
			for _, taker := range takers {
				r.Set(taker.fresh, 0)
				r.Set(taker.eml, 0)
			}
			break
		}
		if t.step.RetryModifier != 0 {
			r.Set(t.try, try)
		}
		if t.step.OneOpponent {
			r.roll(oppose, rolls.With(try).With(opponentKey))
		}
		for _, taker := range takers {
			if taker.fixedEML == 0 {
				r.Run(taker.aim)
			}
			if t.staged {
				r.roll(taker.roll, rolls.With(try).With(taker.seat))
				if r.log != nil {
					r.tellRoll(taker, try)
				}
			}
		}
	}
	for _, taker := range takers {
		counters := &r.counters.Characters[taker.seat]
		r.reserve(counters.Of[metric.Wins], 1)
		r.reserve(counters.Of[metric.PointsSpent], taker.paid.MostIncome)
		before := r.holding(taker.seat)
		r.roll(taker.decide, fates.With(taker.seat))
		if r.log != nil {
			r.tellDecision(taker, !t.staged, before)
		}
	}
}

func (t *groupTest) compileTaker(seat int) *testTaker {
	taker := &testTaker{
		Taker: &t.step.Takers[seat], seat: seat, takes: t.cast.takes[seat],
		eml: t.borrow(), won: t.borrow(), lost: t.borrow(), seen: t.borrow(), fresh: t.borrow(),
		paid: laneops.Receipt{Income: t.register(t.counters.Characters[seat].Of[metric.PointsSpent])},
	}
	taker.aim = t.program.Build(func(b *lanes.Builder) {
		retry := lanes.Map(laneops.Read(b, t.try, t.step.Retries*harn.OneIf(t.step.RetryModifier != 0)),
			func(try int) int { return try * t.step.RetryModifier })
		eml := lanes.Map3(t.help(b, t.step, t.cast, seat), t.penalty(b, t.step, seat), retry, taker.EML)
		lanes.Store(taker.eml, eml, func(eml int) int { return eml - 1 })
		if len(eml.Values()) == 1 {
			taker.fixedEML = eml.Values()[0]
		}
	})
	if !t.staged {
		taker.decide = t.program.Build(func(b *lanes.Builder) {
			takes := flag(b, taker.takes)
			t.decide(b, taker, t.rollSituation(b, taker, takes), takes)
		})
		return taker
	}
	highest := harn.Situations - 1
	if !taker.Test.Opposed {
		highest = harn.RolledLevels - 1
	}
	taker.roll = t.program.Build(func(b *lanes.Builder) {
		rolls := both(both(flag(b, taker.takes), flag(b, t.trying)), not(flag(b, taker.won)))
		seen := t.rollSituation(b, taker, rolls)
		wins := both(rolls, lanes.Map(seen, func(s harn.Situation) bool { return taker.Test.Resolve(s, 0).Won }))
		setFlag(taker.fresh, rolls)
		lanes.Store(taker.seen, laneops.Guarded(not(rolls), lanes.Read(b, taker.seen, highest)), laneops.Identity)
		lanes.Add(taker.seen, laneops.Guarded(rolls, seen), harn.Situation.Index)
		lanes.Add(taker.won, wins, harn.OneIf)
		lanes.Add(t.lacking, wins, func(wins bool) int { return -harn.OneIf(wins) })
	})
	taker.decide = t.program.Build(func(b *lanes.Builder) {
		may := flag(b, taker.fresh)
		if t.step.Needs.HoldsBack() {
			may = both(may, not(t.met(b)))
		}
		t.decide(b, taker, lanes.Map(lanes.Read(b, taker.seen, highest), func(index int) harn.Situation {
			s := harn.SituationAt(index)
			return taker.Test.Situation(s.Own, s.Opponent, s.Ahead)
		}), may)
	})
	return taker
}

func (t *testTaker) readEML(b *lanes.Builder) lanes.Var[int] {
	if t.fixedEML != 0 {
		return lanes.Constant(b, t.fixedEML)
	}
	return readDie(b, t.eml)
}

// readDie reads a register as the faces of a d100.
func readDie(b *lanes.Builder, r lanes.Register) lanes.Var[int] {
	return lanes.ReadFrom(b, r, 1, harn.D100)
}

// grade reads a d100, whose faces must be in order unless the EML is fixed.
func (t *testTaker) grade(b *lanes.Builder, die lanes.Var[int]) lanes.Var[harn.Level] {
	if t.fixedEML != 0 {
		return laneops.Grade(die, t.fixedEML)
	}
	return lanes.Map2(lanes.Compare(die, t.readEML(b)), lanes.Map(die, harn.IsCritical),
		func(order int, critical bool) harn.Level {
			return harn.LevelOf(order <= 0, critical)
		})
}

func (t *groupTest) rollSituation(b *lanes.Builder, taker *testTaker, rolls lanes.Var[bool]) lanes.Var[harn.Situation] {
	var theirs *lanes.Var[int]
	if t.step.OneOpponent {
		theirs = new(readDie(b, t.opponent))
	}
	d := laneops.RollTest(b, taker.Test, taker.fixedEML == 0, theirs)
	seen := d.Situation(b, taker.Test, taker.grade(b, d.Ours))
	p, s := &taker.probes, t.adventureScript
	p.rolls = watch(s, rolls)
	p.ours = watch(s, d.Ours)
	p.theirs = watch(s, d.Theirs)
	p.eml = watch(s, taker.readEML(b))
	p.seen = watch(s, seen)
	return seen
}
