package harn

import (
	"cmp"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/seeded"
)

func TestGradeCountsForEveryEML(t *testing.T) {
	for eml := LowestEML; eml <= HighestEML; eml++ {
		var got [RolledLevels]int
		for roll := 1; roll <= D100; roll++ {
			got[Grade(roll, eml)]++
		}
		if want := [...]int{20 - eml/5, 80 - eml + eml/5, eml - eml/5, eml / 5}; got != want {
			t.Errorf("EML %d: %v, want %v", eml, got, want)
		}
	}
}

func TestFateML(t *testing.T) {
	for _, c := range []struct {
		formula    FateML
		aura, want int
	}{
		{Preview.FateML, 13, 65}, {Published.FateML, 12, 55}, {Published.FateML, 13, 55}, {Published.FateML, 1, 25},
		{FateML{Base: 20, PerAura: 2.5}, 13, 52}, {FateML{PerAura: 4.1}, 30, 123},
	} {
		if got := c.formula.Of(c.aura); got != c.want {
			t.Errorf("%v at Aura %d is %d, want %d", c.formula, c.aura, got, c.want)
		}
	}
}

func drawAttempt(t *rapid.T) Attempt {
	rules := rapid.SampledFrom(Editions).Draw(t, "rules")
	rules.LongShots = rapid.Bool().Draw(t, "long shots")
	ml := rapid.SampledFrom([]int{0, 5, 44, 45, 70, 120})
	return Attempt{
		Rules: rules, Aura: rapid.IntRange(1, 30).Draw(t, "aura"), ML: ml.Draw(t, "ml"),
		Group:   Group(rapid.IntRange(0, int(Attribute)).Draw(t, "group")),
		Opposed: rapid.Bool().Draw(t, "opposed"), Against: ml.Draw(t, "against"),
		Ties: Ties(rapid.IntRange(0, 3).Draw(t, "ties")), Goal: Goal(rapid.IntRange(0, 1).Draw(t, "goal")),
	}
}

func everyThrow(visit func(own, opponent, coin int)) {
	for own := 1; own <= D100; own += 2 {
		for opponent := 1; opponent <= D100; opponent += 2 {
			visit(own, opponent, 1)
			visit(own, opponent, 2)
		}
	}
}

func TestRaisingNeverHurts(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		test := drawAttempt(t).Test()
		everyThrow(func(own, opponent, coin int) {
			s := test.See(own, opponent, coin)
			for raise := range MaxRaise {
				before := test.Resolve(s, raise)
				after := test.Resolve(s, raise+1)
				if before.Won && !after.Won || after.Stars < before.Stars || after.LostStars > before.LostStars ||
					after.Stars*after.LostStars != 0 {
					t.Fatalf("%+v: %+v became %+v", s, before, after)
				}
			}
		})
	})
}

func TestAnOpposedTestLooksTheSameFromTheOtherSide(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		a := drawAttempt(t)
		a.Opposed = true
		b := a
		b.ML = a.Against
		b.Against = a.ML
		b.Ties = [...]Ties{TiesBreak, TiesLose, TiesWin, TiesStand}[a.Ties]
		ours, theirs := a.Test(), b.Test()
		everyThrow(func(own, opponent, coin int) {
			x := ours.Resolve(ours.See(own, opponent, coin), 0)
			y := theirs.Resolve(theirs.See(opponent, own, 3-coin), 0)
			if x.Stars != y.LostStars || x.LostStars != y.Stars {
				t.Fatalf("%d against %d: %+v, but %+v from the other side", own, opponent, x, y)
			}
		})
	})
}

func TestASituationDropsNothingThatMatters(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		test := drawAttempt(t).Test()
		everyThrow(func(own, opponent, coin int) {
			whole := Situation{
				Grade(own, test.EML), Grade(opponent, test.OpponentEML), test.Ahead(cmp.Compare(own, opponent), coin),
			}
			for raise := range MaxRaise + 1 {
				if got, want := test.Resolve(test.See(own, opponent, coin), raise), test.Resolve(whole,
					raise); got != want {
					t.Fatalf("%+v raised by %d: %+v, want %+v", whole, raise, got, want)
				}
			}
		})
	})
}

func TestPlansFollowTheirPolicyAndNeverRollWhenBarred(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		a := drawAttempt(t)
		policy := Policy(rapid.IntRange(0, 3).Draw(t, "policy"))
		onCritical := OnCritical(rapid.IntRange(0, 2).Draw(t, "on critical"))
		test := a.Test()
		plan := test.Plan(policy, onCritical)
		everyThrow(func(own, opponent, coin int) {
			s := test.See(own, opponent, coin)
			barred := a.Group == Esoterica || a.Group == Attribute && !a.Rules.AttributeTests ||
				a.ML <= 5 && !a.Rules.LongShots && own > 5
			if got := plan.Choice(s); got != test.Choose(s, policy, onCritical) || barred && got != Pass ||
				!barred && policy == Always && got == Pass {
				t.Fatalf("%+v: choice %d", s, got)
			}
		})
	})
}

func TestTheFateRollTable(t *testing.T) {
	test := Attempt{Rules: Preview, Aura: 12, ML: 50}.Test()
	for _, c := range []struct {
		choice Choice
		fate   Level
		want   Effect
	}{
		{Pass, S, Effect{}}, {Keep, CF, Effect{true, 0, 1}}, {Keep, F, Effect{true, 0, 0}},
		{Spend, S, Effect{true, 1, 1}},
		{Keep, CS, Effect{true, 1, 0}}, {Spend, CS, Effect{true, 2, 1}},
	} {
		if got := test.Table.Apply(F, c.choice, FateDice{Fate: c.fate}); got != c.want {
			t.Errorf("choice %d on %v: %+v, want %+v", c.choice, c.fate, got, c.want)
		}
	}
}

func TestWaysMatchThrowingEveryDie(t *testing.T) {
	for _, a := range []Attempt{
		{ML: 70}, {ML: 53, Opposed: true, Against: 72}, {ML: 60, Opposed: true, Against: 60, Rules: Published},
		{ML: 130, Opposed: true, Against: 99}, {ML: 3, Opposed: true, Against: 40, Ties: TiesStand},
	} {
		test, want := a.Test(), map[Situation]int{}
		for throw := range AllWays {
			want[test.See(throw%100+1, throw/100%100+1, throw/10000+1)]++
		}
		for _, w := range test.Ways() {
			if w.Throws != want[w.Situation] {
				t.Errorf("%+v: %+v, want %d", a, w, want[w.Situation])
			}
			delete(want, w.Situation)
		}
		if len(want) > 0 {
			t.Errorf("%+v: missing %v", a, want)
		}
	}
}
