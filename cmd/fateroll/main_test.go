package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/fateroll/fateroll/sim/kernel"
)

var update = flag.Bool("update", false, "rewrite the expected output in scripts and docs")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"fateroll": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": statusCommand},
	})
}

// statusCommand runs "status N ARGS": fateroll must exit with N, and on bad input print no results.
func statusCommand(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec("fateroll", args[1:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
	if args[0] == "2" && ts.ReadFile("stdout") != "" {
		ts.Fatalf("bad input printed results")
	}
}

// fateroll runs a command that must succeed.
func fateroll(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr); status != 0 {
		t.Fatalf("%v: exit %d: %s", args, status, &stderr)
	}
	return stdout.String()
}

// everyAnalysis has a command line for each kind of report.
var everyAnalysis = []string{
	"compare", "compare --rules all", "compare --aura 12 --ml 5..200:5", "compare --sunsign cusps --aura 8,16",
	"compare --aura 12 --ml 50", "compare --group esoterica --metric wins-per-point",
	"compare --against 40,60 --ties lose",
	"odds --skill dodge --ml 53 --against 72 --aura 12 --sunsign feneri --rules published",
	"odds --skill alchemy --ml 53 --aura 12", "roll --ml 70 --aura 12 --against 70 --seed 4",
	"run session", "run duel", "run campaign", "run divination", "run duel --rules all --policy all",
	"advise session", "advise duel", "advise divination --in-session 3", "advise duel --step 5 --result cf",
	"budget duel --aura 6,18 --target anyone_ran_dry<=50%", "budget divination --points 3", "check duel campaign",
	"d10 roll --attribute 6", "d10 roll --attribute 0..10 --criticals all", "d10 task --attribute 0 --need 9 --rolls 1",
	"d10 contest --attribute 4,6 --against 3,5 --need 20 --rolls 1000 --criticals all",
	"run heist", "run chase", "run ambush", "run frontier",
	"run heist --set lock=-20,0 --set watch=40,60 --target goal>=70%", "run ambush --set bandits=0..2 --rules all",
	"budget ambush --points 0,1,5 --target anyone_died<=3%", "advise heist --trials 300", "replay frontier",
	"replay divination", "check heist --trials 300",
	"fairness duel --rules published,level-stars", "run duel --rules second-chance,sure-thing,hard-lessons",
	"odds --ml 40 --aura 9 --rules second-chance",
}

// quickly splits a command line, and asks for few trials if it simulates.
func quickly(line string) []string {
	if command, _, _ := strings.Cut(line,
		" "); !slices.Contains([]string{"advise", "check", "roll", "replay", "fairness"}, command) {
		line += " --trials 300"
	}
	return strings.Fields(line)
}

func TestEveryTableFitsATerminal(t *testing.T) {
	t.Parallel()
	lines := []string{"sunsigns --cusps", "skills", "rules", "arms", "foes", "scenarios", "--help", "d10"}
	for _, line := range everyAnalysis {
		lines = append(lines, strings.Join(quickly(line), " "))
	}
	for _, line := range lines {
		args := strings.Fields(line)
		for text := range strings.Lines(fateroll(t, "", args...) + fateroll(t, "", append(args, "--help")...)) {
			if utf8.RuneCountInString(strings.TrimSuffix(text, "\n")) > 80 {
				t.Errorf("%s: too wide: %s", line, text)
			}
		}
	}
}

func TestEveryAnalysisHasEveryFormat(t *testing.T) {
	t.Parallel()
	for _, line := range everyAnalysis {
		t.Run(line, func(t *testing.T) {
			in := func(format string) string {
				return fateroll(t, "", append(quickly(line), "--format", format)...)
			}
			var document struct{ Seed, Trials *int64 }
			if err := json.Unmarshal([]byte(in("json")), &document); err != nil || document.Seed == nil ||
				document.Trials == nil {
				t.Errorf("the JSON lacks its seed and trials (%v)", err)
			}
			if records, err := csv.NewReader(strings.NewReader(in("csv"))).ReadAll(); err != nil || len(records) < 2 {
				t.Errorf("the CSV has %d records (%v)", len(records), err)
			}
			if !strings.HasPrefix(in("markdown"), "# ") {
				t.Error("the Markdown has no title")
			}
			page := in("html")
			hasCommand := strings.Contains(page, "<code>fateroll "+strings.Fields(line)[0]) &&
				strings.Contains(page, "--trials 300") == slices.Contains(quickly(line), "300")
			if !strings.Contains(page, `class="reading"`) || !hasCommand || strings.Contains(page, "http:") {
				t.Error("the page lacks its reading or its command, or refers to the network")
			}
		})
	}
}

func TestOutputDependsOnNeitherWorkersNorKernel(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"odds --ml 53 --against 53 --aura 12", "run duel", "run divination --policy optimal",
		"d10 contest --attribute 6 --against 5", "run heist", "run chase --rules second-chance",
		"run ambush --rules hard-lessons",
	} {
		for _, trials := range []string{"1", "257", "12289"} {
			args := append(strings.Fields(line), "--format", "json", "--trials", trials)
			want := fateroll(t, "", append(args, "--workers", "1", "--kernel", "portable")...)
			for _, k := range kernel.Available() {
				if fateroll(t, "", append(args, "--workers", "3", "--kernel", k.Name)...) != want {
					t.Errorf("%s: %s trials differ on three workers with %s", line, trials, k.Name)
				}
			}
			if trials != "1" &&
				strings.Replace(fateroll(t, "", append(args, "--seed", "2")...), `"seed": 2`, `"seed": 1`, 1) == want {
				t.Errorf("%s: the seed changes nothing", line)
			}
		}
	}
}

// cancelWhen cancels a run at the moment that its context is asked and the condition holds.
type cancelWhen struct {
	context.Context
	condition func() bool
}

func (c cancelWhen) Err() error {
	if c.condition() {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedRunLeavesFilesWhole(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "gain-by-aura-and-ml.svg")
	if err := os.WriteFile(old, []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	files := func() int {
		entries, _ := os.ReadDir(dir)
		return len(entries)
	}
	var interrupted atomic.Bool
	ctx := cancelWhen{context.Background(), func() bool {
		if files() > 2 {
			interrupted.Store(true)
		}
		return interrupted.Load()
	}}
	var stdout bytes.Buffer
	status := run(ctx, []string{"compare", "--trials", "0", "--plots", dir, "--plot-format", "svg"}, nil,
		&stdout, io.Discard)
	if text, _ := os.ReadFile(old); status != exitInterrupted || string(text) != "old" || files() != 1 ||
		stdout.Len() > 0 {
		t.Errorf("exit %d, %d files, the old one has %d bytes, %d bytes of output",
			status, files(), len(text), stdout.Len())
	}
}

func TestAnInterruptStopsAnEndlessRun(t *testing.T) {
	waiting, writer := io.Pipe()
	defer func() { _ = writer.Close() }()
	for _, line := range []string{"odds --ml 70 --aura 12 --trials 1e13", "run -"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if status := run(ctx, strings.Fields(line), waiting, io.Discard, io.Discard); status != exitInterrupted {
			t.Errorf("%s: exit %d", line, status)
		}
		cancel()
	}
}
