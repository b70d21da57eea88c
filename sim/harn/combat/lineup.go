package combat

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A footing is all of a unit that a fight sets up as it begins.
type footing struct {
	state    state
	bleeding arms.Places
	form
	position
}

// A position is where a unit stands in one fight.
type position struct {
	side *side
	// before and next are their neighbours in the ring of turns, and round is that of their last.
	before, next *Unit
	round        int
	// advance is the feet that they have come.
	advance         int
	target          *Unit
	reachOverTarget int
	// crowd counts those who target them, and part is what they add to their own target's.
	crowd, part crowd
	// loading is the turns that a shooter must still spend so, and bonusRound the last in which they had a bonus attack.
	ammunition, loading, bonusRound int
}

// lineUp readies everyone, settles the order of turns, and has each pick a target.
func (f *Fight) lineUp() {
	f.callRoll()
	f.enter(&f.party)
	if f.enter(&f.foes); !f.AsWritten {
		sortBy(f.turns, func(u, before *Unit) bool {
			return u.MLs[Initiative] == before.MLs[Initiative] && u.side == before.side && u.lot < before.lot
		})
	}
	if len(f.party.line) == 0 || len(f.foes.line) == 0 {
		return
	}
	last := f.turns[len(f.turns)-1]
	for _, u := range f.turns {
		u.before, last.next, last = last, u, u
	}
	for _, u := range f.party.line {
		f.pickTarget(u)
	}
	for _, u := range f.foes.line {
		f.pickTarget(u)
	}
}

// callRoll lists those who take part, unless they are the same as last time.
func (f *Fight) callRoll() {
	takers := 1
	for _, u := range f.Party {
		takers = takers<<1 | harn.OneIf(u.Takes)
	}
	if takers != f.takers {
		absent := func(u *Unit) bool { return !u.Takes }
		f.takers, f.party.line = takers, slices.DeleteFunc(append(f.party.line[:0], f.party.roster...), absent)
		f.turns = slices.DeleteFunc(append(f.turns[:0], f.byInitiative...), absent)
	}
}

// enter brings a side into the fight.
func (f *Fight) enter(s *side) {
	for _, u := range s.line {
		u.footing = footing{}
		u.state, u.side = s.begins|u.born, s
		if u.ready(); f.Distance > 0 && u.Missile != nil {
			u.state |= shooter
			if u.ammunition = u.Missile.Ammunition(); u.Ammunition != nil {
				u.ammunition = *u.Ammunition
			}
		}
	}
	if f.shuffles(s) {
		for _, u := range s.line {
			f.TurnTo(u, liningUp)
			u.lot = f.Dice.Word()
		}
		sortBy(s.line, func(u, before *Unit) bool { return u.lot < before.lot })
	}
}

func (f *Fight) shuffles(s *side) bool { return len(s.line) > 1 && !f.AsWritten }

// sortBy moves each of a short list ahead of those that it overtakes. Unlike slices.SortFunc, it is inlined.
func sortBy(list []*Unit, overtakes func(u, before *Unit) bool) {
	for i := 1; i < len(list); i++ {
		for at := i; at > 0 && overtakes(list[at], list[at-1]); at-- {
			list[at], list[at-1] = list[at-1], list[at]
		}
	}
}
