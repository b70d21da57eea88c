package dice

import "math/bits"

// A Hand throws dice one at a time, for a trial that goes its own way. It is
// dealt a well-mixed state for each few dice, which a Lehmer generator then draws.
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
func (h Hand) For(who Key, nth int) Hand { return handAt(h.placeOf(who, nth)) }

func (h Hand) placeOf(who Key, nth int) uint64 { return h.state + uint64(who) + uint64(nth)*stride }

// stride and handAt are the step and the output function of Wang Yi's wyrand.
const stride = 0xa0761d6478bd642f

func handAt(x uint64) Hand {
	high, low := bits.Mul64(x, x^0xe7037ed1a0b428db)
	return Hand{high ^ low | 1}
}

// A Series deals the hands of [Hand.For] in order. It works one ahead, so that the CPU need not wait for the mixing.
type Series struct {
	at   uint64
	next Hand
}

// Series begins with someone's first occasion.
func (h Hand) Series(who Key) Series { return Series{h.placeOf(who, 1), h.For(who, 1)} }

// Next deals a hand.
func (s *Series) Next() Hand {
	hand := s.next
	s.at += stride
	s.next = handAt(s.at)
	return hand
}

// Word throws 64 bits, of which the high ones are the best. The multiplier is from Steele and Vigna's tables.
func (h *Hand) Word() uint64 {
	h.state *= 0xf1357aea2e62a9c5
	return h.state
}

// Roll throws a die numbered from 1. Each face's chance is right to within 2⁻⁶⁰.
func (h *Hand) Roll(sides int) int {
	face, _ := bits.Mul64(h.Word(), uint64(sides))
	return int(face) + 1
}
