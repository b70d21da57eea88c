package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// holdings are the registers that carry a character's [harn.Holding] from step to step.
type holdings struct {
	points, shared lanes.Register
	pools          [harn.MaxPools]lanes.Register
	// bonus is a position in harn.RuneBonuses.
	bonus lanes.Register
	// dipped is 1 once a change has dipped.
	dipped lanes.Register
}

func newHoldings(p *lanes.Program, shared lanes.Register) holdings {
	h := holdings{points: p.NewRegister(), shared: shared, bonus: p.NewRegister(), dipped: p.NewRegister()}
	for i := range h.pools {
		h.pools[i] = p.NewRegister()
	}
	return h
}

// A holder describes to a Builder how steps change one character's holdings.
// Every change is that of a function in package harn.
type holder struct {
	holdings
	// most is the most that each register can hold.
	most harn.Holding
}

// reset gives every trial the same holding, but for the party's pool.
func (h holder) reset(m *lanes.Machine, start harn.Holding) {
	m.Set(h.points, start.Points)
	m.Set(h.bonus, 0)
	m.Set(h.dipped, 0)
	for i, points := range start.Pools {
		if points > 0 {
			m.Set(h.pools[i], int(points))
		}
	}
}

// read is [lanes.Read], which spares a register that can only be 0 from being kept so.
func read(b *lanes.Builder, r lanes.Register, highest int) lanes.Var[int] {
	if highest == 0 {
		return lanes.Constant(b, 0)
	}
	return lanes.Read(b, r, highest)
}

func (h holder) readPoints(b *lanes.Builder) lanes.Var[int] { return read(b, h.points, h.most.Points) }

func (h holder) readBonus(b *lanes.Builder) lanes.Var[int] {
	return lanes.Map(read(b, h.bonus, harn.BonusPosition(h.most.Bonus)), func(position int) int { return harn.RuneBonuses[position] })
}

// readPools gives the rune pools, as a view of them has it.
func (h holder) readPools(b *lanes.Builder, view func(harn.Holding) harn.Holding) lanes.Var[harn.Pools] {
	pool := func(i int) lanes.Var[int] { return read(b, h.pools[i], int(h.most.Pools[i])) }
	return lanes.Map3(pool(0), pool(1), pool(2), func(first, second, third int) harn.Pools {
		return view(harn.Holding{Pools: harn.Pools{uint8(first), uint8(second), uint8(third)}}).Pools
	})
}

// readStores applies f to all the stores of points, each as a view has it.
func readStores[T comparable](b *lanes.Builder, h holder, view func(harn.Holding) harn.Holding, f func(harn.Holding) T) lanes.Var[T] {
	points := lanes.Map(h.readPoints(b), func(n int) int { return view(harn.Holding{Points: n}).Points })
	shared := lanes.Map(read(b, h.shared, h.most.Shared), func(n int) int { return view(harn.Holding{Shared: n}).Shared })
	return lanes.Map3(h.readPools(b, view), shared, points, func(pools harn.Pools, shared, points int) T {
		return f(harn.Holding{Points: points, Pools: pools, Shared: shared})
	})
}

// A delta is a [harn.Change] less the holding before it, the bonus aside.
type delta struct {
	points, shared, spent int8
	pools                 [harn.MaxPools]int8
	dipped                bool
}

func deltaOf(before harn.Holding, c harn.Change) delta {
	d := delta{points: int8(c.Points - before.Points), shared: int8(c.Shared - before.Shared), spent: int8(c.Spent), dipped: c.Dipped}
	for i := range d.pools {
		d.pools[i] = int8(c.Pools[i]) - int8(before.Pools[i])
	}
	return d
}

// A receipt says where a step's deltas go, besides the holdings.
type receipt struct {
	// income, which gains the points that were spent or are now held, gives
	// the points spent by difference. So most tests need not count them.
	income lanes.Register
	// mostIncome is the most that the step adds to it.
	mostIncome int
}

func applyDelta[T comparable](b *lanes.Builder, h holder, r *receipt, v lanes.Var[T], of func(T) delta) {
	lanes.Add(h.points, v, func(x T) int { return int(of(x).points) })
	lanes.Add(h.shared, v, func(x T) int { return int(of(x).shared) })
	for i, pool := range h.pools {
		lanes.Add(pool, v, func(x T) int { return int(of(x).pools[i]) })
	}
	lanes.Add(r.income, v, func(x T) int {
		income := int(of(x).spent) + int(of(x).points)
		r.mostIncome = max(r.mostIncome, income)
		return income
	})
	if slices.ContainsFunc(v.Values(), func(x T) bool { return of(x).dipped }) {
		raiseFlag(b, h.dipped, lanes.Map(v, func(x T) bool { return of(x).dipped }))
	}
}

func changeBonus[T comparable](b *lanes.Builder, h holder, v lanes.Var[T], change func(harn.Holding, T) harn.Change) {
	if h.most.Bonus > 0 {
		lanes.Add(h.bonus, lanes.Map2(h.readBonus(b), v, func(bonus int, x T) int {
			return harn.BonusPosition(change(harn.Holding{Bonus: bonus}, x).Bonus) - harn.BonusPosition(bonus)
		}), identity)
	}
}

func identity(n int) int { return n }

// raiseFlag sets a register of 0 or 1 wherever a condition holds.
func raiseFlag(b *lanes.Builder, flag lanes.Register, condition lanes.Var[bool]) {
	newly := lanes.Map2(lanes.Read(b, flag, 1), condition, func(was int, is bool) bool { return is && was == 0 })
	lanes.Add(flag, newly, harn.OneIf)
}

// noteDry makes dipped say whether the character ever ran dry. It is for the end of a trial.
func (h holder) noteDry(b *lanes.Builder, anyone lanes.Register) {
	dry := lanes.Map2(lanes.Read(b, h.dipped, 1), lanes.Read(b, h.points, harn.MaxPoints), func(dipped, points int) bool {
		return dipped == 1 || harn.Holding{Points: points}.Dry()
	})
	raiseFlag(b, h.dipped, dry)
	raiseFlag(b, anyone, dry)
}
