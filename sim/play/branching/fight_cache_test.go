package branching

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

func TestKinTallyTogetherAsEachDoesAlone(t *testing.T) {
	house := `{base: published, cheat_death: 2, fate_roll: {CF: {raise: -1, cost: 2}, S: {reroll: true, cost: 1}}}`
	for _, c := range [][]string{
		{"ambush"}, {"archers"}, {"hunt"}, {"frontier"},
		{"ambush", "rules: published", "party_pool: 2\nrules: " + house},
		{"hunt", "rules: published", "healing: instant\nsessions: 2\nrules: published"},
	} {
		text, _ := scenarios.BuiltinText(c[0])
		edited := strings.NewReplacer(c[1:]...).Replace(string(text))
		s, err := scenarios.Parse(c[0], []byte(edited))
		if err != nil || (edited == string(text)) != (len(c) == 1) {
			t.Fatal(c, err)
		}
		arms := []*adventure.Adventure{compile.Adventure(s.WithoutFate())}
		for _, v := range []model.Variant{{Aura: new(12)}, {Aura: new(4)}, {Aura: new(14)}, {Aura: new(12), Points: new(4)}, {Aura: new(21)}, {Aura: new(13)}} {
			arms = append(arms, compile.Adventure(s.With(v)))
		}
		if kin := families(arms); len(kin) != 2 {
			t.Errorf("%v: the families are %v", c, kin)
		}
		o := sim.Options{Trials: 700, Seed: 3, Workers: 1}
		together, err := Adventures(t.Context(), o, 1, arms, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i := range arms {
			alone, _ := Adventures(t.Context(), o, 1, arms[i:i+1], nil)
			if got, want := together.Tallies[i], alone.Tallies[0]; fmt.Sprint(got.sums, got.Lengths) != fmt.Sprint(want.sums, want.Lengths) {
				t.Errorf("%v: arm %d differs", c, i)
			}
		}
	}
}

func TestArmsThatFightOtherwiseAreNotKin(t *testing.T) {
	s := fixture.Scenario(t, "ambush")
	var arms []*adventure.Adventure
	for _, change := range []func(*adventure.Member, *adventure.Step){
		func(*adventure.Member, *adventure.Step) {},
		func(m *adventure.Member, _ *adventure.Step) { m.Fighter = new(*m.Fighter).Train(1) },
		func(m *adventure.Member, _ *adventure.Step) { m.Name += "!" },
		func(m *adventure.Member, _ *adventure.Step) { m.FateOn = 1 << combat.OnShock },
		func(m *adventure.Member, _ *adventure.Step) { m.Fate.Tests[combat.Shock].FateML++ },
		func(_ *adventure.Member, fight *adventure.Step) { fight.KeepBack[0]++ },
		func(_ *adventure.Member, fight *adventure.Step) { fight.Encounter.Distance++ },
	} {
		a := compile.Adventure(s)
		change(a.Party[0], rememberedFights(a)[0])
		arms = append(arms, a)
	}
	if kin := families(arms); len(kin) != len(arms) {
		t.Errorf("the families are %v", kin)
	}
}
