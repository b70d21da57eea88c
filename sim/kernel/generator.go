package kernel

import "math/bits"

// GeneratorLanes is the number of xoshiro256++ generators that run side by
// side: one AVX-512 register, or two AVX2 registers, for each word of state.
const GeneratorLanes = 8

// A Generator is the state of the generators, indexed by word and then lane.
//
// Dice come in batches of 64. For a batch, every lane gives two 64-bit outputs,
// and lane l fills bytes 8l..8l+7: the even ones from the four 16-bit quarters
// of its first output, lowest first, and the odd ones from those of its second.
//
// A quarter x shows the face x×sides>>16. The faces would be equally likely if
// 65536 were a multiple of sides; refusing every x whose product has its low
// 16 bits below [Threshold] leaves exactly 65536/sides values for each (Lemire's
// method). One refusal discards the whole batch. The quarters are independent,
// so the batches that remain are uniform, and no kernel needs a branch per die.
type Generator [4][GeneratorLanes]uint64

// Threshold returns the rejection threshold of a die: 65536 mod sides.
func Threshold(sides uint16) uint16 { return -sides % sides }

const batchSize = 8 * GeneratorLanes

// advance is one step of xoshiro256++ (Blackman and Vigna).
func advance(s0, s1, s2, s3 uint64) (out, n0, n1, n2, n3 uint64) {
	out = bits.RotateLeft64(s0+s3, 23) + s0
	s2 ^= s0
	s3 ^= s1
	return out, s0 ^ s3, s1 ^ s2, s2 ^ s1<<17, bits.RotateLeft64(s3, 45)
}
