// Package kernel holds the few loops that every simulation is made of. Each
// works on rows of bytes, one lane per trial, and knows nothing of any game.
//
// Every kernel gives the same bytes as [Portable], which is the specification.
package kernel

import (
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
)

//go:generate env GOFLAGS=-tags=purego go run -C gen . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg kernel

// Granule divides the length of every row passed to a kernel. Rows are never
// empty, and all the rows of one call have the same length.
const Granule = 256

// LongestRow bounds the length of a row.
const LongestRow = 4096

// Partials is the number of running sums in [Kernel.Drain]. Fixing it fixes
// the order of additions, and so their rounding, on every CPU.
const Partials = 16

// Steps grade a die: its rank is the number of steps that it is above. Three
// tell four levels apart. Each is below 128, and one of 127 is never passed.
type Steps [3]byte

// A Term is one sum of [Kernel.Add]: Dst = Base + Scale×(src>>Shift & Mask).
// The mask must clear the bits shifted in, and the result must lie within 0..255.
type Term struct {
	// Dst and Base are the offsets of rows in memory.
	Dst, Base int
	Shift     uint32
	Scale     int16
	Mask      byte
}

// MaxTerms is the most terms in one call of [Kernel.Add].
const MaxTerms = 4

// A Kernel is one implementation of the row operations.
type Kernel struct {
	Name string

	// Roll fills dst with dice numbered from 0, or with their ranks if steps
	// is not nil. See [Generator].
	Roll func(g *Generator, dst []byte, sides, threshold uint16, steps *Steps)
	// Lookup sets dst to table[high×radix + low].
	Lookup func(dst, high, low []byte, radix uint16, table *Table)
	// Add works out one or more terms, in order. Only the last may write
	// to src, or have a Scale other than 1.
	Add func(memory, src []byte, terms []Term)
	// Compare sets dst to 0, 1 or 2 as a is below, equal to or above b.
	// Both must be below 128.
	Compare func(dst, a, b []byte)
	// Count adds to counts[v] the number of lanes that hold v.
	// Every lane must be below len(counts).
	Count func(counts []uint64, src []byte)
	// Dot returns the sum of a's lanes, and the sum of their products with b's.
	Dot func(a, b []byte) (sum, products uint64)
	// Widen adds weight×src to dst.
	Widen func(dst []float64, src []byte, weight float64)
	// Drain stores the sums of the lanes and of their squares, lane i going
	// to partial i mod Partials, and zeroes src.
	Drain func(sums, squares *[Partials]float64, src []float64)
}

// Names lists the names that [Named] knows.
var Names = []string{"auto", "portable", "avx2", "avx512", "neon", "wasm"}

// Available lists the kernels that this CPU and build can run, slowest first.
func Available() []*Kernel {
	return append([]*Kernel{Portable}, vectorKernels()...)
}

// Best returns the fastest kernel available.
func Best() *Kernel {
	all := Available()
	return all[len(all)-1]
}

// Named returns the kernel of that name, or the best one for "auto".
func Named(name string) (*Kernel, error) {
	if name == "auto" {
		return Best(), nil
	}
	usable := []string{"auto"}
	for _, k := range Available() {
		if k.Name == name {
			return k, nil
		}
		usable = append(usable, k.Name)
	}
	return nil, fault.NotAllowed.New("this computer or build cannot run the %s kernel", name).
		Fix("use one of: %s", strings.Join(usable, ", "))
}
