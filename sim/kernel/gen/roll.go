package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// batchSize is the bytes in a batch of dice, and in one word of every generator.
const batchSize = 64

// rankSteps is the length of kernel.Steps.
const rankSteps = 3

// An sfc holds the words a, b and c of as many generators as fit a register.
type sfc [3]VecVirtual

type roller struct {
	isa
	dst, stop                 Register
	states                    []sfc
	counter, sides, threshold VecVirtual
}

func (x isa) roll() {
	x.begin("roll", "func(state *Generator, dst []byte, sides, threshold uint16, steps *Steps)")
	r := roller{
		x, base("dst"), length("dst"), make([]sfc, batchSize/x.width), x.vec(), x.wordParam("sides"),
		x.wordParam("threshold"),
	}
	ADDQ(r.dst, r.stop)
	g := Load(Param("state"), GP64())
	steps := Load(Param("steps"), GP64())
	word := func(part, w int) Mem { return Mem{Base: g, Disp: w*batchSize + part*x.width} }
	for part := range r.states {
		for w := range r.states[part] {
			r.states[part][w] = x.load(word(part, w))
		}
	}
	VPBROADCASTQ(word(0, len(sfc{})), r.counter)

	TESTQ(steps, steps)
	JNZ(LabelRef("ranking"))
	r.batches("faces", func(faces VecVirtual) VecVirtual { return faces })
	JMP(LabelRef("done"))
	Label("ranking")
	r.batches("ranks", x.ranker(steps))
	Label("done")

	for part, s := range r.states {
		for w, v := range s {
			x.move(v, word(part, w))
		}
	}
	VMOVQ(r.counter.AsX(), word(0, len(sfc{})))
	end()
}

// ranker keeps the steps on the stack, as AVX2 has no registers left for them.
func (x isa) ranker(steps Register) func(faces VecVirtual) VecVirtual {
	spread := AllocLocal((rankSteps + 1) * x.width)
	aligned := GP64()
	LEAQ(spread.Offset(x.width), aligned)
	ANDQ(I8(-x.width), aligned)
	step := func(i int) Mem { return Mem{Base: aligned, Disp: i * x.width} }
	for i := range rankSteps {
		v := x.vec()
		VPBROADCASTB(Mem{Base: steps, Disp: i}, v)
		x.move(v, step(i))
	}
	return func(faces VecVirtual) VecVirtual {
		rank := x.zero()
		for i := range rankSteps {
			x.countIf(VPCMPGTB, step(i), faces, rank)
		}
		return rank
	}
}

// batches fills dst with the dice, as finish leaves them.
func (r roller) batches(label string, finish func(faces VecVirtual) VecVirtual) {
	Label(label)
	var lowest VecVirtual
	throw := func() (parts []VecVirtual) {
		for _, s := range r.states {
			v, low := r.advance(s), r.vec()
			VPMULLW(r.sides, v, low)
			VPMULHUW(r.sides, v, v)
			if lowest == nil {
				lowest = low
			} else {
				VPMINUW(low, lowest, lowest)
			}
			parts = append(parts, v)
		}
		VPADDQ(r.constant("one", 1, 1), r.counter, r.counter)
		return parts
	}
	even, odd := throw(), throw()
	for part := range r.states {
		VPSLLW(U8(8), odd[part], odd[part])
		r.xor(odd[part], even[part], even[part])
		r.move(finish(even[part]), Mem{Base: r.dst, Disp: part * r.width})
	}
	Comment("Keep the batch unless a die was refused; the next one then overwrites it.")
	next := GP64()
	LEAQ(Mem{Base: r.dst, Disp: batchSize}, next)
	r.testBelow(lowest, r.threshold)
	CMOVQEQ(next, r.dst)
	CMPQ(r.dst, r.stop)
	JB(LabelRef(label))
}

// advance is one step of SFC64. Its rotation, by 24 bits, is a shuffle of bytes.
func (r roller) advance(s sfc) VecVirtual {
	a, b, c, out := s[0], s[1], s[2], r.vec()
	VPADDQ(a, r.counter, out)
	VPADDQ(b, out, out)
	VPSRLQ(U8(11), b, a)
	r.xor(b, a, a)
	VPSLLQ(U8(3), c, b)
	VPADDQ(c, b, b)
	VPSHUFB(r.constant("rotation", 0x0403020100070605, 0x0c0b0a09080f0e0d), c, c)
	VPADDQ(out, c, c)
	return out
}
