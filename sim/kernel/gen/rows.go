package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// These are kernel.Partials, kernel.MostTerms and the size of a kernel.Term.
const (
	partials  = 16
	mostTerms = 4
	termSize  = 24
)

// add has a loop for each number of terms, so that they all stay in registers.
// It works on words: no byte leaves 0..255, so carries between bytes cancel.
func (x isa) add() {
	x.begin("add", "func(memory, src []byte, terms []Term)")
	for n := 1; n <= mostTerms; n++ {
		more := fmt.Sprint("over", n)
		if n < mostTerms {
			CMPQ(length("terms"), U8(n))
			JA(LabelRef(more))
		}
		x.addTerms(n)
		end()
		if n < mostTerms {
			Label(more)
		}
	}
}

func (x isa) addTerms(n int) {
	type term struct {
		dst, base   Register
		shift, mask VecVirtual
	}
	memory := base("memory")
	list := base("terms")
	terms := make([]term, n)
	for i := range terms {
		t := term{GP64(), GP64(), x.vec(), x.vec()}
		fields := Mem{Base: list, Disp: i * termSize}
		for field, row := range []Register{t.dst, t.base} {
			MOVQ(fields.Offset(8*field), row)
			ADDQ(memory, row)
		}
		VPBROADCASTD(fields.Offset(16), t.shift)
		VPBROADCASTB(fields.Offset(22), t.mask)
		terms[i] = t
	}
	src, scale := base("src"), x.vec()
	VPBROADCASTW(Mem{Base: list, Disp: (n-1)*termSize + 20}, scale)
	x.eachVector(fmt.Sprint("terms", n), length("src"), func(in cursor) {
		packed := x.load(in(src))
		for i, t := range terms {
			v := x.vec()
			VPSRLVD(t.shift, packed, v)
			x.and(t.mask, v, v)
			if i == n-1 {
				VPMULLW(scale, v, v)
			}
			VPADDW(in(t.base), v, v)
			x.move(v, in(t.dst))
		}
	})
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

// count makes a pass for each value from the highest down, while lanes are left; 0 gets the rest.
// A pass counts in bytes, which is what limits a row to kernel.LongestRow.
func (x isa) count() {
	x.begin("count", "func(counts []uint64, src []byte)")
	counts, value, src, n, rest := base("counts"), length("counts"), base("src"), length("src"), length("src")
	zero := x.zero()
	Label("value")
	DECQ(value)
	JZ(LabelRef("zero"))
	wanted := x.spread(VPBROADCASTB, value)
	var found [unroll]VecVirtual
	for nth := range found {
		found[nth] = x.zero()
	}
	loop("lanes", n, unroll*x.width, func(at Register) {
		for nth, v := range found {
			x.countIf(VPCMPEQB, x.cursor(at, nth)(src), wanted, v)
		}
	})
	for _, v := range found[1:] {
		VPADDB(v, found[0], found[0])
	}
	VPSADBW(zero, found[0], found[0])
	total := x.sumQuads(found[0])
	ADDQ(total, Mem{Base: counts, Index: value, Scale: 8})
	SUBQ(total, rest)
	JNZ(LabelRef("value"))
	Label("zero")
	ADDQ(rest, Mem{Base: counts})
	end()
}

// dot widens bytes to words, and multiplies those in pairs.
func (x isa) dot() {
	x.begin("dot", "func(a, b []byte) (sum, products uint64)")
	a := base("a")
	b := base("b")
	zero := x.zero()
	sum := x.zero()
	products := x.zero()
	x.eachVector("lanes", length("a"), func(in cursor) {
		u, v := x.load(in(a)), x.load(in(b))
		for _, unpack := range []func(...Op){VPUNPCKLBW, VPUNPCKHBW} {
			left, right := x.vec(), x.vec()
			unpack(zero, u, left)
			unpack(zero, v, right)
			VPMADDWD(left, right, right)
			VPADDD(right, products, products)
		}
		VPSADBW(zero, u, u)
		VPADDQ(u, sum, sum)
	})
	Store(x.sumQuads(sum), Return("sum"))
	Comment("The whole row's products fit 32 bits, so no half of a quad has carried.")
	total, upper := x.sumQuads(products), GP64()
	MOVQ(total, upper)
	SHRQ(U8(32), upper)
	ADDL(total.As32(), upper.As32())
	Store(upper, Return("products"))
	end()
}

func (x isa) widen() {
	x.begin("widen", "func(dst []float64, src []byte, weight float64)")
	dst := base("dst")
	src := base("src")
	weight := x.vec()
	VBROADCASTSD(Load(Param("weight"), XMM()), weight)
	floats := x.width / 8
	loop("lanes", length("dst"), unroll*floats, func(at Register) {
		for nth := range unroll {
			v := x.vec()
			sum := Mem{Base: dst, Index: at, Scale: 8, Disp: nth * x.width}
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
		sums = append(sums, x.zero())
		squares = append(squares, x.zero())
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
	sumsOut := Load(Param("sums"), GP64())
	squaresOut := Load(Param("squares"), GP64())
	for nth := range sums {
		x.move(sums[nth], Mem{Base: sumsOut, Disp: nth * x.width})
		x.move(squares[nth], Mem{Base: squaresOut, Disp: nth * x.width})
	}
	end()
}
