// Package lanes turns game rules, written as ordinary Go functions, into table
// lookups that a kernel runs on a whole block of trials at once.
//
// A [Builder] describes one step of a trial: dice are rolled, [Map] applies a
// function to them, and [Add] updates the trial's registers. Each function is
// called only while building, once for every combination of its arguments.
// A [Machine] then runs the finished [Routine] without allocating.
package lanes

import (
	"slices"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A Var is a value that differs from trial to trial. It can take at most 256
// values; a lane holds the position of its value among them.
type Var[T comparable] struct {
	builder *Builder
	node    *node
	values  []T
}

// Values lists what v can be.
func (v Var[T]) Values() []T { return v.values }

// Constant returns a Var that is the same in every trial.
func Constant[T comparable](b *Builder, value T) Var[T] {
	return Var[T]{b, &node{size: 1}, []T{value}}
}

// Roll rolls a die numbered from lowest. Dice are drawn in the order of these
// calls, whether or not anything uses them.
func Roll(b *Builder, lowest, sides int) Var[int] { return RollFaces(b, sequence(lowest, sides)) }

// RollFaces rolls a die that has these faces.
func RollFaces(b *Builder, faces []int) Var[int] {
	return Var[int]{b, b.add(&node{kind: rollNode, size: len(faces)}), faces}
}

// Read returns a register as it stood when the routine began. The caller
// promises that it is at most highest.
func Read(b *Builder, r Register, highest int) Var[int] { return ReadFrom(b, r, 0, highest) }

// ReadFrom is [Read] for a register that holds a number less the lowest that it can be.
func ReadFrom(b *Builder, r Register, lowest, highest int) Var[int] {
	n := &node{kind: registerNode, size: highest - lowest + 1, row: int(r)}
	if checked {
		b.reads = append(b.reads, n)
	}
	return Var[int]{b, n, sequence(lowest, n.size)}
}

// Compare is [cmp.Compare] for two dice that [Roll] numbered alike.
func Compare(a, b Var[int]) Var[int] {
	n := &node{kind: compareNode, size: 3, inputs: []*node{a.node, b.node}}
	return Var[int]{a.builder, a.builder.add(n), sequence(-1, 3)}
}

// Map applies f in every trial.
func Map[A, T comparable](a Var[A], f func(A) T) Var[T] {
	return derive(a.builder, []*node{a.node}, func(at []int) T { return f(a.values[at[0]]) })
}

// Map2 is [Map] for two arguments.
func Map2[A, B, T comparable](a Var[A], b Var[B], f func(A, B) T) Var[T] {
	return derive(a.builder, []*node{a.node, b.node}, func(at []int) T {
		return f(a.values[at[0]], b.values[at[1]])
	})
}

// Map3 is [Map] for three arguments.
func Map3[A, B, C, T comparable](a Var[A], b Var[B], c Var[C], f func(A, B, C) T) Var[T] {
	return derive(a.builder, []*node{a.node, b.node, c.node}, func(at []int) T {
		return f(a.values[at[0]], b.values[at[1]], c.values[at[2]])
	})
}

// Add adds f(v) to a register when the routine ends. The register must stay
// within 0..255.
func Add[T comparable](r Register, v Var[T], f func(T) int) {
	amounts := make([]int, len(v.values))
	for i, value := range v.values {
		amounts[i] = f(value)
	}
	v.builder.addAmounts(r, v.node, amounts)
}

// Store sets a register to f(v) when the routine ends, before any [Add].
func Store[T comparable](r Register, v Var[T], f func(T) int) {
	table := tabulate([]*node{v.node}, func(at []int) byte { return byte(f(v.values[at[0]])) })
	v.builder.stores = append(v.builder.stores, store{r, v.builder.root(v.node, table)})
}

// A Probe tells what a Var was in one trial, when its routine last ran.
type Probe[T comparable] struct {
	register Register
	values   []T
}

// Watch keeps v in a register of its own. It changes no die.
func Watch[T comparable](v Var[T]) Probe[T] {
	p := Probe[T]{v.builder.program.NewRegister(), v.values}
	Store(p.register, v, func(x T) int { return slices.Index(v.values, x) })
	return p
}

// In gives the value in a lane.
func (p Probe[T]) In(m *Machine, lane int) T { return p.values[m.rows[p.register][lane]] }

// Output makes v the routine's result, which [Routine.Output] holds as
// positions in the list of values returned here.
func Output[T comparable](v Var[T]) []T {
	positions := tabulate([]*node{v.node}, func(at []int) byte { return byte(at[0]) })
	v.builder.output = v.builder.root(v.node, positions)
	return v.values
}

func derive[T comparable](b *Builder, inputs []*node, f func(at []int) T) Var[T] {
	var seen numbering[T]
	table := tabulate(inputs, func(at []int) byte { return seen.number(f(at)) })
	return Var[T]{b, b.lookup(inputs, table, len(seen.values)), seen.values}
}

// A numbering numbers values as they first appear. Most Vars have few, and for those a search is quicker than a map.
type numbering[T comparable] struct {
	values []T
	later  map[T]byte
}

func (n *numbering[T]) number(value T) byte {
	const few = 16
	if i := slices.Index(n.values[:min(len(n.values), few)], value); i >= 0 {
		return byte(i)
	}
	if position, known := n.later[value]; known {
		return position
	}
	position := len(n.values)
	switch position {
	case 0:
		n.values = make([]T, 0, few/4)
	case few:
		n.later = make(map[T]byte, 4*few)
	case kernel.TableSize:
		panic("lanes: a Var has more than 256 values")
	}
	if position >= few {
		n.later[value] = byte(position)
	}
	n.values = append(n.values, value)
	return byte(position)
}

// integers holds every number that a Var's values can begin or end at, so that a run of them takes no memory.
var integers = func() (all [4 * kernel.TableSize]int) {
	for i := range all {
		all[i] = i - len(all)/2
	}
	return all
}()

// sequence counts from lowest. Nobody may change it.
func sequence(lowest, n int) []int { return integers[len(integers)/2+lowest:][:n:n] }
