package estimate

import (
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/fateroll/fateroll/sim"
)

// Agreement is Pearson's chi-square test of simulated histograms against the
// exact ones. Histograms from separate dice add up to one test.
type Agreement struct {
	ChiSquare float64 `json:"chi_square"`
	Freedom   int     `json:"degrees_of_freedom"`
	// P is the chance of a fit at least this poor if both engines are right.
	P float64 `json:"p"`

	impossible bool
}

// leastExpected is the usual floor on a bin for the test to hold.
const leastExpected = 5

// Add counts in one histogram.
func (a *Agreement) Add(exact []float64, counts sim.Histogram) {
	_, _, trials := Sums(counts)
	var expected, observed []float64
	var rareExpected, rareObserved float64
	for i, count := range counts {
		switch e := float64(exact[i] * trials); {
		case e >= leastExpected:
			expected = append(expected, e)
			observed = append(observed, float64(count))
		case exact[i] == 0 && count > 0:
			a.impossible = true
		default:
			rareExpected += e
			rareObserved += float64(count)
		}
	}
	if rareExpected >= leastExpected {
		expected = append(expected, rareExpected)
		observed = append(observed, rareObserved)
	} else if len(expected) > 0 {
		smallest := slices.Index(expected, slices.Min(expected))
		expected[smallest] += rareExpected
		observed[smallest] += rareObserved
	}
	if len(expected) > 1 {
		a.ChiSquare = Tidy(a.ChiSquare + stat.ChiSquare(observed, expected))
		a.Freedom += len(expected) - 1
		a.P = toDigits(distuv.ChiSquared{K: float64(a.Freedom)}.Survival(a.ChiSquare), 4)
	}
	if a.impossible {
		a.P = 0
	}
}

// Tested reports whether there were enough trials, and outcomes, for the test.
func (a Agreement) Tested() bool { return a.Freedom > 0 || a.impossible }
