package branching

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

func tallied(t rapid.TB, o sim.Options, arms []*adventure.Adventure) (all []string) {
	played, err := Adventures(context.Background(), o, 1, arms, nil)
	fixture.Must(t, err)
	for _, tally := range played.Tallies {
		all = append(all, fmt.Sprint(tally.Totals, tally.Lengths))
	}
	return all
}

// The arms differ in Fate, which the fight cache is for, and in any other key, which it must notice.
func TestTheCachesChangeNoTally(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		e := fixture.DrawEncounter(t)
		s := fixture.Scenario(t, e.Text())
		arms := []*adventure.Adventure{compile.Adventure(s.WithoutFate(nil))}
		for _, v := range []model.Variant{{Aura: new(4)}, {Aura: new(18), Points: new(1)}, {Aura: new(18)}, {}} {
			arms = append(arms, compile.Adventure(s.With(v)))
		}
		for range 2 {
			e.DrawChange(t)
			arms = append(arms, compile.Adventure(fixture.Scenario(t, e.Text())))
		}
		o := sim.Options{Trials: 40, Seed: 3, Workers: 1}
		cached := tallied(t, o, arms)
		o.NoCache = true
		for i, want := range tallied(t, o, arms) {
			if cached[i] != want {
				t.Fatalf("arm %d differs", i)
			}
		}
	})
}

func TestArmsTallyTogetherAsEachDoesAlone(t *testing.T) {
	house := `{base: published, cheat_death: 2, fate_roll: {CF: {raise: -1, cost: 2}, S: {reroll: true, cost: 1}}}`
	for _, c := range [][]string{
		{"ambush"}, {"archers"}, {"hunt"}, {"frontier"}, {"manhunt"},
		{"ambush", "rules: published", "party_pool: 2\nrules: " + house},
		{"hunt", "rules: published", "healing: instant\nsessions: 2\nrules: published"},
	} {
		s := fixture.Scenario(t, c[0], c[1:]...)
		arms := []*adventure.Adventure{compile.Adventure(s.WithoutFate(nil))}
		for _, v := range []model.Variant{
			{Aura: new(12)}, {Aura: new(4)}, {Aura: new(14)}, {Aura: new(12), Points: new(4)},
			{Aura: new(21)}, {Aura: new(13)},
		} {
			arms = append(arms, compile.Adventure(s.With(v)))
		}
		o := sim.Options{Trials: 300, Seed: 3, Workers: 1}
		for i, together := range tallied(t, o, arms) {
			if together != tallied(t, o, arms[i:i+1])[0] {
				t.Errorf("%v: arm %d differs", c, i)
			}
		}
	}
}

func TestOnlyArmsThatFightAlikeShareACache(t *testing.T) {
	s := fixture.Scenario(t, "ambush")
	keyOf := func(change func(*adventure.Member, *combat.Encounter)) cacheKey {
		a := compile.Adventure(s)
		fight := a.All[1]
		change(a.Party[0], fight.Encounter)
		return cacheKeyOf(a, fight)
	}
	usual := keyOf(func(*adventure.Member, *combat.Encounter) {})
	if keyOf(func(m *adventure.Member, _ *combat.Encounter) { m.Fate.Tests[combat.Shock].FateML++ }) != usual {
		t.Error("another Fate ML cannot use the cache")
	}
	for i, change := range []func(*adventure.Member, *combat.Encounter){
		func(_ *adventure.Member, e *combat.Encounter) { e.Party[0].Fighter = new(*e.Party[0].Fighter).Train(1) },
		func(m *adventure.Member, _ *combat.Encounter) { m.Name += "!" },
		func(_ *adventure.Member, e *combat.Encounter) { e.Party[0].FateOn = combat.UsesOf(combat.OnShock) },
		func(m *adventure.Member, _ *combat.Encounter) { m.Fate.CheatDeath++ },
		func(_ *adventure.Member, e *combat.Encounter) { e.Party[0].KeepBack++ },
		func(_ *adventure.Member, e *combat.Encounter) { e.Distance++ },
	} {
		if keyOf(change) == usual {
			t.Errorf("change %d is not noticed", i)
		}
	}
}
