package lanes

import (
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A Routine is one step of a trial, as a list of row operations.
type Routine struct {
	// Raises says how much one run can add to each register.
	Raises []Raise

	ops    []op
	output int
}

// A Raise is the most that a routine adds to a register.
type Raise struct {
	Register Register
	Most     int
}

type opcode uint8

const (
	rollOp opcode = iota
	fillOp
	lookupOp
	largeLookupOp
	addOp
	compareOp
)

type op struct {
	code        opcode
	shift, mask byte
	operand     int16 // the sides, value, radix or scale
	dst, a, b   int
	table       *kernel.Table
	large       *largeTable
}

// A largeTable has too many entries for a kernel, and is read in plain Go.
type largeTable struct {
	rows, sizes []int
	entries     []byte
}

// An assembler gives rows to nodes, reusing each as soon as it is free so
// that a block stays in the first-level cache.
type assembler struct {
	*Program
	ops  []op
	uses map[*node]int
	free []int
}

func (p *Program) assemble(b *Builder) *Routine {
	a := assembler{Program: p, uses: b.uses(), free: slices.Clone(p.scratch)}
	for _, n := range b.nodes {
		if a.uses[n] > 0 || n.kind == rollNode {
			a.compute(n)
		}
	}
	r := &Routine{}
	for _, u := range b.updates {
		a.ops = append(a.ops, op{
			code: addOp, dst: int(u.register), a: int(u.register), b: u.packed.row,
			shift: byte(u.shift), mask: byte(1<<u.width() - 1), operand: int16(u.scale),
		})
		if u.scale > 0 {
			r.Raises = append(r.Raises, Raise{u.register, u.scale * int(slices.Max(u.amounts))})
		}
	}
	if b.output != nil {
		r.output = b.output.row
	}
	r.ops = slices.Clip(a.ops)
	return r
}

func (a *assembler) compute(n *node) {
	var o op
	switch {
	case n.kind == rollNode:
		o = op{code: rollOp, operand: int16(n.size)}
	case n.kind == compareNode:
		o = op{code: compareOp, a: n.inputs[0].row, b: n.inputs[1].row}
	case len(n.inputs) == 0:
		o = op{code: fillOp, operand: int16(n.table[0])}
	case len(n.table) > kernel.TableSize:
		o = op{code: largeLookupOp, large: &largeTable{entries: n.table}}
		for _, in := range n.inputs {
			o.large.rows, o.large.sizes = append(o.large.rows, in.row), append(o.large.sizes, in.size)
		}
	default:
		o = a.lookup(n)
	}
	for _, in := range n.inputs {
		if a.uses[in]--; a.uses[in] == 0 && in.kind != registerNode {
			a.free = append(a.free, in.row)
		}
	}
	n.row = a.take()
	o.dst = n.row
	a.ops = append(a.ops, o)
	if a.uses[n] == 0 {
		a.free = append(a.free, n.row)
	}
}

// lookup first combines all inputs but the last, as a kernel takes only two.
func (a *assembler) lookup(n *node) op {
	last := len(n.inputs) - 1
	o := op{code: lookupOp, a: n.inputs[0].row, b: n.inputs[last].row, table: a.intern(n.table)}
	if last > 0 {
		o.operand = int16(n.inputs[last].size)
	}
	if last > 1 {
		combined := a.take()
		for _, in := range n.inputs[1:last] {
			a.ops = append(a.ops, op{code: addOp, dst: combined, a: in.row, b: o.a, mask: 0xff, operand: int16(in.size)})
			o.a = combined
		}
		a.free = append(a.free, combined)
	}
	return o
}

func (a *assembler) take() int {
	if len(a.free) == 0 {
		a.scratch = append(a.scratch, int(a.NewRegister()))
		return a.scratch[len(a.scratch)-1]
	}
	row := a.free[len(a.free)-1]
	a.free = a.free[:len(a.free)-1]
	return row
}

func (p *Program) intern(entries []byte) *kernel.Table {
	if p.tables == nil {
		p.tables = map[string]*kernel.Table{}
	}
	t := p.tables[string(entries)]
	if t == nil {
		t = kernel.NewTable(entries)
		p.tables[string(entries)] = t
	}
	return t
}
