package dice

import (
	"math"
	"testing"
)

func TestAHandIsUniformAndUnlikeItsNeighbour(t *testing.T) {
	const sides, throws = 10, 100_000
	var pairs [sides * sides]float64
	table := TableOf(1, KeyOf("test"), 0)
	for i := range throws {
		a, b := table.Hand(i), table.Hand(i+1)
		pairs[(a.Roll(sides)-1)*sides+b.Roll(sides)-1]++
	}
	chi := 0.0
	for _, n := range pairs {
		const expected = throws / (sides * sides)
		chi += (n - expected) * (n - expected) / expected
	}
	if math.Abs(chi-99) > 5*math.Sqrt(2*99) {
		t.Errorf("chi-square is %v, on 99 degrees of freedom", chi)
	}
}

func TestASeriesDealsEachOccasionsHand(t *testing.T) {
	hand, who := TableOf(1, KeyOf("test"), 0).Hand(0), KeyOf("Borin")
	series := hand.Series(who)
	for nth := 1; nth <= 5; nth++ {
		if got, want := series.Next(), hand.For(who, nth); got != want {
			t.Errorf("hand %d is %v, not %v", nth, got, want)
		}
	}
}
