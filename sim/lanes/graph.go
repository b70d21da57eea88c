package lanes

import (
	"bytes"
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

type nodeKind int

const (
	lookupNode nodeKind = iota
	rollNode
	registerNode
	compareNode
)

// A node is a row of lanes, each below size. A lookup's table is indexed by
// its inputs, the first being the most significant.
type node struct {
	kind   nodeKind
	size   int
	inputs []*node
	table  []byte
	row    int
	// readers counts the lookups and the updates that read it.
	// A register is not a node of the builder, and its count means nothing.
	readers int
	// steps, on a die, make its row hold ranks for the one lookup that reads it.
	steps *kernel.Steps
}

func combinations(inputs []*node) int {
	n := 1
	for _, in := range inputs {
		n *= in.size
	}
	return n
}

// tabulate calls f for every combination of the inputs, in table order.
func tabulate(inputs []*node, f func(at []int) byte) []byte {
	table := make([]byte, combinations(inputs))
	at := make([]int, len(inputs))
	for i := range table {
		table[i] = f(at)
		for digit := len(at) - 1; digit >= 0; digit-- {
			at[digit]++
			if at[digit] < inputs[digit].size {
				break
			}
			at[digit] = 0
		}
	}
	return table
}

// lookup returns a node for a table, leaving out the inputs that make no
// difference and narrowing the others if the table is too large for a kernel.
func (b *Builder) lookup(inputs []*node, table []byte, size int) *node {
	if len(inputs) == 1 && inputs[0].size == size {
		return inputs[0] // Values are numbered as they first appear, so only their names changed.
	}
	n := &node{size: size, inputs: slices.Clone(inputs), table: table}
	for i := range n.inputs {
		b.narrow(n, i, len(table) > kernel.TableSize)
	}
	n.inputs = slices.DeleteFunc(n.inputs, func(in *node) bool { return in.size == 1 })
	for i := len(n.inputs) - 2; i >= 0 && len(n.inputs) > 2 && len(n.table) > kernel.TableSize; i-- {
		b.pair(n, i)
	}
	if len(n.inputs) == 1 && n.inputs[0].size == size {
		return n.inputs[0]
	}
	return b.add(n)
}

// narrow merges the values of one input that n treats alike. Unless that makes
// the input a constant it costs a lookup, so it is done only if wanted.
func (b *Builder) narrow(n *node, i int, wanted bool) {
	in := n.inputs[i]
	if in.size == 1 || !wanted && n.dependsOn(i) {
		return
	}
	classOf, examples := n.classes(i, sequence(0, in.size))
	if len(examples) < in.size {
		n.keep(i, examples)
		n.inputs[i] = b.add(&node{size: len(examples), inputs: []*node{in}, table: classOf})
	}
}

// pair puts one lookup in place of two neighbouring inputs, if n treats some of their combinations alike.
func (b *Builder) pair(n *node, i int) {
	two := slices.Clone(n.inputs[i : i+2])
	both := &node{size: combinations(two), inputs: two}
	if both.size > kernel.TableSize {
		return
	}
	n.inputs = slices.Replace(n.inputs, i, i+2, both)
	var examples []int
	both.table, examples = n.classes(i, sequence(0, both.size))
	n.keep(i, examples)
	both.size = len(examples)
	b.add(both)
}

// tighten is narrow for an input that only n reads, and so is free to change.
// It also drops the values that the input never takes.
func (n *node) tighten(i int) {
	in := n.inputs[i]
	var taken []int
	for _, v := range in.table {
		if !slices.Contains(taken, int(v)) {
			taken = append(taken, int(v))
		}
	}
	classOf, examples := n.classes(i, taken)
	n.keep(i, examples)
	in.size = len(examples)
	for at, v := range in.table {
		in.table[at] = classOf[v]
	}
}

// classes sorts some values of an input by how n treats them, and gives an example of each class.
func (n *node) classes(i int, values []int) (classOf []byte, examples []int) {
	size := n.inputs[i].size
	stride := combinations(n.inputs[i+1:])
	classOf, known := make([]byte, size), map[string]byte{}
	var column []byte
	for _, v := range values {
		column = column[:0]
		for at := v * stride; at < len(n.table); at += size * stride {
			column = append(column, n.table[at:at+stride]...)
		}
		class, seen := known[string(column)]
		if !seen {
			class = byte(len(examples))
			known[string(column)] = class
			examples = append(examples, v)
		}
		classOf[v] = class
	}
	return classOf, examples
}

// keep cuts n's table down to some values of an input.
func (n *node) keep(i int, values []int) {
	size := n.inputs[i].size
	stride := combinations(n.inputs[i+1:])
	table := make([]byte, 0, len(n.table)/size*len(values))
	for start := 0; start < len(n.table); start += size * stride {
		for _, v := range values {
			table = append(table, n.table[start+v*stride:][:stride]...)
		}
	}
	n.table = table
}

// staircase finds the steps of a lookup that grades a die from 0 upwards by
// ones. A kernel does that while it rolls, far faster than reading a table.
func (n *node) staircase() *kernel.Steps {
	if n.kind != lookupNode || len(n.inputs) != 1 || n.inputs[0].kind != rollNode {
		return nil
	}
	steps := &kernel.Steps{math.MaxInt8, math.MaxInt8, math.MaxInt8}
	level := 0
	for face, entry := range n.table {
		if face > 0 && int(entry) == level+1 && level < len(steps) {
			steps[level] = byte(face - 1)
			level++
		}
		if int(entry) != level {
			return nil
		}
	}
	return steps
}

// cheapTable is the size up to which one larger lookup beats two smaller ones.
const cheapTable = 32

// absorb folds the lookup that gives input i into n, if that stays cheap.
func (n *node) absorb(i int) bool {
	child := n.inputs[i]
	var inputs []*node
	for _, in := range slices.Concat(n.inputs[:i], child.inputs, n.inputs[i+1:]) {
		if !slices.Contains(inputs, in) {
			inputs = append(inputs, in)
		}
	}
	limit := max(cheapTable, len(n.table))
	if child.staircase() == nil {
		limit = max(limit, len(child.table))
	}
	// A third input costs as much as the lookup that it saves.
	if combinations(inputs) > min(kernel.TableSize, limit) || len(inputs) > max(2, len(n.inputs), len(child.inputs)) {
		return false
	}
	n.table = tabulate(inputs, func(at []int) byte { return byte(n.evaluate(inputs, at)) })
	n.inputs = inputs
	return true
}

// evaluate gives the value of n when the known nodes have the values at.
func (n *node) evaluate(known []*node, at []int) int {
	if i := slices.Index(known, n); i >= 0 {
		return at[i]
	}
	index := 0
	for _, in := range n.inputs {
		index = index*in.size + in.evaluate(known, at)
	}
	return int(n.table[index])
}

func (n *node) isIdentity() bool {
	for at, entry := range n.table {
		if int(entry) != at {
			return false
		}
	}
	return true
}

// dependsOn reports whether an input makes any difference to n.
func (n *node) dependsOn(i int) bool {
	size := n.inputs[i].size
	stride := combinations(n.inputs[i+1:])
	for start := 0; start < len(n.table); start += size * stride {
		part := n.table[start:][:size*stride]
		if !bytes.Equal(part[stride:], part[:len(part)-stride]) {
			return true
		}
	}
	return false
}
