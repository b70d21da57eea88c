package lanes

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A Routine is one step of a trial, as a list of row operations.
type Routine struct {
	ops    []op
	output int
	// reads are the registers that it reads, with the sizes promised for them.
	reads []*node
}

type opcode uint8

const (
	rollOp opcode = iota
	fillOp
	lookupOp
	largeLookupOp
	addOp
	compareOp
	copyOp
)

type op struct {
	code      opcode
	operand   int16 // the sides, value or radix
	dst, a, b int
	steps     *kernel.Steps
	table     *kernel.Table
	large     *largeTable
	terms     []kernel.Term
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
	free []int
}

func (p *Program) assemble(b *Builder) *Routine {
	b.countReaders()
	a := assembler{Program: p, ops: make([]op, 0, len(b.nodes)), free: slices.Clone(p.scratch)}
	for _, n := range b.nodes {
		if steps := n.staircase(); steps != nil && n.readers > 0 && n.inputs[0].readers == 1 {
			n.inputs[0].steps = steps
		}
	}
	inPlace := b.storesInPlace()
	for _, n := range b.nodes {
		if !inPlace[n] && (n.readers > 0 || n.kind == rollNode) {
			a.compute(n)
		}
	}
	for _, s := range b.stores {
		if inPlace[s.value] {
			a.compute(s.value)
			a.ops[len(a.ops)-1].dst = int(s.register)
		} else {
			a.ops = append(a.ops, op{code: copyOp, dst: int(s.register), a: s.value.row})
		}
	}
	for _, u := range b.updates {
		a.add(u.packed.row, term(int(u.register), int(u.base), u.shift, u.mask(), u.scale))
	}
	r := &Routine{reads: b.reads}
	if b.output != nil {
		r.output = b.output.row
	}
	r.ops = slices.Clip(a.ops)
	return r
}

// storesInPlace finds the values that can be looked up straight into their
// registers, last of all: those that read no register stored before them.
func (b *Builder) storesInPlace() map[*node]bool {
	inPlace, stored := map[*node]bool{}, map[int]bool{}
	for _, s := range b.stores {
		inPlace[s.value] = !slices.ContainsFunc(s.value.inputs, func(in *node) bool {
			return in.steps != nil || in.kind == registerNode && stored[in.row]
		})
		stored[int(s.register)] = true
	}
	return inPlace
}

func term(dst, base, shift, mask, scale int) kernel.Term {
	return kernel.Term{
		Dst: dst * rowStride, Base: base * rowStride, Shift: uint32(shift), Mask: byte(mask), Scale: int16(scale),
	}
}

// add joins a term to the last operation if that reads the same row and has room.
func (a *assembler) add(src int, t kernel.Term) {
	if len(a.ops) > 0 {
		last := &a.ops[len(a.ops)-1]
		if n := len(last.terms); last.code == addOp && last.a == src && n < kernel.MaxTerms &&
			last.terms[n-1].Scale == 1 {
			last.terms = append(last.terms, t)
			return
		}
	}
	a.ops = append(a.ops, op{code: addOp, a: src, terms: []kernel.Term{t}})
}

func (a *assembler) compute(n *node) {
	var o op
	switch {
	case n.kind == rollNode:
		o = op{code: rollOp, operand: int16(n.size), steps: n.steps}
	case len(n.inputs) == 1 && n.inputs[0].steps != nil:
		n.row = n.inputs[0].row
		return
	case n.kind == compareNode:
		o = op{code: compareOp, a: n.inputs[0].row, b: n.inputs[1].row}
	case len(n.inputs) == 0:
		o = op{code: fillOp, operand: int16(n.table[0])}
	case len(n.table) > kernel.TableSize:
		a.large++
		o = op{code: largeLookupOp, large: &largeTable{entries: n.table}}
		for _, in := range n.inputs {
			o.large.rows = append(o.large.rows, in.row)
			o.large.sizes = append(o.large.sizes, in.size)
		}
	default:
		o = a.lookup(n)
	}
	for _, in := range n.inputs {
		in.readers--
		if in.readers == 0 && in.kind != registerNode {
			a.free = append(a.free, in.row)
		}
	}
	n.row = a.take()
	o.dst = n.row
	a.ops = append(a.ops, o)
	if n.readers == 0 {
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
			a.add(o.a, term(combined, in.row, 0, math.MaxUint8, in.size))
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
