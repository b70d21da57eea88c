package dice

import (
	"math"
	"testing"
)

// No two dice of a fight may tell anything of each other.
func TestHandsThrowEveryPairOfFacesAlike(t *testing.T) {
	const sides, throws = 10, 100_000
	table, borin, kessa := TableOf(1, KeyOf("test"), 0), KeyOf("Borin"), KeyOf("Kessa")
	// die is the nth of someone's turn in a trial, all counted from 0.
	type die struct {
		trial     int
		who       Key
		turn, nth int
	}
	throw := func(d die, from int) (face int) {
		var hand Hand
		series := table.Hand(from + d.trial).Series(d.who)
		for range d.turn + 1 {
			hand = series.Next()
		}
		for range d.nth + 1 {
			face = hand.Roll(sides)
		}
		return face - 1
	}
	for _, pair := range [][2]die{
		{{who: borin}, {who: borin, trial: 1}}, {{who: borin}, {who: kessa}}, {{who: borin}, {who: borin, nth: 1}},
		{{who: borin}, {who: borin, turn: 1}}, {{who: borin, nth: 1}, {who: borin, turn: 1}}, {{who: borin, nth: 2}, {who: borin, turn: 3, nth: 1}},
	} {
		var counts [sides * sides]float64
		for from := range throws {
			counts[throw(pair[0], from)*sides+throw(pair[1], from)]++
		}
		chi := 0.0
		for _, n := range counts {
			const expected = throws / (sides * sides)
			chi += (n - expected) * (n - expected) / expected
		}
		if math.Abs(chi-99) > 5*math.Sqrt(2*99) {
			t.Errorf("%+v: chi-square is %v, on 99 degrees of freedom", pair, chi)
		}
	}
}
