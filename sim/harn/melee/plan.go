package melee

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// The limits of a fight.
const (
	MaxFoes     = 50
	MaxRounds   = 1000
	UsualRounds = 100
)

// A Side is the party or its foes.
type Side int

// The sides.
const (
	Party Side = iota
	Foes
)

// SideNames names the sides, in order.
var SideNames = []string{"party", "foes"}

// Setting is a fight or a hurt, as the step gives it.
type Setting struct {
	Foes []Fighter
	// FirstStrike, if set, is the only side that has turns in round 1.
	FirstStrike *Side
	Rounds      int
	// Physician is the ML of an outsider, if there is one.
	Physician *int
	// Hurt, if set, is a blow for each taker, and there is no fight.
	Hurt *Impact
}

// A Plan is a setting and a party, with the rules tabulated for them. Goroutines may share it.
type Plan struct {
	Setting
	// entrants has the party, then the foes, as written; order is their turns.
	entrants []entrant
	party    int
	order    []int
}

// An entrant is all about a fighter that no trial changes.
type entrant struct {
	*Fighter
	profile
	index int
	side  Side
	fresh nets
	// nerve is owesMorale if they test it.
	nerve condition
	// kept is the points kept back, by use.
	kept [UseCount]uint8
	// pairs is by defender.
	pairs []*pair
}

// A profile is all of a fighter that bears on their pairs. Fighters who differ only in name are of one kind.
type profile struct {
	kind int
	fate *fateTables
}

// A Planner makes plans that share their tables, so that a crowd, or the same foes met again, costs little.
type Planner struct {
	kinds map[string]int
	fates map[fateKey]*fateTables
	pairs map[[2]profile]*pair
}

type fateKey struct {
	*Fighter
	Uses
}

// NewPlanner returns a Planner for one party.
func NewPlanner() *Planner {
	return &Planner{map[string]int{}, map[fateKey]*fateTables{}, map[[2]profile]*pair{}}
}

// Plan tabulates a fight. fates has an entry for each of the party, nil for one who never calls on Fate.
func (planner *Planner) Plan(s Setting, party []*Fighter, fates []*Fate) *Plan {
	p := &Plan{Setting: s, party: len(party)}
	for seat, f := range party {
		planner.enter(p, f, Party, fates[seat])
	}
	for i := range s.Foes {
		planner.enter(p, &s.Foes[i], Foes, nil)
	}
	for i := range p.entrants {
		a := &p.entrants[i]
		a.pairs = make([]*pair, len(p.entrants))
		for j := range p.entrants {
			if d := &p.entrants[j]; a.side != d.side {
				a.pairs[j] = remembered(planner.pairs, [2]profile{a.profile, d.profile}, func() *pair { return newPair(a, d) })
			}
		}
		if s.Hurt != nil { // Its blow is kept as one against themselves.
			hazard := NewWeapon(*s.Hurt)
			hazard.ZoneDie = harn.D10
			a.pairs[i] = &pair{blows: newBlowTable(hazard, 0, &a.Armour)}
		}
	}
	slices.SortStableFunc(p.order, func(a, b int) int { return p.entrants[b].MLs[Initiative] - p.entrants[a].MLs[Initiative] })
	return p
}

func (planner *Planner) enter(p *Plan, f *Fighter, side Side, fate *Fate) {
	load, mls := bias-f.Encumbrance(), &f.MLs
	e := entrant{Fighter: f, index: len(p.entrants), side: side, nerve: owesMorale.when(harn.OneIf(f.Morale))}
	e.fresh = pack(mls[Melee]+load, mls[Dodging]+load, max(mls[Agility], mls[Acrobatics])+load, max(mls[Dexterity], mls[Legerdemain])+bias)
	e.kind = remembered(planner.kinds, fmt.Sprint(f.MLs, f.Weapon, f.Shield, f.Armour, f.Defence), func() int { return len(planner.kinds) })
	if fate != nil && fate.On != 0 {
		e.fate = remembered(planner.fates, fateKey{f, fate.On}, func() *fateTables { return newFateTables(fate) })
		e.kept = [UseCount]uint8{OnAttack: uint8(fate.KeepBack), OnDefence: uint8(fate.KeepBack)}
	}
	p.entrants, p.order = append(p.entrants, e), append(p.order, e.index)
}

func remembered[K, V comparable](known map[K]V, key K, work func() V) V {
	value, has := known[key]
	if !has {
		value = work()
		known[key] = value
	}
	return value
}
