package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Fight is the keys of a fight step.
type Fight struct {
	combat.Terms
	// Start has those who are there from the first, and Later what happens afterwards, in order.
	Start Event
	Later []Event
	// With has what holds for a whole role before what holds for a name.
	With []With
}

// An Event is as in package combat.
type Event struct {
	Round        int
	Allies, Foes []Group
	Orders       []combat.NewOrders
}

// A Group is some of one kind. Foe is a position among the scenario's.
type Group struct{ Foe, Count int }

// A With changes some fighters for one fight.
type With struct {
	Who   combat.Who
	Apply func(*Character)
}

// Groups lists all the fight's foes and allies, latecomers included.
func (f *Fight) Groups() []Group {
	all := slices.Concat(f.Start.Foes, f.Start.Allies)
	for _, event := range f.Later {
		all = slices.Concat(all, event.Foes, event.Allies)
	}
	return all
}

// Sheet is someone's as they come to the fight.
func (f *Fight) Sheet(c Character) Character {
	for _, with := range f.With {
		if with.Who.Includes(c.Role, c.Name) {
			with.Apply(&c)
		}
	}
	return c
}

// Fighters lists the sheets of all who may take part in a fight step, as they come to it. A kind may be listed twice.
func (s *Scenario) Fighters(step *Step) (all []Character) {
	for _, c := range s.Characters {
		if step.Who.Includes(c) {
			all = append(all, step.Fight.Sheet(c))
		}
	}
	for _, g := range step.Fight.Groups() {
		if g.Count > 0 {
			all = append(all, step.Fight.Sheet(s.Foes[g.Foe].Character))
		}
	}
	return all
}

// StepsOf lists the steps of one kind, in the order written.
func (s *Scenario) StepsOf(kind harn.Kind) []*Step {
	return slices.DeleteFunc(s.AllSteps(), func(step *Step) bool { return step.Kind != kind })
}

// FoeKinds lists the names of the foes and allies, each once.
func (s *Scenario) FoeKinds() (all []adventure.FoeKind) {
	for _, f := range s.Foes {
		if kind := (adventure.FoeKind{Name: f.Name, Unique: f.Unique}); !slices.Contains(all, kind) {
			all = append(all, kind)
		}
	}
	return all
}

// IsEnemy reports whether a kind of that name is ever on the foes' side.
func (s *Scenario) IsEnemy(name string) bool {
	return slices.ContainsFunc(s.Foes, func(f Foe) bool { return f.Name == name && f.Role == combat.Foe })
}

// GroupsText names some groups, as in "4 Bandits and Corik".
func (s *Scenario) GroupsText(groups []Group) string {
	counts, order := map[int]int{}, []int{}
	for _, g := range groups {
		if counts[g.Foe] == 0 && g.Count > 0 {
			order = append(order, g.Foe)
		}
		counts[g.Foe] += g.Count
	}
	var parts []string
	for _, i := range order {
		if foe := s.Foes[i]; foe.Unique {
			parts = append(parts, foe.Name)
		} else {
			parts = append(parts, fmt.Sprint(counts[i], " ", names.Plural(foe.Name, counts[i])))
		}
	}
	return cmp.Or(names.Few(parts), "nobody")
}
