package estimate

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/fateroll/fateroll/sim"
)

// libraryDigits are the digits of a library's functions that are the same on every CPU.
const libraryDigits = 9

const coverage = 0.95

var (
	z        = toDigits(mathext.NormalQuantile((1+coverage)/2), libraryDigits)
	zSquared = z * z
)

// Wilson estimates a probability from k successes in n trials. Its bounds are
// the two p for which |k/n - p| = z√(p(1-p)/n).
func Wilson(k, n float64) *Simulated {
	if n == 0 {
		return nil
	}
	centre := (k + float64(zSquared/2)) / (n + zSquared)
	reach := z * math.Sqrt(k*(n-k)/n+float64(zSquared/4)) / (n + zSquared)
	s := &Simulated{Estimate: Tidy(k / n), Low: Tidy(centre - reach), High: Tidy(centre + reach)}
	if k == 0 {
		s.Low = 0
	}
	if k == n {
		s.High = 1
	}
	return s
}

// A Span is what is known of a quantity before any dice are rolled: its range,
// and about how much one rare event moves it.
type Span struct{ Lowest, Highest, Step float64 }

// Mean estimates a mean from the sums of n trials, by Student's t. A sample
// that shows no rare event has not ruled one out, so the interval is widened,
// in quadrature, by the z²/n that Wilson's gives to a count of 0.
func Mean(sum, squares, n float64, within Span) *Simulated {
	if n == 0 {
		return nil
	}
	estimate, reach := sum/n, math.Inf(1)
	if n > 1 {
		variance := max(0, squares-float64(sum*estimate)) / (n - 1)
		t := studentsT(n - 1)
		unseen := zSquared * within.Step / n
		reach = math.Sqrt(t*t*variance/n + float64(unseen*unseen))
	}
	return &Simulated{
		Tidy(estimate), Tidy(max(estimate-reach, within.Lowest)), Tidy(min(estimate+reach, within.Highest)),
	}
}

func studentsT(freedom float64) float64 {
	if freedom > 1e4 { // The first term of the series is right to eight digits, and far cheaper.
		return z + z*(zSquared+1)/(4*freedom)
	}
	return toDigits(distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile((1+coverage)/2), libraryDigits)
}

// Sums adds up the numbers that a histogram counts, their squares, and the trials.
func Sums(h sim.Histogram) (sum, squares, n float64) { return SumsFrom(0, h) }

// SumsFrom is [Sums] for a histogram whose first count is of the number lowest.
func SumsFrom(lowest int, h sim.Histogram) (sum, squares, n float64) {
	for i, count := range h {
		v, c := float64(lowest+i), float64(count)
		sum += float64(v * c)
		squares += float64(v * v * c)
		n += c
	}
	return sum, squares, n
}

// HistogramMean estimates the mean of the numbers that a histogram counts.
func HistogramMean(h sim.Histogram) *Simulated {
	sum, squares, n := Sums(h)
	return Mean(sum, squares, n, Span{Highest: float64(len(h) - 1), Step: 1})
}

// TrialsFor gives enough trials for every probability's interval to reach at
// most so far each way. The widest is at one half.
func TrialsFor(precision float64) int64 {
	return int64(min(math.Ceil(zSquared/(4*precision*precision)), 1<<62))
}

// Precision is the furthest that any probability's interval reaches from its estimate, after so many trials.
func Precision(trials int64) float64 { return min(1, z/(2*math.Sqrt(float64(trials)))) }

// Reach is the furthest that the interval goes from the estimate.
func (s *Simulated) Reach() float64 { return max(s.Estimate-s.Low, s.High-s.Estimate) }

// Per divides the estimate and its interval.
func (s *Simulated) Per(n int) *Simulated {
	d := float64(n)
	return &Simulated{Tidy(s.Estimate / d), Tidy(s.Low / d), Tidy(s.High / d)}
}

// Clears reports whether a limit lies outside the interval, once that is widened by a factor.
func (s *Simulated) Clears(limit, widened float64) bool {
	return limit < s.Estimate-float64(widened*(s.Estimate-s.Low)) ||
		limit > s.Estimate+float64(widened*(s.High-s.Estimate))
}
