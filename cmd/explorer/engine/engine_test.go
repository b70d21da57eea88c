package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/cmd/ask"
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
		"past the limit of 12 MiB":          request("open", "", File{Bytes: make([]byte, MaxFileBytes+1)}),
		"cells, past the limit of 3000":     request("compare", "aura 1..30 ml 1..200"),
		"past the limit of 1e+11":           request("odds", "ml 50 aura 12 trials 1e12"),
		"no file or built-in scenario":      request("run", "scenario engine.go"),
		"unknown rule set":                  request("odds", "ml 50 aura 12 rules engine.go"),
		"there is no file":                  request("import", "file engine.go"),
		"no roll to judge":                  request("decide", "scenario duel"),
		"takes no such test":                request("decide", "scenario heist who Kessa step 2 result F"),
		"could end in a tie":                request("decide", "scenario heist who Kessa step 3 result S opponent S"),
	} {
		if reply := Answer(t.Context(), r, nil); len(reply.Faults) == 0 || !strings.Contains(reply.Faults[0].Problem, want) || reply.Text != "" {
			t.Errorf("want %q, got %+v", want, reply.Faults)
		}
	}
}

func TestAnAdventuresRollFollowsThePlan(t *testing.T) {
	for line, want := range map[string]bool{
		"result F": true, "result S": false, "result F fate-points 0": false, "result F keep-back 2": false, "result F keep-back 2 fate-points 3": true,
	} {
		if reply := Answer(t.Context(), request("decide", "scenario heist who Tam step 1 "+line), nil); reply.Faults != nil || reply.Roll != want {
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
