package analysis

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
)

// A Figure is an exact value and, unless no trials were run, a simulated one.
type Figure struct {
	Exact float64 `json:"exact"`
	*Simulated
	// gross is the size of the terms in Exact, where they can cancel.
	gross float64
}

// Meets judges the exact value.
func (f Figure) Meets(b scenarios.Bound) bool { return b.Holds(f.Exact, f.gross) }

// Simulated is an estimate from rolled dice, with its 95% interval.
type Simulated struct {
	Estimate float64 `json:"estimate"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// Named is a list of values that marshals as a JSON object, in order.
type Named[T Figure | float64] []Entry[T]

// An Entry is one of the values in a [Named].
type Entry[T Figure | float64] struct {
	Name  string
	Value T
}

// MarshalJSON implements [json.Marshaler]. The names are the tool's own words.
func (n Named[T]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, entry := range n {
		value, err := json.Marshal(entry.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%q:%s", entry.Name, value)
	}
	return append(out, '}'), nil
}

// tidy drops the last digits, which hold only rounding.
func tidy(x float64) float64 { return toDigits(x, 14) }

func toDigits(x float64, digits int) float64 {
	var text [32]byte
	x, _ = strconv.ParseFloat(string(strconv.AppendFloat(text[:0], x, 'g', digits, 64)), 64)
	return x + 0 // Adding zero turns -0 into 0.
}

// libraryDigits are the digits of a library's functions that are the same on every CPU.
const libraryDigits = 9

// difference is a - b, or 0 where they differ only by rounding.
func difference(a, b float64) float64 {
	if math.Abs(a-b) <= rounding*max(math.Abs(a), math.Abs(b)) {
		return 0
	}
	return a - b
}

// rounding is the relative difference below which two values count as equal.
const rounding = 1e-12

const coverage = 0.95

var (
	z        = toDigits(mathext.NormalQuantile((1+coverage)/2), libraryDigits)
	zSquared = z * z
)

// wilson estimates a probability from k successes in n trials. Its bounds are
// the two p for which |k/n - p| = z√(p(1-p)/n).
func wilson(k, n float64) *Simulated {
	if n == 0 {
		return nil
	}
	centre := (k + float64(zSquared/2)) / (n + zSquared)
	reach := z * math.Sqrt(k*(n-k)/n+float64(zSquared/4)) / (n + zSquared)
	s := &Simulated{Estimate: tidy(k / n), Low: tidy(centre - reach), High: tidy(centre + reach)}
	if k == 0 {
		s.Low = 0
	}
	if k == n {
		s.High = 1
	}
	return s
}

// A span is what is known of a quantity before any dice are rolled: its range,
// and about how much one rare event moves it.
type span struct{ lowest, highest, step float64 }

// mean estimates a mean from the sums of n trials, by Student's t. A sample
// that shows no rare event has not ruled one out, so the interval is widened,
// in quadrature, by the z²/n that Wilson's gives to a count of 0.
func mean(sum, squares, n float64, within span) *Simulated {
	if n == 0 {
		return nil
	}
	estimate, reach := sum/n, math.Inf(1)
	if n > 1 {
		variance := max(0, squares-float64(sum*estimate)) / (n - 1)
		t, unseen := studentsT(n-1), zSquared*within.step/n
		reach = math.Sqrt(t*t*variance/n + float64(unseen*unseen))
	}
	return &Simulated{tidy(estimate), tidy(max(estimate-reach, within.lowest)), tidy(min(estimate+reach, within.highest))}
}

func studentsT(freedom float64) float64 {
	if freedom > 1e4 { // The first term of the series is right to eight digits, and far cheaper.
		return z + z*(zSquared+1)/(4*freedom)
	}
	return toDigits(distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile((1+coverage)/2), libraryDigits)
}

// sums adds up the numbers that a histogram counts, their squares, and the trials.
func sums(h sim.Histogram) (sum, squares, n float64) {
	for value, count := range h {
		v, c := float64(value), float64(count)
		sum, squares, n = sum+float64(v*c), squares+float64(v*v*c), n+c
	}
	return sum, squares, n
}

// histogramMean estimates the mean of the numbers that a histogram counts.
func histogramMean(h sim.Histogram) *Simulated {
	sum, squares, n := sums(h)
	return mean(sum, squares, n, span{highest: float64(len(h) - 1), step: 1})
}

// distribution pairs exact chances with the counts of n trials.
func distribution(exact []float64, counts sim.Histogram, n int64) []Figure {
	figures, possibilities := make([]Figure, len(exact)), 0
	for _, p := range exact {
		if p > 0 {
			possibilities++
		}
	}
	for i, p := range exact {
		figures[i].Exact = chance(p, possibilities > 1)
		if n > 0 {
			figures[i].Simulated = wilson(float64(counts[i]), float64(n))
		}
	}
	return figures
}

// nearlyCertain is the highest chance below 1 that tidy keeps.
const nearlyCertain = 1 - 1e-14

// chance tidies a probability, without rounding the possible to 0 or the avoidable to 1.
func chance(p float64, avoidable bool) float64 {
	switch {
	case p <= 0:
		return 0
	case avoidable:
		return min(max(tidy(p), negligible), nearlyCertain)
	}
	return 1
}

// net is a sum of terms that may cancel, or 0 if only rounding is left of them.
func net(sum, gross float64) float64 {
	if math.Abs(sum) <= rounding*gross {
		return 0
	}
	return sum
}

func named(names []string, figures []Figure) Named[Figure] {
	list := make(Named[Figure], len(names))
	for i, name := range names {
		list[i] = Entry[Figure]{name, figures[i]}
	}
	return list
}
