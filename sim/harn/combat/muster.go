package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
)

// muster makes units of some foes or allies, and numbers those of a kind.
func (t *Trial) muster(all []*Fighter, role string) (units []*Unit) {
	counts, numbers := map[string]int{}, map[string]int{}
	for _, fighter := range all {
		counts[fighter.Name]++
	}
	for _, fighter := range all {
		numbers[fighter.Name]++
		u := newUnit(fighter, t.stanceOf(fighter), fmt.Sprint(role, numbers[fighter.Name], names.Fold(fighter.Name)))
		if u.Takes = true; counts[fighter.Name] > 1 {
			u.Label = fmt.Sprint(fighter.Name, " ", numbers[fighter.Name])
		}
		units = append(units, u)
	}
	for i := range units {
		distinguish(units[i:i+1], slices.Concat(t.Party, units[:i]), role)
	}
	return units
}

// distinguish adds a role to each label that one of some others has too.
func distinguish(units, others []*Unit, role string) {
	for _, u := range units {
		for slices.ContainsFunc(others, func(other *Unit) bool { return strings.EqualFold(other.Label, u.Label) }) {
			u.Label += " (" + role + ")"
		}
	}
}

// stanceOf lets all of a kind share their tables, in every fight.
func (t *Trial) stanceOf(f *Fighter) *stance {
	if t.stances == nil {
		t.stances = map[*Fighter]*stance{}
	}
	if t.stances[f] == nil {
		t.stances[f] = f.stance()
	}
	return t.stances[f]
}
