package lanes

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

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
	rows   [][]byte
	terms  [3]kernel.Term
	// Only the lanes from skip up to trials are counted.
	skip, trials int
	width        int // The block's trials, rounded up for the kernel.
}

// NewMachine returns a Machine with room for p.
func NewMachine(p *Program, k *kernel.Kernel) *Machine {
	return NewMachineIn(make([]byte, p.Size()), p, k)
}

// Size is the bytes that a Machine needs for the program.
func (p *Program) Size() int { return p.rows * rowStride }

// NewMachineIn returns one that uses some memory. Machines can take turns with it, if each calls [Machine.Clear] first.
func NewMachineIn(memory []byte, p *Program, k *kernel.Kernel) *Machine {
	memory = memory[:p.Size()]
	return &Machine{kernel: k, memory: memory, rows: slices.Collect(slices.Chunk(memory, rowStride))}
}

// Clear returns every register to 0, in the block that has begun.
func (m *Machine) Clear() {
	for _, row := range m.rows {
		clear(row)
	}
}

// Begin starts a block, leaving the registers as they are.
func (m *Machine) Begin(block sim.Block, key dice.Key) {
	m.stream.Reset(block.Seed, key, block.Index)
	m.skip = block.SkipFirst
	m.trials = block.Trials - block.SkipLast
	m.width = (block.Trials + kernel.Granule - 1) / kernel.Granule * kernel.Granule
	for i, row := range m.rows {
		m.rows[i] = row[:m.width]
	}
}

// Reseed moves to the dice of another key, in the same block.
func (m *Machine) Reseed(block sim.Block, key dice.Key) { m.stream.Reset(block.Seed, key, block.Index) }

// Row is a register's lanes, for work that is done trial by trial. It runs past the last trial.
func (m *Machine) Row(r Register) []byte { return m.rows[r] }

// Copy gives one register the values of another.
func (m *Machine) Copy(dst, src Register) { copy(m.rows[dst], m.rows[src]) }

// AddTo adds scale × src to a register, which must stay within 0..255.
func (m *Machine) AddTo(dst, src Register, scale int) {
	m.terms[0] = term(int(dst), int(dst), 0, math.MaxUint8, scale)
	m.add(m.rows[src], m.terms[:1])
}

func (m *Machine) add(src []byte, terms []kernel.Term) {
	if checked {
		m.addChecked(src, terms)
	} else {
		m.kernel.Add(m.memory, src, terms)
	}
}

// Any reports whether a register of 0 or 1 is 1 in some lane.
func (m *Machine) Any(r Register) bool { return bytes.IndexByte(m.rows[r], 1) >= 0 }

// Set gives a register the same value in every trial.
func (m *Machine) Set(r Register, value int) {
	row := m.rows[r]
	first := (*[kernel.Granule]byte)(row)
	for at := 0; at < len(first); at += 8 {
		binary.LittleEndian.PutUint64(first[at:], uint64(value)*0x0101010101010101)
	}
	const shortCopy = 1024 // Some CPUs are slow to start a longer one, or a clear.
	for n := len(first); n < len(row); {
		n += copy(row[n:], row[:min(n, shortCopy)])
	}
}

// NibbleBits is the size of the halves that [Machine.Unpack] moves.
const NibbleBits = 4

// Unpack adds the low and high halves of src to two registers, which must not overflow, and clears src.
func (m *Machine) Unpack(src Register, into [2]Register) {
	for half, r := range into {
		m.terms[half] = term(int(r), int(r), half*NibbleBits, 1<<NibbleBits-1, 1)
	}
	m.terms[2] = term(int(src), int(src), 0, math.MaxUint8, -1)
	m.kernel.Add(m.memory, m.rows[src], m.terms[:])
}

// Run takes every trial through a routine.
func (m *Machine) Run(r *Routine) {
	k := m.kernel
	if checked {
		m.checkReads(r)
	}
	for i := range r.ops {
		o := &r.ops[i]
		switch o.code {
		case rollOp:
			m.stream.Rank(k, m.rows[o.dst], int(o.operand), o.steps)
		case fillOp:
			m.Set(Register(o.dst), int(o.operand))
		case lookupOp:
			k.Lookup(m.rows[o.dst], m.rows[o.a], m.rows[o.b], uint16(o.operand), o.table)
		case largeLookupOp:
			m.lookupLarge(m.rows[o.dst], o.large)
		case addOp:
			m.add(m.rows[o.a], o.terms)
		case copyOp:
			m.Copy(Register(o.dst), Register(o.a))
		case compareOp:
			k.Compare(m.rows[o.dst], m.rows[o.a], m.rows[o.b])
		}
	}
}

func (m *Machine) lookupLarge(dst []byte, t *largeTable) {
	for at := 0; at < len(dst); at += kernel.Granule {
		var index [kernel.Granule]uint32
		for i, row := range t.rows {
			size := uint32(t.sizes[i])
			for lane, v := range (*[kernel.Granule]byte)(m.rows[row][at:]) {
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
	row := m.rows[r]
	m.kernel.Count(h, row)
	for _, uncounted := range [][]byte{row[:m.skip], row[m.trials:]} {
		for _, value := range uncounted {
			h[value]--
		}
	}
}
