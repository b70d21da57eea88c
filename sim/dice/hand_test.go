package dice

import (
	"math"
	"testing"
)

const sides = 10

// chiSquare measures how unevenly many throws of two dice fall, and reports whether that is within chance.
func chiSquare(throw func(nth int) (a, b int)) (chi float64, even bool) {
	const throws = 100_000
	var pairs [sides * sides]float64
	for nth := range throws {
		a, b := throw(nth)
		pairs[(a-1)*sides+b-1]++
	}
	for _, n := range pairs {
		const expected = throws / (sides * sides)
		chi += (n - expected) * (n - expected) / expected
	}
	return chi, math.Abs(chi-99) <= 5*math.Sqrt(2*99)
}

func TestAHandIsUniformAndUnlikeItsNeighbour(t *testing.T) {
	table := TableOf(1, KeyOf("test"), 0)
	if chi, even := chiSquare(func(nth int) (int, int) {
		a, b := table.Hand(nth), table.Hand(nth+1)
		return a.Roll(sides), b.Roll(sides)
	}); !even {
		t.Errorf("chi-square is %v, on 99 degrees of freedom", chi)
	}
}

// No two dice of a fight may tell anything of each other.
func TestHandsThrowEveryPairOfFacesAlike(t *testing.T) {
	table := TableOf(1, KeyOf("test"), 0)
	borin := KeyOf("Borin")
	kessa := KeyOf("Kessa")
	// die is the nth of someone's turn in a trial, all counted from 0.
	type die struct {
		trial     int
		who       Key
		turn, nth int
	}
	throw := func(d die, from int) (face int) {
		hand := table.Hand(from+d.trial).For(d.who, d.turn+1)
		for range d.nth + 1 {
			face = hand.Roll(sides)
		}
		return face
	}
	for _, pair := range [][2]die{
		{{who: borin}, {who: borin, trial: 1}}, {{who: borin}, {who: kessa}}, {{who: borin}, {who: borin, nth: 1}},
		{{who: borin}, {who: borin, turn: 1}}, {{who: borin, nth: 1}, {who: borin, turn: 1}}, {
			{who: borin, nth: 2}, {who: borin, turn: 3, nth: 1},
		},
	} {
		if chi, even := chiSquare(func(from int) (int, int) {
			return throw(pair[0], from), throw(pair[1], from)
		}); !even {
			t.Errorf("%+v: chi-square is %v, on 99 degrees of freedom", pair, chi)
		}
	}
}
