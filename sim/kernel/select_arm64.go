//go:build !purego

package kernel

// Every arm64 CPU that Go runs on has NEON.
func vectorKernels() []*Kernel { return []*Kernel{neon} }

var neon = &Kernel{
	Name:    "neon",
	Roll:    rollNEON,
	Lookup:  lookupNEON,
	Add:     addNEON,
	Compare: compareNEON,
	Count:   countNEON,
	Dot:     dotNEON,
	Widen:   widenNEON,
	Drain:   drainNEON,
}

// countNEON makes a pass for each value, until that takes more instructions than a histogram.
func countNEON(counts []uint64, src []byte) {
	const mostPasses = 32
	if len(counts) > mostPasses {
		countPortable(counts, src)
		return
	}
	for value := range counts {
		counts[value] += matchesNEON(src, byte(value))
	}
}

//go:noescape
func rollNEON(state *Generator, dst []byte, sides, threshold uint16, steps *Steps)

//go:noescape
func lookupNEON(dst, high, low []byte, radix uint16, table *Table)

//go:noescape
func addNEON(memory, src []byte, terms []Term)

//go:noescape
func compareNEON(dst, a, b []byte)

//go:noescape
func matchesNEON(src []byte, value byte) uint64

//go:noescape
func dotNEON(a, b []byte) (sum, products uint64)

//go:noescape
func widenNEON(dst []float64, src []byte, weight float64)

//go:noescape
func drainNEON(sums, squares *[Partials]float64, src []float64)
