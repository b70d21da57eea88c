package lanes

import (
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
	table, at := make([]byte, combinations(inputs)), make([]int, len(inputs))
	for i := range table {
		table[i] = f(at)
		for digit := len(at) - 1; digit >= 0; digit-- {
			if at[digit]++; at[digit] < inputs[digit].size {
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
	n := &node{size: size, inputs: slices.Clone(inputs), table: table}
	for i := range n.inputs {
		b.narrow(n, i, len(table) > kernel.TableSize)
	}
	n.inputs = slices.DeleteFunc(n.inputs, func(in *node) bool { return in.size == 1 })
	if len(n.inputs) == 1 && n.inputs[0].size == size {
		return n.inputs[0] // Values are numbered as they first appear, so only their names changed.
	}
	return b.add(n)
}

// narrow merges the values of one input that n treats alike. Unless that makes
// the input a constant it costs a lookup, so it is done only if wanted.
func (b *Builder) narrow(n *node, i int, wanted bool) {
	in, stride := n.inputs[i], combinations(n.inputs[i+1:])
	classes := map[string]byte{}
	classOf, examples := make([]byte, in.size), []int(nil)
	var column []byte
	for v := range in.size {
		column = column[:0]
		for at := v * stride; at < len(n.table); at += in.size * stride {
			column = append(column, n.table[at:at+stride]...)
		}
		class, known := classes[string(column)]
		if !known {
			if v > 0 && !wanted {
				return
			}
			class = byte(len(examples))
			classes[string(column)], examples = class, append(examples, v)
		}
		classOf[v] = class
	}
	if len(examples) == in.size {
		return
	}
	var table []byte
	for start := 0; start < len(n.table); start += in.size * stride {
		for _, v := range examples {
			table = append(table, n.table[start+v*stride:][:stride]...)
		}
	}
	n.inputs[i], n.table = b.add(&node{size: len(examples), inputs: []*node{in}, table: classOf}), table
}

// cheapTable is the size up to which one larger lookup beats two smaller ones.
const cheapTable = 128

// absorb folds the lookup that gives input i into n, if that stays cheap.
func (n *node) absorb(i int) bool {
	child := n.inputs[i]
	var inputs []*node
	for _, in := range slices.Concat(n.inputs[:i], child.inputs, n.inputs[i+1:]) {
		if !slices.Contains(inputs, in) {
			inputs = append(inputs, in)
		}
	}
	if combinations(inputs) > min(kernel.TableSize, max(cheapTable, len(n.table), len(child.table))) {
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
