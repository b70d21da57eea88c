package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// batchSize is the bytes in a batch of dice, and in one word of every generator.
const batchSize = 64

type xoshiro [4]VecVirtual

func (x isa) roll() {
	x.begin("roll", "func(state *Generator, dst []byte, sides, threshold uint16)")
	g, dst, stop := Load(Param("state"), GP64()), base("dst"), length("dst")
	ADDQ(dst, stop)
	sides, threshold := x.wordParam("sides"), x.wordParam("threshold")

	states := make([]xoshiro, batchSize/x.width)
	word := func(part, w int) Mem { return Mem{Base: g, Disp: w*batchSize + part*x.width} }
	for part := range states {
		for w := range states[part] {
			states[part][w] = x.load(word(part, w))
		}
	}

	Label("batch")
	var lowest VecVirtual
	face := func(s xoshiro) VecVirtual {
		v, low := x.advance(s), x.vec()
		VPMULLW(sides, v, low)
		VPMULHUW(sides, v, v)
		if lowest == nil {
			lowest = low
		} else {
			VPMINUW(low, lowest, lowest)
		}
		return v
	}
	for part, s := range states {
		even, odd := face(s), face(s)
		VPSLLW(U8(8), odd, odd)
		x.xor(odd, even, even)
		x.move(even, Mem{Base: dst, Disp: part * x.width})
	}
	Comment("Keep the batch unless a die was refused; the next one then overwrites it.")
	next := GP64()
	LEAQ(Mem{Base: dst, Disp: batchSize}, next)
	x.testBelow(lowest, threshold)
	CMOVQEQ(next, dst)
	CMPQ(dst, stop)
	JB(LabelRef("batch"))

	for part, s := range states {
		for w, v := range s {
			x.move(v, word(part, w))
		}
	}
	end()
}

// advance is one step of xoshiro256++.
func (x isa) advance(s xoshiro) VecVirtual {
	out, shifted := x.vec(), x.vec()
	VPADDQ(s[0], s[3], out)
	x.rotate(23, out)
	VPADDQ(s[0], out, out)

	VPSLLQ(U8(17), s[1], shifted)
	x.xor(s[1], s[3], s[3])
	if x.wide() {
		const xorOfThree = 0x96
		VPTERNLOGQ(U8(xorOfThree), s[0], s[2], s[1])
		VPTERNLOGQ(U8(xorOfThree), s[0], shifted, s[2])
	} else {
		x.xor(s[0], s[2], s[2])
		x.xor(s[2], s[1], s[1])
		x.xor(shifted, s[2], s[2])
	}
	x.xor(s[3], s[0], s[0])
	x.rotate(45, s[3])
	return out
}
