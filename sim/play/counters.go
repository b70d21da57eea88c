package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/lanes"
)

// banks is how many different stakes can be counted at once. Further ones take
// turns, at the price of a spill.
const banks = 8

// A counter counts a pair of features at one bank's stakes. A test adds to
// both at once, in the nibbles of one register. Now and then those are flushed
// to a byte each, and more rarely the bytes are spilled into the totals.
type counter struct {
	features []feature
	// first is the position of the pair among all the features.
	first, bank int
	nibbles     lanes.Register
	bytes       [2]lanes.Register
}

const fullNibble = 1<<lanes.NibbleBits - 1

// A raise is the most that a test adds to each feature of a counter.
type raise struct {
	counter int
	most    [2]int
}

// A counterSet gives out one character's counters as routines need them.
type counterSet struct {
	features []feature
	counters []counter
	bankOf   map[float64]int
	// registers supplies those of the nth counter, which characters share.
	registers func(nth int) [3]lanes.Register
}

func (s *counterSet) bank(stakes float64) int {
	bank, known := s.bankOf[stakes]
	if !known {
		bank = len(s.bankOf) % banks
		s.bankOf[stakes] = bank
	}
	return bank
}

// count adds a test's record to the counters.
func (s *counterSet) count(played lanes.Var[record], bank int) (raises []raise) {
	for first := 0; first < len(s.features); first += 2 {
		r := raise{counter: s.find(first, bank)}
		for _, m := range played.Values() {
			r.most = [2]int{max(r.most[0], int(m.counts[first])), max(r.most[1], int(m.counts[first+1]))}
		}
		lanes.Add(s.counters[r.counter].nibbles, played, func(m record) int {
			return int(m.counts[first] | m.counts[first+1]<<lanes.NibbleBits)
		})
		raises = append(raises, r)
	}
	return raises
}

func (s *counterSet) find(first, bank int) int {
	if !s.features[first].staked() {
		bank = -1
	}
	if i := slices.IndexFunc(s.counters, func(c counter) bool { return c.first == first && c.bank == bank }); i >= 0 {
		return i
	}
	r := s.registers(len(s.counters))
	s.counters = append(s.counters, counter{s.features[first : first+2], first, bank, r[0], [2]lanes.Register(r[1:])})
	return len(s.counters) - 1
}
