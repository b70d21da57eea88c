// Command wasm writes the WebAssembly SIMD kernel, which Go's compiler cannot emit.
// It is a module of its own, and works on the memory of the Go program beside it.
package main

import (
	"log"
	"os"

	"github.com/fateroll/fateroll/sim/kernel"
)

func main() {
	all := []*function{
		{name: "roll"}, {name: "lookup"}, {name: "add"}, {name: "compare"}, {name: "matches"}, {name: "dot"},
		{name: "widen"}, {name: "drain"},
	}
	for i, write := range []func(*function){roll, lookup, add, compare, matches, dot, widen, drain} {
		write(all[i])
	}
	if err := os.WriteFile(os.Args[1], module(all), 0o666); err != nil {
		log.Fatal(err)
	}
}

// width is the bytes in a vector, and unrolled those that a loop takes at a time.
const width, unrolled = 16, 64

func bytes(f *function, value int) code { return f.let(v128, splat8(constant(value))) }

// eachVector plays a body at every offset into rows of some length.
// The body's addresses are those of the rows, advanced.
func eachVector(f *function, length code, rows []code, body func(offset int)) {
	f.each(length, unrolled, func(code) {
		for offset := 0; offset < unrolled; offset += width {
			body(offset)
		}
		for _, row := range rows {
			f.set(row, add32(row, constant(unrolled)))
		}
	})
}

// roll follows [kernel.Generator]. ranked says whether the steps count.
func roll(f *function) {
	g := f.param(i32)
	dst := f.param(i32)
	length := f.param(i32)
	sides := f.param(i32)
	threshold := f.param(i32)
	ranked := f.param(i32)
	steps := []code{f.param(i32), f.param(i32), f.param(i32)}
	const word, counterAt = 8 * kernel.GeneratorLanes, 3 * 8 * kernel.GeneratorLanes
	one := f.let(v128, splat64(code{0x42, 1}))
	counter := f.let(v128, splat64(join(g, code{0x29, 0}, unsigned(counterAt))))
	end := f.let(i32, add32(dst, length))
	factor := f.let(v128, splat16(sides))
	least := f.let(v128, splat16(threshold))
	lowBytes := f.let(v128, splat16(constant(0xff)))
	for i, step := range steps {
		steps[i] = f.let(v128, splat8(step))
	}
	f.repeat(func() code {
		lowest := bytes(f, -1)
		second := f.let(v128, addLanes64(counter, one))
		for at := 0; at < word; at += width {
			a := f.let(v128, load(g, at))
			b := f.let(v128, load(g, word+at))
			c := f.let(v128, load(g, 2*word+at))
			// faces has each die in the high byte of its 16 bits. There is no high multiply, so it is done by halves.
			faces := func(counter code) code {
				out := f.let(v128, addLanes64(addLanes64(a, b), counter))
				f.set(a, xor(b, shrLanes64(b, constant(11))))
				f.set(b, addLanes64(c, shlLanes64(c, constant(3))))
				f.set(c, addLanes64(or(shlLanes64(c, constant(24)), shrLanes64(c, constant(40))), out))
				f.set(lowest, min16(lowest, mul16(out, factor)))
				return f.let(v128, add16(mul16(shr16(out, constant(8)), factor),
					shr16(mul16(and(out, lowBytes), factor), constant(8))))
			}
			even, odd := faces(counter), faces(second)
			dice := f.let(v128, or(shr16(even, constant(8)), xor(odd, and(odd, lowBytes))))
			f.when(ranked, func() {
				f.set(dice, sub8(sub8(sub8(xor(dice, dice), above8(dice, steps[0])), above8(dice, steps[1])),
					above8(dice, steps[2])))
			})
			f.do(join(store(dst, at, dice), store(g, at, a), store(g, word+at, b), store(g, 2*word+at, c)))
		}
		f.set(counter, addLanes64(second, one))
		f.when(isZero(anyTrue(below16(lowest, least))), func() { f.set(dst, add32(dst, constant(word))) })
		return below32(dst, end)
	})
	f.do(join(g, append(simd(29)(counter), 0), code{0x37, 0}, unsigned(counterAt)))
}

// lookup takes sixteen entries at a time. A swizzle gives 0 for an index outside them.
func lookup(f *function) {
	dst := f.param(i32)
	high := f.param(i32)
	low := f.param(i32)
	length := f.param(i32)
	radix := f.param(i32)
	table := f.param(i32)
	size := f.param(i32)
	factor := f.let(v128, splat16(radix))
	chunk := bytes(f, width)
	f.each(length, unrolled, func(at code) {
		var indices, found []code
		entries := f.let(v128, load(table, 0))
		for offset := 0; offset < unrolled; offset += width {
			index := f.let(v128, add16(mul16(load(add32(high, at), offset), factor), load(add32(low, at), offset)))
			indices = append(indices, index)
			found = append(found, f.let(v128, swizzle(entries, index)))
		}
		f.when(below32(constant(width), size), func() {
			f.each(sub32(size, constant(width)), width, func(entry code) {
				f.set(entries, load(add32(table, entry), width))
				for i, index := range indices {
					f.set(index, sub8(index, chunk))
					f.set(found[i], or(found[i], swizzle(entries, index)))
				}
			})
		})
		for i, v := range found {
			f.do(store(add32(dst, at), i*width, v))
		}
	})
}

// add is one term. No lane leaves 0..255, so carries between neighbours cancel out.
func add(f *function) {
	dst := f.param(i32)
	base := f.param(i32)
	src := f.param(i32)
	length := f.param(i32)
	shift := f.param(i32)
	mask := f.param(i32)
	scale := f.param(i32)
	masks := f.let(v128, splat8(mask))
	factor := f.let(v128, splat16(scale))
	eachVector(f, length, []code{dst, base, src}, func(offset int) {
		f.do(store(dst, offset, add16(load(base, offset), mul16(and(shr16(load(src, offset), shift), masks), factor))))
	})
}

func compare(f *function) {
	dst := f.param(i32)
	a := f.param(i32)
	b := f.param(i32)
	length := f.param(i32)
	one := bytes(f, 1)
	eachVector(f, length, []code{dst, a, b}, func(offset int) {
		x := f.let(v128, load(a, offset))
		y := f.let(v128, load(b, offset))
		f.do(store(dst, offset, add8(sub8(one, above8(x, y)), below8(x, y))))
	})
}

func total(f *function, lanes code) code {
	v := f.let(v128, lanes)
	return add32(add32(lane32(v, 0), lane32(v, 1)), add32(lane32(v, 2), lane32(v, 3)))
}

// matches counts the lanes that hold a value. Four counters keep each below 256.
func matches(f *function) {
	src := f.param(i32)
	length := f.param(i32)
	value := f.param(i32)
	wanted := f.let(v128, splat8(value))
	counts := []code{bytes(f, 0), bytes(f, 0), bytes(f, 0), bytes(f, 0)}
	eachVector(f, length, []code{src}, func(offset int) {
		f.set(counts[offset/width], sub8(counts[offset/width], equal8(load(src, offset), wanted)))
	})
	f.returns(i32, total(f,
		pairs16(add16(add16(pairs8(counts[0]), pairs8(counts[1])), add16(pairs8(counts[2]), pairs8(counts[3]))))))
}

// dot stores the sum and the products at an address, as 32 bits each.
func dot(f *function) {
	a := f.param(i32)
	b := f.param(i32)
	length := f.param(i32)
	into := f.param(i32)
	sum, products := bytes(f, 0), bytes(f, 0)
	eachVector(f, length, []code{a, b}, func(offset int) {
		x := f.let(v128, load(a, offset))
		y := f.let(v128, load(b, offset))
		f.set(sum, addLanes32(sum, pairs16(pairs8(x))))
		f.set(products, addLanes32(products, addLanes32(dot16(low8(x), low8(y)), dot16(high8(x), high8(y)))))
	})
	for i, lanes := range []code{sum, products} {
		f.do(join(into, total(f, lanes), code{0x36, 0, byte(4 * i)}))
	}
}

func widen(f *function) {
	dst := f.param(i32)
	src := f.param(i32)
	length := f.param(i32)
	weight := f.param(f64)
	factor := f.let(v128, splatFloat(weight))
	f.each(length, width, func(at code) {
		v := f.let(v128, load(add32(src, at), 0))
		into := f.let(i32, add32(dst, mul32(at, constant(8))))
		offset := 0
		for _, half := range []op{low8, high8} {
			for _, quarter := range []op{low16, high16} {
				four := f.let(v128, quarter(half(v)))
				for _, two := range []code{four, upperHalf(four)} {
					f.do(store(into, offset, addFloat(load(into, offset), mulFloat(factor, floatOfLow32(two)))))
					offset += width
				}
			}
		}
	})
}

func drain(f *function) {
	sums := f.param(i32)
	squares := f.param(i32)
	src := f.param(i32)
	length := f.param(i32)
	const stride = 8 * kernel.Partials
	zero := bytes(f, 0)
	for half := 0; half < stride; half += stride / 2 { // All the partials at once would not fit in registers.
		var sum, square []code
		for range stride / 2 / width {
			sum = append(sum, bytes(f, 0))
			square = append(square, bytes(f, 0))
		}
		f.each(mul32(length, constant(8)), stride, func(at code) {
			for i := range sum {
				x := f.let(v128, load(add32(src, at), half+i*width))
				f.set(sum[i], addFloat(sum[i], x))
				f.set(square[i], addFloat(square[i], mulFloat(x, x)))
				f.do(store(add32(src, at), half+i*width, zero))
			}
		})
		for i := range sum {
			f.do(join(store(sums, half+i*width, sum[i]), store(squares, half+i*width, square[i])))
		}
	}
}
