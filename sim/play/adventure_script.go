package play

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// An adventureScript is an adventure compiled to one program for the party.
// Each step has a guard: a register that is 1 in the trials that take it.
type adventureScript struct {
	*adventure.Adventure
	program lanes.Program
	// traced adds the probes that a replay reads.
	traced bool
	wounds bool
	// firstBurden is the ID of the first top-level step in which anyone can be tired or wounded.
	firstBurden int

	// live is 1 in the lanes that hold trials, and ongoing while their game session has not ended.
	live, ongoing, shared lanes.Register
	members               []member
	marks                 []mark
	spare                 []lanes.Register

	counters Counters
	specs    []counterSpec
	// plans is by step.
	plans       []*melee.Plan
	planner     *melee.Planner
	playSession action
	// closing ends a trial, and sets the closed counters.
	closing []*lanes.Routine
	closed  []Counter

	building context.Context
}

// An action plays something in a block, with the dice of a key.
type action func(r *adventureRun, key dice.Key)

// A member is the registers of one of the party.
type member struct {
	holder
	// inPlay and injured are kept only if anyone can be wounded.
	inPlay, injured lanes.Register
	ends            map[*harn.Action]action
}

// A mark's register holds its value less the lowest that it can be.
type mark struct {
	register        lanes.Register
	lowest, highest int
}

func (m mark) read(b *lanes.Builder) lanes.Var[int] {
	return lanes.Map(lanes.Read(b, m.register, m.highest-m.lowest), func(n int) int { return n + m.lowest })
}

// guards are those of a step and of all that it stands in, its own last.
type guards []lanes.Register

func (g guards) own() lanes.Register            { return g[len(g)-1] }
func (g guards) within(r lanes.Register) guards { return append(slices.Clip(g), r) }
func flag(b *lanes.Builder, r lanes.Register) lanes.Var[bool] {
	return lanes.Map(lanes.Read(b, r, 1), func(n int) bool { return n == 1 })
}

func both(a, b lanes.Var[bool]) lanes.Var[bool] {
	return lanes.Map2(a, b, func(a, b bool) bool { return a && b })
}

func not(v lanes.Var[bool]) lanes.Var[bool] { return lanes.Map(v, func(is bool) bool { return !is }) }

func setFlag(r lanes.Register, v lanes.Var[bool]) { lanes.Store(r, v, harn.OneIf) }

// A scope lends registers, which later steps reuse once it is closed.
type scope struct {
	*adventureScript
	lent []lanes.Register
}

func (s *scope) borrow() lanes.Register {
	if len(s.spare) == 0 {
		s.spare = append(s.spare, s.program.NewRegister())
	}
	last := len(s.spare) - 1
	s.lent, s.spare = append(s.lent, s.spare[last]), s.spare[:last]
	return s.lent[len(s.lent)-1]
}

func (s *scope) close() { s.spare = append(s.spare, s.lent...) }

func newAdventureScript(ctx context.Context, a *adventure.Adventure, traced bool) *adventureScript {
	s := &adventureScript{Adventure: a, traced: traced, wounds: a.Wounds(), firstBurden: len(a.All), plans: make([]*melee.Plan, len(a.All)), planner: melee.NewPlanner(), building: ctx}
	s.live, s.ongoing, s.shared = s.program.NewRegister(), s.program.NewRegister(), s.program.NewRegister()
	s.marks = make([]mark, len(a.Marks))
	for _, step := range slices.Backward(a.All) {
		switch step.Kind {
		case harn.KindMark:
			m, change := &s.marks[step.Mark], step.By*step.MostPlays()
			m.lowest, m.highest = adventure.AddToMark(m.lowest, min(0, change)), adventure.AddToMark(m.highest, max(0, change))
		case harn.KindFatigue, harn.KindHurt, harn.KindFight:
			for step.Parent != nil {
				step = step.Parent
			}
			s.firstBurden = step.ID
		}
	}
	for i := range s.marks {
		s.marks[i].register = s.program.NewRegister()
	}
	s.addCounters()
	for seat := range a.Party {
		s.addMember(seat)
	}
	s.playSession = s.compileSession()
	return s
}

func (s *adventureScript) addCounters() {
	s.newCounter(0)
	c, tests := &s.counters, 0
	c.Party[metric.Goal], c.Party[metric.AnyoneRanDry], c.Party[metric.AnyoneDied] = s.newCounter(s.Sessions), s.newCounter(1), s.newCounter(1)
	s.closed = append(s.closed, c.Party[metric.AnyoneRanDry], c.Party[metric.AnyoneDied])
	for range s.Endings {
		c.Endings = append(c.Endings, s.newCounter(s.Sessions))
	}
	for i := 0; s.wounds && i < len(c.Deaths); i++ {
		c.Deaths[i] = s.newCounter(len(s.Party))
	}
	c.Steps = make([]StepCounters, len(s.All))
	for _, step := range s.All {
		own, plays := &c.Steps[step.ID], step.MostPlays()*s.Sessions
		own.Played = s.newCounter(plays)
		if step.Parent == nil {
			own.Reached = s.newCounter(s.Sessions)
		}
		switch step.Kind {
		case harn.KindTest:
			own.Won, tests = s.newCounter(plays), tests+plays
		case harn.KindFight:
			own.Won, own.Rounds, own.Ended = s.newCounter(plays), s.newCounter(unbounded), s.newCounter(s.Sessions)
			for i := range own.Endings {
				own.Endings[i] = s.newCounter(plays)
			}
		case harn.KindHurt, harn.KindEnd:
			own.Ended = s.newCounter(s.Sessions)
		}
	}
	for range s.Party {
		var own CharacterCounters
		own.Of[metric.Wins], own.Of[metric.PointsSpent] = s.newCounter(tests), s.newCounter(unbounded)
		own.Of[metric.PointsLeft], own.Of[metric.RanDry], own.Unhurt = s.newCounter(harn.MaxPoints), s.newCounter(1), s.newCounter(1)
		own.SpentOnTests, s.closed = own.Of[metric.PointsSpent], append(s.closed, own.Of[metric.PointsLeft], own.Of[metric.RanDry], own.Unhurt)
		if s.wounds {
			for _, flag := range []*Counter{&own.Of[metric.Died], &own.Of[metric.Down], &own.Of[metric.Injured], &own.OnlyInjured, &own.OnlyDown, &own.Deaths[0], &own.Deaths[1], &own.Deaths[2]} {
				*flag = s.newCounter(1)
				s.closed = append(s.closed, *flag)
			}
			for use := range own.SpentOn {
				own.SpentOn[use] = s.newCounter(unbounded)
			}
			own.SpentOnTests = s.newCounter(unbounded)
		}
		c.Characters = append(c.Characters, own)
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
	return harn.Holding{Points: space.MaxPoints, Pools: who.Start.Pools, Shared: s.Shared, Bonus: slices.Max(space.Bonuses)}
}

func (s *adventureScript) addMember(seat int) {
	m := member{holder{newHoldings(&s.program, s.shared), s.most(seat)}, s.program.NewRegister(), s.program.NewRegister(), map[*harn.Action]action{}}
	s.members = append(s.members, m)
	c, ends := &s.counters.Characters[seat], s.Party[seat].Ends
	ever := func(b *lanes.Builder, which metric.Metric) lanes.Var[bool] {
		return lanes.Map(read(b, s.register(c.Of[which]), harn.OneIf(s.wounds)), func(n int) bool { return n == 1 })
	}
	for _, end := range []*harn.Action{ends.Recovering, ends.Skipping}[:1+min(1, ends.Recovering.Recovery.Skipped)] {
		m.ends[end] = s.compileGift(seat, end, func(b *lanes.Builder) lanes.Var[bool] { return not(ever(b, metric.Died)) })
	}
	s.closing = append(s.closing,
		s.program.Build(func(b *lanes.Builder) { m.noteDry(b, s.register(s.counters.Party[metric.AnyoneRanDry])) }),
		s.program.Build(func(b *lanes.Builder) {
			setFlag(s.register(c.Of[metric.RanDry]), flag(b, m.dipped))
			lanes.Store(s.register(c.Of[metric.PointsLeft]), m.readPoints(b), identity)
			died, down, injured := ever(b, metric.Died), ever(b, metric.Down), ever(b, metric.Injured)
			setFlag(s.register(c.Unhurt), both(not(down), not(injured)))
			if s.wounds {
				setFlag(s.register(c.OnlyInjured), both(not(down), injured))
				setFlag(s.register(c.OnlyDown), both(down, not(died)))
				raiseFlag(b, s.register(s.counters.Party[metric.AnyoneDied]), died)
			}
		}))
}

func (s *adventureScript) compileSession() action {
	all := guards{s.ongoing}
	steps, finish := s.compileSteps(s.Steps, all, nil), s.compileEnding(adventure.Finished, 0, all)
	if !s.wounds {
		return func(r *adventureRun, key dice.Key) {
			steps(r, key)
			finish(r, key)
		}
	}
	wiped := s.program.NewRegister()
	defeat, rise := s.compileEnding(adventure.Defeated, 0, all.within(wiped)), s.program.Build(func(b *lanes.Builder) {
		nobody := flag(b, s.live)
		for seat, m := range s.members {
			dead := flag(b, s.register(s.counters.Characters[seat].Of[metric.Died]))
			nobody = both(nobody, dead)
			setFlag(m.inPlay, not(dead))
			setFlag(m.injured, lanes.Constant(b, false))
		}
		setFlag(wiped, nobody)
	})
	return func(r *adventureRun, key dice.Key) {
		r.Run(rise)
		defeat(r, key)
		steps(r, key)
		finish(r, key)
	}
}
