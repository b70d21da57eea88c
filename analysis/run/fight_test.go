package run_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
)

func TestAnOutsiderTreatsThoseWhomNobodyElseCan(t *testing.T) {
	deaths := func(more string) estimate.Named[estimate.Figure] {
		return played.Outcome(t, 20_000,
			fixture.Scenario(t, "characters: [{aura: 10}]\nsteps: [{hurt: d10+9e"+more+"}]")).WithFate.Deaths
	}
	const despiteHealer, untreated = 1, 2
	alone := deaths("")
	tended := deaths(", physician: 95")
	if alone[untreated].Value.Estimate < 0.05 || tended[untreated].Value.Estimate != 0 ||
		tended[despiteHealer].Value.High > alone[despiteHealer].Value.Low {
		t.Errorf("alone %+v, tended %+v", alone, tended)
	}
}

func TestEveryHouseRuleActsInAFight(t *testing.T) {
	text, err := scenarios.BuiltinText("ambush")
	fixture.Must(t, err)
	under := func(rules string) *experiment.PartyStats {
		fightOnly, _, _ := strings.Cut(strings.Replace(string(text), "rules: published",
			"rules: {base: published, "+rules+"}", 1), "steps:")
		return played.Outcome(t, 20_000, fixture.Scenario(t, fightOnly+"steps: [{fight: {Bandit: 6}}]")).WithFate
	}
	usual := under("").AnyoneDied
	for rules, safer := range map[string]bool{
		"fate_ml: automatic": true, "fate_roll: {F: {reroll: true}}": true, "starting_points: 1": false,
		"cheat_death: 1":              true,
		"fate_roll: {F: {raise: -1}}": false, "fate_roll: {S: {raise: 1, cost: 3}}": false,
		"sunsigns: {Skorus: {combat: -40}, Tai: {combat: -40}}": false,
	} {
		if got := under(rules).AnyoneDied; safer && got.High > usual.Low || !safer && got.Low < usual.High {
			t.Errorf("%s: someone dies %+v, and usually %+v", rules, *got.Simulated, *usual.Simulated)
		}
	}
}

func TestTheOrderOfAFileChangesNoFight(t *testing.T) {
	characters := []string{
		"{name: A, aura: 10, weapon: Spear, skills: {Melee: 70}}",
		"{name: B, aura: 14, weapon: Club, missile: Hand Sling, target: [Wolf, Bandit], skills: " +
			"{Melee: 40, Slings: 50}}",
		"{name: C, aura: 8, weapon: Handaxe, shield: Round, wears: [Mail Vest, Padded Cap], skills: {Melee: " +
			"55, Physician: 40}}",
	}
	foes := []string{"Veteran: 1", "Bandit: 2", "Wolf: 1"}
	allies := []string{"Guard: 1", "Ruffian: 1"}
	course := func(t rapid.TB, characters, foes, allies []string) string {
		join := func(all []string) string { return strings.Join(all, ", ") }
		f := played.Outcome(t, 300,
			fixture.Scenario(t, fmt.Sprintf("characters: [%s]\nsteps: [{fight: {%s}, allies: {%s}, distance: 40}]",
				join(characters), join(foes), join(allies)))).WithFate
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
		s := fixture.Scenario(t,
			"characters: [{aura: 16, name: A, skills: {Physician: 50}}, {aura: 9, name: B}]\nsteps: [{hurt: d10+8e, "+
				"who: B, physician: "+ml+"}]")
		died := played.Outcome(t, 20_000, s).WithFate.AnyoneDied
		if died.Low > before.High {
			t.Errorf("at %s: %+v, and before %+v", ml, *died.Simulated, *before.Simulated)
		}
		before = died
	}
}

func TestAHealerIsSuggestedOnlyWhereOneIsLacking(t *testing.T) {
	const file = "characters: [{aura: 9}]\nsteps: [{hurt: d10+3p, physician: 40}]"
	guessed := func(trials int64, text string) *run.Outcome {
		r, err := analysis.Run(t.Context(), experiment.Settings{Trials: trials, Seed: 1}, fixture.Scenario(t, text))
		fixture.Must(t, err)
		return r.Outcome
	}
	o := guessed(20_000, file)
	if o.Physician == nil {
		t.Fatal("no healer is suggested")
	}
	alone := guessed(o.Physician.Trials, file)
	tended := guessed(o.Physician.Trials, file+"\nphysician: 60")
	if tended.Physician != nil || math.Abs(alone.WithFate.AnyoneDied.Estimate+
		o.Physician.AnyoneDied.Estimate-tended.WithFate.AnyoneDied.Estimate) > 1e-9 {
		t.Errorf("alone %+v, tended %+v", o.Physician, tended.Physician)
	}
}

func TestALionGetsInsideASpear(t *testing.T) {
	const file = "characters: [{aura: 12, policy: never, weapon: Spear, armour: Quilted Coat, skills: {Melee: 50}}]\n" +
		"steps: [{fight: Lion}]"
	won := played.Outcome(t, 5000, fixture.Scenario(t, file)).WithFate.Goal
	cramped := played.Outcome(t, 5000, fixture.Scenario(t, file, "Lion}", "Lion, in_close: true}")).WithFate.Goal
	if won.High > 0.9 || cramped.High > won.Low {
		t.Errorf("the spear wins %+v, and in close %+v", *won.Simulated, *cramped.Simulated)
	}
}

func TestAFightThatCannotEndIsAStalemate(t *testing.T) {
	for _, file := range []string{
		"characters: [{aura: 9, weapon: Club, armour: {blunt: 99}}]\nfoes: [{name: F, armour: {blunt: 99}}]\n" +
			"steps: [{fight: F}]",
		"characters: [{aura: 9, weapon: Club}]\nsteps: [{fight: Ruffian, distance: 500, hold: party, with: {foes: " +
			"{orders: stay_back, missile: Hand Sling, skills: {Slings: 1}}}}]",
	} {
		ended := played.Outcome(t, 1000, fixture.Scenario(t, file)).WithFate.Steps[0].HowItEnded
		if last := ended[len(ended)-1]; last.Name != "stalemate" || last.Value.Estimate != 1 {
			t.Errorf("%s: %s is %v", file, last.Name, last.Value.Estimate)
		}
	}
}
