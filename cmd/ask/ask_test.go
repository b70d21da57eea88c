package ask

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	runs "github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
)

// answer asks a question whose fields are between bars, among some files.
func answer(t *testing.T, line string, files ...scenarios.File) (*render.Document, error) {
	parts := strings.Split(line, " | ")
	q, err := Find(parts[0])
	fixture.Must(t, err)
	var entries []Entry
	for _, part := range parts[1:] {
		name, value, _ := strings.Cut(part, " ")
		entries = append(entries, Entry{name, value})
	}
	return q.Ask(t.Context(), Env{Opener: &scenarios.Opener{Files: files, Sealed: true}, Limits: played.Hasty}, entries)
}

func text(t *testing.T, line string, files ...scenarios.File) string {
	d, err := answer(t, line, files...)
	fixture.Must(t, err)
	d.Fold = "There is more."
	var out bytes.Buffer
	fixture.Must(t, d.Write(t.Context(), &out, render.Text))
	return out.String()
}

func file(name, text string) scenarios.File { return scenarios.File{Name: name, Text: []byte(text)} }

func TestAnAnswerFitsOneScreen(t *testing.T) {
	for line, most := range map[string]int{
		"run | scenario ambush": 45, "run | scenario heist": 45, "run | scenario frontier": 60,
		"run | scenario manhunt": 45,
		"fairness | scenario campaign | rules preview,published,level-stars": 45, "budget | scenario heist": 45,
		"improve | scenario heist": 45, "advise | scenario heist": 45, "compare | scenario heist": 50,
	} {
		got := text(t, line)
		if n := strings.Count(got, "\n"); n > most || strings.Contains(got, "never seen") {
			t.Errorf("%s has %d lines:\n%s", line, n, got)
		}
	}
}

func TestEachGuessIsMadeByItsSet(t *testing.T) {
	d, err := answer(t, "run | scenario manhunt | trials 300")
	fixture.Must(t, err)
	written := d.Result.(runs.Result)
	for _, g := range written.Guesses {
		d, err := answer(t, "run | scenario manhunt | trials 300 | no-guesses true | set "+g.Set)
		fixture.Must(t, err)
		if got := d.Result.(runs.Result).WithFate.Goal.Estimate; !fixture.Within(got,
			written.WithFate.Goal.Estimate+g.Difference.Goal.Estimate, 1e-9) {
			t.Errorf("%s gives %v", g.Set, got)
		}
	}
	if len(written.Guesses) < 8 {
		t.Errorf("there are only %d guesses", len(written.Guesses))
	}
}

func TestSetReachesTheTopLevelAndTheRules(t *testing.T) {
	for set, want := range map[string]int{
		"party_pool=0,6": 2, "sessions=1..3": 3, "rules.recovery.add=1,2": 2, "lock=0,10;watch=40": 2,
	} {
		d, err := answer(t, "run | scenario heist | sessions 2 | trials 10 | set "+set)
		if strings.HasPrefix(set, "sessions") {
			d, err = answer(t, "run | scenario heist | trials 10 | set "+set)
		}
		fixture.Must(t, err)
		variants := d.Result.(runs.Result).Variants
		if len(variants) != want ||
			slices.ContainsFunc(variants, func(o *runs.Outcome) bool { return o.SameAs != nil }) {
			t.Errorf("%s makes %d variants, or some that are alike", set, len(variants))
		}
	}
}

func TestAQuestionThatNeedsAGoalAsksForOne(t *testing.T) {
	rich := file("f", "characters: [{aura: 12}]\nsteps: [{test: Stealth, ml: 50, on_win: [{end: rich}]}]")
	if got := text(t, "run | scenario f | trials 1000", rich); !strings.Contains(got, "rich") ||
		strings.Contains(got, "gets through") {
		t.Error(got)
	}
	for _, command := range []string{"improve", "advise", "budget", "compare", "fairness"} {
		if _, err := answer(t, command+" | scenario f", rich); !strings.Contains(fmt.Sprint(err), "goal") {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestActorsArePickedFromAModuleByName(t *testing.T) {
	actor := func(name, kind string) string {
		return fmt.Sprintf(`{"name": %q, "type": %q, "system": {"biography": "secret", "abilities": {"aura": `+
			`{"base": 10}}}, "items": [`+
			`{"type": "skill", "name": "Club", "system": {"masteryLevel": 60}}, {"type": "weapongear", "name": `+
			`"Club", "system": {"assocSkill": "Club", "blunt": 3}}]}`+"\n", name, kind)
	}
	pack := file("m.db",
		actor("Orla of Kiban", "character")+actor("Dunn", "character")+actor("Brown Bruin", "creature"))
	const both = "run | scenario ambush | trials 10 | party m.db | foes m.db | "
	got := strings.Join(strings.Fields(text(t, both+"who orla | foes-who dunn,bruin", pack)), " ")
	if !strings.Contains(got, "against 1 Dunn and 1 Brown Bruin") || !strings.Contains(got, "Orla of Kiban") ||
		strings.Contains(got, "Borin") {
		t.Error(got)
	}
	d, err := answer(t, both+"who orla | foes-who bruin", pack)
	fixture.Must(t, err)
	if strings.Contains(fmt.Sprint(d.Inputs), "secret") {
		t.Error("a report would carry an actor's prose")
	}
	if _, err := answer(t, both+"who orla,dun", pack); !strings.Contains(fmt.Sprint(err), `did you mean "Dunn"`) {
		t.Error(err)
	}
}

func TestListsAsPeopleTypeThem(t *testing.T) {
	for list, want := range map[string]string{
		"8,12": "[8 12]", "8 , 12": "[8 12]", "8..12:2": "[8 10 12]", "+8,012": "[8 12]", "12..8": "write 8..12",
		"8-12": "write 8..12", "8..40": "out of range",
	} {
		var got []int
		err := intoList(&got, numbers(format.AuraRange))(list)
		if !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%q gives %v (%v)", list, got, err)
		}
	}
}
