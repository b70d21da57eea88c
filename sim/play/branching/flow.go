package branching

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// results are the registers of a test's winners and losers, by seat, for the steps in its branches.
type results struct{ won, lost map[int]lanes.Register }

func (s *adventureScript) compileSteps(steps []*adventure.Step, g guards, last *results) action {
	var actions []action
	for i := 0; i < len(steps) && s.building.Err() == nil; i++ {
		actions = append(actions, s.compileStep(steps[i], g, last))
	}
	return func(r *adventureRun, key dice.Key) {
		for i := 0; i < len(actions) && r.Any(g.own()); i++ {
			actions[i](r, key.With(i))
		}
	}
}

// compileBranch is compileSteps for steps that a log shows indented.
func (s *adventureScript) compileBranch(steps []*adventure.Step, g guards, last *results) action {
	play := s.compileSteps(steps, g, last)
	if !s.traced {
		return play
	}
	return func(r *adventureRun, key dice.Key) { r.within(func() { play(r, key) }) }
}

// The keys of a step's own dice are kept apart from those of its plays, which count from 0.
const (
	chanceKey = -2 - iota
	elseKey
	opponentKey
	rollKey
	fateKey
	castKey
	downtimeKey
)

// compileStep gives a step its conditions, its chance and its loop.
func (s *adventureScript) compileStep(step *adventure.Step, outer guards, last *results) action {
	local := scope{adventureScript: s}
	defer local.close()
	g, gated := outer, step.If != nil || step.Chance != nil
	if gated || step.Until != nil {
		g = outer.within(local.borrow())
	}
	var gate, until *lanes.Routine
	var chance lanes.Probe[bool]
	var otherwise action
	if gated {
		declined := local.borrow()
		gate = s.program.Build(func(b *lanes.Builder) {
			arrived := flag(b, outer.own())
			happens := rollChance(b, step.Chance)
			taken := both(both(arrived, s.allHold(b, step.If)), happens)
			setFlag(g.own(), taken)
			if step.Else != nil {
				setFlag(declined, both(arrived, not(taken)))
			}
			chance = watch(s, happens)
		})
		otherwise = s.compileBranch(step.Else, outer.within(declined), last)
	}
	if step.Until != nil {
		until = s.program.Build(func(b *lanes.Builder) {
			setFlag(g.own(), both(flag(b, g.own()), not(s.allHold(b, step.Until))))
		})
	}
	play := s.compilePlay(step, g, last)
	counters := s.counters.Steps[step.ID]

	return func(r *adventureRun, key dice.Key) {
		r.count(counters.Reached, outer.own())
		if gated {
			r.roll(gate, key.With(chanceKey))
			if r.log != nil {
				r.log.Gate(step, r.markValue, chance.In(r.Machine, r.lane))
			}
		} else if until != nil {
			r.Copy(g.own(), outer.own())
		}
		for nth := 0; nth < step.Times && r.Any(g.own()) && !r.stopped(); nth++ {
			r.count(counters.Played, g.own())
			if r.log != nil {
				r.log.Play(step, nth)
			}
			play(r, key.With(nth))
			if until != nil {
				playing := r.log != nil && r.Any(g.own())
				r.Run(until)
				if playing && !r.Any(g.own()) {
					r.log.Until(step, r.markValue)
				}
			}
		}
		if gated {
			otherwise(r, key.With(elseKey))
		}
	}
}

func (s *adventureScript) allHold(b *lanes.Builder, conditions []adventure.Condition) lanes.Var[bool] {
	all := lanes.Constant(b, true)
	for _, c := range conditions {
		all = both(all, lanes.Map(s.marks[c.Mark].read(b), c.Holds))
	}
	return all
}

// rollChance rolls a d100 for each two decimals of a chance. They are the digits of a number that must fall below it.
func rollChance(b *lanes.Builder, chance *float64) lanes.Var[bool] {
	if chance == nil || *chance == 0 || *chance == 1 {
		return lanes.Constant(b, chance == nil || *chance == 1)
	}
	const maxDecimals = 18
	decimals := strings.TrimPrefix(strconv.FormatFloat(*chance, 'f', -1, 64), "0.") + "0"
	order := lanes.Constant(b, 0)
	for at := 0; at < min(len(decimals)-1, maxDecimals); at += 2 {
		digit := int(decimals[at]-'0')*10 + int(decimals[at+1]-'0')
		next := lanes.Map(lanes.Roll(b, 0, harn.D100), func(die int) int { return cmp.Compare(die, digit) })
		order = lanes.Map2(order, next, func(order, next int) int { return cmp.Or(order, next) })
	}
	return lanes.Map(order, func(order int) bool { return order < 0 })
}

// compilePlay gives one play of a step.
func (s *adventureScript) compilePlay(step *adventure.Step, g guards, last *results) action {
	switch step.Kind {
	case harn.KindScene:
		return s.compileBranch(step.Body, g, last)
	case harn.KindOneOf:
		return s.compileOneOf(step, g, last)
	case harn.KindEnd:
		return s.compileEnding(step.Ending, s.counters.Steps[step.ID].Ended, g)
	case harn.KindMark:
		return s.compileMark(step, g)
	}
	local := scope{adventureScript: s}
	defer local.close()
	if step.Kind == harn.KindRest {
		return local.compileRest(step, g)
	}
	cast := local.compileCast(step, g, last)
	var play action
	switch step.Kind {
	case harn.KindTest:
		play = local.compileTest(step, cast, g)
	case harn.KindFight, harn.KindHurt:
		play = local.compileFight(step, cast, g, last)
	case harn.KindFatigue:
		play = s.compileTiring(step, cast)
	default:
		play = s.compileGifts(step, cast)
	}
	return func(r *adventureRun, key dice.Key) {
		cast.choose(r, key)
		play(r, key)
	}
}

// compileEnding ends the game session in the trials of the last guard.
func (s *adventureScript) compileEnding(ending int, here Counter, g guards) action {
	counters := []Counter{s.counters.Endings[ending], here}
	isGoal := slices.Contains(s.Goal, ending)
	if isGoal {
		counters = append(counters, s.counters.Party[metric.Goal])
	}
	return func(r *adventureRun, _ dice.Key) {
		if !r.Any(g.own()) {
			return
		}
		if r.log != nil {
			r.log.Ending(ending)
		}
		for _, c := range counters {
			r.count(c, g.own())
		}
		if isGoal && s.Sessions > 1 {
			r.AddTo(s.succeeded, g.own(), 1)
		}
		for _, guard := range g {
			r.AddTo(guard, g.own(), -1)
		}
	}
}

func (s *adventureScript) compileMark(step *adventure.Step, g guards) action {
	m := s.marks[step.Mark]
	routine := s.program.Build(func(b *lanes.Builder) {
		change := lanes.Map(m.read(b), func(value int) int { return adventure.AddToMark(value, step.By) - value })
		if steady := change.Values(); len(steady) == 1 { // It cannot reach the limit.
			lanes.Add(m.register, flag(b, g.own()), func(plays bool) int { return steady[0] * harn.OneIf(plays) })
		} else {
			lanes.Add(m.register, laneops.Guarded(flag(b, g.own()), change), laneops.Identity)
		}
	})
	return func(r *adventureRun, _ dice.Key) {
		r.Run(routine)
		if r.log != nil {
			r.log.Mark(step.Mark, r.markValue(step.Mark))
		}
	}
}

func (s *adventureScript) compileGifts(step *adventure.Step, c cast) action {
	var gifts []action
	for _, seat := range c.seats {
		gifts = append(gifts, s.compileGift(seat, step.Gift, func(b *lanes.Builder) lanes.Var[bool] {
			return flag(b, c.takes[seat])
		}))
	}
	return func(r *adventureRun, key dice.Key) {
		for i, give := range gifts {
			give(r, key.With(c.seats[i]))
		}
	}
}

func (s *adventureScript) compileGift(seat int, a *harn.Action, guard func(*lanes.Builder) lanes.Var[bool]) action {
	spent := s.counters.Characters[seat].Of[metric.PointsSpent]
	paid := laneops.Receipt{Income: s.register(spent)}
	var probes giftProbes
	routine := s.program.Build(func(b *lanes.Builder) {
		g := laneops.RollGift(b, a, guard(b))
		s.members[seat].Receive(b, g, &paid)
		probes = s.watchGift(g, guard(b))
	})
	return func(r *adventureRun, key dice.Key) {
		r.reserve(spent, paid.MostIncome)
		before := r.holding(seat)
		r.roll(routine, key)
		if r.log != nil {
			r.tellGift(seat, a, probes, before)
		}
	}
}
