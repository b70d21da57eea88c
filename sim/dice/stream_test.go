package dice

import (
	"fmt"
	"hash/crc32"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/fateroll/fateroll/sim/kernel"
)

const sample = 1 << 20

func roll(seed uint64, key Key, block uint64, sides, n int) []byte {
	var s Stream
	s.Reset(seed, key, block)
	row := make([]byte, n)
	s.Fill(kernel.Best(), row, sides)
	return row
}

// requireUniform fails on a fit that is too poor or too good for chance.
func requireUniform(t *testing.T, cells, n int, cell func(i int) int) {
	t.Helper()
	counts := make([]float64, cells)
	for i := range n {
		counts[cell(i)]++
	}
	expected, statistic := float64(n)/float64(cells), 0.0
	for _, c := range counts {
		statistic += (c - expected) * (c - expected) / expected
	}
	if p := (distuv.ChiSquared{K: float64(cells - 1)}).Survival(statistic); p < 1e-4 || p > 1-1e-4 {
		t.Errorf("chi-square %.1f on %d cells: p = %g", statistic, cells, p)
	}
}

func requireIndependent(t *testing.T, a, b []byte) {
	t.Helper()
	requireUniform(t, 100*100, len(a), func(i int) int { return 100*int(a[i]) + int(b[i]) })
}

func TestFacesAreUniform(t *testing.T) {
	for _, sides := range []int{2, 10, 20, 100} {
		row := roll(1, 0, 0, sides, 4*sample)
		requireUniform(t, sides, len(row), func(i int) int { return int(row[i]) })
	}
}

// The gaps pair a generator's successive outputs, the quarters of one output,
// neighbouring generators, successive batches, and one trial's successive dice.
func TestDiceOfOneStreamAreIndependent(t *testing.T) {
	row := roll(2, 0, 0, 100, 2*sample)
	for _, gap := range []int{1, 2, 4, 8, 16, 32, 64, 2048, 4096} {
		t.Run(fmt.Sprint(gap), func(t *testing.T) {
			var a, b []byte
			for i := range row {
				if i/gap%2 == 0 {
					a = append(a, row[i])
					b = append(b, row[i+gap])
				}
			}
			requireIndependent(t, a, b)
		})
	}
}

// Poor seeding shows in the first dice, so this takes few from many blocks.
func TestNeighbouringStreamsAreIndependent(t *testing.T) {
	starts := func(seed uint64, key Key, offset uint64) (dice []byte) {
		for block := range uint64(sample / kernel.Granule) {
			dice = append(dice, roll(seed, key, 2*block+offset, 100, kernel.Granule)...)
		}
		return dice
	}
	for name, pair := range map[string][2][]byte{
		"blocks":         {starts(1, 0, 0), starts(1, 0, 1)},
		"seeds":          {starts(1, 0, 0), starts(2, 0, 0)},
		"keys":           {starts(1, 0, 0), starts(1, 1, 0)},
		"seed and block": {starts(1, 0, 1), starts(2, 0, 0)},
		"seed and key":   {starts(1, 2, 0), starts(2, 1, 0)},
	} {
		t.Run(name, func(t *testing.T) { requireIndependent(t, pair[0], pair[1]) })
	}
}

// A change here changes what every seed produces: see CHANGELOG.md.
func TestStreamIsFrozen(t *testing.T) {
	const want = 0xfd458a9d
	if got := crc32.ChecksumIEEE(roll(1, KeyOf("golden"), 7, 100, sample)); got != want {
		t.Errorf("checksum %#x, want %#x", got, want)
	}
}
