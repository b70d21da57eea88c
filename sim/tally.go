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
	Unit         float64 // a power of two, at least any one trial's magnitude
	Sum, Squares Fixed
}

// NewMoments returns empty Moments for a quantity within ±bound.
func NewMoments(bound float64) Moments {
	_, exponent := math.Frexp(bound)
	return Moments{Unit: math.Ldexp(1, exponent)}
}

// Add counts in the sums of one block.
func (m *Moments) Add(sum, squares float64) {
	m.Sum.add(toFixed(sum / m.Unit))
	m.Squares.add(toFixed(squares / m.Unit / m.Unit))
}

// Merge adds Moments made with the same bound.
func (m *Moments) Merge(other Moments) {
	m.Sum.add(other.Sum)
	m.Squares.add(other.Squares)
}

// Sums returns the sum of the quantity and the sum of its square.
func (m Moments) Sums() (sum, squares float64) {
	return m.Sum.float() * m.Unit, m.Squares.float() * m.Unit * m.Unit
}

// A Fixed is Whole + Fraction/fixedOne; the two may differ in sign.
type Fixed struct{ Whole, Fraction int64 }

const (
	fractionBits = 62
	fixedOne     = 1 << fractionBits
)

func toFixed(x float64) Fixed {
	whole, fraction := math.Modf(x)
	return Fixed{int64(whole), int64(fraction * fixedOne)}
}

// add leaves the fraction within 0..fixedOne-1, so that a total has one form.
func (f *Fixed) add(other Fixed) {
	fraction := f.Fraction + other.Fraction
	f.Whole += other.Whole + fraction>>fractionBits
	f.Fraction = fraction & (fixedOne - 1)
}

func (f Fixed) float() float64 {
	if f.Whole < 0 { // Small negative totals would lose digits to -1 + 0.99…
		return float64(f.Whole+1) + math.Ldexp(float64(f.Fraction-fixedOne), -fractionBits)
	}
	return float64(f.Whole) + math.Ldexp(float64(f.Fraction), -fractionBits)
}
