package kernel

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

const testLanes = 3 * Granule

func eachKernel(t *testing.T, test func(t *testing.T, k *Kernel, r *rand.Rand)) {
	for _, name := range Names[1:] {
		t.Run(name, func(t *testing.T) {
			k, err := Named(name)
			if err != nil {
				t.Skip(err)
			}
			test(t, k, rand.New(rand.NewPCG(1, 2)))
		})
	}
}

func randomRow(r *rand.Rand, lanes, below int) []byte {
	row := make([]byte, lanes)
	for i := range row {
		row[i] = byte(r.IntN(below))
	}
	return row
}

// The first outputs of NumPy's SFC64 from the state 1, 2, 3 and the counter 4.
func TestAdvanceIsSFC64(t *testing.T) {
	var a, b, c uint64 = 1, 2, 3
	for i, want := range []uint64{7, 34, 452984928, 7599825881358712, 25336469023883162, 240669917008063140} {
		var out uint64
		out, a, b, c = advance(a, b, c, 4+uint64(i))
		if out != want {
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
				out, g.A[l], g.B[l], g.C[l] = advance(g.A[l], g.B[l], g.C[l], g.Counter+uint64(parity))
				for quarter := range 4 {
					product := uint32(uint16(out>>(16*quarter))) * sides
					batch[8*l+2*quarter+parity] = byte(product >> 16)
					keep = keep && product%65536 >= 65536%sides
				}
			}
		}
		g.Counter += 2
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
		g := Generator{Counter: 1<<32 - 5}
		for l := range GeneratorLanes {
			g.A[l] = r.Uint64()
			g.B[l] = r.Uint64()
			g.C[l] = r.Uint64()
		}
		plain, refused := g, 0
		for _, steps := range []*Steps{nil, {55, 79, 93}, {0, 127, 127}, {0, 1, 126}} {
			for _, sides := range []uint16{2, 10, 20, 100, 127, 128} {
				got := make([]byte, LongestRow)
				k.Roll(&g, got, sides, Threshold(sides), steps)
				want, refusals := rollPlainly(&plain, len(got), uint32(sides))
				for i := 0; steps != nil && i < len(want); i++ {
					rank, _ := slices.BinarySearch(steps[:], want[i])
					want[i] = byte(rank)
				}
				if !bytes.Equal(got, want) || g != plain {
					t.Fatalf("d%d with steps %v differs from the specification", sides, steps)
				}
				refused += refusals
			}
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
				high := randomRow(r, testLanes, size/radix)
				low := randomRow(r, testLanes, radix)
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
		const rows = 3
		for round := range 40 {
			memory := randomRow(r, rows*testLanes, 8)
			src := randomRow(r, testLanes, 256)
			for i := range memory {
				memory[i] += 124
			}
			want := slices.Clone(memory)
			terms := make([]Term, 1+round%MaxTerms)
			for i := range terms {
				term := Term{
					Dst: r.IntN(rows) * testLanes, Base: r.IntN(rows) * testLanes,
					Shift: r.Uint32N(7), Scale: 1, Mask: 3,
				}
				if i == len(terms)-1 {
					term.Scale = []int16{-10, -1, 1, 10}[r.IntN(4)]
				}
				for lane, v := range src {
					want[term.Dst+lane] = want[term.Base+lane] + byte(term.Scale)*(v>>term.Shift&term.Mask)
				}
				terms[i] = term
			}
			k.Add(memory, src, terms)
			if !bytes.Equal(memory, want) {
				t.Fatalf("wrong sums for %+v", terms)
			}
		}
	})
}

func TestDot(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		full := bytes.Repeat([]byte{255}, LongestRow)
		for _, rows := range [][2][]byte{{randomRow(r, testLanes, 256), randomRow(r, testLanes, 256)}, {full, full}} {
			var wantSum, wantProducts uint64
			for i, v := range rows[0] {
				wantSum += uint64(v)
				wantProducts += uint64(v) * uint64(rows[1][i])
			}
			if sum, products := k.Dot(rows[0], rows[1]); sum != wantSum || products != wantProducts {
				t.Errorf("got %d and %d, want %d and %d", sum, products, wantSum, wantProducts)
			}
		}
	})
}

func TestCompare(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, _ *rand.Rand) {
		ramp, got := make([]byte, Granule), make([]byte, Granule)
		for i := range ramp {
			ramp[i] = byte(i % 128)
		}
		for a := range byte(128) {
			k.Compare(got, bytes.Repeat([]byte{a}, Granule), ramp)
			for i, b := range ramp {
				if want := 1 + cmp.Compare(a, b); int(got[i]) != want {
					t.Fatalf("%d against %d: got %d, want %d", a, b, got[i], want)
				}
			}
		}
	})
}

func TestCountOfOneValueInTheLongestRow(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, _ *rand.Rand) {
		counts := make([]uint64, 3)
		k.Count(counts, bytes.Repeat([]byte{2}, LongestRow))
		if want := []uint64{0, 0, LongestRow}; !slices.Equal(counts, want) {
			t.Errorf("counts %v, want %v", counts, want)
		}
	})
}

func TestCount(t *testing.T) {
	eachKernel(t, func(t *testing.T, k *Kernel, r *rand.Rand) {
		for _, values := range []int{1, 2, 17, 256} {
			src := randomRow(r, testLanes, values)
			got := make([]uint64, values)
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
	if _, err := Named("mmx"); err == nil {
		t.Error("an unknown kernel was accepted")
	}
}
