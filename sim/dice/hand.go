package dice

import "math/bits"

// A Hand throws dice one at a time, for a trial that goes its own way. It is
// dealt a well-mixed state, from which a Lehmer generator then draws.
type Hand struct{ state uint64 }

// A Table deals a Hand to each trial of a block, so that what one trial throws
// does not depend on the others.
type Table uint64

// TableOf returns the table of a block.
func TableOf(seed uint64, key Key, block uint64) Table {
	return Table(mix(mix(mix(seed+gamma)^uint64(key)) + block*gamma))
}

// Hand deals the nth hand.
func (t Table) Hand(nth int) Hand { return Hand{mix(uint64(t)+uint64(nth+1)*gamma) | 1} }

// For gives the dice that are kept for someone's nth occasion. They are the same whatever else is thrown.
func (h Hand) For(who Key, nth int) Hand {
	// These are the step and the output function of Wang Yi's wyrand.
	x := h.state + uint64(who) + uint64(nth)*0xa0761d6478bd642f
	high, low := bits.Mul64(x, x^0xe7037ed1a0b428db)
	return Hand{high ^ low | 1}
}

// Word throws 64 bits, of which the high ones are the best. The multiplier is from Steele and Vigna's tables.
func (h *Hand) Word() uint64 {
	word := h.state
	h.state *= 0xf1357aea2e62a9c5
	return word
}

// Roll throws a die numbered from 1, of fewer than 2¹⁶ sides. Each face's chance is right to within 2⁻⁴⁸.
func (h *Hand) Roll(sides int) int { return int(h.Word()>>16*uint64(sides)>>48) + 1 }
