package lanes

import (
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/kernel"
)

// rowStride staggers the rows: loads and stores a multiple of 4 KiB apart
// look alike to the CPU and wait for each other.
const rowStride = sim.BlockSize + 5*64

// A Machine runs a Program's routines on one block of trials at a time.
// It belongs to one goroutine.
type Machine struct {
	stream dice.Stream
	kernel *kernel.Kernel
	memory []byte
	trials int
	width  int // trials, rounded up for the kernel; the extra lanes are ignored
}

// NewMachine returns a Machine with room for p.
func NewMachine(p *Program, k *kernel.Kernel) *Machine {
	return &Machine{kernel: k, memory: make([]byte, p.rows*rowStride)}
}

// Begin starts a block, leaving the registers as they are.
func (m *Machine) Begin(block sim.Block, key dice.Key) {
	m.stream.Reset(block.Seed, key, block.Index)
	m.trials = block.Trials
	m.width = (block.Trials + kernel.Granule - 1) / kernel.Granule * kernel.Granule
}

func (m *Machine) row(i int) []byte { return m.memory[i*rowStride:][:m.width] }

// Set gives a register the same value in every trial.
func (m *Machine) Set(r Register, value int) {
	row := m.row(int(r))
	clear(row)
	if value != 0 {
		row[0] = byte(value)
		for n := 1; n < len(row); n *= 2 {
			copy(row[n:], row[:n])
		}
	}
}

// Run takes every trial through a routine.
func (m *Machine) Run(r *Routine) {
	k := m.kernel
	for i := range r.ops {
		o := &r.ops[i]
		switch o.code {
		case rollOp:
			m.stream.Fill(k, m.row(o.dst), int(o.operand))
		case fillOp:
			m.Set(Register(o.dst), int(o.operand))
		case lookupOp:
			k.Lookup(m.row(o.dst), m.row(o.a), m.row(o.b), uint16(o.operand), o.table)
		case largeLookupOp:
			m.lookupLarge(m.row(o.dst), o.large)
		case addOp:
			k.Add(m.row(o.dst), m.row(o.a), m.row(o.b), uint64(o.shift), o.mask, o.operand)
		case compareOp:
			k.Compare(m.row(o.dst), m.row(o.a), m.row(o.b))
		}
	}
}

func (m *Machine) lookupLarge(dst []byte, t *largeTable) {
	for at := 0; at < len(dst); at += kernel.Granule {
		var index [kernel.Granule]uint32
		for i, row := range t.rows {
			size := uint32(t.sizes[i])
			for lane, v := range (*[kernel.Granule]byte)(m.row(row)[at:]) {
				index[lane] = index[lane]*size + uint32(v)
			}
		}
		for lane, i := range &index {
			dst[at+lane] = t.entries[i]
		}
	}
}

// Output returns where r leaves its result, until the next Run.
func (r *Routine) Output() Register { return Register(r.output) }

// Count adds a register's values to a histogram long enough for them all.
func (m *Machine) Count(h sim.Histogram, r Register) {
	row := m.row(int(r))
	m.kernel.Count(h, row)
	for _, extra := range row[m.trials:] {
		h[extra]--
	}
}

// A Total is a number per trial, for sums that outgrow a register.
type Total struct {
	lanes         *[sim.BlockSize]float64
	sums, squares [kernel.Partials]float64
	used          bool
}

// NewTotal returns a Total that is 0 in every trial.
func NewTotal() *Total { return &Total{lanes: new([sim.BlockSize]float64)} }

// Accumulate adds weight × a register to a Total.
func (m *Machine) Accumulate(t *Total, r Register, weight float64) {
	if weight != 0 {
		m.kernel.Widen(t.lanes[:m.width], m.row(int(r)), weight)
		t.used = true
	}
}

// CountTotal is [Machine.Count] for a Total of whole numbers.
func (m *Machine) CountTotal(h sim.Histogram, t *Total) {
	for _, v := range t.lanes[:m.trials] {
		h[int(v)]++
	}
}

// Drain adds a Total to moments and returns it to 0.
func (m *Machine) Drain(moments *sim.Moments, t *Total) {
	if !t.used {
		return
	}
	t.used = false
	clear(t.lanes[m.trials:m.width])
	m.kernel.Drain(&t.sums, &t.squares, t.lanes[:m.width])
	var sum, squares float64
	for p := range kernel.Partials {
		sum, squares = sum+t.sums[p], squares+t.squares[p]
	}
	moments.Add(sum, squares)
}
