// Package laneops has the parts of a trial that every simulator shares: dice, holdings, gifts and payments.
package laneops

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// Holdings are the registers that carry a character's [harn.Holding] from step to step.
type Holdings struct {
	Points, Shared lanes.Register
	Pools          [harn.MaxPools]lanes.Register
	// Bonus is a position in harn.RuneBonuses.
	Bonus lanes.Register
	// Dipped is 1 once a change has dipped.
	Dipped lanes.Register
}

// NewHoldings takes the registers of one character.
func NewHoldings(p *lanes.Program, shared lanes.Register) Holdings {
	h := Holdings{Points: p.NewRegister(), Shared: shared, Bonus: p.NewRegister(), Dipped: p.NewRegister()}
	for i := range h.Pools {
		h.Pools[i] = p.NewRegister()
	}
	return h
}

// A Holder describes to a Builder how steps change one character's holdings.
// Every change is that of a function in package harn.
type Holder struct {
	Holdings
	// Most is the most that each register can hold.
	Most harn.Holding
}

// Reset gives every trial the same holding, but for the party's pool.
func (h Holder) Reset(m *lanes.Machine, start harn.Holding) {
	m.Set(h.Points, start.Points)
	m.Set(h.Bonus, 0)
	m.Set(h.Dipped, 0)
	for i, points := range start.Pools {
		if points > 0 {
			m.Set(h.Pools[i], int(points))
		}
	}
}

// Read is [lanes.Read], which spares a register that can only be 0 from being kept so.
func Read(b *lanes.Builder, r lanes.Register, highest int) lanes.Var[int] {
	if highest == 0 {
		return lanes.Constant(b, 0)
	}
	return lanes.Read(b, r, highest)
}

// ReadPoints reads the personal points.
func (h Holder) ReadPoints(b *lanes.Builder) lanes.Var[int] { return Read(b, h.Points, h.Most.Points) }

// ReadBonus reads the waiting bonus.
func (h Holder) ReadBonus(b *lanes.Builder) lanes.Var[int] {
	return lanes.Map(Read(b, h.Bonus, harn.BonusPosition(h.Most.Bonus)), func(position int) int {
		return harn.RuneBonuses[position]
	})
}

// ReadPools gives the rune pools, as a view of them has it.
func (h Holder) ReadPools(b *lanes.Builder, view func(harn.Holding) harn.Holding) lanes.Var[harn.Pools] {
	pool := func(i int) lanes.Var[int] { return Read(b, h.Pools[i], int(h.Most.Pools[i])) }
	return lanes.Map3(pool(0), pool(1), pool(2), func(first, second, third int) harn.Pools {
		return view(harn.Holding{Pools: harn.Pools{uint8(first), uint8(second), uint8(third)}}).Pools
	})
}

// ReadStores applies f to all the stores of points, each as a view has it.
func ReadStores[T comparable](
	b *lanes.Builder, h Holder, view func(harn.Holding) harn.Holding, f func(harn.Holding) T,
) lanes.Var[T] {
	points := lanes.Map(h.ReadPoints(b), func(n int) int { return view(harn.Holding{Points: n}).Points })
	shared := lanes.Map(Read(b, h.Shared, h.Most.Shared), func(n int) int {
		return view(harn.Holding{Shared: n}).Shared
	})
	return lanes.Map3(h.ReadPools(b, view), shared, points, func(pools harn.Pools, shared, points int) T {
		return f(harn.Holding{Points: points, Pools: pools, Shared: shared})
	})
}

// A Delta is a [harn.Change] less the holding before it, the bonus aside.
type Delta struct {
	Points, shared, spent int8
	pools                 [harn.MaxPools]int8
	dipped                bool
}

func deltaOf(before harn.Holding, c harn.Change) Delta {
	d := Delta{
		Points: int8(c.Points - before.Points), shared: int8(c.Shared - before.Shared), spent: int8(c.Spent),
		dipped: c.Dipped,
	}
	for i := range d.pools {
		d.pools[i] = int8(c.Pools[i]) - int8(before.Pools[i])
	}
	return d
}

// A Receipt says where a step's deltas go, besides the holdings.
type Receipt struct {
	// Income, which gains the points that were spent or are now held, gives
	// the points spent by difference. So most tests need not count them.
	Income lanes.Register
	// MostIncome is the most that the step adds to it.
	MostIncome int
}

func applyDelta[T comparable](b *lanes.Builder, h Holder, r *Receipt, v lanes.Var[T], of func(T) Delta) {
	lanes.Add(h.Points, v, func(x T) int { return int(of(x).Points) })
	lanes.Add(h.Shared, v, func(x T) int { return int(of(x).shared) })
	for i, pool := range h.Pools {
		lanes.Add(pool, v, func(x T) int { return int(of(x).pools[i]) })
	}
	lanes.Add(r.Income, v, func(x T) int {
		income := int(of(x).spent) + int(of(x).Points)
		r.MostIncome = max(r.MostIncome, income)
		return income
	})
	if slices.ContainsFunc(v.Values(), func(x T) bool { return of(x).dipped }) {
		RaiseFlag(b, h.Dipped, lanes.Map(v, func(x T) bool { return of(x).dipped }))
	}
}

func changeBonus[T comparable](b *lanes.Builder, h Holder, v lanes.Var[T], change func(harn.Holding, T) harn.Change) {
	if h.Most.Bonus > 0 {
		lanes.Add(h.Bonus, lanes.Map2(h.ReadBonus(b), v, func(bonus int, x T) int {
			return harn.BonusPosition(change(harn.Holding{Bonus: bonus}, x).Bonus) - harn.BonusPosition(bonus)
		}), Identity)
	}
}

// Identity is for a lookup that changes nothing.
func Identity(n int) int { return n }

// RaiseFlag sets a register of 0 or 1 wherever a condition holds.
func RaiseFlag(b *lanes.Builder, flag lanes.Register, condition lanes.Var[bool]) {
	newly := lanes.Map2(lanes.Read(b, flag, 1), condition, func(was int, is bool) bool { return is && was == 0 })
	lanes.Add(flag, newly, harn.OneIf)
}

// NoteDry makes dipped say whether the character ever ran dry. It is for the end of a trial.
func (h Holder) NoteDry(b *lanes.Builder, anyone lanes.Register) {
	dry := lanes.Map2(lanes.Read(b, h.Dipped, 1), lanes.Read(b, h.Points, harn.MaxPoints),
		func(dipped, points int) bool {
			return dipped == 1 || harn.Holding{Points: points}.Dry()
		})
	RaiseFlag(b, h.Dipped, dry)
	RaiseFlag(b, anyone, dry)
}
