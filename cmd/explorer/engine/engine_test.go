package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// request has the fields of a line of names and values.
func request(command, line string, files ...File) Request {
	r := Request{Command: command, Files: files}
	for pair := range slices.Chunk(strings.Fields(line), 2) {
		r.Fields = append(r.Fields, ask.Entry{Name: pair[0], Value: pair[1]})
	}
	return r
}

func TestARequestIsBoundedAndOpensNoFile(t *testing.T) {
	for want, r := range map[string]Request{
		"past the limit of 1024 characters": request("compare", "ml "+strings.Repeat("1,", maxField)),
		"its own number of workers":         request("odds", "workers 1000"),
		"past the limit of 64 MiB":          request("open", "", File{Bytes: make([]byte, MaxFileBytes+1)}),
		"cells, past the limit of 3000":     request("compare", "aura 1..30 ml 1..200"),
		"past the limit of 1e+11":           request("odds", "ml 50 aura 12 trials 1e12"),
		"no file or built-in scenario":      request("run", "scenario engine.go"),
		"unknown rule set":                  request("odds", "ml 50 aura 12 rules engine.go"),
		"there is no file":                  request("import", "file engine.go"),
		"no roll to judge":                  request("decide", "scenario duel"),
		"takes no such test":                request("decide", "scenario heist who Kessa step 2 result F"),
		"could end in a tie":                request("decide", "scenario heist who Kessa step 3 result S opponent S"),
	} {
		if reply := Answer(t.Context(), r, nil); len(reply.Faults) == 0 ||
			!strings.Contains(reply.Faults[0].Problem, want) || reply.Text != "" {
			t.Errorf("want %q, got %+v", want, reply.Faults)
		}
	}
}

func TestARollIsJudgedByItsResultAndThePointsHeld(t *testing.T) {
	for line, want := range map[string]bool{
		"result F": true, "result S": false, "result F fate-points 0": false,
	} {
		if reply := Answer(t.Context(), request("decide", "scenario heist who Tam step 1 "+line),
			nil); reply.Faults != nil || reply.Roll != want {
			t.Errorf("%s: %+v", line, reply)
		}
	}
}

func TestACheckOfWhatHasNoFiguresIsHarmless(t *testing.T) {
	r := request("scenarios", "name heist")
	r.Depth = Checked
	if reply := Answer(t.Context(), r, nil); reply.Faults != nil || strings.Contains(reply.Text, "simulation") {
		t.Errorf("%+v", reply)
	}
}

// Wherever a built-in's plan keeps points back, the table is told to keep them, and to roll with one more.
func TestTheTableFollowsEachBuiltinsPlan(t *testing.T) {
	judged := 0
	for _, name := range scenarios.BuiltinNames {
		outline := Answer(t.Context(), request("outline", "scenario "+name), nil).Outline
		if !outline.Adventure {
			continue
		}
		advise := request("advise", "scenario "+name+" trials 4000")
		advise.Depth = Rough
		plan := Answer(t.Context(), advise, nil).Plan
		for _, e := range plan {
			kept, _ := strconv.Atoi(e.Value)
			at := slices.IndexFunc(outline.Tests, func(test Test) bool {
				return !test.Fight &&
					(e.Who == test.Label+".keep_back" || e.Who == model.StepNumber(test.Number-1)+".keep_back")
			})
			if kept == 0 || at < 0 {
				continue
			}
			rolls := func(plan []model.Edit, points int) bool {
				r := request("decide",
					fmt.Sprintf("scenario %s step %d result F fate-points %d", name, outline.Tests[at].Number, points))
				if outline.Tests[at].Opposed {
					r.Fields = append(r.Fields, ask.Entry{Name: "opponent", Value: "F"},
						ask.Entry{Name: "tiebreak", Value: "ahead"})
				}
				r.Fields = append(r.Fields, ask.Entry{Name: "who", Value: e.Key})
				r.Plan = plan
				reply := Answer(t.Context(), r, nil)
				if reply.Faults != nil {
					t.Fatal(name, e, reply.Faults)
				}
				return reply.Roll
			}
			judged++
			if rolls(plan, kept) || rolls(plan, kept+1) != rolls(nil, harn.MaxPoints) {
				t.Errorf("%s: %s is not followed", name, e)
			}
		}
	}
	if judged == 0 {
		t.Error("no plan keeps a point back")
	}
}

func TestTheMostFoesAreSearchedFor(t *testing.T) {
	const text = "characters: [{aura: 12, weapon: Broadsword, skills: {Melee: 80}}]\n" +
		"foes: [{name: Rat, weapon: Punch, skills: {Melee: 10, Dodge: 10}}]\nsteps: [{fight: Rat, label: F, rounds: 4}]"
	most := func(target string) string {
		reply := Answer(t.Context(), request("most", "scenario s place 3:9 foe Rat trials 1000 target "+target,
			File{Name: "s", Text: text}), nil)
		if reply.Faults != nil {
			t.Fatal(reply.Faults)
		}
		return reply.Reading[0]
	}
	for target, want := range map[string]string{
		"goal>=0%": "They can face 99 Rats", "goal>=50%": "They can face up to 2 Rats.",
		"goal>=100%": "Not even one Rat",
	} {
		if got := most(target); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", target, got)
		}
	}
}
