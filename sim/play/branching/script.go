package branching

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// An adventureScript is an adventure compiled to one program for the party.
// Each step has a guard: a register that is 1 in the trials that take it.
type adventureScript struct {
	*adventure.Adventure
	program lanes.Program
	// traced adds the probes that a replay reads.
	traced bool

	// tiring and harming are the steps that can. Fatigue is counted in the unit that divides all of it.
	tiring, harming []*adventure.Step
	fatigueUnit     int

	// live is 1 in the lanes that hold trials, and ongoing while their game session has not ended.
	live, ongoing, shared lanes.Register
	// succeeded is 1 if this game session reached the goal, and ailing where some days are to be played.
	succeeded, ailing lanes.Register
	members           []member
	marks             []mark
	spare             []lanes.Register

	// cacheKeys has, by step, the fights that a neighbouring arm has too.
	cacheKeys map[int]cacheKey

	counters Counters
	specs    []counterSpec

	playSession            action
	findAiling, findDeaths *lanes.Routine
	// closing ends a trial. The closed counters are set, and not added to.
	closing []*lanes.Routine
	closed  []Counter

	building context.Context
}

// An action plays something in a block, with the dice of a key.
type action func(r *adventureRun, key dice.Key)

// A member is the registers of one of the party.
type member struct {
	laneops.Holder
	fatigue lanes.Register
	// These follow their health, and are kept only if anyone can be injured. hurt is 1 unless they are whole.
	inPlay, injured, hurt, cause lanes.Register
	hindrances                   []hindrance
	ends                         map[*harn.Action]action
}

// A mark's register holds its value less the lowest that it can be.
type mark struct {
	register        lanes.Register
	lowest, highest int
}

func (m mark) read(b *lanes.Builder) lanes.Var[int] {
	return lanes.ReadFrom(b, m.register, m.lowest, m.highest)
}

func newAdventureScript(ctx context.Context, a *adventure.Adventure, traced bool) *adventureScript {
	s := &adventureScript{Adventure: a, traced: traced, building: ctx}
	for _, r := range []*lanes.Register{&s.live, &s.ongoing, &s.shared, &s.succeeded, &s.ailing} {
		*r = s.program.NewRegister()
	}
	s.findBurdens()
	s.addMarks()
	s.addCounters()
	for seat := range a.Party {
		s.addMember(seat)
	}
	s.playSession = s.compileSession()
	s.compileClosing()
	return s
}

func (s *adventureScript) addMarks() {
	for _, m := range s.Marks {
		highest := map[adventure.Keeper]int{
			// One past the limit tells the 99th game session from those after it.
			adventure.KeptBySession: min(s.Sessions, adventure.MaxMark+1), adventure.KeptByCriticals: len(s.Party),
			adventure.KeptByBlunders: len(s.Party),
		}[m.Keeper]
		if m.IsFights() {
			highest = combat.MaxFoes
		}
		s.marks = append(s.marks, mark{register: s.program.NewRegister(), highest: highest})
	}
	for _, step := range s.All {
		if step.Kind == harn.KindMark {
			m := &s.marks[step.Mark]
			change := step.By * step.MostPlays()
			m.lowest = adventure.AddToMark(m.lowest, min(0, change))
			m.highest = adventure.AddToMark(m.highest, max(0, change))
		}
	}
}

// most bounds what a character can hold. Listing the steps twice allows for any order within a loop.
func (s *adventureScript) most(seat int) harn.Holding {
	who := s.Party[seat]
	c := harn.Campaign{Start: who.Start, Sessions: s.Sessions, Ends: who.Ends}
	for _, step := range slices.Concat(s.All, s.All) {
		if action := step.Gift; slices.Contains(step.Seats, seat) && (action != nil || step.Kind == harn.KindTest) {
			if action == nil {
				action = &step.Takers[seat].Action
			}
			c.Steps = append(c.Steps, harn.Step{Times: step.MostPlays(), Action: action})
		}
	}
	space := c.Space()
	return harn.Holding{
		Points: space.MaxPoints, Pools: who.Start.Pools, Shared: s.Shared, Bonus: slices.Max(space.Bonuses),
	}
}

func (s *adventureScript) addMember(seat int) {
	m := member{
		Holder: laneops.Holder{Holdings: laneops.NewHoldings(&s.program, s.shared), Most: s.most(seat)},
		ends:   map[*harn.Action]action{},
	}
	for _, r := range []*lanes.Register{&m.fatigue, &m.inPlay, &m.injured, &m.hurt, &m.cause} {
		*r = s.program.NewRegister()
	}
	s.members = append(s.members, m)
	ends := s.Party[seat].Ends
	for _, end := range []*harn.Action{ends.Recovering, ends.Skipping}[:1+min(1, ends.Recovering.Recovery.Skipped)] {
		m.ends[end] = s.compileGift(seat, end, func(b *lanes.Builder) lanes.Var[bool] {
			return not(s.diedOf(b, seat, anyCause))
		})
	}
}

func anyCause(combat.Cause) bool { return true }

// diedOf says whether a character is dead, of one of some causes.
func (s *adventureScript) diedOf(b *lanes.Builder, seat int, counts func(combat.Cause) bool) lanes.Var[bool] {
	return lanes.Map(laneops.Read(b, s.members[seat].cause, combat.Causes*harn.OneIf(s.Wounds())), func(n int) bool {
		return n > 0 && counts(combat.Cause(n))
	})
}

func (s *adventureScript) anyoneDiedOf(b *lanes.Builder, counts func(combat.Cause) bool) lanes.Var[bool] {
	anyone := lanes.Constant(b, false)
	for seat := range s.members {
		anyone = either(anyone, s.diedOf(b, seat, counts))
	}
	return anyone
}

func (s *adventureScript) compileSession() action {
	all := guards{s.ongoing}
	steps := s.compileSteps(s.Steps, all, nil)
	finish := s.compileEnding(adventure.Finished, 0, all)
	wiped := s.program.NewRegister()
	defeat := s.compileEnding(adventure.Defeated, 0, all.within(wiped))
	muster := s.program.Build(func(b *lanes.Builder) { setFlag(wiped, both(flag(b, s.live), not(s.anyoneInPlay(b)))) })
	s.findAiling = s.compileAiling(s.live)
	return func(r *adventureRun, key dice.Key) {
		if s.Wounds() {
			r.Run(muster)
			defeat(r, key)
		}
		steps(r, key)
		finish(r, key)
	}
}

// compileClosing sets the counters that describe a whole trial.
func (s *adventureScript) compileClosing() {
	closing := func(describe func(*lanes.Builder)) { s.closing = append(s.closing, s.program.Build(describe)) }
	set := func(c Counter, v lanes.Var[bool]) { setFlag(s.register(c), v) }
	for seat, m := range s.members {
		c := &s.counters.Characters[seat]
		closing(func(b *lanes.Builder) { m.NoteDry(b, s.register(s.counters.Party[metric.AnyoneRanDry])) })
		closing(func(b *lanes.Builder) {
			set(c.Of[metric.RanDry], flag(b, m.Dipped))
			lanes.Store(s.register(c.Of[metric.PointsLeft]), m.ReadPoints(b), laneops.Identity)
			if !s.Wounds() {
				return
			}
			died := s.diedOf(b, seat, anyCause)
			down := flag(b, s.register(c.Of[metric.Down]))
			injured := flag(b, s.register(c.Of[metric.Injured]))
			set(c.Of[metric.Died], died)
			set(c.Unhurt, both(not(down), not(injured)))
			set(c.OnlyInjured, both(not(down), injured))
			set(c.OnlyDown, both(down, not(died)))
			for i, counter := range c.Deaths {
				died := s.diedOf(b, seat, func(cause combat.Cause) bool { return cause == combat.Cause(i+1) })
				set(counter, died)
				lanes.Add(s.register(s.counters.Deaths[i]), died, harn.OneIf)
			}
		})
	}
	if !s.Wounds() {
		return
	}
	closing(func(b *lanes.Builder) {
		anyone := s.anyoneDiedOf(b, anyCause)
		set(s.counters.Party[metric.AnyoneDied], anyone)
		set(s.counters.DiedOnlyLater,
			both(anyone, not(s.anyoneDiedOf(b, func(c combat.Cause) bool { return !c.IsLater() }))))
	})
	s.findDeaths = s.closing[len(s.closing)-1]
}
