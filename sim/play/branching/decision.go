package branching

import (
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A takerResult is all that is kept of a taker's test. The zero takerResult is of one who did not take it.
type takerResult struct {
	wonPlain, won, lost bool
	// extreme is 1 for a CS or better and -1 for a CF, where a mark counts those.
	extreme int8
	charge  harn.Charge
}

// decide plays any Fate Roll, where the taker may make one, and counts their result.
func (t *groupTest) decide(b *lanes.Builder, taker *testTaker, seen lanes.Var[harn.Situation], may lanes.Var[bool]) {
	h, test := t.members[taker.seat].Holder, taker.Test
	held := h.ReadStock(b, &taker.Action)
	decision := lanes.Map(seen, func(s harn.Situation) laneops.Call { return laneops.Call{Situation: s} })
	fate := lanes.Constant(b, harn.FateDice{})
	die := lanes.Constant(b, 0)
	second := lanes.Constant(b, 0)
	if test.Bar == harn.NotBarred {
		// Only a long shot's EML bears on the choice.
		eml := lanes.Map(taker.readEML(b), func(eml int) int { return min(eml, harn.LowestEML+1) })
		intent := lanes.Map2(eml, seen, func(eml int, s harn.Situation) laneops.Call {
			return laneops.Call{Situation: s, Choice: taker.Choose(eml, s)}
		})
		decision = lanes.Map2(both(may, t.willing(b, taker, held)), intent,
			func(willing bool, c laneops.Call) laneops.Call {
				c.Choice *= harn.Choice(harn.OneIf(willing))
				return c
			})
		again := lanes.Constant(b, harn.CF)
		die = laneops.RollD100(b)
		if test.Table.Rerolls() {
			second = laneops.RollDie(b, harn.D100)
			again = taker.grade(b, second)
		}
		fate = laneops.ReadFate(test, h.ReadBonus(b), die, again)
	}
	played := laneops.Guarded(flag(b, taker.takes),
		lanes.Map2(decision, fate, func(c laneops.Call, fate harn.FateDice) takerResult {
			turn := test.Turn(c.Situation, c.Choice, fate)
			return takerResult{
				turn.Plain.Won && t.staged, turn.Final.Won, !turn.Final.Won, t.extremeOf(turn.Final.Level),
				taker.Charge(turn.Effect, turn.Final.Level),
			}
		}))
	lanes.Add(t.register(t.counters.Characters[taker.seat].Of[metric.Wins]), played,
		func(u takerResult) int { return harn.OneIf(u.won) })
	if !t.lone {
		lanes.Add(t.lacking, played, func(u takerResult) int { return harn.OneIf(u.wonPlain) - harn.OneIf(u.won) })
	}
	for extreme, register := range t.extremes {
		lanes.Add(register, played, func(u takerResult) int { return harn.OneIf(u.extreme == extreme) })
	}
	// A payment comes last, as a kernel can join a subtraction only to the end of some additions.
	laneops.Settle(b, h, &taker.paid, &taker.Action, held, played, func(u takerResult) harn.Charge { return u.charge })
	if t.lone || picksResults(slices.Concat(t.step.OnWin, t.step.OnFail)) {
		lanes.Store(taker.won, played, func(u takerResult) int { return harn.OneIf(u.won) })
		lanes.Store(taker.lost, played, func(u takerResult) int { return harn.OneIf(u.lost) })
	}
	p, s := &taker.probes, t.adventureScript
	p.call = watch(s, decision)
	p.fate = watch(s, fate)
	p.fateDie = watch(s, die)
	p.again = watch(s, second)
	p.result = watch(s, played)
}

// willing says whether the taker holds more usable points than they keep back.
func (t *groupTest) willing(b *lanes.Builder, taker *testTaker, held lanes.Var[laneops.Stock]) lanes.Var[bool] {
	keep := t.step.KeepBack[taker.seat]
	if keep == 0 {
		return lanes.Map(held, func(s laneops.Stock) bool { return s.Usable })
	}
	view := func(h harn.Holding) harn.Holding { return harn.Funding{Pools: taker.Pools}.Simplest(h, keep+1) }
	return laneops.ReadStores(b, t.members[taker.seat].Holder, view, func(h harn.Holding) bool {
		return h.Affords(taker.Pools, keep)
	})
}

// picksResults reports whether any of some steps, or of those within them, is for winners or losers.
func picksResults(steps []*adventure.Step) bool {
	return slices.ContainsFunc(steps, func(s *adventure.Step) bool {
		return s.Pick == adventure.Winners || s.Pick == adventure.Losers || picksResults(s.Branches())
	})
}

// extremeMarks gives the registers of the marks that count criticals (1) and blunders (-1), if any
// condition reads them.
func (s *adventureScript) extremeMarks() map[int8]lanes.Register {
	registers := map[int8]lanes.Register{}
	for extreme, keeper := range map[int8]adventure.Keeper{1: adventure.KeptByCriticals, -1: adventure.KeptByBlunders} {
		if mark, read := s.MarkKeptBy(keeper); read {
			registers[extreme] = s.marks[mark].register
		}
	}
	return registers
}

func (t *groupTest) extremeOf(final harn.Level) int8 {
	return int8(harn.OneIf(final >= harn.CS)-harn.OneIf(final == harn.CF)) * int8(min(1, len(t.extremes)))
}
