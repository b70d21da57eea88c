package combat

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A FightCache remembers how a fight went in some trials. On the same dice, a party that differs only in its
// Fate MLs fights the same fight unless one of its Fate Rolls falls otherwise, and so need not play it.
type FightCache struct {
	trials []cachedTrial
	// states is by trial and then by the order of [Trial.states], and ranges by trial and then by seat.
	states []cachedState
	ranges []fateMLRanges
	byKind []Headcount
}

type cachedTrial struct {
	known   bool
	outcome Outcome
	// The party's pool, before and after.
	shared, sharedLeft int
}

type cachedState struct{ before, after State }

// A fateMLRange has the Fate MLs at which all that happened would have happened alike.
type fateMLRange struct{ lowest, highest int16 }

type fateMLRanges [FatedSkills]fateMLRange

var anyFateMLs = fateMLRanges(slices.Repeat([]fateMLRange{{math.MinInt16, math.MaxInt16}}, int(FatedSkills)))

// readFate and fateChance are the only readers of a Fate ML, and each narrows its range.

// readFate reads the die of a Fate Roll.
func (u *Unit) readFate(s Skill, die int) harn.Level {
	test, within := &u.Fate.Tests[s], &u.fateMLRange[s]
	needed := die - u.Holding.Bonus
	if test.FateML >= needed {
		within.lowest = max(within.lowest, int16(needed))
	} else {
		within.highest = min(within.highest, int16(needed-1))
	}
	return test.FateLevel(die, u.Holding.Bonus)
}

// fateChance is that of a Fate Roll's success, in percent.
func (u *Unit) fateChance(s Skill) int {
	test := &u.Fate.Tests[s]
	u.fateMLRange[s] = fateMLRange{int16(test.FateML), int16(test.FateML)}
	return test.FateChance(u.Holding.Bonus)
}

func (r *fateMLRanges) hold(f *Fate) bool {
	for s := 0; f != nil && s < len(r); s++ {
		if ml := f.Tests[s].FateML; ml < int(r[s].lowest) || ml > int(r[s].highest) {
			return false
		}
	}
	return true
}

// WithoutMLs is the part of a Fate that must be the same for a FightCache to hold.
func (f *Fate) WithoutMLs() *Fate {
	if f == nil {
		return nil
	}
	rest := *f
	for s := range rest.Tests {
		rest.Tests[s].FateML = 0
	}
	return &rest
}

// states lists all that a fight can leave changed: the characters, and then the unique foes and allies.
func (t *Trial) states() (all []*State) {
	for _, u := range t.Party {
		all = append(all, &u.State)
	}
	return append(all, slices.DeleteFunc(slices.Clone(t.Uniques), func(s *State) bool { return s == nil })...)
}

// Reset forgets all, and makes room for so many trials of a fight.
// It must be called before the dice change, or anything but the Fate MLs and the states.
func (c *FightCache) Reset(f *Fight, trials int) {
	c.trials = resized(c.trials, trials)
	c.states = resized(c.states, trials*len(f.lasting))
	c.ranges = resized(c.ranges, trials*len(f.Party))
	c.byKind = resized(c.byKind, trials*len(f.outcome.ByKind))
	clear(c.trials)
}

func resized[T cachedTrial | cachedState | fateMLRanges | Headcount](s []T, n int) []T {
	return slices.Grow(s[:0], n)[:n]
}

// Play is [Fight.Play], for the nth trial.
func (c *FightCache) Play(f *Fight, nth int) *Outcome {
	party, kinds := f.Party, len(f.outcome.ByKind)
	was := &c.trials[nth]
	states := c.states[nth*len(f.lasting):][:len(f.lasting)]
	ranges := c.ranges[nth*len(party):][:len(party)]
	if was.known && was.shared == f.Shared && f.beginsAs(states, ranges) {
		for i, state := range f.lasting {
			*state = states[i].after
		}
		f.Shared = was.sharedLeft
		return &was.outcome
	}

	for i, state := range f.lasting {
		states[i].before = *state
	}
	for _, u := range party {
		u.fateMLRange = anyFateMLs
	}
	was.known, was.shared = true, f.Shared
	was.outcome = *f.Play()
	was.outcome.ByKind = append(c.byKind[nth*kinds:][:0], was.outcome.ByKind...)
	was.sharedLeft = f.Shared
	for i, state := range f.lasting {
		states[i].after = *state
	}
	for seat, u := range party {
		ranges[seat] = u.fateMLRange
	}
	return &was.outcome
}

func (f *Fight) beginsAs(states []cachedState, ranges []fateMLRanges) bool {
	for seat, u := range f.Party {
		if !ranges[seat].hold(u.Fate) {
			return false
		}
	}
	for i, state := range f.lasting {
		if *state != states[i].before {
			return false
		}
	}
	return true
}
