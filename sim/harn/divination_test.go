package harn

import "testing"

func TestStarDice(t *testing.T) {
	all := Omens{true, true, true}
	for _, c := range []struct {
		ml      int
		reading Level
		omens   Omens
		want    int
	}{
		{84, S, Omens{}, 4}, {84, S, all, 5}, {120, CS, all, 5}, {84, F, all, 3},
		{84, CF, all, 2}, {84, CF, Omens{true, false, true}, 0},
		{45, S, Omens{Attentive: true}, 1}, {45, S, Omens{}, 0}, {45, CF, all, 0}, {45, CS, Omens{}, 1},
	} {
		if got := (Reader{ML: c.ml}).StarDice(c.reading, c.omens); got != c.want {
			t.Errorf("ML %d, %v, %+v: %d dice, want %d", c.ml, c.reading, c.omens, got, c.want)
		}
	}
}

func TestTheLargerRuneBonusStays(t *testing.T) {
	if got := [...]int{Runecast(0, F), Runecast(0, S), Runecast(20, CS), Runecast(30, S), Runecast(20, CF)}; got != [...]int{0, 20, 30, 30, 20} {
		t.Errorf("bonuses %v", got)
	}
}

func TestAPointComesFromTheFirstPoolThatHasOne(t *testing.T) {
	h := Holding{Points: 1, Pools: Pools{2, 1, 1}}
	for _, want := range []Holding{{Points: 1, Pools: Pools{2, 0, 1}}, {Points: 1, Pools: Pools{2, 0, 0}}, {Pools: Pools{2, 0, 0}}} {
		if h, _ = h.Pay(PoolSet{false, true, true}); h != want {
			t.Fatalf("%+v, want %+v", h, want)
		}
	}
	if _, usable := h.Pay(PoolSet{false, true, true}); usable {
		t.Error("a pool that does not apply paid")
	}
}
