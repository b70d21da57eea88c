// Package estimate holds figures: exact values, estimates with their intervals,
// and the rounding and verdicts that go with them.
package estimate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Figure is an exact value and, unless no trials were run, a simulated one.
// Where only simulation can give it, Exact is NaN.
type Figure struct {
	Exact float64 `json:"exact"`
	*Simulated
	// Gross is the size of the terms in Exact, where they can cancel.
	Gross float64 `json:"-"`
}

// Inexact is a figure that has no exact value.
func Inexact(s *Simulated) Figure { return Figure{Exact: math.NaN(), Simulated: s} }

// HasExact reports whether the exact value is known.
func (f Figure) HasExact() bool { return !math.IsNaN(f.Exact) }

// Value is the exact value, or else the estimate.
func (f Figure) Value() float64 {
	if f.HasExact() {
		return f.Exact
	}
	return f.Estimate
}

// MarshalJSON leaves out an exact value that is not known.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.HasExact() {
		return json.Marshal(f.Simulated)
	}
	type plain Figure
	return json.Marshal(plain(f))
}

// Meets judges the figure's value.
func (f Figure) Meets(b metric.Bound) bool { return b.Holds(f.Value(), f.Gross) }

// Simulated is an estimate from rolled dice, with its 95% interval.
type Simulated struct {
	Estimate float64 `json:"estimate"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// Named is a list of values that marshals as a JSON object, in order.
type Named[T any] []Entry[T]

// An Entry is one of the values in a [Named].
type Entry[T any] struct {
	Name  string
	Value T
}

// MarshalJSON implements [json.Marshaler].
func (n Named[T]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, entry := range n {
		name, nameErr := json.Marshal(entry.Name)
		value, err := json.Marshal(entry.Value)
		if err = cmp.Or(nameErr, err); err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%s:%s", name, value)
	}
	return append(out, '}'), nil
}

// Distribution pairs exact chances with the counts of n trials.
func Distribution(exact []float64, counts sim.Histogram, n int64) []Figure {
	figures, possibilities := make([]Figure, len(exact)), 0
	for _, p := range exact {
		if p > 0 {
			possibilities++
		}
	}
	for i, p := range exact {
		figures[i].Exact = Chance(p, possibilities > 1)
		if n > 0 {
			figures[i].Simulated = Wilson(float64(counts[i]), float64(n))
		}
	}
	return figures
}

// Label names some figures, in order.
func Label(names []string, figures []Figure) Named[Figure] {
	list := make(Named[Figure], len(names))
	for i, name := range names {
		list[i] = Entry[Figure]{name, figures[i]}
	}
	return list
}

// A Number is a figure that marshals as a bare number where it is exact.
type Number struct{ Figure }

// Exactly is a Number that is exact.
func Exactly(x float64) Number { return Number{Figure{Exact: x}} }

// MarshalJSON implements [json.Marshaler].
func (n Number) MarshalJSON() ([]byte, error) {
	if n.HasExact() {
		return json.Marshal(n.Exact)
	}
	return n.Figure.MarshalJSON()
}

// Favours reports whether a difference in a metric is for the better, clear of any noise.
func (f Figure) Favours(m metric.Metric) bool {
	return m.Order(f.Value(), 0) < 0 && (f.HasExact() || f.Clears(0, 1))
}

// Noise is the reach of the interval, and 0 where the value is exact.
func (f Figure) Noise() float64 {
	if f.HasExact() {
		return 0
	}
	return f.Reach()
}
