package play

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

func (s *adventureScript) planFight(step *adventure.Step) *melee.Plan {
	var party []*melee.Fighter
	var fates []*melee.Fate
	for seat, m := range s.Party {
		var fate *melee.Fate
		if m.Fate != nil && !s.NoFate {
			fate = new(*m.Fate)
			fate.On, fate.KeepBack = *cmp.Or(s.FightFateOn[step.ID], &s.FateOn[seat]), int(s.KeepBack[step.ID][seat])
		}
		party, fates = append(party, &m.Fighter), append(fates, fate)
	}
	return s.planner.Plan(step.Setting, party, fates)
}

// A fightScript is a fight or a hurt. Each trial is played by itself, and leaves a few bytes that routines then count.
type fightScript struct {
	step *adventure.Step
	cast cast
	// fared has a [fared] for each seat, and ended the fight's ending plus 1.
	fared []lanes.Register
	ended lanes.Register
	// The guards of the trials that go on to each branch, and of those that end as defeated.
	won, lost, doomed lanes.Register
	counting          []*lanes.Routine
}

func (s *scope) compileFight(step *adventure.Step, c cast, g guards, last *results) action {
	s.plans[step.ID] = s.planFight(step)
	f := &fightScript{step: step, cast: c, ended: s.borrow(), won: s.borrow(), lost: s.borrow(), doomed: s.borrow()}
	for seat := range s.members {
		f.fared = append(f.fared, s.borrow())
		f.counting = append(f.counting, s.program.Build(func(b *lanes.Builder) { s.countFared(b, seat, f.fared[seat]) }))
	}
	f.counting = append(f.counting, s.program.Build(func(b *lanes.Builder) { s.judgeFight(b, f) }))
	onWin, onFail := s.compileBranch(step.OnWin, g.within(f.won), last), s.compileBranch(step.OnFail, g.within(f.lost), last)
	stillOn := s.program.Build(func(b *lanes.Builder) { setFlag(f.doomed, both(flag(b, f.doomed), flag(b, g.own()))) })
	defeat := s.compileEnding(adventure.Defeated, s.counters.Steps[step.ID].Ended, g.within(f.doomed))
	return func(r *adventureRun, key dice.Key) {
		r.fight(f, g.own(), key)
		onWin(r, key)
		onFail(r, key)
		r.Run(stillOn)
		defeat(r, key)
	}
}

func either(a, b lanes.Var[bool]) lanes.Var[bool] {
	return lanes.Map2(a, b, func(a, b bool) bool { return a || b })
}

func (s *adventureScript) countFared(b *lanes.Builder, seat int, register lanes.Register) {
	m, own := &s.members[seat], &s.counters.Characters[seat]
	is := func(holds func(fared) bool) lanes.Var[bool] {
		return lanes.Map(lanes.Read(b, register, int(mostFared)), func(n int) bool { return holds(fared(n)) })
	}
	fell, injured := is(fared.fell), is(fared.injured)
	setFlag(m.inPlay, both(flag(b, m.inPlay), not(fell)))
	raiseFlag(b, m.injured, injured)
	raiseFlag(b, s.register(own.Of[metric.Injured]), injured)
	raiseFlag(b, s.register(own.Of[metric.Down]), fell)
	raiseFlag(b, s.register(own.Of[metric.Died]), is(func(f fared) bool { return f.cause() != melee.Alive }))
	for i, counter := range own.Deaths {
		died := is(func(f fared) bool { return f.cause() == melee.Cause(i+1) })
		lanes.Add(s.register(counter), died, harn.OneIf)
		lanes.Add(s.register(s.counters.Deaths[i]), died, harn.OneIf)
	}
}

func (s *adventureScript) judgeFight(b *lanes.Builder, f *fightScript) {
	ended := func(holds func(melee.Ending) bool) lanes.Var[bool] {
		return lanes.Map(lanes.Read(b, f.ended, int(melee.Endings)), func(n int) bool { return n > 0 && holds(melee.Ending(n-1)) })
	}
	standing, taken, played := lanes.Constant(b, false), lanes.Constant(b, false), ended(func(melee.Ending) bool { return true })
	for _, m := range s.members {
		standing = either(standing, flag(b, m.inPlay))
	}
	if f.step.Kind == harn.KindHurt {
		for _, seat := range f.cast.seats {
			taken = either(taken, flag(b, f.cast.takes[seat]))
		}
		setFlag(f.doomed, both(taken, not(standing)))
		return
	}
	counters, won := &s.counters.Steps[f.step.ID], ended(melee.Ending.Won)
	goesOn := both(standing, either(won, lanes.Constant(b, f.step.HasOnFail)))
	setFlag(f.won, both(won, standing))
	setFlag(f.lost, both(played, not(won)))
	setFlag(f.doomed, both(played, not(goesOn)))
	lanes.Add(s.register(counters.Won), won, harn.OneIf)
	for i, counter := range counters.Endings {
		lanes.Add(s.register(counter), ended(func(e melee.Ending) bool { return e == melee.Ending(i) }), harn.OneIf)
	}
}
