package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// partials is kernel.Partials.
const partials = 16

// add works on words: no byte leaves 0..255, so carries between bytes cancel.
func (x isa) add() {
	x.begin("add", "func(dst, base, src []byte, shift uint64, mask byte, scale int16)")
	dst, from, src := base("dst"), base("base"), base("src")
	shift := x.spread(VPBROADCASTD, Load(Param("shift"), GP64()))
	mask := x.spread(VPBROADCASTB, Load(Param("mask"), GP64()))
	scale := x.wordParam("scale")
	x.eachVector("lanes", length("dst"), func(in cursor) {
		v := x.load(in(src))
		VPSRLVD(shift, v, v)
		x.and(mask, v, v)
		VPMULLW(scale, v, v)
		VPADDW(in(from), v, v)
		x.move(v, in(dst))
	})
	end()
}

// compare is a+1-b held within 0..2.
func (x isa) compare() {
	x.begin("compare", "func(dst, a, b []byte)")
	dst, a, b := base("dst"), base("a"), base("b")
	one, two := x.bytes(1), x.bytes(2)
	x.eachVector("lanes", length("dst"), func(in cursor) {
		v := x.vec()
		VPADDB(in(a), one, v)
		VPSUBUSB(in(b), v, v)
		VPMINUB(two, v, v)
		x.move(v, in(dst))
	})
	end()
}

// count makes a pass for each value from the highest down; 0 gets the rest.
func (x isa) count() {
	x.begin("count", "func(counts []uint64, src []byte)")
	counts, value, src, n, rest := base("counts"), length("counts"), base("src"), length("src"), length("src")
	Label("value")
	DECQ(value)
	JZ(LabelRef("zero"))
	wanted, total := x.spread(VPBROADCASTB, value), GP64()
	XORL(total.As32(), total.As32())
	x.eachVector("lanes", n, func(in cursor) {
		bits := x.equalBits(in(src), wanted)
		POPCNTQ(bits, bits)
		ADDQ(bits, total)
	})
	ADDQ(total, Mem{Base: counts, Index: value, Scale: 8})
	SUBQ(total, rest)
	JMP(LabelRef("value"))
	Label("zero")
	ADDQ(rest, Mem{Base: counts})
	end()
}

func (x isa) widen() {
	x.begin("widen", "func(dst []float64, src []byte, weight float64)")
	dst, src, weight := base("dst"), base("src"), x.vec()
	VBROADCASTSD(Load(Param("weight"), XMM()), weight)
	floats := x.width / 8
	loop("lanes", length("dst"), unroll*floats, func(at Register) {
		for nth := range unroll {
			v, sum := x.vec(), Mem{Base: dst, Index: at, Scale: 8, Disp: nth * x.width}
			half := v.AsX()
			if x.wide() {
				half = v.AsY()
			}
			VPMOVZXBD(Mem{Base: src, Index: at, Scale: 1, Disp: nth * floats}, half)
			VCVTDQ2PD(half, v)
			VMULPD(weight, v, v)
			VADDPD(sum, v, v)
			x.move(v, sum)
		}
	})
	end()
}

func (x isa) drain() {
	x.begin("drain", "func(sums, squares *[16]float64, src []float64)")
	src, zero := base("src"), x.zero()
	var sums, squares []VecVirtual
	for range partials * 8 / x.width {
		sums, squares = append(sums, x.zero()), append(squares, x.zero())
	}
	loop("lanes", length("src"), partials, func(at Register) {
		for nth := range sums {
			lanes := Mem{Base: src, Index: at, Scale: 8, Disp: nth * x.width}
			v := x.load(lanes)
			x.move(zero, lanes)
			VADDPD(v, sums[nth], sums[nth])
			VMULPD(v, v, v)
			VADDPD(v, squares[nth], squares[nth])
		}
	})
	sumsOut, squaresOut := Load(Param("sums"), GP64()), Load(Param("squares"), GP64())
	for nth := range sums {
		x.move(sums[nth], Mem{Base: sumsOut, Disp: nth * x.width})
		x.move(squares[nth], Mem{Base: squaresOut, Disp: nth * x.width})
	}
	end()
}
