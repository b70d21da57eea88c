package lanes

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/kernel"
)

// A twin is a Var beside its value in every trial, worked out directly.
type twin struct {
	Var[int]
	want []int
}

// randomFunction ignores some arguments and coarsens others, so that tables
// get dropped, narrowed and absorbed.
func randomFunction(r *rand.Rand) func(a, b, c int) int {
	coarseness := func() int { return []int{1, 1, 3, 25, 1000}[r.IntN(5)] }
	x := coarseness()
	y := coarseness()
	z := coarseness()
	salt := r.IntN(1000)
	values := 1 + r.IntN(12)
	return func(a, b, c int) int {
		h := uint64(a/x*10007+b/y*101+c/z+salt) * 0x9e3779b97f4a7c15
		return int(h>>40) % values
	}
}

func TestRoutinesComputeWhatTheirFunctionsSay(t *testing.T) {
	block := sim.Block{Seed: 1, Trials: kernel.Granule}
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		var stream dice.Stream
		stream.Reset(block.Seed, 0, 0)
		var p Program
		registers := []Register{p.NewRegister(), p.NewRegister(), p.NewRegister(), p.NewRegister()}
		start := 100
		lanes := func(f func(i int) int) []int {
			values := make([]int, block.Trials)
			for i := range values {
				values[i] = f(i)
			}
			return values
		}
		var sums [][]int
		for range registers {
			sums = append(sums, lanes(func(int) int { return start }))
		}
		var last twin
		var outputs []int

		routine := p.Build(func(b *Builder) {
			roll := func(sides int) twin {
				row := make([]byte, block.Trials)
				stream.Fill(kernel.Portable, row, sides)
				return twin{Roll(b, 1, sides), lanes(func(i int) int { return int(row[i]) + 1 })}
			}
			x, y := roll(20), roll(20)
			vars := []twin{
				x, y, roll(2), roll(6),
				{Compare(x.Var, y.Var), lanes(func(i int) int { return cmp.Compare(x.want[i], y.want[i]) })},
				{Constant(b, 7), lanes(func(int) int { return 7 })},
				{
					Map(Read(b, registers[0], start), func(v int) int { return v / 30 }),
					lanes(func(int) int { return start / 30 }),
				},
			}
			pick := func() twin { return vars[r.IntN(len(vars))] }
			for range 8 {
				x := pick()
				y := pick()
				z := pick()
				f := randomFunction(r)
				last = twin{
					Map3(x.Var, y.Var, z.Var, f), lanes(func(i int) int { return f(x.want[i], y.want[i], z.want[i]) }),
				}
				vars = append(vars, last)
			}
			for range 6 {
				v := pick()
				which := r.IntN(2)
				scale := 1 + r.IntN(3)
				amount := func(n int) int { return (n%7 - 3) * scale }
				Add(registers[which], v.Var, amount)
				for i, n := range v.want {
					sums[which][i] += amount(n)
				}
			}
			stored := pick()
			identity := func(n int) int { return n }
			Store(registers[2], stored.Var, func(n int) int { return n + 1 })
			sums[2] = lanes(func(i int) int { return stored.want[i] + 1 })
			// Whatever the routine does to a register, it is read as it stood.
			Add(registers[3], Read(b, registers[r.IntN(3)], start), identity)
			sums[3] = lanes(func(int) int { return 2 * start })
			outputs = Output(last.Var)
		})

		for _, k := range kernel.Available() {
			m := NewMachine(&p, k)
			m.Begin(block, 0)
			for _, register := range registers {
				m.Set(register, start)
			}
			m.Run(routine)
			if got := lanes(func(i int) int { return outputs[m.rows[routine.output][i]] }); !slices.Equal(got,
				last.want) {
				t.Fatalf("seed %d, %s: wrong output", seed, k.Name)
			}
			for which, register := range registers {
				if got := lanes(func(i int) int { return int(m.rows[register][i]) }); !slices.Equal(got, sums[which]) {
					t.Fatalf("seed %d, %s: wrong register %d", seed, k.Name, which)
				}
			}
		}
	}
}

func TestLanesPastTheLastTrialAreNotCounted(t *testing.T) {
	var p Program
	r := p.NewRegister()
	m := NewMachine(&p, kernel.Best())
	total := NewTotal()
	moments := sim.NewMoments(2)
	h := make(sim.Histogram, 4)
	m.Begin(sim.Block{Trials: 300}, 0)
	for _, settled := range []bool{false, true} {
		m.Set(r, 3)
		m.Count(h, r)
		m.Accumulate(total, r, 0.75)
		if settled {
			m.Settle(total)
		}
		m.Accumulate(total, r, -0.25)
		m.Drain(&moments, total)
	}
	if sum, squares := moments.Sums(); !slices.Equal(h, sim.Histogram{0, 0, 0, 600}) || sum != 900 || squares != 1350 {
		t.Errorf("histogram %v, sum %v, squares %v", h, sum, squares)
	}
}
