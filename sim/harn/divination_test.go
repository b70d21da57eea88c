package harn

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/seeded"
)

func TestStarDice(t *testing.T) {
	for _, c := range []struct {
		ml      int
		reading Level
		// passes are the tests of Mathematics, Will and Empathy.
		passes [3]int8
		want   int
	}{
		{84, S, [3]int8{}, 4}, {84, S, [3]int8{1, 1, 1}, 5}, {120, CS, [3]int8{1, 1, 1}, 5},
		{84, F, [3]int8{1, 1, 1}, 3},
		{84, CF, [3]int8{1, 1, 1}, 2}, {84, CF, [3]int8{1, 0, 1}, 0},
		{45, S, [3]int8{0, 0, 1}, 1}, {45, S, [3]int8{}, 0}, {45, CF, [3]int8{1, 1, 1}, 0}, {45, CS, [3]int8{}, 1},
	} {
		if got := (Reader{ML: c.ml}).StarDice(Omens{int8(c.reading), c.passes[0], c.passes[1], c.passes[2]}); got !=
			c.want {
			t.Errorf("%+v: %d dice", c, got)
		}
	}
}

func TestTheLargerRuneBonusStays(t *testing.T) {
	cast := func(waiting int, reading Level) int {
		return Holding{Bonus: waiting}.Receive((&Action{Kind: KindRunecasting}).Boon(Omens{int8(reading)}), 0).Bonus
	}
	if got := [...]int{cast(0, F), cast(0, S), cast(20, CS), cast(30, S), cast(20, CF)}; got !=
		[...]int{0, 20, 30, 30, 20} {
		t.Errorf("bonuses %v", got)
	}
}

func TestAPointComesFromTheFirstPoolThatHasOne(t *testing.T) {
	h := Holding{Points: 1, Pools: Pools{2, 1, 1}, Shared: 1}
	terms := Funding{Pools: PoolSet{false, true, true}}
	for _, want := range []Holding{
		{Points: 1, Pools: Pools{2, 0, 1}, Shared: 1}, {Points: 1, Pools: Pools{2, 0, 0}, Shared: 1},
		{Pools: Pools{2, 0, 0}, Shared: 1}, {Pools: Pools{2, 0, 0}},
	} {
		h = terms.After(h, Charge{Rolled: true, Cost: 1}).Holding
		if h != want {
			t.Fatalf("%+v, want %+v", h, want)
		}
	}
	if h.Usable(terms.Pools) != 0 {
		t.Error("a pool that does not apply is usable")
	}
}

func TestHoldingsOfOneEssenceChangeAlike(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "n") }
		terms := Funding{PoolSet{upTo(1) == 1, upTo(1) == 1}, Earning{UpTo: upTo(4)}}
		h := Holding{Points: upTo(9), Pools: Pools{uint8(upTo(5)), uint8(upTo(5))}, Shared: upTo(5)}
		highest := upTo(MaxCost)
		charge := Charge{true, upTo(highest), terms.Earn.UpTo > 0 && upTo(1) == 1}
		simplest := terms.Simplest(h, highest)
		describe := func(h Holding) string {
			c := terms.After(h, charge)
			return fmt.Sprint(c.Points-h.Points, c.Pools[0]-h.Pools[0], c.Pools[1]-h.Pools[1], c.Shared-h.Shared,
				c.Spent, c.Dipped, h.Usable(terms.Pools) > 0)
		}
		if describe(h) != describe(simplest) {
			t.Fatalf("%+v gives %s, but its simplest %s", h, describe(h), describe(simplest))
		}
	})
}
