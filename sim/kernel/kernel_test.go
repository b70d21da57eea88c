package kernel

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

const testLanes = 3 * Granule

func eachKernel(t *testing.T, test func(t *testing.T, k *Kernel, r *rand.Rand)) {
	for _, k := range Available() {
		t.Run(k.Name, func(t *testing.T) { test(t, k, rand.New(rand.NewPCG(1, 2))) })
	}
}

func randomRow(r *rand.Rand, lanes, below int) []byte {
	row := make([]byte, lanes)
	for i := range row {
		row[i] = byte(r.IntN(below))
	}
	return row
}

// The first outputs of Blackman and Vigna's xoshiro256++ from the state 1, 2, 3, 4.
func TestAdvanceIsXoshiro256PlusPlus(t *testing.T) {
	var out, a, b, c, d uint64 = 0, 1, 2, 3, 4
	for _, want := range []uint64{41943041, 58720359, 3588806011781223, 3591011842654386} {
		if out, a, b, c, d = advance(a, b, c, d); out != want {
			t.Fatalf("got %d, want %d", out, want)
		}
	}
}

func TestEveryFaceHasTheSameShareOfAcceptedQuarters(t *testing.T) {
	for sides := uint16(2); sides <= 128; sides++ {
		bias := (1<<16 - uint64(Threshold(sides))) * everyHalf
		counts := make([]int, sides)
		for x := range uint64(1 << 16) {
			if dice, accepted := faces(x*0x0001000100010001, uint64(sides), bias); accepted&(1<<16) != 0 {
				counts[byte(dice)]++
			}
		}
		if want := 1 << 16 / int(sides); slices.Min(counts) != want || slices.Max(counts) != want {
			t.Errorf("d%d: shares %v, want %d each", sides, counts, want)
		}
	}
}

// rollPlainly follows the comment on Generator, a die at a time.
func rollPlainly(g *Generator, lanes int, sides uint32) (dice []byte, refusals int) {
	for len(dice) < lanes {
		batch, keep := make([]byte, batchSize), true
		for l := range GeneratorLanes {
			for parity := range 2 {
				var out uint64
				out, g[0][l], g[1][l], g[2][l], g[3][l] = advance(g[0][l], g[1][l], g[2][l], g[3][l])
				for quarter := range 4 {
					product := uint32(uint16(out>>(16*quarter))) * sides
					batch[8*l+2*quarter+parity] = byte(product >> 16)
					keep = keep && product%65536 >= 65536%sides
				}
			}
		}
		if keep {
			dice = append(dice, batch...)
		} else {
			refusals++
		}
	}
	return dice, refusals
}

func TestRoll(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		var g Generator
		for w := range g {
			for l := range g[w] {
				g[w][l] = r.Uint64()
			}
		}
		plain, refused := g, 0
		for _, sides := range []uint16{2, 10, 20, 100, 127} {
			got := make([]byte, 200*Granule)
			k.Roll(&g, got, sides, Threshold(sides))
			want, refusals := rollPlainly(&plain, len(got), uint32(sides))
			if !bytes.Equal(got, want) || g != plain {
				t.Fatalf("d%d differs from the specification", sides)
			}
			refused += refusals
		}
		if refused == 0 {
			t.Error("no batch was refused, so refusal went untested")
		}
	})
}

func TestLookup(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		for size := 1; size <= TableSize; size++ {
			for _, radix := range []int{1, size, r.IntN(size) + 1} {
				entries := randomRow(r, size, 256)
				high, low := randomRow(r, testLanes, size/radix), randomRow(r, testLanes, radix)
				got := slices.Clone(low)
				k.Lookup(got, high, got, uint16(radix), NewTable(entries))
				for i := range got {
					if want := entries[int(high[i])*radix+int(low[i])]; got[i] != want {
						t.Fatalf("size %d, radix %d, lane %d: got %d, want %d", size, radix, i, got[i], want)
					}
				}
			}
		}
	})
}

func TestAdd(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		for shift := range uint64(7) {
			for _, scale := range []int{-36, -1, 1, 36} {
				base, src, got := randomRow(r, testLanes, 40), randomRow(r, testLanes, 256), make([]byte, testLanes)
				for i := range base {
					base[i] += 108
				}
				k.Add(got, base, src, shift, 3, int16(scale))
				for i := range got {
					if want := int(base[i]) + scale*int(src[i]>>shift&3); int(got[i]) != want {
						t.Fatalf("shift %d, scale %d, lane %d: got %d, want %d", shift, scale, i, got[i], want)
					}
				}
			}
		}
	})
}

func TestCompare(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, _ *rand.Rand) {
		const pairs = 128 * 128
		a, b, got := make([]byte, pairs), make([]byte, pairs), make([]byte, pairs)
		for i := range pairs {
			a[i], b[i] = byte(i/128), byte(i%128)
		}
		k.Compare(got, a, b)
		for i := range got {
			if want := 1 + bytes.Compare(a[i:i+1], b[i:i+1]); int(got[i]) != want {
				t.Fatalf("%d against %d: got %d, want %d", a[i], b[i], got[i], want)
			}
		}
	})
}

func TestCount(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		for _, values := range []int{1, 2, 17, 256} {
			src, got := randomRow(r, testLanes, values), make([]uint64, values)
			k.Count(got, src)
			k.Count(got, src)
			for v := range got {
				if want := 2 * bytes.Count(src, []byte{byte(v)}); got[v] != uint64(want) {
					t.Fatalf("value %d of %d: got %d, want %d", v, values, got[v], want)
				}
			}
		}
	})
}

func TestWidenAndDrainRoundAlike(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		got, want := make([]float64, testLanes), make([]float64, testLanes)
		for _, weight := range []float64{0.1, -1.0 / 3, 1e6} {
			src := randomRow(r, testLanes, 256)
			k.Widen(got, src, weight)
			for i, v := range src {
				want[i] += float64(weight * float64(v))
			}
		}
		if !slices.Equal(got, want) {
			t.Fatal("Widen rounds differently")
		}
		var sums, squares, wantSums, wantSquares [Partials]float64
		for i, v := range want {
			wantSums[i%Partials] += v
			wantSquares[i%Partials] += float64(v * v)
		}
		k.Drain(&sums, &squares, got)
		if sums != wantSums || squares != wantSquares || !slices.Equal(got, make([]float64, testLanes)) {
			t.Fatal("Drain rounds differently, or leaves lanes behind")
		}
	})
}

func TestNamed(t *testing.T) {
	if k, err := Named("auto"); err != nil || k != Best() {
		t.Errorf("auto gave %v, %v", k, err)
	}
	if _, err := Named("neon"); err == nil {
		t.Error("an unknown kernel was accepted")
	}
}
