package compile_test

import (
	"strings"
	"testing"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios/compile"
)

func TestAKeyThatActsInNoFightIsFound(t *testing.T) {
	const text = `
characters:
  - {name: Al, aura: 9, weapon: Club, skills: {Riding: 50}, nerve: 10, leader: true, cover: true,
     mount: Charger, lance: true}
foes: [{name: Archer, missile: Longbow, skills: {Archery: 60}}]
steps: [{fight: Guard}, MORE]`
	for more, want := range map[string]string{
		"{fight: Guard, distance: 49}":               "nerve leader cover lance",
		"{fight: Guard, with: {Al: {morale: true}}}": "cover lance",
		"{fight: Archer, distance: 50}":              "nerve leader",
	} {
		var got []string
		for _, idle := range compile.IdleKeys(fixture.Scenario(t, text, "MORE", more)) {
			got = append(got, idle.Key)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("with %s, %v are idle; want %s", more, got, want)
		}
	}
}
