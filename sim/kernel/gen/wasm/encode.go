package main

import (
	"encoding/binary"
	"slices"
)

// A code is some WebAssembly instructions, in their binary form.
type code []byte

func join(parts ...code) code { return slices.Concat(parts...) }

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

func signed(n int) code {
	if -64 <= n && n < 64 {
		return code{byte(n & 0x7f)}
	}
	return join(code{byte(n) | 0x80}, signed(n>>7))
}

func sized(body code) code      { return join(unsigned(len(body)), body) }
func vector(items ...code) code { return join(unsigned(len(items)), join(items...)) }

// An op is an instruction, applied to the code of its operands.
type op func(operands ...code) code

func plain(opcode ...byte) op {
	return func(operands ...code) code { return append(join(operands...), opcode...) }
}

func simd(number int) op { return plain(join(code{0xfd}, unsigned(number))...) }

var (
	add32, sub32, mul32 = plain(0x6a), plain(0x6b), plain(0x6c)
	below32, isZero     = plain(0x49), plain(0x45)

	swizzle, splat8, splat16, splat64, splatFloat = simd(14), simd(15), simd(16), simd(18), simd(20)
	equal8, below8, above8, below16               = simd(35), simd(37), simd(39), simd(48)
	and, or, xor, anyTrue                         = simd(78), simd(80), simd(81), simd(83)
	add8, sub8                                    = simd(110), simd(113)
	pairs8, pairs16                               = simd(125), simd(127)
	low8, high8, low16, high16                    = simd(137), simd(138), simd(169), simd(170)
	shr16, add16, mul16, min16                    = simd(141), simd(142), simd(149), simd(151)
	addLanes32, dot16                             = simd(174), simd(186)
	shlLanes64, shrLanes64, addLanes64            = simd(203), simd(205), simd(206)
	addFloat, mulFloat, floatOfLow32              = simd(240), simd(242), simd(254)
)

func constant(n int) code { return join(code{0x41}, signed(n)) }

func load(address code, offset int) code { return join(simd(0)(address), code{0}, unsigned(offset)) }

func store(address code, offset int, value code) code {
	return join(simd(11)(address, value), code{0}, unsigned(offset))
}

func lane32(v code, nth byte) code { return append(simd(27)(v), nth) }

// upperHalf moves a vector's upper 64 bits down.
func upperHalf(v code) code {
	return append(simd(13)(v, v), 8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15)
}

// The types of values.
const (
	i32  = 0x7f
	f64  = 0x7c
	v128 = 0x7b
)

// A function is being written. A local is the code that reads it.
type function struct {
	name                    string
	params, results, locals []code
	body                    code
}

func (f *function) declare(list *[]code, kind byte) code {
	*list = append(*list, code{kind})
	return join(code{0x20}, unsigned(len(f.params)+len(f.locals)-1))
}

// param declares one. All must come before the first local.
func (f *function) param(kind byte) code { return f.declare(&f.params, kind) }

func (f *function) let(kind byte, value code) code {
	local := f.declare(&f.locals, kind)
	f.set(local, value)
	return local
}

func (f *function) do(instructions code)  { f.body = append(f.body, instructions...) }
func (f *function) set(local, value code) { f.do(join(value, code{0x21}, local[1:])) }

func (f *function) returns(kind byte, value code) {
	f.results = []code{{kind}}
	f.do(value)
}

// repeat plays a body, and again for as long as the condition that it returns holds.
func (f *function) repeat(body func() code) {
	f.do(code{0x03, 0x40})
	condition := body()
	f.do(join(condition, code{0x0d, 0, 0x0b}))
}

func (f *function) when(condition code, body func()) {
	f.do(join(condition, code{0x04, 0x40}))
	body()
	f.do(code{0x0b})
}

// each plays a body at every stride below an end, which is above 0.
func (f *function) each(end code, stride int, body func(at code)) {
	at := f.let(i32, constant(0))
	f.repeat(func() code {
		body(at)
		f.set(at, add32(at, constant(stride)))
		return below32(at, end)
	})
}

// module exports some functions, which work on the memory that it imports as "go" "memory".
func module(all []*function) code {
	var types, indices, exports, bodies []code
	for i, f := range all {
		var locals []code
		for _, kind := range f.locals {
			locals = append(locals, join(unsigned(1), kind))
		}
		types = append(types, join(code{0x60}, vector(f.params...), vector(f.results...)))
		indices = append(indices, unsigned(i))
		exports = append(exports, join(sized(code(f.name)), code{0}, unsigned(i)))
		bodies = append(bodies, sized(join(vector(locals...), f.body, code{0x0b})))
	}
	section := func(id byte, items ...code) code { return join(code{id}, sized(vector(items...))) }
	memory := join(sized(code("go")), sized(code("memory")), code{2, 0, 0})
	return join(code("\x00asm\x01\x00\x00\x00"), section(1, types...), section(2, memory), section(3, indices...),
		section(7, exports...), section(10, bodies...))
}
