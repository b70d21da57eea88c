package play

import (
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A fared is how a character came out of a fight: whether they left play, whether they were injured, and what they died of.
type fared byte

const mostFared = fared(melee.Untreated)<<2 | 3

func (f fared) fell() bool         { return f&1 != 0 }
func (f fared) injured() bool      { return f&2 != 0 }
func (f fared) cause() melee.Cause { return melee.Cause(f >> 2) }

// A row is a register's lanes, whose fixed size spares a check at each.
type row = [sim.BlockSize]byte

func (r *adventureRun) row(register lanes.Register) *row {
	return (*row)(r.Row(register)[:sim.BlockSize])
}

// memberRows are the lanes that trial-by-trial work reads and writes for one of the party.
type memberRows struct {
	*melee.Character
	takes, inPlay, fared, points, bonus, income *row
	pools                                       [harn.MaxPools]*row
	spentOn                                     [melee.UseCount]*row
	bodies                                      *[sim.BlockSize]melee.Body
	// fated says that they may call on Fate, and divines that they can have pools or a bonus.
	fated, divines bool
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

func (r *adventureRun) fight(script *fightScript, guard lanes.Register, key dice.Key) {
	id, f := script.step.ID, r.fights[script.step.ID]
	if f.Log = r.log; r.log != nil {
		r.log.Depth++
		defer func() { r.log.Depth-- }()
	}
	r.findRows(script, f)
	r.Set(script.ended, 0)
	ended, pool, lengths, counters := r.row(script.ended), r.row(r.shared), r.tally.Lengths[id], &r.counters.Steps[id]
	var rounds *[sim.BlockSize]float64
	if script.step.Kind == harn.KindFight {
		rounds = r.states[counters.Rounds].total.Direct()
	}
	table := dice.TableOf(r.block.Seed, key, r.block.Index)
	for n, plays := range r.Row(guard) {
		lane := uint(n) % sim.BlockSize
		if lane%kernel.Granule == 0 && r.ctx.Err() != nil {
			return
		}
		if plays == 0 {
			continue
		}
		for seat := range r.rows {
			r.rows[seat].load(lane)
		}
		f.Shared = int(pool[lane])
		ending, length := f.Play(table.Hand(2*n), table.Hand(2*n+1))
		for seat := range r.rows {
			r.rows[seat].store(lane)
		}
		if pool[lane], ended[lane] = byte(f.Shared), byte(ending+1); rounds != nil {
			rounds[lane] += float64(length)
			lengths[length]++
		}
	}
	r.countFight(script)
}

func (r *adventureRun) countFight(script *fightScript) {
	for i, counter := range r.counters.Deaths {
		r.room(counter, len(r.Party))
		for seat := range r.Party {
			r.room(r.counters.Characters[seat].Deaths[i], 1)
		}
	}
	if counters := &r.counters.Steps[script.step.ID]; script.step.Kind == harn.KindFight {
		r.room(counters.Won, 1)
		for _, counter := range counters.Endings {
			r.room(counter, 1)
		}
	}
	for _, routine := range script.counting {
		r.Run(routine)
	}
}

func (r *adventureRun) findRows(script *fightScript, f *melee.Fight) {
	for seat := range r.rows {
		m, counters, rows := &r.members[seat], &r.counters.Characters[seat], &r.rows[seat]
		r.Set(script.fared[seat], 0)
		*rows = memberRows{
			Character: f.Character(seat), takes: r.row(r.register(0)), inPlay: r.row(m.inPlay), fared: r.row(script.fared[seat]),
			points: r.row(m.points), bonus: r.row(m.bonus), bodies: (*[sim.BlockSize]melee.Body)(r.bodies[seat]),
			fated: r.Party[seat].Fate != nil && !r.NoFate, divines: m.most.Pools != harn.Pools{} || m.most.Bonus > 0,
		}
		if takes, may := script.cast.takes[seat]; may {
			rows.takes = r.row(takes)
		}
		if !rows.fated {
			continue
		}
		most := m.most.Usable(harn.PoolSet{true, true, true})
		rows.income = r.row(r.room(counters.Of[metric.PointsSpent], most-m.most.Points))
		for i, pool := range m.pools {
			rows.pools[i] = r.row(pool)
		}
		for use, counter := range counters.SpentOn {
			rows.spentOn[use] = r.row(r.room(counter, most))
		}
	}
}

func (m *memberRows) load(lane uint) {
	c, lane := m.Character, lane%sim.BlockSize
	c.Body, c.InPlay, c.Takes, c.Aftermath = m.bodies[lane], m.inPlay[lane] == 1, m.takes[lane] == 1, melee.Aftermath{}
	if c.Holding.Points = int(m.points[lane]); m.fated && m.divines {
		c.Holding.Bonus = harn.RuneBonuses[m.bonus[lane]]
		for i, pool := range m.pools {
			c.Holding.Pools[i] = pool[lane]
		}
	}
}

func (m *memberRows) store(lane uint) {
	c, lane := m.Character, lane%sim.BlockSize
	m.bodies[lane], m.fared[lane] = c.Body, m.inPlay[lane]&^byte(harn.OneIf(c.InPlay))|c.Injured<<1|byte(c.Cause)<<2
	if !m.fated {
		return
	}
	// What they spent but did not lose came from a pool.
	points := byte(c.Holding.Points)
	income := points - m.points[lane]
	for use, spent := range &c.Spent {
		m.spentOn[use][lane] += spent
		income += spent
	}
	m.income[lane] += income
	if m.points[lane] = points; m.divines {
		m.bonus[lane] = byte(harn.BonusPosition(c.Holding.Bonus))
		for i, pool := range m.pools {
			pool[lane] = c.Holding.Pools[i]
		}
	}
}
