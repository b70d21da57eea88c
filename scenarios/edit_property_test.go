package scenarios_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
)

// drawEdit makes a change to an encounter, and returns the edit that should do the same.
func drawEdit(t *rapid.T, e fixture.Encounter) model.Edit {
	n := rapid.IntRange(0, 4).Draw(t, "number")
	replace := func(part fixture.Keys, key, from, to string) { part[key] = strings.Replace(part[key], from, to, 1) }
	switch rapid.IntRange(0, 9).Draw(t, "sort") {
	case 0:
		replace(e.Fight, "fight", "Wolf: 1", fmt.Sprint("Wolf: ", n))
		return model.Set("Yard", "Wolf", strconv.Itoa(n))
	case 1:
		replace(e.Fight, "fight", "Ruffian: 2", fmt.Sprint("Ruffian: ", n+2))
		return model.Edit{Who: "Yard", Key: "Ruffian", Change: "+=", Value: strconv.Itoa(n)}
	case 2:
		replace(e.Fight, "allies", "Archer: 1", fmt.Sprint("Archer: ", n))
		return model.Set("Yard", "Archer", strconv.Itoa(n))
	case 3:
		replace(e.Sheets["party.Ada"], "skills", "(Clubs): 60", fmt.Sprint("(Clubs): ", 60+n))
		replace(e.Sheets["party.Guard"], "skills", "Melee: 50", fmt.Sprint("Melee: ", 50+n))
		return model.Edit{Who: "party", Key: "Melee", Change: "+=", Value: strconv.Itoa(n)}
	}
	owner := rapid.SampledFrom(append([]string{"Yard"}, fixture.Owners...)).Draw(t, "owner")
	key, value := fixture.DrawKey(t, fixture.TableOf(owner))
	if strings.Contains(value, "{") {
		t.Skip("an edit takes no mapping")
	}
	for _, other := range format.SignKeys {
		if slices.Contains(format.SignKeys, key) {
			delete(e.Part(owner), other)
		}
	}
	e.Part(owner)[key] = value
	return model.Set(owner, key, strings.NewReplacer("[", "", "]", "", ", ", "+").Replace(value))
}

func TestEveryEditIsTheSameEditMadeInTheFile(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		e := fixture.DrawEncounter(t)
		delete(e.Fight, "later") // Its foes would count too.
		opener := scenarios.Opener{Files: []scenarios.File{{Name: "f", Text: []byte(e.Text())}}, Sealed: true}
		edit := drawEdit(t, e)
		got, err := opener.Scenario("f", scenarios.Changes{Edits: []model.Edit{edit}})
		want, wantErr := e.Parse()
		if (err == nil) != (wantErr == nil) || err == nil && compile.PrintOf(got) != compile.PrintOf(want) {
			t.Fatalf("%s (%v) is not\n%s (%v)", edit, err, e.Text(), wantErr)
		}
	})
}

func TestANameThatACharacterAndAFoeShareIsRefusedAsAnOwner(t *testing.T) {
	opener := scenarios.Opener{
		Files: []scenarios.File{
			{Name: "f", Text: []byte("characters: [{name: Guard, aura: 9, weapon: Club}]\nsteps: [{fight: Guard}]")},
		},
	}
	_, err := opener.Scenario("f", scenarios.Changes{Edits: []model.Edit{model.Set("Guard", "Melee", "70")}})
	if !strings.Contains(fmt.Sprint(err), "write party.Guard.Melee for the one, or foes.Guard.Melee") {
		t.Error(err)
	}
}
