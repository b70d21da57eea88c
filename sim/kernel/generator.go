package kernel

import "math/bits"

// GeneratorLanes is the number of SFC64 generators that run side by side: one
// AVX-512 register, or two AVX2 registers, for each word of state.
const GeneratorLanes = 8

// A Generator is the state of the generators. They share their counter, and a
// step of SFC64 can be undone, so generators that start apart never meet.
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
type Generator struct {
	A, B, C [GeneratorLanes]uint64
	Counter uint64
}

// Threshold returns the rejection threshold of a die: 65536 mod sides.
func Threshold(sides uint16) uint16 { return -sides % sides }

const batchSize = 8 * GeneratorLanes

// advance is one step of Chris Doty-Humphrey's SFC64, but for raising the counter.
func advance(a, b, c, counter uint64) (out, nextA, nextB, nextC uint64) {
	out = a + b + counter
	return out, b ^ b>>11, c + c<<3, bits.RotateLeft64(c, 24) + out
}
