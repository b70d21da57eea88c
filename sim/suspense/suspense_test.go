package suspense

import "testing"

func TestEachReadingGivesItsShareOfCriticals(t *testing.T) {
	for reading, perThousand := range map[Criticals]int{Stated: 5, Confirmed: 10, Natural: 100} {
		for attribute := 0; attribute <= MaxAttribute; attribute++ {
			var faces [Levels]int
			for die := range Sides {
				for second := range reading.SecondSides() {
					faces[Grade(attribute, die, reading.Confirms(die, second))]++
				}
			}
			if want := perThousand * Sides * reading.SecondSides() / 1000; faces[CF] != want || faces[CS] != want {
				t.Errorf("%v, attribute %d: %v, want %d of each critical", reading, attribute, faces, want)
			}
			if attribute == 0 && faces[S] != 0 || attribute == MaxAttribute && faces[F] != 0 {
				t.Errorf("%v, attribute %d: %v", reading, attribute, faces)
			}
		}
	}
}

func TestJudgingAContest(t *testing.T) {
	done, busy := Side{S, true}, Side{S, false}
	for _, c := range []struct {
		own, other Side
		last       bool
		want       Outcome
	}{
		{done, busy, false, Win}, {busy, done, true, Loss}, {done, done, false, Draw}, {busy, busy, false, Ongoing},
		{busy, busy, true, Draw},
		{Side{Level: CS}, done, false, Win}, {done, Side{Level: CS}, false, Loss},
		{Side{Level: F}, Side{Level: CF}, false, Win},
		{Side{Level: CF}, Side{Level: CF}, false, Draw},
	} {
		if got := (Action{Kind: Contest}).Judge(c.own, c.other, c.last); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
