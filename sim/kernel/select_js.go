//go:build !purego

package kernel

import "unsafe"

// The page supplies these imports, from [WasmModule].
func vectorKernels() []*Kernel { return []*Kernel{wasm} }

var wasm = &Kernel{
	Name: "wasm",
	Roll: func(g *Generator, dst []byte, sides, threshold uint16, steps *Steps) {
		ranks, ranked := Steps{}, steps != nil
		if ranked {
			ranks = *steps
		}
		rollWasm(unsafe.Pointer(g), &dst[0], size(dst), uint32(sides), uint32(threshold), ranked, uint32(ranks[0]),
			uint32(ranks[1]), uint32(ranks[2]))
	},
	Lookup: func(dst, high, low []byte, radix uint16, table *Table) {
		lookupWasm(&dst[0], &high[0], &low[0], size(dst), uint32(radix), &table.entries[0],
			uint32(table.chunks*chunkSize))
	},
	Add: func(memory, src []byte, terms []Term) {
		for _, t := range terms {
			addWasm(&memory[t.Dst], &memory[t.Base], &src[0], size(src), t.Shift, uint32(t.Mask), int32(t.Scale))
		}
	},
	Compare: func(dst, a, b []byte) { compareWasm(&dst[0], &a[0], &b[0], size(dst)) },
	Count: func(counts []uint64, src []byte) {
		// A pass is made for each value, until all the lanes are found.
		for value, left := 0, size(src); left > 0; value++ {
			found := matchesWasm(&src[0], size(src), uint32(value))
			counts[value] += uint64(found)
			left -= found
		}
	},
	Dot: func(a, b []byte) (sum, products uint64) {
		var both [2]uint32
		dotWasm(&a[0], &b[0], size(a), &both[0])
		return uint64(both[0]), uint64(both[1])
	},
	Widen: func(dst []float64, src []byte, weight float64) { widenWasm(&dst[0], &src[0], uint32(len(dst)), weight) },
	Drain: func(sums, squares *[Partials]float64, src []float64) {
		drainWasm(&sums[0], &squares[0], &src[0], uint32(len(src)))
	},
}

func size(row []byte) uint32 { return uint32(len(row)) }

//go:wasmimport kernel roll
func rollWasm(g unsafe.Pointer, dst *byte, length, sides, threshold uint32, ranked bool, first, second, third uint32)

//go:wasmimport kernel lookup
func lookupWasm(dst, high, low *byte, length, radix uint32, table *byte, entries uint32)

//go:wasmimport kernel add
func addWasm(dst, base, src *byte, length, shift, mask uint32, scale int32)

//go:wasmimport kernel compare
func compareWasm(dst, a, b *byte, length uint32)

//go:wasmimport kernel matches
func matchesWasm(src *byte, length, value uint32) uint32

//go:wasmimport kernel dot
//go:noescape
func dotWasm(a, b *byte, length uint32, into *uint32)

//go:wasmimport kernel widen
func widenWasm(dst *float64, src *byte, length uint32, weight float64)

//go:wasmimport kernel drain
func drainWasm(sums, squares, src *float64, length uint32)
