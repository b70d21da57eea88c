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

// Below gives a number from 0 to n-1, each exactly as likely (Lemire's method).
// Several dice are thrown at once as the digits of one such number.
func (h *Hand) Below(n uint64) uint64 {
	for {
		h.state += 0xa0761d6478bd642f
		high, low := bits.Mul64(h.state, h.state^0xe7037ed1a0b428db)
		if high, low = bits.Mul64(high^low, n); low >= n || low >= -n%n {
			return high
		}
	}
}
