package branching

import (
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A scalarRunner plays what cannot be put on lanes, one trial at a time: fights, blows and healing.
// Each trial's state is loaded from the registers, and stored back.
type scalarRunner struct {
	combat.Trial
	rows    []*memberRows
	uniques []unique
	// fights and physicians are by step. resident is the scenario's own physician.
	fights     []*combat.Fight
	physicians []*combat.Unit
	resident   *combat.Unit
	// daysHurt and resultRows are room to work in.
	daysHurt   []int
	resultRows [][combat.Standing]*row
}

// A row is a register's lanes, whose fixed size spares a check at each.
type row = [sim.BlockSize]byte

func (r *adventureRun) row(register lanes.Register) *row {
	return (*row)(r.Row(register)[:sim.BlockSize])
}

// memberRows are the lanes of one of the party.
type memberRows struct {
	*combat.Unit
	records
	// start is their state as a trial begins.
	start                                             combat.State
	takes, fatigue, points, bonus, income             *row
	inPlay, injured, cause, wasInjured, wasDown, hurt *row
	pools                                             [harn.MaxPools]*row
	spentOn                                           [combat.UseCount + 1]*row
	hindrances                                        []hindranceRow
	// ofHealth are the registers that storeHealth fills.
	ofHealth    []lanes.Register
	fatigueUnit int
	// divines says that they can have pools or a bonus.
	divines bool
}

type hindranceRow struct {
	zones arms.Zones
	*row
}

func (r *adventureRun) newScalarRunner() *scalarRunner {
	w := &scalarRunner{
		fights: make([]*combat.Fight, len(r.All)), physicians: make([]*combat.Unit, len(r.All)),
		resident: combat.NewPhysician(r.Care.Physician), daysHurt: make([]int, len(r.Party)),
		resultRows: make([][combat.Standing]*row, len(r.Foes)),
	}
	for seat, who := range r.Party {
		u := combat.NewUnit(who.Fighter, names.Fold(who.Name))
		u.GiveFate(who.Fate)
		w.Party = append(w.Party, u)
		w.rows = append(w.rows, r.rowsOf(seat, u))
	}
	w.NoCache = r.noCache
	w.Uniques = make([]*combat.State, len(r.Foes))
	for kind, foe := range r.Foes {
		if foe.Unique {
			w.Uniques[kind] = &combat.State{}
			w.uniques = append(w.uniques, unique{w.Uniques[kind], r.recordsOf(len(r.Party) + len(w.uniques)), kind})
		}
	}
	for _, step := range r.harming {
		w.physicians[step.ID] = combat.NewPhysician(step.Physician)
		if step.Kind == harn.KindFight {
			w.fights[step.ID] = combat.NewFight(step.Encounter, &w.Trial, w.physicians[step.ID])
			r.tally.Lengths[step.ID] = sim.NewHistogram(step.Encounter.Rounds + 1)
		}
	}
	return w
}

func (r *adventureRun) rowsOf(seat int, u *combat.Unit) *memberRows {
	m, counters := &r.members[seat], &r.counters.Characters[seat]
	counter := func(which metric.Metric) *row { return r.row(r.register(counters.Of[which])) }
	rows := &memberRows{
		Unit: u, records: r.recordsOf(seat), start: combat.State{Health: combat.NewHealth(r.Party[seat].Wounds)},
		fatigue: r.row(m.fatigue), fatigueUnit: r.fatigueUnit, points: r.row(m.Points), bonus: r.row(m.Bonus),
		inPlay: r.row(m.inPlay), injured: r.row(m.injured), cause: r.row(m.cause), hurt: r.row(m.hurt),
		income: counter(metric.PointsSpent), wasInjured: counter(metric.Injured), wasDown: counter(metric.Down),
		ofHealth: []lanes.Register{
			m.inPlay, m.injured, m.cause, m.hurt, r.register(counters.Of[metric.Injured]),
			r.register(counters.Of[metric.Down]),
		},
		divines: m.Most.Pools != harn.Pools{} || m.Most.Bonus > 0,
	}
	for i, pool := range m.Pools {
		rows.pools[i] = r.row(pool)
	}
	for use, c := range counters.SpentOn {
		rows.spentOn[use] = r.row(r.register(c))
	}
	for _, h := range m.hindrances {
		rows.hindrances = append(rows.hindrances, hindranceRow{h.zones, r.row(h.register)})
		rows.ofHealth = append(rows.ofHealth, h.register)
	}
	return rows
}

// admit gives every trial the health that the party begins with.
func (r *adventureRun) admit() {
	for _, u := range r.scalar.uniques {
		clear(u.kept)
	}
	for _, m := range r.scalar.rows {
		clear(m.kept)
		m.State = m.start
		m.storeHealth(0)
		for _, register := range m.ofHealth {
			r.Set(register, int(r.Row(register)[0]))
		}
	}
}

// ready sets the party's Fate for a step, or with a nil step for some days, and makes room to count what they spend.
func (r *adventureRun) ready(step *adventure.Step, takes map[int]lanes.Register) {
	for seat, m := range r.scalar.rows {
		counters, most := &r.counters.Characters[seat], r.members[seat].Most
		m.takes = r.row(r.register(0))
		if step != nil && slices.Contains(step.Seats, seat) {
			m.takes = r.row(takes[seat])
		}
		if m.Fate == nil {
			continue
		}
		m.Loadout = r.Party[seat].Loadout
		if step != nil && step.FateOn != nil {
			m.FateOn = *step.FateOn
		}
		usable := most.Usable(harn.PoolSet{true, true, true})
		r.reserve(counters.Of[metric.PointsSpent], usable-most.Points)
		for _, c := range counters.SpentOn {
			r.reserve(c, usable)
		}
	}
}

// eachTrial loads each trial that a guard lets in, plays it, and stores it.
func (r *adventureRun) eachTrial(guard lanes.Register, key dice.Key, keepsRecords bool, play func(lane int)) {
	w := r.scalar
	pool := r.row(r.shared)
	table := dice.TableOf(r.block.Seed, key, r.block.Index)
	for lane, plays := range r.Row(guard) {
		if lane%32 == 0 && r.ctx.Err() != nil {
			return
		}
		if plays == 0 {
			continue
		}
		for _, m := range w.rows {
			m.load(lane)
		}
		for i := range w.uniques {
			u := &w.uniques[i]
			*u.State = combat.State{}
			u.fetch(lane, &u.Health)
		}
		w.Shared = int(pool[lane])
		w.Begin(table.Hand(lane))
		play(lane)
		pool[lane] = byte(w.Shared)
		for i := range w.uniques {
			w.uniques[i].keep(lane, &w.uniques[i].Health)
		}
		for _, m := range w.rows {
			m.storeHealth(lane)
			m.storePurse(lane)
			if keepsRecords || r.noCache {
				m.keep(lane, &m.Health)
			}
		}
	}
}

func (m *memberRows) load(lane int) {
	m.State = m.start
	m.fetch(lane, &m.Health)
	m.Takes = m.takes[lane] == 1
	m.Fatigue = m.fatigueUnit * int(m.fatigue[lane])
	m.Holding.Points = int(m.points[lane])
	if m.divines {
		m.Holding.Bonus = harn.RuneBonuses[m.bonus[lane]]
		for i, pool := range m.pools {
			m.Holding.Pools[i] = pool[lane]
		}
	}
}

func (m *memberRows) storeHealth(lane int) {
	h := &m.Health
	bit := func(is bool) byte { return byte(harn.OneIf(is)) }
	m.inPlay[lane] = bit(h.InPlay())
	m.injured[lane] = bit(h.IsInjured() && h.Lives())
	m.cause[lane] = byte(h.Cause)
	m.wasInjured[lane] = bit(h.WasInjured)
	m.wasDown[lane] = bit(h.WasDown)
	m.hurt[lane] = bit(!h.IsWhole())
	for _, hindrance := range m.hindrances {
		hindrance.row[lane] = byte(min((h.Weakness()+h.Impairment(hindrance.zones))/woundUnit, mostWoundUnits))
	}
}

func (m *memberRows) storePurse(lane int) {
	if m.Fate == nil {
		return
	}
	// What they spent but did not lose came from a pool.
	points := byte(m.Holding.Points)
	income := points - m.points[lane]
	for use, spent := range &m.Spent {
		m.spentOn[use][lane] += spent
		income += spent
	}
	m.income[lane] += income
	m.points[lane] = points
	if m.divines {
		m.bonus[lane] = byte(harn.BonusPosition(m.Holding.Bonus))
		for i, pool := range m.pools {
			pool[lane] = m.Holding.Pools[i]
		}
	}
}
