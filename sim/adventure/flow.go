package adventure

import (
	"cmp"
	"strconv"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Pick says which of a step's seats take it.
type Pick int

// The picks.
const (
	Everyone Pick = iota
	Injured
	Winners
	Losers
	Random
	Best
)

// PickNames names the picks, in order.
var PickNames = []string{"everyone", "injured", "winners", "losers", "random", "best"}

// Needs is how many takers must win a test: a number, or one of these words.
type Needs int

// The words.
const (
	NeedsAll Needs = -iota
	NeedsAny
	NeedsMost
	// NeedsNone is no word of a file's. It asks what would follow if the step were never lost.
	NeedsNone
)

// NeedsNames names the words, from NeedsAll down.
var NeedsNames = []string{"all", "any", "most"}

func (n Needs) String() string {
	if n > 0 {
		return strconv.Itoa(int(n))
	}
	return NeedsNames[-n]
}

// Of gives the winners needed among so many takers. With none, the step is lost.
func (n Needs) Of(takers int) int {
	switch n {
	case NeedsAll:
		return max(1, takers)
	case NeedsNone:
		return 0
	case NeedsAny:
		return 1
	case NeedsMost:
		return takers/2 + 1
	}
	return int(n)
}

// HoldsBack reports whether nobody calls on Fate while the need is met.
func (n Needs) HoldsBack() bool { return n != NeedsAll }

// MaxHelp is the most that all helpers together add.
const MaxHelp = 10

// Help is what a helper adds to a taker's test, by their MLs.
func Help(helper, taker int) int {
	if 2*helper < taker {
		return 0
	}
	return harn.Index(helper)
}

// EML is the taker's, with the sum of their helpers' help, a penalty, and the modifier of a retry.
func (t *Taker) EML(help, penalty, retry int) int {
	return harn.EML(t.Sum + min(help, MaxHelp) - penalty + retry)
}

// Choose is the taker's choice at that EML, if they have a point that they are willing to use.
func (t *Taker) Choose(eml int, s harn.Situation) harn.Choice {
	test := t.Test
	test.EML = eml
	return test.Choose(s, t.Policy, t.OnCritical)
}

// Outdoes reports whether one seat is better at the test than another, each with a penalty.
// The first in the file is, if they are equal.
func (s *Step) Outdoes(seat, penalty, rival, theirs int) bool {
	return cmp.Or(s.Takers[seat].Sum-penalty-(s.Takers[rival].Sum-theirs), rival-seat) > 0
}

// Tire gives fatigue after a change.
func Tire(fatigue, by int) int { return max(0, fatigue+by) }

// KeptBack is the points that a character holds back at a step: the step's number for them, or else at a
// test their own.
func KeptBack(kind harn.Kind, given *int, own int) int {
	switch {
	case given != nil:
		return *given
	case kind == harn.KindTest:
		return own
	}
	return 0
}
