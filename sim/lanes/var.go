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
func Read(b *Builder, r Register, highest int) Var[int] {
	n := &node{kind: registerNode, size: highest + 1, row: int(r)}
	if checked {
		b.reads = append(b.reads, n)
	}
	return Var[int]{b, n, sequence(0, highest+1)}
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
	var values []T
	positions := map[T]byte{}
	table := tabulate(inputs, func(at []int) byte {
		value := f(at)
		position, known := positions[value]
		if !known {
			if len(values) == kernel.TableSize {
				panic("lanes: a Var has more than 256 values")
			}
			position = byte(len(values))
			positions[value], values = position, append(values, value)
		}
		return position
	})
	return Var[T]{b, b.lookup(inputs, table, len(values)), values}
}

func sequence(lowest, n int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = lowest + i
	}
	return values
}
