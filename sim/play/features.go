package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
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
	sum    metric.Metric
	weight float64
	staked bool
}

// features lists them in pairs, those that tend to be counted together side by side.
func features(scoring harn.Scoring) []feature {
	counting := func(sum metric.Metric, count func(turn) bool) feature {
		return feature{func(t turn) int { return harn.OneIf(count(t)) }, []feed{{sum: sum, weight: 1}}}
	}
	all := []feature{
		counting(metric.Defeats, func(t turn) bool { return t.Final.Defeated() }),
		{count: func(turn) int { return 0 }}, // Defeats stand alone, so an unopposed test skips the pair.
		counting(metric.Denied, func(t turn) bool { return t.denied }),
		counting(metric.CriticalFailures, func(t turn) bool { return t.Final.Level == harn.CF }),
	}
	for merit := range harn.Merits {
		weight := scoring.Weight(merit)
		if weight == 0 {
			continue
		}
		final := feature{
			func(t turn) int { return merit.Count(t.Final) }, []feed{
				{metric.Score, weight, true}, {metric.Gain, weight, true},
			},
		}
		plain := feature{
			func(t turn) int { return merit.Count(t.Plain) }, []feed{
				{metric.ScoreWithoutFate, weight, true}, {metric.Gain, -weight, true},
			},
		}
		if merit == harn.MeritWin {
			final.feeds = append(final.feeds, feed{sum: metric.Wins, weight: 1})
		}
		all = append(all, final, plain)
	}
	return all
}

// A record is all that is kept of a turn: the count of each feature, and its charge.
type record struct {
	counts [4 + 2*harn.Merits]uint8
	charge harn.Charge
}

func recordOf(t turn, features []feature) record {
	var m record
	for i, f := range features {
		m.counts[i] = uint8(f.count(t))
	}
	return m
}
