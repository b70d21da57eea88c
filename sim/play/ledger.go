package play

import (
	"math"

	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
)

// A ledger empties a worker's counters before they overflow or their stakes change.
type ledger struct {
	machine *lanes.Machine
	totals  [metric.Count]*lanes.Total
	stakes  [banks]float64
	// fills bound what each counter holds now.
	fills []fill
	// earnings is the income register, and earned bounds it.
	earnings lanes.Register
	earned   int
}

type fill struct{ nibbles, bytes [2]int }

// prepare makes room for a step.
func (l *ledger) prepare(c *compiledStep, counters []counter) {
	if c.raises != nil && l.stakes[c.bank] != c.stakes {
		for i := range counters {
			if counters[i].bank == c.bank {
				l.flush(&counters[i], &l.fills[i])
				l.spill(&counters[i], &l.fills[i], 0)
				l.spill(&counters[i], &l.fills[i], 1)
			}
		}
		l.stakes[c.bank] = c.stakes
	}
	l.earned += c.MostIncome
	if l.earned > math.MaxUint8 {
		l.machine.Accumulate(l.totals[metric.PointsSpent], l.earnings, 1)
		l.machine.Settle(l.totals[metric.PointsSpent])
		l.machine.Set(l.earnings, 0)
		l.earned = c.MostIncome
	}
	for _, r := range c.raises {
		f := &l.fills[r.counter]
		if max(f.nibbles[0]+r.most[0], f.nibbles[1]+r.most[1]) > fullNibble {
			l.flush(&counters[r.counter], f)
		}
		f.nibbles[0] += r.most[0]
		f.nibbles[1] += r.most[1]
	}
}

func (l *ledger) flush(c *counter, f *fill) {
	if f.nibbles == [2]int{} {
		return
	}
	for half, most := range f.nibbles {
		if f.bytes[half]+most > math.MaxUint8 {
			l.spill(c, f, half)
		}
		f.bytes[half] += most
	}
	l.machine.Unpack(c.nibbles, c.bytes)
	f.nibbles = [2]int{}
}

// post adds a byte counter to the totals that it feeds.
func (l *ledger) post(c *counter, f *fill, half int) {
	if f.bytes[half] == 0 {
		return
	}
	for _, feed := range c.features[half].feeds {
		if feed.staked {
			feed.weight *= l.stakes[c.bank]
		}
		l.machine.Accumulate(l.totals[feed.sum], c.bytes[half], feed.weight)
	}
}

func (l *ledger) spill(c *counter, f *fill, half int) {
	l.post(c, f, half)
	for _, total := range l.totals {
		if total != nil {
			l.machine.Settle(total)
		}
	}
	l.reset(c, f, half)
}

func (l *ledger) reset(c *counter, f *fill, half int) {
	if f.bytes[half] > 0 {
		l.machine.Set(c.bytes[half], 0)
		f.bytes[half] = 0
	}
}

// close posts every counter, lets read use the totals, and clears the counters.
func (l *ledger) close(counters []counter, read func()) {
	for i := range counters {
		l.flush(&counters[i], &l.fills[i])
	}
	for i := range 2 * len(counters) {
		l.post(&counters[i/2], &l.fills[i/2], i%2)
	}
	read()
	for i := range 2 * len(counters) {
		l.reset(&counters[i/2], &l.fills[i/2], i%2)
	}
}
