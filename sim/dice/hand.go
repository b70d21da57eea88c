package dice

import "math/bits"

// A Hand throws dice one at a time, for a trial that goes its own way. Its
// generator is Wang Yi's wyrand.
type Hand struct{ state uint64 }

// A Table deals a Hand to each trial of a block, so that what one trial throws
// does not depend on the others.
type Table uint64

// TableOf returns the table of a block.
func TableOf(seed uint64, key Key, block uint64) Table {
	return Table(mix(mix(mix(seed+gamma)^uint64(key)) + block*gamma))
}

// Hand deals the nth hand.
func (t Table) Hand(nth int) Hand { return Hand{mix(uint64(t) + uint64(nth+1)*gamma)} }

// Ways are the ways in which some dice can fall together.
type Ways struct{ count, uneven uint64 }

// WaysOf returns those of dice whose sides multiply to count.
func WaysOf(count int) Ways { return Ways{uint64(count), -uint64(count) % uint64(count)} }

// A Throw is several dice at once, as the digits of a fraction.
type Throw uint64

// Throw throws some dice. It refuses the few words that would make them uneven (Lemire's method, batched).
func (h *Hand) Throw(w Ways) Throw {
	for {
		h.state += 0xa0761d6478bd642f
		high, low := bits.Mul64(h.state, h.state^0xe7037ed1a0b428db)
		if word := high ^ low; word*w.count >= w.uneven {
			return Throw(word)
		}
	}
}

// Die takes the next die, counted from 0.
func (t Throw) Die(sides int) (face int, rest Throw) {
	high, low := bits.Mul64(uint64(t), uint64(sides))
	return int(high), Throw(low)
}

// Coin takes a last die of two sides.
func (t Throw) Coin() int { return int(t >> 63) }

// Below throws one die, counted from 0.
func (h *Hand) Below(sides int) int {
	face, _ := h.Throw(WaysOf(sides)).Die(sides)
	return face
}
