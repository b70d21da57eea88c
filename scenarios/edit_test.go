package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
)

const editable = `
values: {n: 2}
characters:
  - {name: Kessa, aura: 12, weapon: Spear, skills: {Melee: 60, Strength: 12, Stealth: 50}}
  - {name: Dr. Tam, aura: 9, weapon: Club, wears: [Mail Vest], skills: {Stealth: 40}}
foes: [{name: Thug, like: Ruffian}]
steps:
  - {test: Stealth, label: Sneak}
  - {fight: {Thug: $n, Bandit: 1}, label: A fair fight}
`

func playOf(t *testing.T, text string, changes Changes) compile.Print {
	s, err := (&Opener{Files: []File{{Name: "f", Text: []byte(text)}}, Sealed: true}).Scenario("f", changes)
	if err != nil {
		t.Fatal(err)
	}
	return compile.PrintOf(s)
}

func TestAnEditGivesWhatEditingTheFileWould(t *testing.T) {
	edit := func(who, key, change, value string) model.Edit {
		return model.Edit{Who: who, Key: key, Change: change, Value: value}
	}
	for e, replacements := range map[model.Edit][]string{
		edit("kessa", "Armour", "=", "mail byrnie"):          {"aura: 12", "aura: 12, armour: Mail Byrnie"},
		edit("Kessa", "melee", "+=", "5"):                    {"Melee: 60", "Melee: 65"},
		edit("Kessa", "Strength", "+=", "1"):                 {"Strength: 12", "Strength: 65"},
		edit("Kessa", "fate_points", "-=", "1"):              {"aura: 12", "aura: 12, fate_points: 4"},
		edit("Dr. Tam", "Melee", "+=", "10"):                 {"Stealth: 40", "Stealth: 40, Melee: 40"},
		edit("Dr. Tam", "wears", "=", "Mail Cowl+Cloth Cap"): {"[Mail Vest]", "[Mail Cowl, Cloth Cap]"},
		edit("party", "defence", "=", "dodge"):               {"aura: ", "defence: dodge, aura: "},

		edit("Bandit", "Melee", "=", "70"): {"foes: [", "foes: [{name: Bandit, like: Bandit, skills: {Melee: 70}}, "},
		edit("foes", "morale", "=", "no"): {
			"foes: [{", "foes: [{name: Bandit, like: Bandit, morale: false}, {morale: false, ",
		},
		edit("a fair fight", "distance", "+=", "60"): {"label: A fair", "distance: 60, label: A fair"},
		edit("A fair fight", "Thug", "+=", "1"):      {"n: 2", "n: 3"},
		edit("Sneak", "modifier", "-=", "10"):        {"label: Sneak", "modifier: -10, label: Sneak"},
	} {
		got := playOf(t, editable, Changes{Edits: []model.Edit{e}})
		if got != playOf(t, strings.NewReplacer(replacements...).Replace(editable), Changes{}) ||
			got == playOf(t, editable, Changes{}) {
			t.Errorf("%s is not %q", e, replacements)
		}
	}
	for e, want := range map[model.Edit]string{
		edit("Kesa", "aura", "=", "9"): `did you mean "Kessa"`, edit("Kessa", "aura", "+=", "30"): "out of range",
		edit("Kessa", "armor", "=", "Gambeson"): `did you mean "armour"`,
		edit("Kessa", "weapon", "+=", "1"):      "no number", edit("Sneak", "distance", "=", "9"): "unknown key",
		edit("Kessa", "missile", "=", "Longbow"): "no Archery",
	} {
		if _, err := (&Opener{Files: []File{{Name: "f", Text: []byte(editable)}}}).Scenario("f",
			Changes{Edits: []model.Edit{e}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", e, err, want)
		}
	}
}

func TestFoesThatAreBroughtIn(t *testing.T) {
	guests := func(text string) Changes {
		return Changes{Foes: []File{{Name: "g", Text: []byte("foes: [" + text + "]")}}}
	}
	if playOf(t, editable, guests("{name: Thug, like: Guard}")) != playOf(t,
		strings.Replace(editable, "Ruffian", "Guard", 1), Changes{}) {
		t.Error("one whom a fight names does not take that place")
	}
	replaced := strings.NewReplacer("{Thug: $n, Bandit: 1}", "Ursa", "foes: [",
		"foes: [{name: Ursa, like: Wolf}, ").Replace(editable)
	if playOf(t, editable, guests("{name: Ursa, like: Wolf}")) != playOf(t, replaced, Changes{}) {
		t.Error("one whom no fight names does not replace the foes")
	}
}
