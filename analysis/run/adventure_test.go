package run_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestAnIdleMarkChangesNoFigure(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := fixture.DrawLinear(t, harn.FixedPolicyNames)
		linear, err := analysis.Run(t.Context(), experiment.Settings{}, fixture.Scenario(t, text))
		fixture.Must(t, err)
		got := played.Outcome(t, 5000, fixture.Scenario(t, text+"- {mark: idle}\n")).WithFate
		for seat, c := range linear.Characters {
			for _, which := range []metric.Metric{metric.Wins, metric.PointsSpent, metric.PointsLeft, metric.RanDry} {
				if f := got.Of(which, seat); !fixture.Near(f, c.Of(which).Exact) {
					t.Errorf("%s of %s: exactly %v, as an adventure %+v",
						which, c.Name, c.Of(which).Exact, *f.Simulated)
				}
			}
		}
		if !fixture.Near(got.AnyoneRanDry, linear.Party.AnyoneRanDry.Exact) {
			t.Errorf("the party runs dry %+v, want %v", *got.AnyoneRanDry.Simulated, linear.Party.AnyoneRanDry.Exact)
		}
	})
}

func TestAdventuresWorkedByHand(t *testing.T) {
	// With Aura 10, a Fate Roll succeeds half the time: 40% S and 10% CS. It fails critically 10% of the time.
	const party = `
characters:
  - {name: A, aura: 10, fate_points: 0, weapon: Club, skills: {Stealth: 60, Melee (Clubs): 50, Legerdemain: 40}}
  - {name: B, aura: 10, fate_points: 0, weapon: Club, shield: 10, skills: {Stealth: 40, Melee: 50}}
  - {name: C, aura: 10, fate_points: 1, weapon: Club, skills: {Stealth: 20, Melee: 50}}
values: {n: 2, odds: 12.5%}
steps:
`
	const orLose, fated = "on_fail: [{end: lost}]", 0.2 + 0.64*0.5 + 0.16*0.1
	for step, want := range map[string]float64{
		"{test: Stealth, who: [A, B], %}":             0.6 * 0.4,
		"{test: Stealth, who: [A, B], needs: any, %}": 1 - 0.4*0.6,

		"{test: Stealth, policy: never, needs: most, %}":            0.6*0.4 + 0.6*0.6*0.2 + 0.4*0.4*0.2,
		"{test: Stealth, who: [A, B], needs: 3, %}":                 0,
		"{test: Stealth, who: best, %}":                             0.6,
		"{test: Climbing, ml: 30, who: [A, B], %}":                  0.09,
		"{test: Stealth, who: A, helped_by: [B, C], %}":             0.64,
		"{test: Stealth, who: B, helped_by: C, %}":                  0.42,
		"{test: Stealth, who: A, tries: 3, retry_modifier: -20, %}": 1 - 0.4*0.6*0.8,
		"{test: Stealth, who: A, times: $n, %}":                     0.36,
		"{test: Stealth, who: A, modifier: -$n, %}":                 0.58,
		"{test: Stealth, who: A, against: 50, ties: win, %}":        0.12 + 0.48*0.9,
		"{test: Stealth, who: A, against: 50, ties: stand, %}":      0.12*0.9 + 0.48*0.5,

		"{test: Stealth, who: A, against: 50, ties: stand, goal: avoid-defeat, %}": 0.12 + 0.48*0.9 + 0.4*0.5,

		"{test: Stealth, who: [A, B], against: 50, ties: win, opponents: one, %}": 0.1*0.12*0.08 + 0.9*0.6*0.4,
		"{test: Stealth, who: C, %}":                                                               fated,
		"{test: Stealth, who: C, keep_back: 1, %}":                                                 0.2,
		"{test: Stealth, who: C, keep_back: {A: 1}, %}":                                            fated,
		"{test: Stealth, who: C, tries: 2, %}":                                                     0.2 + 0.8*fated,
		"{chance: $odds, end: lost}":                                                               0.875,
		"{chance: 30%, mark: m, else: [{end: lost}]}":                                              0.3,
		"{fatigue: 10, times: 3}, {fatigue: -5}, {test: Stealth, who: A, %}":                       0.35,
		"{fatigue: 30, who: A}, {test: Stealth, who: best, %}":                                     0.4,
		"{mark: m, by: 60, times: 2}, {mark: m, by: -99}, {if: m = 0, end: lost}":                  0,
		"{test: Stealth, who: A, times: 3, until: m, on_win: [{mark: m}]}, {if: not m, end: lost}": 1 - 0.4*0.4*0.4,
		"{test: Stealth, who: [A, B], on_fail: [{test: Stealth, who: losers, %}]}": 0.24 + 0.36*0.4 +
			0.16*0.6 + 0.24*0.24,
		"{fight: {Knight: 0}, on_win: [{chance: 25%, end: lost}]}": 0.75,
		"{fight: [Ruffian, Guard], who: injured, %}":               0,
	} {
		text := party + "  [" + strings.Replace(step, " %}", " "+orLose+"}", 1) + "]"
		if got := played.Outcome(t, 100_000, fixture.Scenario(t, text)).WithFate.Goal; !fixture.Near(got, want) {
			t.Errorf("%s: the goal is %+v, want %v", step, *got.Simulated, want)
		}
	}
}

func TestAPartyWithNoPointsFaresAsWithoutFate(t *testing.T) {
	course := func(f *experiment.PartyStats) string {
		text, err := json.Marshal(experiment.PartyStats{
			Goal: f.Goal, Endings: f.Endings, AnyoneDied: f.AnyoneDied, AnyoneRanDry: f.AnyoneDied,
			GoalAlive: f.GoalAlive, Steps: f.Steps, Others: f.Others,
		})
		fixture.Must(t, err)
		return string(text)
	}
	for _, name := range []string{"heist", "ambush", "frontier"} {
		s := fixture.Scenario(t, name)
		s.Rules.Recovery = harn.Recovery{}
		funded := played.Outcome(t, 3000, s)
		for i := range s.Characters {
			s.Characters[i].Points = 0
			s.Characters[i].Give("fate_points")
		}
		broke := played.Outcome(t, 3000, s)
		if got := course(broke.WithFate); got != course(broke.WithoutFate) || got != course(funded.WithoutFate) ||
			got == course(funded.WithFate) {
			t.Errorf("%s: with no points %+v, without Fate %+v", name, broke.WithFate.Goal.Simulated,
				funded.WithoutFate.Goal.Simulated)
		}
	}
}

func TestTheCostliestStepIsNotJustTheLast(t *testing.T) {
	o := played.Outcome(t, 20_000, fixture.Scenario(t, `
characters: [{aura: 10, policy: never, skills: {Awareness: 20, Lockcraft: 95}}]
goal: rich
steps:
- {test: Awareness, on_win: [{mark: found}]}
- {if: found, test: Lockcraft, on_win: [{end: rich}]}
- end: poor`))
	if c := o.Costliest; c == nil || c.Label != "Awareness" || !fixture.Near(c.Goal, 0.8*0.95) {
		t.Errorf("%+v", c)
	}
}

func TestArmourCountsInEveryKindOfScenario(t *testing.T) {
	const file = "characters: [{aura: 9, policy: never, armour: Mail Habergeon, skills: {Stealth: 70}}]\n" +
		"steps: [{test: Stealth}]"
	linear := played.Outcome(t, 0, fixture.Scenario(t, file))
	branching := played.Outcome(t, 20_000, fixture.Scenario(t, file, "Stealth}", "Stealth, keep_back: 0}"))
	if wins := linear.Figure(metric.Wins, 0).Exact; wins != 0.6 ||
		!fixture.Near(branching.Figure(metric.Wins, 0), 0.6) {
		t.Errorf("exactly %v, and simulated %+v", wins, *branching.Figure(metric.Wins, 0).Simulated)
	}
}

func TestVerdicts(t *testing.T) {
	s := fixture.Scenario(t, "characters: [{aura: 10}]\nsteps: [{chance: 50%, end: lost}]")
	judge := func(trials int64, limits ...float64) *experiment.Verdict {
		var targets []metric.Bound
		for _, limit := range limits {
			targets = append(targets, metric.Bound{Metric: metric.Goal, Relation: metric.AtLeast, Limit: limit})
		}
		r, err := run.Run(t.Context(), experiment.Settings{Trials: trials, Seed: 1}, s, run.Options{Targets: targets})
		fixture.Must(t, err)
		return r.Verdict
	}
	if v := judge(experiment.DefaultTrials, 0.4995); !v.Met || v.TooClose || v.Claims[0].Trials <= 1_000_000 {
		t.Errorf("a close bound takes more trials by default: %+v", *v.Claims[0])
	}
	if v := judge(100, 0.495); !v.TooClose || v.Claims[0].Trials != 100 ||
		v.Met != (v.Claims[0].Figure.Estimate >= 0.495) {
		t.Errorf("trials that are given are never exceeded: %+v", *v.Claims[0])
	}
	if judge(1000, 0.9, 0.1).Met || judge(1000, 0.1, 0.9).Met || !judge(1000, 0.1, 0.2).Met {
		t.Error("all targets must hold")
	}
}

func TestOneOfDrawsByWeight(t *testing.T) {
	o := played.Outcome(t, 20_000,
		fixture.Scenario(t, "characters: [{aura: 9}]\nsteps: [{one_of: [{end: lost, weight: 3}, {mark: m}]}]"))
	if !fixture.Near(o.WithFate.Goal, 0.25) {
		t.Errorf("the goal is %+v", *o.WithFate.Goal.Simulated)
	}
}
