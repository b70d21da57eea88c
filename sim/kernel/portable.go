package kernel

import "encoding/binary"

// Portable is the kernel in plain Go. Where it can, it treats a 64-bit word
// as eight lanes.
var Portable = &Kernel{
	Name:    "portable",
	Roll:    rollPortable,
	Lookup:  lookupPortable,
	Add:     addPortable,
	Compare: comparePortable,
	Count:   countPortable,
	Dot:     dotPortable,
	Widen:   widenPortable,
	Drain:   drainPortable,
}

const (
	everyByte = 0x0101010101010101
	everyHalf = 0x0000000100000001
)

// A granule has a fixed size, which lets the compiler drop bounds checks.
type granule = [Granule]byte

func load(row *granule, at int) uint64        { return binary.LittleEndian.Uint64(row[at : at+8]) }
func store(row *granule, at int, word uint64) { binary.LittleEndian.PutUint64(row[at:at+8], word) }

func rollPortable(g *Generator, dst []byte, sides, threshold uint16, steps *Steps) {
	fillPortable(g, dst, sides, threshold)
	if steps != nil {
		rankPortable(dst, steps)
	}
}

func fillPortable(g *Generator, dst []byte, sides, threshold uint16) {
	const carries = everyHalf << 16
	bias := (1<<16 - uint64(threshold)) * everyHalf
	for len(dst) > 0 {
		batch := (*[batchSize]byte)(dst)
		accepted := uint64(carries)
		for lane := range GeneratorLanes {
			first, a, b, c := advance(g.A[lane], g.B[lane], g.C[lane], g.Counter)
			second, a, b, c := advance(a, b, c, g.Counter+1)
			g.A[lane], g.B[lane], g.C[lane] = a, b, c
			even, evenOK := faces(first, uint64(sides), bias)
			odd, oddOK := faces(second, uint64(sides), bias)
			accepted &= evenOK & oddOK
			binary.LittleEndian.PutUint64(batch[8*lane:], even|odd<<8)
		}
		g.Counter += 2
		if accepted == carries {
			dst = dst[batchSize:]
		}
	}
}

// faces reduces four quarters, two at a time. Adding the bias to a product's
// low 16 bits carries into bit 16 just when they reach the threshold.
func faces(word, sides, bias uint64) (dice, accepted uint64) {
	const low = everyHalf * 0xffff
	a, b := (word&low)*sides, (word>>16&low)*sides
	return a>>16&low | b&^low, (a&low + bias) & (b&low + bias)
}

func lookupPortable(dst, high, low []byte, radix uint16, table *Table) {
	for at := 0; at < len(dst); at += Granule {
		d := (*granule)(dst[at:])
		h := (*granule)(high[at:])
		l := (*granule)(low[at:])
		for i := 0; i <= Granule-8; i += 8 {
			store(d, i, load(h, i)*uint64(radix)+load(l, i))
		}
		translate(d, &table.entries)
	}
}

func translate(d *granule, t *[TableSize]byte) {
	for i := 0; i <= Granule-8; i += 8 {
		d[i], d[i+1], d[i+2], d[i+3] = t[d[i]], t[d[i+1]], t[d[i+2]], t[d[i+3]]
		d[i+4], d[i+5], d[i+6], d[i+7] = t[d[i+4]], t[d[i+5]], t[d[i+6]], t[d[i+7]]
	}
}

func addPortable(memory, src []byte, terms []Term) {
	for _, t := range terms {
		addTerm(memory[t.Dst:][:len(src)], memory[t.Base:][:len(src)], src, t)
	}
}

// No lane leaves 0..255, so carries and borrows between lanes cancel out.
func addTerm(dst, base, src []byte, t Term) {
	shift := t.Shift & 7
	masks := uint64(t.Mask) * everyByte
	factor := uint64(t.Scale)
	for at := 0; at < len(dst); at += Granule {
		d := (*granule)(dst[at:])
		b := (*granule)(base[at:])
		s := (*granule)(src[at:])
		for i := 0; i <= Granule-32; i += 32 {
			store(d, i, load(b, i)+load(s, i)>>shift&masks*factor)
			store(d, i+8, load(b, i+8)+load(s, i+8)>>shift&masks*factor)
			store(d, i+16, load(b, i+16)+load(s, i+16)>>shift&masks*factor)
			store(d, i+24, load(b, i+24)+load(s, i+24)>>shift&masks*factor)
		}
	}
}

func comparePortable(dst, a, b []byte) {
	for at := 0; at < len(dst); at += Granule {
		d := (*granule)(dst[at:])
		x := (*granule)(a[at:])
		y := (*granule)(b[at:])
		for i := 0; i <= Granule-8; i += 8 {
			lead := load(x, i) + 0x80*everyByte - load(y, i)
			store(d, i, lead>>7&everyByte+(lead-everyByte)>>7&everyByte)
		}
	}
}

// Adding 127 less a step sets a lane's top bit just when it is above the step.
func rankPortable(row []byte, steps *Steps) {
	a := uint64(127-steps[0]) * everyByte
	b := uint64(127-steps[1]) * everyByte
	c := uint64(127-steps[2]) * everyByte
	rank := func(x uint64) uint64 { return (x+a)>>7&everyByte + (x+b)>>7&everyByte + (x+c)>>7&everyByte }
	for at := 0; at < len(row); at += Granule {
		r := (*granule)(row[at:])
		for i := 0; i <= Granule-16; i += 16 {
			store(r, i, rank(load(r, i)))
			store(r, i+8, rank(load(r, i+8)))
		}
	}
}

// Four histograms keep runs of one value from waiting on the same counter.
func countPortable(counts []uint64, src []byte) {
	var partial [4][TableSize]uint32
	for at := 0; at < len(src); at += Granule {
		s := (*granule)(src[at:])
		for i := 0; i <= Granule-4; i += 4 {
			partial[0][s[i]]++
			partial[1][s[i+1]]++
			partial[2][s[i+2]]++
			partial[3][s[i+3]]++
		}
	}
	for v := range counts {
		counts[v] += uint64(partial[0][v] + partial[1][v] + partial[2][v] + partial[3][v])
	}
}

func dotPortable(a, b []byte) (sum, products uint64) {
	for i, v := range b[:len(a)] {
		sum += uint64(a[i])
		products += uint64(a[i]) * uint64(v)
	}
	return sum, products
}

// Here and in drainPortable, float64() rounds the product, which forbids the
// fused multiply-add that some CPUs would round differently.
func widenPortable(dst []float64, src []byte, weight float64) {
	for i, v := range src[:len(dst)] {
		dst[i] += float64(weight * float64(v))
	}
}

func drainPortable(sums, squares *[Partials]float64, src []float64) {
	for p := 0; p < Partials; p += 2 {
		var sumA, sumB, squareA, squareB float64
		for i := p; i < len(src)-1; i += Partials {
			a, b := src[i], src[i+1]
			sumA += a
			squareA += float64(a * a)
			sumB += b
			squareB += float64(b * b)
		}
		sums[p] = sumA
		sums[p+1] = sumB
		squares[p] = squareA
		squares[p+1] = squareB
	}
	clear(src)
}
