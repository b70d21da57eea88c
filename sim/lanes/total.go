package lanes

import (
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/kernel"
)

// A Total is a number per trial: a weighted sum of registers.
//
// It stays a list of parts for as long as their registers stand still, since
// bytes are far quicker to sum than the floating-point lanes that [Machine.Settle] fills.
type Total struct {
	parts         []part
	lanes         *[sim.BlockSize]float64
	settled       bool
	sums, squares [kernel.Partials]float64
}

type part struct {
	register Register
	weight   float64
}

// maxParts is where multiplying every pair of parts stops paying.
const maxParts = 8

// NewTotal returns a Total that is 0 in every trial.
func NewTotal() *Total {
	return &Total{parts: make([]part, 0, maxParts), lanes: new([sim.BlockSize]float64)}
}

// NewLightTotal returns a Total that takes lanes of its own only once it needs them.
func NewLightTotal() *Total { return &Total{parts: make([]part, 0, maxParts)} }

// Accumulate adds weight × a register to a Total. The register must not change
// until the Total is settled, drained or counted.
func (m *Machine) Accumulate(t *Total, r Register, weight float64) {
	if len(t.parts) == maxParts {
		m.Settle(t)
	}
	if weight != 0 {
		t.parts = append(t.parts, part{r, weight})
	}
}

// Direct returns lanes that are part of the Total, for trial-by-trial work to add to.
func (t *Total) Direct() *[sim.BlockSize]float64 {
	t.settled = true
	if t.lanes == nil {
		t.lanes = new([sim.BlockSize]float64)
	}
	return t.lanes
}

// Include adds weight × another Total, all of whose registers are this Machine's.
func (m *Machine) Include(t, other *Total, weight float64) {
	for _, p := range other.parts {
		m.Accumulate(t, p.register, weight*p.weight)
	}
	if other.settled {
		into := t.Direct()
		for lane, x := range other.lanes[:m.width] {
			into[lane] += float64(weight * x)
		}
	}
}

// Settle frees the registers that a Total depends on.
func (m *Machine) Settle(t *Total) {
	for _, p := range t.parts {
		m.kernel.Widen(t.Direct()[:m.width], m.rows[p.register], p.weight)
	}
	t.parts = t.parts[:0]
}

// CountTotal is [Machine.Count] for a Total of whole numbers, which it returns to 0.
func (m *Machine) CountTotal(h sim.Histogram, t *Total) {
	if !t.settled && len(t.parts) == 1 && t.parts[0].weight == 1 && len(h) <= kernel.TableSize {
		m.Count(h, t.parts[0].register)
		t.parts = t.parts[:0]
		return
	}
	m.Settle(t)
	for _, v := range t.lanes[m.skip:m.trials] {
		h[int(v)]++
	}
	clear(t.lanes[:m.width])
	t.settled = false
}

// Drain adds a Total to moments and returns it to 0.
func (m *Machine) Drain(moments *sim.Moments, t *Total) {
	if t.settled {
		m.Settle(t)
		moments.Add(m.drainLanes(t))
	} else {
		moments.Add(m.drainParts(t))
	}
	t.parts = t.parts[:0]
	t.settled = false
}

func (m *Machine) drainLanes(t *Total) (sum, squares float64) {
	clear(t.lanes[:m.skip])
	clear(t.lanes[m.trials:m.width])
	m.kernel.Drain(&t.sums, &t.squares, t.lanes[:m.width])
	for p := range kernel.Partials {
		sum += t.sums[p]
		squares += t.squares[p]
	}
	return sum, squares
}

// drainParts expands the square of the sum. The conversions forbid fused
// multiply-adds, which only some CPUs have.
func (m *Machine) drainParts(t *Total) (sum, squares float64) {
	for i, p := range t.parts {
		row := m.rows[p.register]
		clear(row[:m.skip])
		clear(row[m.trials:])
		own, products := m.kernel.Dot(row, row)
		sum += float64(p.weight * float64(own))
		weighted := float64(p.weight * float64(products))
		for _, q := range t.parts[:i] {
			_, products = m.kernel.Dot(row, m.rows[q.register])
			weighted += float64(2 * q.weight * float64(products))
		}
		squares += float64(p.weight * weighted)
	}
	return sum, squares
}
