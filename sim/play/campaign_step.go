package play

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/play/laneops"
)

type turn struct {
	harn.Turn
	denied bool
}

// A stepBuilder describes the steps of one character's campaign to a Builder.
type stepBuilder struct {
	laneops.Holder
	// idle is the points of the same character had they never called on Fate.
	idle     lanes.Register
	campaign *harn.Campaign
	space    *harn.Space
	counters *counterSet
	step     *compiledStep
}

func (s stepBuilder) describe(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic) {
	if action.Kind == harn.KindTest {
		s.test(b, action, tactic)
		return
	}
	g := laneops.RollGift(b, action, lanes.Constant(b, true))
	s.Receive(b, g, &s.step.Receipt)
	if s.scoresIdlePoints() {
		lanes.Add(s.idle, g.To(b, laneops.Read(b, s.idle, s.Most.Points)),
			func(d laneops.Delta) int { return int(d.Points) })
	}
}

func (s stepBuilder) scoresIdlePoints() bool { return s.campaign.Scoring.LeftoverPoint != 0 }

func (s stepBuilder) test(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic) {
	t := action.Test
	situation := laneops.RollSituation(b, t)
	// The Fate die is always rolled, so that every policy meets the same dice.
	fate := laneops.RollFate(b, t, s.ReadBonus(b))

	held := s.ReadStock(b, action)
	usable := lanes.Map(held, func(s laneops.Stock) bool { return s.Usable })
	decision := lanes.Map2(usable, s.intent(b, action, tactic, situation),
		func(usable bool, c laneops.Call) laneops.Call {
			if !usable {
				return laneops.Call{Situation: c.Situation, Denied: t.WantsPoint(c.Situation)}
			}
			return c
		})
	played := lanes.Map2(decision, fate, func(c laneops.Call, fate harn.FateDice) record {
		played := t.Turn(c.Situation, c.Choice, fate)
		r := recordOf(turn{played, c.Denied}, s.counters.features)
		r.charge = action.Charge(played.Effect, played.Final.Level)
		if s.Most.Bonus == 0 && r.charge.Cost == 0 {
			r.charge.Rolled = false // It then changes nothing, and fewer values make smaller tables.
		}
		return r
	})

	s.step.stakes = action.Stakes
	s.step.bank = s.counters.bank(action.Stakes)
	s.step.raises = s.counters.count(played, s.step.bank)
	laneops.Settle(b, s.Holder, &s.step.Receipt, action, held, played, func(r record) harn.Charge { return r.charge })
	if s.scoresIdlePoints() {
		unaided := lanes.Map(situation, func(seen harn.Situation) harn.Charge {
			return action.Charge(harn.Effect{}, seen.Own)
		})
		lanes.Add(s.idle,
			lanes.Map2(laneops.Read(b, s.idle, s.Most.Points), unaided, func(points int, charge harn.Charge) int {
				return action.After(harn.Holding{Points: points}, charge).Points - points
			}), laneops.Identity)
	}
}

// intent is the call of a player who has a usable point.
func (s stepBuilder) intent(
	b *lanes.Builder, action *harn.Action, tactic *harn.Tactic, seen lanes.Var[harn.Situation],
) lanes.Var[laneops.Call] {
	if tactic == nil {
		tactic = &harn.Tactic{Plans: []harn.Plan{action.Plan}}
	}
	// A tactic may hold more plans than a lane can number, so two lanes share the job.
	digit := func(unit int) lanes.Var[int] {
		if len(tactic.Plans) <= unit {
			return lanes.Constant(b, 0)
		}
		pools := lanes.Map(s.ReadPools(b, func(h harn.Holding) harn.Holding { return h }), s.space.PoolState)
		return lanes.Map3(pools, s.ReadBonus(b), s.ReadPoints(b), func(pools, bonus, points int) int {
			return int(tactic.ByState[s.space.State(pools, harn.BonusPosition(bonus), points)]) / unit %
				kernel.TableSize * unit
		})
	}
	return lanes.Map3(digit(kernel.TableSize), digit(1), seen, func(high, low int, seen harn.Situation) laneops.Call {
		return laneops.Call{Situation: seen, Choice: tactic.Plans[min(high+low, len(tactic.Plans)-1)].Choice(seen)}
	})
}
