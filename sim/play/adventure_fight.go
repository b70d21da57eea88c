package play

import (
	"cmp"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// Trials of a fight soon go separate ways, so each is played by itself, from and back to the registers.

// memberRows are the lanes that trial-by-trial work reads and writes for one of the party.
type memberRows struct {
	takes, inPlay, injured, points, bonus, dipped []byte
	pools                                         [harn.MaxPools][]byte
	everInjured, everDown, dead                   []byte
	spent                                         *[sim.BlockSize]float64
	spentOn                                       [melee.UseCount]*[sim.BlockSize]float64
	// divines says that they can have pools or a bonus.
	divines bool
}

// holding reads a character's from the registers.
func (r *adventureRun) holding(seat, lane int) harn.Holding {
	m := &r.members[seat]
	h := harn.Holding{Points: int(r.Row(m.points)[lane]), Shared: int(r.Row(m.shared)[lane]), Bonus: harn.RuneBonuses[r.Row(m.bonus)[lane]]}
	for i, pool := range m.pools {
		h.Pools[i] = r.Row(pool)[lane]
	}
	return h
}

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
	return melee.NewPlan(step.Setting, party, fates)
}

// fightGuards are what a fight leaves: the trials that go on to each branch, and those that end as defeated.
type fightGuards struct{ won, lost, doomed lanes.Register }

func (s *scope) compileFight(step *adventure.Step, c cast, g guards, last *results) action {
	s.plans[step.ID] = s.planFight(step)
	after := fightGuards{s.borrow(), s.borrow(), s.borrow()}
	onWin, onFail := s.compileBranch(step.OnWin, g.within(after.won), last), s.compileBranch(step.OnFail, g.within(after.lost), last)
	stillOn := s.program.Build(func(b *lanes.Builder) { setFlag(after.doomed, both(flag(b, after.doomed), flag(b, g.own()))) })
	defeat := s.compileEnding(adventure.Defeated, s.counters.Steps[step.ID].Ended, g.within(after.doomed))
	return func(r *adventureRun, key dice.Key) {
		r.fight(step, c, g.own(), after, key)
		onWin(r, key)
		onFail(r, key)
		r.Run(stillOn)
		defeat(r, key)
	}
}

func (r *adventureRun) fight(step *adventure.Step, c cast, guard lanes.Register, after fightGuards, key dice.Key) {
	f, counters, isFight := r.fights[step.ID], &r.counters.Steps[step.ID], step.Kind == harn.KindFight
	if f.Log = r.log; r.log != nil {
		r.log.Depth++
		defer func() { r.log.Depth-- }()
	}
	r.findRows(c)
	r.Set(after.won, 0)
	r.Set(after.lost, 0)
	r.Set(after.doomed, 0)
	won, lost, doomed, shared := r.Row(after.won), r.Row(after.lost), r.Row(after.doomed), r.Row(r.shared)
	var wins []byte
	var endings [melee.Endings][]byte
	var rounds *[sim.BlockSize]float64
	if isFight {
		wins, rounds = r.Row(r.room(counters.Won, 1)), r.states[counters.Rounds].total.Direct()
		for i, counter := range counters.Endings {
			endings[i] = r.Row(r.room(counter, 1))
		}
	}
	table := dice.TableOf(r.block.Seed, key, r.block.Index)
	for lane, plays := range r.Row(guard) {
		if lane%kernel.Granule == 0 && r.ctx.Err() != nil {
			return
		}
		if plays == 0 {
			continue
		}
		f.Shared = int(shared[lane])
		takers, standing := byte(0), byte(0)
		for seat := range r.rows {
			takers |= r.rows[seat].takes[lane]
			r.load(f.Character(seat), seat, lane)
		}
		ending, length := f.Play(table.Hand(2*lane), table.Hand(2*lane+1))
		for seat := range r.rows {
			r.store(f.Character(seat), seat, lane)
			standing |= r.rows[seat].inPlay[lane]
		}
		shared[lane], doomed[lane] = byte(f.Shared), takers&^standing
		if isFight {
			win := byte(harn.OneIf(ending.Won()))
			won[lane], lost[lane], doomed[lane] = win&standing, 1-win, 1-standing&(win|byte(harn.OneIf(step.HasOnFail)))
			wins[lane] += win
			endings[ending][lane]++
			rounds[lane] += float64(length)
			r.tally.Lengths[step.ID][length]++
		}
	}
}

func (r *adventureRun) findRows(c cast) {
	for seat := range r.rows {
		m, counters, rows := &r.members[seat], &r.counters.Characters[seat], &r.rows[seat]
		counted := func(which metric.Metric) []byte { return r.Row(r.register(counters.Of[which])) }
		*rows = memberRows{
			takes: r.Row(r.register(0)), inPlay: r.Row(m.inPlay), injured: r.Row(m.injured), points: r.Row(m.points), bonus: r.Row(m.bonus), dipped: r.Row(m.dipped),
			everInjured: counted(metric.Injured), everDown: counted(metric.Down), dead: counted(metric.Died),
			spent: r.states[counters.Of[metric.PointsSpent]].total.Direct(), divines: m.most.Pools != harn.Pools{} || m.most.Bonus > 0,
		}
		if takes, may := c.takes[seat]; may {
			rows.takes = r.Row(takes)
		}
		for i, pool := range m.pools {
			rows.pools[i] = r.Row(pool)
		}
		for use, counter := range counters.SpentOn {
			rows.spentOn[use] = r.states[counter].total.Direct()
		}
	}
}

func (r *adventureRun) load(c *melee.Character, seat, lane int) {
	rows := &r.rows[seat]
	c.Body, c.Holding, c.Aftermath = r.bodies[seat][lane], harn.Holding{Points: int(rows.points[lane])}, melee.Aftermath{}
	if c.InPlay, c.Takes = rows.inPlay[lane] == 1, rows.takes[lane] == 1; rows.divines {
		c.Holding = r.holding(seat, lane)
	}
}

func (r *adventureRun) store(c *melee.Character, seat, lane int) {
	rows, bit := &r.rows[seat], func(is bool) byte { return byte(harn.OneIf(is)) }
	r.bodies[seat][lane] = c.Body
	rows.everDown[lane] |= rows.inPlay[lane] &^ bit(c.InPlay)
	rows.inPlay[lane] = bit(c.InPlay)
	rows.injured[lane] |= bit(c.Injured)
	rows.everInjured[lane] |= bit(c.Injured)
	if c.Cause != melee.Alive {
		rows.dead[lane] = 1
		r.Row(r.register(r.counters.Characters[seat].Deaths[c.Cause-1]))[lane] = 1
		r.Row(r.room(r.counters.Deaths[c.Cause-1], 1))[lane]++
	}
	if !c.Called {
		return
	}
	income := c.Holding.Points - int(rows.points[lane])
	for use, spent := range c.Spent {
		rows.spentOn[use][lane] += float64(spent)
		income += spent
	}
	rows.spent[lane] += float64(income)
	rows.points[lane], rows.bonus[lane] = byte(c.Holding.Points), byte(harn.BonusPosition(c.Holding.Bonus))
	rows.dipped[lane] |= bit(c.Dipped)
	for i, pool := range rows.pools {
		pool[lane] = c.Holding.Pools[i]
	}
}
