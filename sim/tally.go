package sim

import "math"

// A Histogram counts trials by a small whole number.
type Histogram []uint64

// NewHistogram returns a Histogram for the numbers below n. Spare room keeps
// one worker's small histogram off the cache line of another's.
func NewHistogram(n int) Histogram {
	const cacheLine = 128 / 8
	return make(Histogram, n, n+cacheLine)
}

// Merge adds a histogram of the same length.
func (h Histogram) Merge(other Histogram) {
	for i, n := range other {
		h[i] += n
	}
}

// Moments sums a quantity and its square over trials. Floating-point addition
// depends on its order, so the sums of whole blocks are kept in fixed point.
type Moments struct {
	unit         float64 // a power of two, at least any one trial's magnitude
	sum, squares fixed
}

// NewMoments returns empty Moments for a quantity within ±bound.
func NewMoments(bound float64) Moments {
	_, exponent := math.Frexp(bound)
	return Moments{unit: math.Ldexp(1, exponent)}
}

// Add counts in the sums of one block.
func (m *Moments) Add(sum, squares float64) {
	m.sum.add(toFixed(sum / m.unit))
	m.squares.add(toFixed(squares / m.unit / m.unit))
}

// Merge adds Moments made with the same bound.
func (m *Moments) Merge(other Moments) {
	m.sum.add(other.sum)
	m.squares.add(other.squares)
}

// Sums returns the sum of the quantity and the sum of its square.
func (m Moments) Sums() (sum, squares float64) {
	return m.sum.float() * m.unit, m.squares.float() * m.unit * m.unit
}

// A fixed is whole + fraction/fixedOne; the two may differ in sign.
type fixed struct{ whole, fraction int64 }

const (
	fractionBits = 62
	fixedOne     = 1 << fractionBits
)

func toFixed(x float64) fixed {
	whole, fraction := math.Modf(x)
	return fixed{int64(whole), int64(fraction * fixedOne)}
}

// add leaves the fraction within 0..fixedOne-1, so that a total has one form.
func (f *fixed) add(other fixed) {
	fraction := f.fraction + other.fraction
	f.whole += other.whole + fraction>>fractionBits
	f.fraction = fraction & (fixedOne - 1)
}

func (f fixed) float() float64 {
	if f.whole < 0 { // Small negative totals would lose digits to -1 + 0.99…
		return float64(f.whole+1) + math.Ldexp(float64(f.fraction-fixedOne), -fractionBits)
	}
	return float64(f.whole) + math.Ldexp(float64(f.fraction), -fractionBits)
}
