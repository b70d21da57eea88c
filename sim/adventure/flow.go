package adventure

import (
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
	Best
)

// PickNames names the picks, in order.
var PickNames = []string{"everyone", "injured", "winners", "losers", "best"}

// A Condition holds while a mark is within a range.
type Condition struct {
	Mark, Lowest, Highest int
	// Text is the condition as it is told.
	Text string
}

// Holds judges a mark's value.
func (c Condition) Holds(value int) bool { return c.Lowest <= value && value <= c.Highest }

// AddToMark gives a mark's value after a change.
func AddToMark(value, by int) int { return min(max(value+by, -MaxMark), MaxMark) }

// Needs is how many takers must win a test: a number, or one of these words.
type Needs int

// The words.
const (
	NeedsAll Needs = -iota
	NeedsAny
	NeedsMost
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
func Help(helper, taker int) int { return harn.Index(helper) * harn.OneIf(2*helper >= taker) }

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
