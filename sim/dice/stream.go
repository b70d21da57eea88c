// Package dice makes seeded streams of exactly uniform dice.
//
// What a stream yields is part of fateroll's contract: it depends on the seed,
// the key and the block alone, never on the kernel.
package dice

import (
	"hash/fnv"

	"github.com/fateroll/fateroll/sim/kernel"
)

// A Key tells apart the things that are simulated under one seed.
type Key uint64

// KeyOf derives a Key from a description of what is simulated.
func KeyOf(description string) Key {
	h := fnv.New64a()
	h.Write([]byte(description))
	return Key(h.Sum64())
}

// A Stream is a source of dice. It must be Reset before use.
type Stream struct {
	generator kernel.Generator
}

// Reset moves the stream to the start of a block.
//
// Because mix is a bijection, a lane's three words determine the seed, the key,
// the block and the lane: no two of these share a starting state.
func (s *Stream) Reset(seed uint64, key Key, block uint64) {
	fromSeed := mix(seed + gamma)
	fromKey := mix(fromSeed ^ uint64(key))
	g := &s.generator
	g.Counter = 1
	for lane := range uint64(kernel.GeneratorLanes) {
		x := mix(fromKey + (block*kernel.GeneratorLanes+lane+1)*gamma)
		g.A[lane] = mix(x)
		g.B[lane] = mix(x ^ fromSeed)
		g.C[lane] = mix(x + fromKey)
	}
}

// gamma is the increment of SplitMix64.
const gamma = 0x9e3779b97f4a7c15

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Fill rolls a die of 2 to 128 sides for each byte of row, numbering the faces
// from 0. The row's length must be a multiple of [kernel.Granule].
func (s *Stream) Fill(k *kernel.Kernel, row []byte, sides int) { s.Rank(k, row, sides, nil) }

// Rank rolls the dice that Fill would, and leaves how many steps each is above.
func (s *Stream) Rank(k *kernel.Kernel, row []byte, sides int, steps *kernel.Steps) {
	k.Roll(&s.generator, row, uint16(sides), kernel.Threshold(uint16(sides)), steps)
}

// Throw rolls one die numbered from 1. It is for play at the table, not for speed.
func (s *Stream) Throw(sides int) int {
	row := make([]byte, kernel.Granule)
	s.Fill(kernel.Portable, row, sides)
	return int(row[0]) + 1
}

// With derives the key of the nth part of what k names.
func (k Key) With(nth int) Key { return Key(mix(uint64(k) + uint64(nth+1)*gamma)) }
