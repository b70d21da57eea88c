package branching

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

// A replay reads one lane's registers and probes, and hands what it finds to its log.

// watch is [lanes.Watch] in a traced script, and costs nothing in another.
func watch[T comparable](s *adventureScript, v lanes.Var[T]) (p lanes.Probe[T]) {
	if s.traced {
		return lanes.Watch(v)
	}
	return p
}

type testProbes struct {
	rolls                             lanes.Probe[bool]
	ours, theirs, eml, fateDie, again lanes.Probe[int]
	seen                              lanes.Probe[harn.Situation]
	call                              lanes.Probe[laneops.Call]
	fate                              lanes.Probe[harn.FateDice]
	result                            lanes.Probe[takerResult]
}

type giftProbes struct {
	given               lanes.Probe[bool]
	boon                lanes.Probe[harn.Boon]
	omenDice, pointDice []lanes.Probe[int]
}

func (s *adventureScript) watchGift(g laneops.Gift, given lanes.Var[bool]) giftProbes {
	p := giftProbes{given: watch(s, given), boon: watch(s, g.Boon)}
	for _, die := range g.OmenDice {
		p.omenDice = append(p.omenDice, watch(s, die))
	}
	for _, die := range g.PointDice {
		p.pointDice = append(p.pointDice, watch(s, die))
	}
	return p
}

// within plays something that a log shows as part of the step being played.
func (r *adventureRun) within(play func()) {
	if r.log != nil {
		r.log.Depth++
		defer func() { r.log.Depth-- }()
	}
	play()
}

func (r *adventureRun) value(register lanes.Register) int { return int(r.Row(register)[r.lane]) }

func (r *adventureRun) markValue(mark int) int {
	return r.value(r.marks[mark].register) + r.marks[mark].lowest
}

// holding is a character's in the lane that is told, and nothing if there is no log.
func (r *adventureRun) holding(seat int) harn.Holding {
	if r.log == nil {
		return harn.Holding{}
	}
	m := &r.members[seat]
	h := harn.Holding{Points: r.value(m.Points), Shared: r.value(m.Shared), Bonus: harn.RuneBonuses[r.value(m.Bonus)]}
	for i, pool := range m.Pools {
		h.Pools[i] = uint8(r.value(pool))
	}
	return h
}

func (r *adventureRun) tellSession(nth int) {
	held := make([]*harn.Holding, len(r.Party))
	for seat, m := range r.members {
		if r.value(m.cause) == 0 {
			held[seat] = new(r.holding(seat))
		}
	}
	r.log.Session(nth, held)
}

func (r *adventureRun) tellRoll(t *testTaker, try int) {
	p, m := &t.probes, r.Machine
	if seen := p.seen.In(m, r.lane); p.rolls.In(m, r.lane) {
		var theirs *combat.Roll
		if t.Test.Opposed {
			theirs = &combat.Roll{Die: p.theirs.In(m, r.lane), Sum: t.Test.OpponentEML, Level: seen.Opponent}
		}
		r.within(func() {
			r.log.Test(t.seat, try, combat.Roll{
				Die: p.ours.In(m, r.lane), Sum: p.eml.In(m, r.lane), Level: seen.Own,
			}, theirs)
		})
	}
}

func (r *adventureRun) tellDecision(t *testTaker, withRoll bool, before harn.Holding) {
	if withRoll {
		r.tellRoll(t, 0)
	}
	p, m := &t.probes, r.Machine
	charge := p.result.In(m, r.lane).charge
	c := p.call.In(m, r.lane)
	fate := p.fate.In(m, r.lane)
	change := t.After(before, charge)
	r.within(func() {
		if charge.Rolled {
			r.log.Fate(r.Party[t.seat].Name, harn.FateCall{
				Test: &t.Test, Bonus: before.Bonus, Die: p.fateDie.In(m, r.lane), Again: p.again.In(m, r.lane),
				Dice: fate, Choice: c.Choice,
				From: c.Situation.Own, To: t.Test.Turn(c.Situation, c.Choice, fate).Final.Level, Spent: change.Spent,
				Left: change.Points,
			})
		}
		if charge.Earns {
			r.log.Earn(t.seat, t.Earn.UpTo, change.Points)
		}
	})
}

func (r *adventureRun) tellGift(seat int, a *harn.Action, p giftProbes, before harn.Holding) {
	faces := func(dice []lanes.Probe[int]) (all []int) {
		for _, die := range dice {
			all = append(all, die.In(r.Machine, r.lane))
		}
		return all
	}
	boon := p.boon.In(r.Machine, r.lane)
	after := r.holding(seat)
	counted := boon.Dice * harn.OneIf(before.Points < boon.Below)
	if p.given.In(r.Machine, r.lane) && (a.Kind != harn.KindSessionEnd || after != before || counted > 0) {
		r.within(func() { r.log.Gift(seat, a.Reader, faces(p.omenDice), faces(p.pointDice[:counted]), after) })
	}
}
