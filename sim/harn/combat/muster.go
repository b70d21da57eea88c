package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
)

// arrivals are the units that an event brings.
type arrivals struct{ allies, foes []*Unit }

// NewFight readies an encounter for a trial's party. physician may be nil.
func NewFight(e *Encounter, t *Trial, physician *Unit) *Fight {
	f := &Fight{
		Terms: e.Terms, encounter: e, Trial: t, physician: physician, lasting: t.states(), harmless: e.IsHarmless(),
	}
	f.party = side{is: PartySide, enemy: &f.foes, line: make([]*Unit, 0, len(t.Party)+e.Size())}
	f.foes = side{is: FoeSide, enemy: &f.party, line: make([]*Unit, 0, e.Size())}
	f.hasRiders = slices.ContainsFunc(slices.Concat(e.Fighters(PartySide), e.Fighters(FoeSide)),
		func(f *Fighter) bool { return f.Mount != nil })
	f.turns = make([]*Unit, 0, len(t.Party)+e.Size())
	f.saved = make([]Loadout, len(t.Party))
	f.horses = make([]*Unit, len(t.Party))
	for seat, loadout := range e.Party {
		if loadout != nil {
			f.horses[seat] = horseOf(loadout.Fighter, t.Party[seat].Label)
		}
	}
	m := muster{trial: t, kinds: e.FoeKinds(), totals: map[Who]int{}, numbers: map[Who]int{}}
	f.outcome.ByKind = make([]Headcount, len(m.kinds))
	for _, event := range e.Events() {
		m.count(event.Allies, Ally)
		m.count(event.Foes, Foe)
	}
	for _, event := range e.Events() {
		f.arrivals = append(f.arrivals, arrivals{m.units(event.Allies, Ally), m.units(event.Foes, Foe)})
	}
	return f
}

// A muster makes the units of a fight's groups, and numbers those of a kind.
type muster struct {
	trial           *Trial
	kinds           []int
	totals, numbers map[Who]int
}

func (m muster) count(groups []Group, role Role) {
	for _, g := range groups {
		m.totals[Who{role, g.Name}] += g.Count
	}
}

func (m muster) units(groups []Group, role Role) (units []*Unit) {
	for _, g := range groups {
		who := Who{role, g.Name}
		for range g.Count {
			m.numbers[who]++
			u := NewUnit(g.Fighter, fmt.Sprint(role, " ", m.numbers[who], " ", names.Fold(g.Name)))
			u.role = role
			u.Label = m.label(who)
			u.horse = horseOf(g.Fighter, u.Label)
			u.foeKind = slices.Index(m.kinds, g.Kind)
			if g.Unique {
				u.unique = m.trial.Uniques[g.Kind]
			}
			units = append(units, u)
		}
	}
	return units
}

// label names the latest of a kind. It says their role if someone in another could be taken for them.
func (m muster) label(who Who) string {
	label := who.Name
	if m.totals[who] > 1 {
		label = fmt.Sprint(label, " ", m.numbers[who])
	}
	isCharacters := slices.ContainsFunc(m.trial.Party, func(u *Unit) bool { return strings.EqualFold(u.Label, label) })
	switch {
	case who.Role == Ally && (isCharacters || m.totals[Who{Foe, who.Name}] > 0):
		return label + " (ally)"
	case isCharacters:
		return label + " (foe)"
	}
	return label
}

// horseOf is nil for one who has no mount. A horse has no dice of its own, as it has no turn.
func horseOf(rider *Fighter, label string) *Unit {
	if rider.Mount == nil {
		return nil
	}
	return &Unit{Loadout: Loadout{Fighter: rider.Mount.Horse}, Label: label + "'s horse"}
}
