package scenarios

import (
	"bytes"
	"cmp"
	"reflect"
	"testing"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestAVersion1ScenarioOpensWhole(t *testing.T) {
	got, err := Open("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	test := func(name string, group harn.Group, s Step) Step {
		s.Skill, s.SkillName, s.UsualGroup, s.Label = harn.SkillOf(name), name, group, cmp.Or(s.Label, name)
		s.Times, s.Stakes = cmp.Or(s.Times, 1), cmp.Or(s.Stakes, 1)
		return s
	}
	want := &Scenario{
		Source: "testdata/version1.yaml", Name: "Everything", Sessions: 8,
		Rules: harn.Rules{
			Name: "Ours", Base: "published", FateML: harn.FateML{Base: 20, PerAura: 2.5}, Recovery: harn.RecoveryRefill,
			Sunsigns: true, FateRoll: harn.FateTable{{}, {}, {Raise: 1, Cost: 1}, {Raise: 1}, {Raise: 2, Cost: 1}},
		},
		Scoring: harn.Scoring{ExtraStar: 0.25, LostStar: -0.5, CriticalFailure: -1, LeftoverPoint: 0.1},
		Characters: []Character{
			{
				Name: "Kessa", Aura: 12, Sunsign: harn.Sunsigns[8], Points: 4, OwnPoints: true, Policy: harn.Always, OnCritical: harn.AlwaysKeep,
				Skills: map[harn.Skill]Mastery{
					{Base: "stealth"}: {Name: "Stealth", ML: 70}, {Base: "melee", Speciality: "swords"}: {Name: "Melee (Swords)", ML: 64},
					{Base: "tarotry"}: {Name: "Tarotry", ML: 58}, {Base: "skiing"}: {"Skiing", 40, harn.Physical},
				},
				Bonuses: [harn.Attribute + 1]int{harn.NoGroup: 1, harn.Physical: 3},
				Pools:   []Pool{{Points: 2, Skills: []harn.Skill{{Base: "melee"}}}, {Points: 1, Groups: []harn.Group{harn.Combat}}},
			},
			{Name: "Borin", Seat: 1, Aura: 9, Sunsign: harn.Cusps()[4], Points: 5, Policy: harn.Optimal, Attunement: new(2), Skills: map[harn.Skill]Mastery{}},
			{Name: "Tam", Seat: 2, Aura: 11, Sunsign: harn.Sunsign{Name: "own modifiers", Modifiers: [6]int{1: -10, 3: 5}}, Points: 5, Skills: map[harn.Skill]Mastery{}},
		},
		Steps: []Step{
			test("Stealth", harn.Physical, Step{ML: new(30), Modifier: -10, Times: 3, Label: "Past the guards"}),
			{Kind: harn.KindRunecasting, Label: "runecasting", Times: 1, Reader: harn.Reader{ML: 71, Modifier: 10, Will: 50, Empathy: 50}},
			test("Melee (Swords)", harn.Combat, Step{Who: Who{0}, Against: new(60), Ties: harn.TiesLose, Stakes: 3}),
			test("Dodge", harn.Combat, Step{ML: new(50), Against: new(60), Goal: harn.GoalAvoidDefeat, Policy: new(harn.CriticalFailures)}),
			test("Skiing", harn.Physical, Step{ML: new(45), AuralShock: true}),
			test("Sailing", harn.Nature, Step{Group: harn.Nature, ML: new(45), Who: Who{1, 2}}),
			{Kind: harn.KindAstromancy, Label: "astromancy", Times: 1, Reader: harn.Reader{ML: 84, Modifier: -5, Mathematics: 66, Will: 40, Empathy: 60}},
			{Kind: harn.KindGrant, Label: "grant", Times: 1, Points: 1},
		},
		Expect: []Expectation{{metric.Bound{Metric: metric.RanDry, Relation: metric.AtMost, Limit: 0.25}, Who{0}, 44}, {metric.Bound{Metric: metric.Gain, Relation: metric.AtLeast, Limit: 1}, nil, 45}},
	}
	for i := range got.Steps {
		got.Steps[i].Line = 0
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAVersion1RulesFileOpensWhole(t *testing.T) {
	want := harn.Published
	want.Name, want.FateML, want.Recovery, want.FateRoll[harn.F].Cost = "testdata/rules1.yaml", harn.Preview.FateML, harn.Recovery{}, 1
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
