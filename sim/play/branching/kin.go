package branching

import (
	"reflect"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Arms are kin if their fights differ only in the party's Fate MLs, as the cells of a comparison
// do. They are played one after another, and each fights again only the trials in which Fate parts it from the last.

// precedentParts bounds the memory for that: the fights that are remembered, times the size of the party.
const precedentParts = 16

// fighting is all that bears on an adventure's first fights, but for the Fate MLs and the state of a trial.
type fighting struct {
	party  []adventure.Member
	fights []adventure.Step
}

// rememberedFights are the first few. By a later one, someone has nearly always been hurt.
func rememberedFights(a *adventure.Adventure) (fights []*adventure.Step) {
	for _, step := range a.All {
		if step.Kind == harn.KindFight && len(fights)*len(a.Party) < precedentParts {
			fights = append(fights, step)
		}
	}
	return fights
}

func fightingOf(a *adventure.Adventure) (f fighting) {
	for _, m := range a.Party {
		f.party = append(f.party, adventure.Member{Name: m.Name, Fighter: m.Fighter, Fate: m.Fate.InFights(), FateOn: m.FateOn})
	}
	for _, step := range rememberedFights(a) {
		f.fights = append(f.fights, adventure.Step{ID: step.ID, Flow: step.Flow, KeepBack: step.KeepBack})
	}
	return f
}

// families sorts arms, by their positions, into those that are kin. Within one, the like stand together.
func families(arms []*adventure.Adventure) (all [][]int) {
	var kinds []fighting
	for i, a := range arms {
		own := fightingOf(a)
		if kind := slices.IndexFunc(kinds, func(f fighting) bool { return own.fights != nil && reflect.DeepEqual(f, own) }); kind >= 0 {
			all[kind] = append(all[kind], i)
		} else {
			all, kinds = append(all, []int{i}), append(kinds, own)
		}
	}
	for _, family := range all {
		slices.SortStableFunc(family, func(a, b int) int {
			return slices.CompareFunc(arms[a].Party, arms[b].Party, func(a, b *adventure.Member) int { return a.Fate.ML() - b.Fate.ML() })
		})
	}
	return all
}

// A memory is the precedents of one play of a fight: the first in a block, which has that key.
type memory struct {
	combat.Precedents
	key  dice.Key
	used bool
}

// remember has a family's runs share the workspace's memories.
func (r *adventureRun) remember() {
	for i, step := range rememberedFights(r.Adventure) {
		if i == len(r.memories) {
			r.memories = append(r.memories, &memory{})
		}
		r.memories[i].MakeRoom(r.width, len(r.Party))
		r.ward.memories[step.ID] = r.memories[i]
	}
}

// of gives the precedents for the dice of a key, or nil.
func (m *memory) of(key dice.Key) *combat.Precedents {
	if m == nil || m.used && m.key != key {
		return nil
	}
	if !m.used {
		m.Forget()
		m.key, m.used = key, true
	}
	return &m.Precedents
}
