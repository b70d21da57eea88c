package lanes

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A Program is a set of routines that share registers. Its zero value is ready
// to use. Build all its routines before making a [Machine] for it.
type Program struct {
	rows    int
	scratch []int
	tables  map[string]*kernel.Table
	large   int
	// zero is a row that nothing writes, if one has been needed.
	zero *Register
}

// ScalarLookups counts the tables that are too large for a kernel even once
// their inputs are narrowed and paired. Plain Go reads those, about a hundred times more slowly.
func (p *Program) ScalarLookups() int { return p.large }

// A Register is a byte that each trial keeps from one routine to the next.
type Register int

// NewRegister adds a register. A new Machine starts it at 0.
func (p *Program) NewRegister() Register {
	p.rows++
	return Register(p.rows - 1)
}

// Build makes a routine of whatever describe does with the Builder.
func (p *Program) Build(describe func(*Builder)) *Routine {
	b := &Builder{program: p}
	describe(b)
	b.storeByAdding()
	b.packFields()
	b.simplify()
	b.addRegistersAsTheyAre()
	return p.assemble(b)
}

// A Builder collects the description of one routine.
type Builder struct {
	program *Program
	nodes   []*node // every input precedes its user
	updates []update
	output  *node
	reads   []*node
	stores  []store
}

// A store gives a register the values of a lookup.
type store struct {
	register Register
	value    *node
}

// An update adds scale×amounts[source] to a register. Several updates share
// one lookup, each reading a field of bits from the packed byte.
type update struct {
	// base is the register itself, unless the update takes the place of a store.
	register, base Register
	source         *node
	amounts        []byte
	scale          int

	packed *node
	shift  int
}

// mask has the bits that the amounts use, which need not be adjacent.
func (u update) mask() (mask int) {
	for _, amount := range u.amounts {
		mask |= int(amount)
	}
	return mask
}

func (b *Builder) add(n *node) *node {
	b.nodes = append(b.nodes, n)
	return n
}

// root is a lookup that always gets a row of its own, even for a constant.
func (b *Builder) root(source *node, table []byte) *node {
	n := &node{size: kernel.TableSize, table: table}
	if source.size > 1 {
		n.inputs = []*node{source}
	}
	return b.add(n)
}

// addAmounts makes one update for the gains and one for the losses.
func (b *Builder) addAmounts(r Register, source *node, amounts []int) {
	for _, sign := range []int{1, -1} {
		step := 0
		for _, amount := range amounts {
			step = GCD(step, max(0, sign*amount))
		}
		if step == 0 {
			continue
		}
		u := update{register: r, base: r, source: source, scale: sign * step}
		for _, amount := range amounts {
			u.amounts = append(u.amounts, byte(max(0, sign*amount)/step))
		}
		b.updates = append(b.updates, u)
	}
}

// GCD is the greatest common divisor of two numbers that are not negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// storeByAdding makes an update of each store from a value that others are packed from, which saves it a lookup.
func (b *Builder) storeByAdding() {
	b.stores = slices.DeleteFunc(b.stores, func(s store) bool {
		first := slices.IndexFunc(b.updates, func(u update) bool { return slices.Contains(s.value.inputs, u.source) })
		if first < 0 || slices.ContainsFunc(b.updates, func(u update) bool { return u.register == s.register }) {
			return false
		}
		if b.program.zero == nil {
			b.program.zero = new(b.program.NewRegister())
		}
		b.updates = slices.Insert(b.updates, first, update{
			register: s.register, base: *b.program.zero, source: s.value.inputs[0], amounts: s.value.table, scale: 1,
		})
		return true
	})
}

func (b *Builder) packFields() {
	open, used := map[*node][]*node{}, map[*node]int{}
	for i := range b.updates {
		u := &b.updates[i]
		twin := slices.IndexFunc(b.updates[:i], func(other update) bool {
			return other.source == u.source && slices.Equal(other.amounts, u.amounts)
		})
		if twin >= 0 {
			u.packed = b.updates[twin].packed
			u.shift = b.updates[twin].shift
			continue
		}
		if !u.fitInto(open[u.source], used) {
			u.packed = b.root(u.source, make([]byte, len(u.amounts)))
			u.shift = 0
			open[u.source] = append(open[u.source], u.packed)
		}
		used[u.packed] |= u.mask() << u.shift
		for v, amount := range u.amounts {
			u.packed.table[v] |= amount << u.shift
		}
	}
}

// fitInto looks for free bits in the bytes already packed from the update's source.
func (u *update) fitInto(packed []*node, used map[*node]int) bool {
	for _, u.packed = range packed {
		for u.shift = 0; u.mask()<<u.shift <= math.MaxUint8; u.shift++ {
			if used[u.packed]&(u.mask()<<u.shift) == 0 {
				return true
			}
		}
	}
	return false
}

// countReaders sets each node's, among those that the routine needs.
func (b *Builder) countReaders() {
	for _, n := range b.nodes {
		n.readers = 0
	}
	if b.output != nil {
		b.output.readers++
	}
	for _, u := range b.updates {
		u.packed.readers++
	}
	for _, s := range b.stores {
		s.value.readers++
	}
	for _, n := range slices.Backward(b.nodes) {
		for i := 0; n.readers > 0 && i < len(n.inputs); i++ {
			n.inputs[i].readers++
		}
	}
}

// simplify fits each lookup that has a single reader to that reader, or folds it in.
func (b *Builder) simplify() {
	b.countReaders()
	for _, n := range slices.Backward(b.nodes) {
		for i := 0; n.kind == lookupNode && n.readers > 0 && i < len(n.inputs); i++ {
			in := n.inputs[i]
			if in.kind != lookupNode || in.readers != 1 {
				continue
			}
			if in.staircase() == nil {
				n.tighten(i)
			}
			if n.absorb(i) {
				b.countReaders()
				i = -1
			}
		}
	}
}

// addRegistersAsTheyAre drops the lookup of an update that only copies a register, if the routine does not change that.
func (b *Builder) addRegistersAsTheyAre() {
	changes := func(row int) bool {
		return slices.ContainsFunc(b.stores, func(s store) bool { return int(s.register) == row }) ||
			slices.ContainsFunc(b.updates, func(u update) bool { return int(u.register) == row })
	}
	for i, u := range b.updates {
		if in := u.packed.inputs; len(in) == 1 && in[0].kind == registerNode && u.packed.isIdentity() &&
			!changes(in[0].row) {
			b.updates[i].packed = in[0]
		}
	}
}
