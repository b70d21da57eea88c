package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The layout of kernel.Table.
const (
	deltasOffset = 256
	chunksOffset = 512
	chunkSize    = 16
	halfSize     = 128
)

type lookup struct {
	isa
	dst, high, low, n Register
	table, chunks     Register
	radix             VecVirtual
}

func (x isa) lookup() {
	x.begin("lookup", "func(dst, high, low []byte, radix uint16, table *Table)")
	l := lookup{
		isa: x, dst: base("dst"), high: base("high"), low: base("low"), n: length("dst"),
		table: Load(Param("table"), GP64()), chunks: GP64(), radix: x.wordParam("radix"),
	}
	MOVQ(Mem{Base: l.table, Disp: chunksOffset}, l.chunks)
	if x.wide() {
		l.upTo(64, l.permute)
		l.upTo(128, l.permute)
		l.permute(256)
	} else {
		// The loop is unrolled over chunks, so common sizes get their own.
		for _, entries := range []int{16, 32, 64, 112, 160} {
			l.upTo(entries, l.shuffle)
		}
		l.shuffle(256)
	}
	end()
}

// upTo runs a loop, and returns, if the table has at most so many entries.
func (l lookup) upTo(entries int, run func(entries int)) {
	larger := fmt.Sprint("over", entries)
	CMPQ(l.chunks, U8(entries/chunkSize))
	JA(LabelRef(larger))
	run(entries)
	end()
	Label(larger)
}

// index multiplies words, which serves for bytes as no product passes 255.
func (l lookup) index(in cursor) VecVirtual {
	v := l.vec()
	VPMULLW(in(l.high), l.radix, v)
	VPADDB(in(l.low), v, v)
	return v
}

// permute holds the whole table in registers.
func (l lookup) permute(entries int) {
	var parts []VecVirtual
	for at := 0; at < entries; at += l.width {
		parts = append(parts, l.load(Mem{Base: l.table, Disp: at}))
	}
	l.eachVector(fmt.Sprint("permute", entries), l.n, func(in cursor) {
		v := l.index(in)
		switch len(parts) {
		case 1:
			VPERMB(parts[0], v, v)
		case 2:
			VPERMI2B(parts[1], parts[0], v)
		default:
			upper, lower := K(), K()
			VPMOVB2M(v, upper)
			KNOTQ(upper, lower)
			VPERMI2B(parts[1], parts[0], lower, v)
			VPERMI2B(parts[3], parts[2], upper, v)
		}
		l.move(v, in(l.dst))
	})
}

// shuffle XORs in each chunk's deltas, lowering the index as it goes. A
// negative index selects zero, and saturation keeps it negative.
func (l lookup) shuffle(entries int) {
	step := l.bytes(chunkSize)
	sign := l.bytes(halfSize)
	loop(fmt.Sprint("shuffle", entries), l.n, unroll*l.width, func(at Register) {
		var index, result [unroll]VecVirtual
		for offset := 0; offset < entries; offset += chunkSize {
			chunk := l.vec()
			VBROADCASTI128(Mem{Base: l.table, Disp: deltasOffset + offset}, chunk)
			for nth := range unroll {
				if offset%halfSize == 0 {
					index[nth] = l.index(l.cursor(at, nth))
				} else {
					VPSUBSB(step, index[nth], index[nth])
				}
				if offset == halfSize {
					l.xor(sign, index[nth], index[nth])
				}
				found := l.vec()
				VPSHUFB(index[nth], chunk, found)
				if offset == 0 {
					result[nth] = found
				} else {
					l.xor(found, result[nth], result[nth])
				}
			}
		}
		for nth, v := range result {
			l.move(v, l.cursor(at, nth)(l.dst))
		}
	})
}
