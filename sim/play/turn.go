package play

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
)

// A payment is what losing a point would do to the registers.
type payment struct {
	usable        bool
	points, purse int
}

// A call is a player's decision, made before the Fate die is read.
type call struct {
	situation harn.Situation
	choice    harn.Choice
	denied    bool
}

type turn struct {
	harn.Turn
	denied bool
}

func (a actor) test(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic) {
	t := action.Test
	situation := rollSituation(b, t)
	// The Fate die is always rolled, so that every policy meets the same dice.
	bonus := a.readBonus(b)
	fate := lanes.Map2(bonus, rollD100(b), func(bonus, roll int) harn.Level {
		return harn.Grade(roll, t.FateEML(a.space.Bonuses[bonus]))
	})

	pay := a.payment(b, action)
	usable := lanes.Map(pay, func(p payment) bool { return p.usable })
	decision := lanes.Map2(usable, a.intent(b, action, tactic, situation), func(usable bool, c call) call {
		if !usable {
			return call{situation: c.situation, denied: t.WantsPoint(c.situation)}
		}
		return c
	})
	played := lanes.Map2(decision, fate, func(c call, fate harn.Level) marks {
		return marksOf(turn{t.Turn(c.situation, c.choice, fate), c.denied}, a.counters.features)
	})

	a.cue.stakes, a.cue.bank = action.Stakes, a.counters.bank(action.Stakes)
	a.cue.raises = a.counters.count(played, a.cue.bank)
	if len(a.space.Purses) == 1 || action.Pools == (harn.PoolSet{}) {
		lanes.Add(a.points, played, func(m marks) int { return -harn.OneIf(m.lost) })
	} else {
		paid := lanes.Map2(pay, lanes.Map(played, func(m marks) bool { return m.lost }), func(p payment, lost bool) payment {
			if !lost {
				return payment{}
			}
			return p
		})
		a.earn(lanes.Map(paid, func(p payment) int { return harn.OneIf(p.purse != 0) }))
		lanes.Add(a.points, paid, func(p payment) int { return p.points })
		lanes.Add(a.purse, paid, func(p payment) int { return p.purse })
	}
	rolled := lanes.Map(decision, func(c call) int { return harn.OneIf(c.choice != harn.Pass) })
	lanes.Add(a.bonus, lanes.Map2(bonus, rolled, func(bonus, rolled int) int { return bonus * rolled }), negated)
}

func (a actor) payment(b *lanes.Builder, action *harn.Action) lanes.Var[payment] {
	if action.Test.Bar != harn.NotBarred {
		return lanes.Constant(b, payment{})
	}
	oneOrNone := lanes.Map(a.readPoints(b), func(points int) int { return min(points, 1) })
	return lanes.Map2(a.readPurse(b), oneOrNone, func(purse, points int) payment {
		after, usable := harn.Holding{Points: points, Pools: a.space.Purses[purse]}.Pay(action.Pools)
		return payment{usable, after.Points - points, a.space.Purse(after.Pools) - purse}
	})
}

// intent is the call of a player who has a usable point.
func (a actor) intent(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic, s lanes.Var[harn.Situation]) lanes.Var[call] {
	if tactic == nil {
		tactic = &harn.Tactic{Plans: []harn.Plan{action.Plan}}
	}
	// A tactic may hold more plans than a lane can number, so two lanes share the job.
	digit := func(unit int) lanes.Var[int] {
		if len(tactic.Plans) <= unit {
			return lanes.Constant(b, 0)
		}
		return lanes.Map3(a.readPurse(b), a.readBonus(b), a.readPoints(b), func(purse, bonus, points int) int {
			return int(tactic.ByState[a.space.State(purse, bonus, points)]) / unit % kernel.TableSize * unit
		})
	}
	return lanes.Map3(digit(kernel.TableSize), digit(1), s, func(high, low int, s harn.Situation) call {
		return call{situation: s, choice: tactic.Plans[min(high+low, len(tactic.Plans)-1)].Choice(s)}
	})
}
