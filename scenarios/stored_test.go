package scenarios

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"testing"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestAVersion1ScenarioOpensWhole(t *testing.T) {
	got, err := Open("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	test := func(name string, group harn.Group, s model.Step) model.Step {
		s.Skill = harn.SkillOf(name)
		s.SkillName = name
		s.UsualGroup = group
		s.Label = cmp.Or(s.Label, name)
		s.Times = cmp.Or(s.Times, 1)
		s.Stakes = cmp.Or(s.Stakes, 1)
		return s
	}
	want := &Scenario{
		Source: "testdata/version1.yaml", Name: "Everything", Sessions: 8,
		Rules: harn.Rules{
			Name: "Ours", Base: "published", FateML: harn.FateML{Base: 20, PerAura: 2.5}, Recovery: harn.RecoveryRefill,
			Sunsigns: true, FateRoll: harn.FateTable{{}, {}, {Raise: 1, Cost: 1}, {Raise: 1}, {Raise: 2, Cost: 1}},
		},
		Scoring: harn.Scoring{ExtraStar: 0.25, LostStar: -0.5, CriticalFailure: -1, LeftoverPoint: 0.1},
		Characters: []model.Character{
			{
				Name: "Kessa", Aura: 12, Sunsign: harn.Sunsigns[8], Points: 4, Policy: harn.Always,
				OnCritical: harn.AlwaysKeep,
				Skills: harn.Masteries{
					{Base: "stealth"}:                     {Name: "Stealth", ML: 70},
					{Base: "melee", Speciality: "swords"}: {Name: "Melee (Swords)", ML: 64},
					{Base: "tarotry"}:                     {Name: "Tarotry", ML: 58}, {Base: "skiing"}: {
						Name: "Skiing", ML: 40, Group: harn.Physical,
					},
				},
				Bonuses: [harn.Attribute + 1]int{harn.NoGroup: 1, harn.Physical: 3},
				Pools: []model.Pool{
					{Points: 2, Skills: []harn.Skill{{Base: "melee"}}}, {Points: 1, Groups: []harn.Group{harn.Combat}},
				},
			},
			{
				Name: "Borin", Seat: 1, Aura: 9, Sunsign: harn.Cusps()[4], Points: 5, Policy: harn.Optimal,
				Attunement: new(2), Skills: harn.Masteries{},
			},
			{
				Name: "Tam", Seat: 2, Aura: 11, Sunsign: harn.Sunsign{
					Name: "own modifiers", Modifiers: [6]int{1: -10, 3: 5},
				}, Points: 5, Skills: harn.Masteries{},
			},
		},
		Steps: []model.Step{
			test("Stealth", harn.Physical, model.Step{ML: new(30), Modifier: -10, Times: 3, Label: "Past the guards"}),
			{Kind: harn.KindRunecasting, Label: "runecasting", Times: 1, Reader: harn.Reader{ML: 71, Modifier: 10}},
			test("Melee (Swords)", harn.Combat, model.Step{
				Who: model.Who{0}, Against: new(60), Ties: harn.TiesLose, Stakes: 3,
			}),
			test("Dodge", harn.Combat, model.Step{
				ML: new(50), Against: new(60), Goal: harn.GoalAvoidDefeat, Policy: new(harn.CriticalFailures),
			}),
			test("Skiing", harn.Physical, model.Step{ML: new(45), AuralShock: true}),
			test("Sailing", harn.Nature, model.Step{Group: harn.Nature, ML: new(45), Who: model.Who{1, 2}}),
			{
				Kind: harn.KindAstromancy, Label: "astromancy", Times: 1, Reader: harn.Reader{
					ML: 84, Modifier: -5, Mathematics: 66, Will: 40, Empathy: 60,
				},
			},
			{Kind: harn.KindGrant, Label: "grant", Times: 1, Points: 1},
		},
		Expect: []model.Expectation{
			{
				Bound: metric.Bound{Metric: metric.RanDry, Relation: metric.AtMost, Limit: 0.25},
				Who:   model.Who{0}, Line: 44,
			}, {Bound: metric.Bound{Metric: metric.Gain, Relation: metric.AtLeast, Limit: 1}, Line: 45},
		},
	}
	for i := range got.Steps {
		got.Steps[i].Line = 0
		got.Steps[i].Column = 0
		got.Steps[i].Given = nil
	}
	for i := range got.Characters {
		got.Characters[i].Given = nil
	}
	// What the format has gained since takes its defaults.
	for i := range want.Characters {
		want.Characters[i].Move = 50
		want.Characters[i].FateOn = combat.AllUses
	}
	for i := range want.Steps {
		want.Steps[i].Weight = 1
	}
	want.Endings = adventure.UsualEndings
	want.Goal = []int{adventure.Finished}
	want.HasExpectations = true
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAVersion1RulesFileOpensWhole(t *testing.T) {
	want := harn.Published
	want.Name = "testdata/rules1.yaml"
	want.FateML = harn.Preview.FateML
	want.Recovery = harn.Recovery{}
	want.FateRoll[harn.F].Cost = 1
	if got, err := new(Opener).Rules(want.Name, Changes{}); !got.Equal(want) || err != nil {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestThePrintedEditionsAreTheBuiltInOnes(t *testing.T) {
	for _, want := range harn.Editions {
		text, err := RulesText(want.Name)
		if err != nil {
			t.Fatal(err)
		}
		// From the other base, every setting must be spelt out to come right.
		for _, base := range harn.EditionNames {
			rebased := bytes.Replace(text, []byte("\nbase: "+want.Name), []byte("\nbase: "+base), 1)
			want.Base = base
			if got, err := ParseRules(want.Name, rebased); !got.Equal(want) || err != nil {
				t.Errorf("on %s: got %+v (%v), want %+v", base, got, err, want)
			}
		}
	}
}

// These are the adventures that the first release printed, as it printed them.
func TestTheAdventuresOfTheFirstReleaseOpenWhole(t *testing.T) {
	for name, want := range map[string]string{
		"ambush": "3 characters, 3 steps, 1 foes", "frontier": "3 characters, 6 steps, 1 foes",
	} {
		s, err := Open("testdata/released-" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%d characters, %d steps, %d foes", len(s.Characters), len(s.AllSteps()),
			len(s.Foes)); got != want || len(s.Characters[2].FateOn.Names()) != 3 {
			t.Errorf("%s has %s", name, got)
		}
	}
}
