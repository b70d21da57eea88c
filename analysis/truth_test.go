package analysis

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis/check"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestVerdicts(t *testing.T) {
	s := fixture.Scenario(t, "characters: [{aura: 10}]\nsteps: [{chance: 50%, end: lost}]")
	judge := func(trials int64, limits ...float64) *experiment.Verdict {
		var targets []metric.Bound
		for _, limit := range limits {
			targets = append(targets, metric.Bound{Metric: metric.Goal, Relation: metric.AtLeast, Limit: limit})
		}
		r, err := run.Run(t.Context(), Settings{Trials: trials, Seed: 1}, s, run.Options{Targets: targets})
		fixture.Must(t, err)
		return r.Verdict
	}
	if v := judge(DefaultTrials, 0.4995); !v.Met || v.TooClose || v.Claims[0].Trials <= 1_000_000 {
		t.Errorf("a close bound takes more trials by default: %+v", *v.Claims[0])
	}
	if v := judge(100, 0.495); !v.TooClose || v.Claims[0].Trials != 100 || v.Met != (v.Claims[0].Figure.Estimate >= 0.495) {
		t.Errorf("trials that are given are never exceeded: %+v", *v.Claims[0])
	}
	if judge(1000, 0.9, 0.1).Met || judge(1000, 0.1, 0.9).Met || !judge(1000, 0.1, 0.2).Met {
		t.Error("all targets must hold")
	}
}

func TestTheCostliestStepIsNotJustTheLast(t *testing.T) {
	o := outcomeOf(t, 20_000, fixture.Scenario(t, `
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

// figuresIn lists every figure of some JSON, by its path.
func figuresIn(path string, raw json.RawMessage, into map[string]estimate.Simulated) {
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) == nil {
		for i, item := range items {
			figuresIn(fmt.Sprint(path, ".", i), item, into)
		}
	}
	var f estimate.Simulated
	if json.Unmarshal(raw, &fields) == nil && fields["estimate"] != nil && json.Unmarshal(raw, &f) == nil {
		into[path] = f
	}
	for key, field := range fields {
		figuresIn(path+"."+key, field, into)
	}
}

// The truth is a far longer run. The plays of the repeated steps depend on one another, and the variants are paired.
func TestEveryIntervalIsNeitherNarrowNorWide(t *testing.T) {
	s := fixture.Scenario(t, `
sessions: 2
downtime: 5
characters: [{name: A, aura: 10, fate_points: 2, weapon: Spear, skills: {Climbing: 80, Melee: 60}}]
steps:
- {chance: 50%, fatigue: 10}
- {test: Climbing, times: 12, on_fail: [{fatigue: 5}]}
- {fatigue: -60}
- {fight: Ruffian, times: 2, on_fail: []}
- {test: Climbing, on_fail: [{end: fell}]}`)
	figures := func(trials int64, seed uint64) map[string]estimate.Simulated {
		r, err := Run(t.Context(), Settings{Trials: trials, Seed: seed}, s, model.Variant{}, model.Variant{Points: new(3)})
		text, jsonErr := json.Marshal(r)
		fixture.Must(t, errors.Join(err, jsonErr))
		all := map[string]estimate.Simulated{}
		figuresIn("", text, all)
		return all
	}
	const seeds = 120
	truth, covered, reaches, errs := figures(300_000, 0), map[string]int{}, map[string]float64{}, map[string]float64{}
	for seed := range uint64(seeds) {
		for path, f := range figures(1000, 1+seed) {
			gap := f.Estimate - truth[path].Estimate
			if reaches[path], errs[path] = reaches[path]+(f.High-f.Low)/2/seeds, errs[path]+gap*gap/seeds; !f.Clears(truth[path].Estimate, 1) {
				covered[path]++
			}
		}
	}
	for path := range truth {
		// The interval of what is seldom seen is wider on purpose.
		ratio := reaches[path] / (1.96 * math.Sqrt(errs[path]))
		if isCommon := math.Sqrt(errs[path]) > 0.004*max(1, truth[path].Estimate); covered[path] < seeds*87/100 || isCommon && (ratio < 0.8 || ratio > 1.35) {
			t.Errorf("%s: covered %d times in %d, and is %.2f times as wide as it should be", path, covered[path], seeds, ratio)
		}
	}
	if _, has := truth[".variants.1.difference.goal_alive"]; !has || len(truth) < 200 {
		t.Errorf("only %d figures were looked at", len(truth))
	}
}

func TestTheOrderOfAFileChangesNoFight(t *testing.T) {
	characters := []string{
		"{name: A, aura: 10, weapon: Spear, skills: {Melee: 70}}", "{name: B, aura: 14, weapon: Club, missile: Hand Sling, target: [Wolf, Bandit], skills: {Melee: 40, Slings: 50}}",
		"{name: C, aura: 8, weapon: Handaxe, shield: Round, wears: [Mail Vest, Padded Cap], skills: {Melee: 55, Physician: 40}}",
	}
	foes, allies := []string{"Veteran: 1", "Bandit: 2", "Wolf: 1"}, []string{"Guard: 1", "Ruffian: 1"}
	course := func(t rapid.TB, characters, foes, allies []string) string {
		join := func(all []string) string { return strings.Join(all, ", ") }
		f := outcomeOf(t, 300, fixture.Scenario(t, fmt.Sprintf("characters: [%s]\nsteps: [{fight: {%s}, allies: {%s}, distance: 40}]", join(characters), join(foes), join(allies)))).WithFate
		return fmt.Sprint(*f.Steps[0].Won.Simulated, f.Steps[0].Lengths, *f.Deaths[0].Value.Simulated)
	}
	want := course(t, characters, foes, allies)
	seeded.Check(t, func(t *rapid.T) {
		shuffled := func(all []string) []string { return rapid.Permutation(all).Draw(t, "order") }
		if got := course(t, shuffled(characters), shuffled(foes), shuffled(allies)); got != want {
			t.Errorf("got %.80s, want %.80s", got, want)
		}
	})
}

func TestABetterPhysicianNeverKillsMore(t *testing.T) {
	before := estimate.Figure{Simulated: &estimate.Simulated{High: 1}}
	for _, ml := range []string{"0", "30", "55", "75", "95"} {
		s := fixture.Scenario(t, "characters: [{aura: 16, name: A, skills: {Physician: 50}}, {aura: 9, name: B}]\nsteps: [{hurt: d10+8e, who: B, physician: "+ml+"}]")
		died := outcomeOf(t, 20_000, s).WithFate.AnyoneDied
		if died.Low > before.High {
			t.Errorf("at %s: %+v, and before %+v", ml, *died.Simulated, *before.Simulated)
		}
		before = died
	}
}

func TestAHealerIsSuggestedOnlyWhereOneIsLacking(t *testing.T) {
	const file = "characters: [{aura: 9}]\nsteps: [{hurt: d10+3p, physician: 40}]"
	o := outcomeOf(t, 20_000, fixture.Scenario(t, file))
	if o.Physician == nil {
		t.Fatal("no healer is suggested")
	}
	alone, tended := outcomeOf(t, o.Physician.Trials, fixture.Scenario(t, file)), outcomeOf(t, o.Physician.Trials, fixture.Scenario(t, file+"\nphysician: 60"))
	if tended.Physician != nil || math.Abs(alone.WithFate.AnyoneDied.Estimate+o.Physician.AnyoneDied.Estimate-tended.WithFate.AnyoneDied.Estimate) > 1e-9 {
		t.Errorf("alone %+v, tended %+v", o.Physician, tended.Physician)
	}
}

func TestArmourCountsInEveryKindOfScenario(t *testing.T) {
	const file = "characters: [{aura: 9, policy: never, armour: Mail Habergeon, skills: {Stealth: 70}}]\nsteps: [{test: Stealth}]"
	linear, branching := outcomeOf(t, 0, fixture.Scenario(t, file)), outcomeOf(t, 20_000, fixture.Scenario(t, file, "Stealth}", "Stealth, keep_back: 0}"))
	if wins := linear.Figure(metric.Wins, 0).Exact; wins != 0.6 || !fixture.Near(branching.Figure(metric.Wins, 0), 0.6) {
		t.Errorf("exactly %v, and simulated %+v", wins, *branching.Figure(metric.Wins, 0).Simulated)
	}
}

func TestALongFightGetsFewerTrials(t *testing.T) {
	trials := func(armour string) int64 {
		s := fixture.Scenario(t, "characters: [{aura: 9, weapon: Club, armour: "+armour+"}]\nfoes: [{name: F, armour: "+armour+"}]\nsteps: [{fight: F}]")
		e := experiment.New(Settings{Trials: DefaultTrials})
		fixture.Must(t, e.SettleFor(t.Context(), 1, e.Case(s)))
		return e.Trials
	}
	if short, endless := trials("Clothing"), trials("{blunt: 99}"); short != 1_000_000 || endless > 100_000 {
		t.Errorf("%d trials, and %d where nobody can be hurt", short, endless)
	}
}

func TestABaselineFailsOnlyAClearMove(t *testing.T) {
	baseline, err := check.ParseBaseline(`{"checks": [{"scenario": "old/a.yaml", "metric": "goal", "value": 0.7, "low": 0.697, "high": 0.703}, {"scenario": "a.yaml", "metric": "wins", "value": 10}]}`)
	fixture.Must(t, err)
	for _, c := range []struct {
		metric metric.Metric
		value  float64
		passes bool
	}{{metric.Goal, 0.724, true}, {metric.Goal, 0.726, false}, {metric.Goal, 0.674, false}, {metric.Wins, 10.2, true}, {metric.Wins, 10.3, false}} {
		j := &check.Judgement{Scenario: "./a.yaml", Bound: metric.Bound{Metric: c.metric}, Value: c.value, Passed: true, Simulated: &estimate.Simulated{Estimate: c.value, Low: c.value - 0.004, High: c.value + 0.004}}
		r := check.Result{Passed: true, Checks: []*check.Judgement{j}}
		if fixture.Must(t, r.Against(baseline, &check.Tolerance{Amount: 0.02, Percentage: true})); r.Passed != c.passes {
			t.Errorf("%+v: %+v", c, *j.Baseline)
		}
	}
}
