package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Sum is a quantity that adds up over a campaign.
type Sum int

// The sums.
const (
	Score Sum = iota
	ScoreWithoutFate
	Gain
	Defeats
	CriticalFailures
	PointsSpent
	Denied
	Sums

	// wins add up too, but into a histogram.
	wins = Sums
)

// A feature is something counted in every test, and the sums that it feeds.
// Counting in bytes and weighing them rarely keeps the steps in byte lanes.
type feature struct {
	count func(turn) int
	feeds []feed
}

// staked reports whether some feed depends on the stakes.
func (f feature) staked() bool {
	return slices.ContainsFunc(f.feeds, func(f feed) bool { return f.staked })
}

type feed struct {
	sum    Sum
	weight float64
	staked bool
}

// features lists them in pairs, those that tend to be counted together side by side.
func features(scoring harn.Scoring) []feature {
	counting := func(sum Sum, count func(turn) bool) feature {
		return feature{func(t turn) int { return harn.OneIf(count(t)) }, []feed{{sum: sum, weight: 1}}}
	}
	all := []feature{
		counting(Defeats, func(t turn) bool { return t.Final.Defeated() }),
		{count: func(turn) int { return 0 }}, // Defeats stand alone, so an unopposed test skips the pair.
		counting(Denied, func(t turn) bool { return t.denied }),
		counting(CriticalFailures, func(t turn) bool { return t.Final.Level == harn.CF }),
	}
	for mark := range harn.Marks {
		weight := scoring.Weight(mark)
		if weight == 0 {
			continue
		}
		final := feature{func(t turn) int { return mark.Count(t.Final) }, []feed{{Score, weight, true}, {Gain, weight, true}}}
		plain := feature{func(t turn) int { return mark.Count(t.Plain) }, []feed{{ScoreWithoutFate, weight, true}, {Gain, -weight, true}}}
		if mark == harn.MarkWin {
			final.feeds = append(final.feeds, feed{sum: wins, weight: 1})
		}
		all = append(all, final, plain)
	}
	return all
}

// marks are all that is kept of a turn: the count of each feature, and whether a point was lost.
type marks struct {
	counts [4 + 2*harn.Marks]uint8
	lost   bool
}

func marksOf(t turn, features []feature) marks {
	m := marks{lost: t.Lost}
	for i, f := range features {
		m.counts[i] = uint8(f.count(t))
	}
	return m
}
