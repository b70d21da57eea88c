package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// An isa is a vector instruction set.
type isa struct {
	name     string
	width    int // bytes in a register
	vec      func() VecVirtual
	move     func(...Op)
	and, xor func(...Op)
}

var (
	avx2 = isa{
		name: "AVX2", width: 32, vec: YMM,
		move: func(o ...Op) { VMOVDQU(o[0], o[1]) },
		and:  func(o ...Op) { VPAND(o[0], o[1], o[2]) },
		xor:  func(o ...Op) { VPXOR(o[0], o[1], o[2]) },
	}
	avx512 = isa{name: "AVX512", width: 64, vec: ZMM, move: VMOVDQU64, and: VPANDQ, xor: VPXORQ}
)

// unroll is how many registers a loop handles at a time.
const unroll = 4

func (x isa) wide() bool { return x.width == 64 }

// begin starts a function, and end finishes it.
func (x isa) begin(name, signature string) {
	TEXT(name+x.name, NOSPLIT, signature)
	Pragma("noescape")
}

func end() {
	VZEROUPPER()
	RET()
}

func base(slice string) Register   { return Load(Param(slice).Base(), GP64()) }
func length(slice string) Register { return Load(Param(slice).Len(), GP64()) }

// loop runs body with at counting from 0 to n by step.
func loop(label string, n Register, step int, body func(at Register)) {
	at := GP64()
	XORL(at.As32(), at.As32())
	Label(label)
	body(at)
	ADDQ(U32(step), at)
	CMPQ(at, n)
	JB(LabelRef(label))
}

// A cursor addresses the lanes of a row that one register covers.
type cursor func(row Register) Mem

func (x isa) cursor(at Register, nth int) cursor {
	return func(row Register) Mem { return Mem{Base: row, Index: at, Scale: 1, Disp: nth * x.width} }
}

// eachVector runs body for every register's worth of n lanes.
func (x isa) eachVector(label string, n Register, body func(in cursor)) {
	loop(label, n, unroll*x.width, func(at Register) {
		for nth := range unroll {
			body(x.cursor(at, nth))
		}
	})
}

func (x isa) load(from Mem) VecVirtual {
	v := x.vec()
	x.move(from, v)
	return v
}

func (x isa) zero() VecVirtual {
	v := x.vec()
	x.xor(v, v, v)
	return v
}

// spread copies the low byte or word of a register to every lane.
func (x isa) spread(broadcast func(...Op), from Register) VecVirtual {
	v := x.vec()
	VMOVQ(from, v.AsX())
	broadcast(v.AsX(), v)
	return v
}

func (x isa) bytes(value uint32) VecVirtual {
	r := GP64()
	MOVQ(U32(value), r)
	return x.spread(VPBROADCASTB, r)
}

func (x isa) wordParam(name string) VecVirtual {
	return x.spread(VPBROADCASTW, Load(Param(name), GP64()))
}

var constants = map[string]Mem{}

// constant is a vector in memory that repeats two 64-bit words.
func (x isa) constant(name string, low, high uint64) Mem {
	name += x.name
	if _, known := constants[name]; !known {
		constants[name] = GLOBL(name, RODATA|NOPTR)
		for at := 0; at < x.width; at += 16 {
			DATA(at, U64(low))
			DATA(at+8, U64(high))
		}
	}
	return constants[name]
}

// testBelow sets the zero flag if no word of v is below its word of limit.
func (x isa) testBelow(v, limit VecVirtual) {
	if x.wide() {
		const less = 1
		below := K()
		VPCMPUW(U8(less), limit, v, below)
		KORTESTD(below, below)
		return
	}
	VPSUBUSW(v, limit, v)
	VPTEST(v, v)
}

// countIf adds 1 to the bytes of count for which a comparison holds.
func (x isa) countIf(compare func(...Op), a, b Op, count VecVirtual) {
	if x.wide() {
		const everyByte = 0x0101010101010101
		holds := K()
		compare(a, b, holds)
		VPADDB(x.constant("ones", everyByte, everyByte), count, holds, count)
		return
	}
	minusOne := x.vec()
	compare(a, b, minusOne)
	VPSUBB(minusOne, count, count)
}

// sumQuads adds up the 64-bit lanes of v, by halves.
func (x isa) sumQuads(v VecVirtual) GPVirtual {
	upper, sum := x.vec(), GP64()
	if x.wide() {
		VEXTRACTI64X4(U8(1), v, upper.AsY())
		VPADDQ(upper, v, v)
		VEXTRACTI64X2(U8(1), v, upper.AsX())
	} else {
		VEXTRACTI128(U8(1), v, upper.AsX())
	}
	VPADDQ(upper, v, v)
	VPSRLDQ(U8(8), v, upper)
	VPADDQ(upper, v, v)
	VMOVQ(v.AsX(), sum)
	return sum
}
