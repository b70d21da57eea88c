package melee

import (
	"math/bits"
	"slices"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/story"
)

// An Ending is how a fight ended.
type Ending int

// The endings. The party wins in the first two.
const (
	FoesFell Ending = iota
	FoesFled
	PartyFell
	PartyFled
	TimeRanOut
	Endings
)

// EndingNames names the endings, in order.
var EndingNames = []string{"foes_fell", "foes_fled", "party_fell", "party_fled", "out_of_rounds"}

// Won reports whether the party won.
func (e Ending) Won() bool { return e <= FoesFled }

// A Fight plays a Plan, one trial at a time and without allocating. It belongs to one goroutine.
type Fight struct {
	// Fate's dice come from a hand of their own, so that calling on it does not change the others.
	dice, fateDice dice.Hand
	// threats sums each side's. Its morale is shaken once half or fewer are active.
	threats, half [2]threat
	round         int
	// Shared is the party's pool.
	Shared int
	// Log, if set, is told everything.
	Log *story.Log
	// told makes every exchange unusual while there is a log.
	told upshot

	*Plan
	// first has the first turn.
	first *combatant
	all   []*combatant
	sides [2][]*combatant
	// opening is the takers for whom the combatants' openings were worked out.
	opening uint64
}

// NewFight returns a Fight for the plan.
func NewFight(p *Plan) *Fight {
	f, all := &Fight{Plan: p}, make([]combatant, len(p.entrants))
	for i := range all {
		all[i].entrant = p.entrants[i]
		f.all = append(f.all, &all[i])
	}
	for _, i := range slices.Backward(p.order) {
		all[i].next, f.first = f.first, &all[i]
	}
	f.sides = [2][]*combatant{f.all[:p.party], f.all[p.party:]}
	return f
}

// Character is one of the party, to be filled in before each trial and read after it.
func (f *Fight) Character(seat int) *Character { return &f.all[seat].Character }

func (f *Fight) over() bool { return f.threats[Party] == 0 || f.threats[Foes] == 0 }

// Play plays one trial of the fight or the hurt, and what comes after it.
// It returns how the fight ended, and the rounds begun.
func (f *Fight) Play(hand, fateHand dice.Hand) (ending Ending, rounds int) {
	var takers uint64
	for _, c := range f.sides[Party] {
		takers = takers<<1 | uint64(harn.OneIf(c.Takes))
	}
	if takers == 0 {
		return PartyFell, 0
	}
	f.dice, f.fateDice, f.round, f.told = hand, fateHand, 0, unusual*upshot(harn.OneIf(f.Log != nil))
	f.open(takers)
	switch {
	case f.Hurt != nil:
		for _, c := range f.sides[Party] {
			if c.Takes {
				f.blow(c.pairs[c.index].blows, c, 1)
			}
		}
	case f.rounds():
		ending = f.ending()
	default:
		ending = TimeRanOut
	}
	if f.Log != nil {
		f.tellEnding(ending)
	}
	f.afterwards()
	return ending, f.round
}

// open gives everyone their first stance. But for the party's wounds, that depends only on who takes part, which seldom changes.
func (f *Fight) open(takers uint64) {
	party, foes := threat(bits.OnesCount64(takers)), threat(len(f.sides[Foes]))
	f.threats = [2]threat{party * threatOf(0), foes * threatOf(0)}
	if f.opening != takers {
		f.opening, f.half = takers, [2]threat{party / 2, foes / 2}
		f.lineUp()
	}
	for _, c := range f.sides[Foes] {
		c.stance, c.Body, c.bleeding = c.opening, Body{}, 0
	}
	for _, c := range f.sides[Party] {
		c.stance, c.bleeding, c.ifFelt = c.opening, 0, c.impaired
		c.reckon()
	}
}

func (f *Fight) lineUp() {
	for _, c := range f.all {
		state := absent.when(harn.OneIf(c.side == Party && !c.Takes)) | surprised.when(harn.OneIf(f.FirstStrike != nil && *f.FirstStrike != c.side))
		c.stance = stance{nets: c.fresh, state: state, threat: threatOf(state), target: c}
	}
	for _, c := range f.all {
		if !c.is(absent) && !f.over() {
			f.pickTarget(c)
		}
	}
	for _, c := range f.all {
		c.opening = c.stance
	}
}

func (f *Fight) ending() Ending {
	lost := harn.OneIf(f.threats[Party] == 0)
	var states condition
	for _, c := range f.sides[1&^lost] {
		states |= c.state
	}
	return PartyFell*Ending(lost) + Ending(harn.OneIf(states&fled != 0))
}
