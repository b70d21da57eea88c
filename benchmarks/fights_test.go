package benchmarks

import (
	"os"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/scenarios"
)

// fightCost runs an edited workload on one worker.
// Fights differ in length, so it gives the time for each fighter's part in a round.
func fightCost(b *testing.B, name string, trials int64, edits ...string) {
	text, err := os.ReadFile("workloads/" + name + ".json")
	must(b, err)
	edited := strings.NewReplacer(edits...).Replace(string(text))
	if (edited == string(text)) != (len(edits) == 0) {
		b.Fatal("the edit changed nothing")
	}
	s, err := scenarios.Parse(name, []byte(edited))
	must(b, err)
	b.ReportAllocs()
	var result run.Result
	for b.Loop() {
		result, err = run.Run(b.Context(), experiment.Settings{Trials: trials, Seed: 1, Workers: 1}, s,
			run.Options{NoGuesses: true})
		must(b, err)
	}
	rounds := result.WithFate.Steps[0].Rounds.Estimate + result.WithoutFate.Steps[0].Rounds.Estimate
	turns := rounds * float64(len(s.Characters)+result.WithFate.Steps[0].Step.Encounter.Size()) *
		float64(int64(b.N*s.Sessions)*trials)
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/turns, "ns/turn")
}

// BenchmarkNeighbours shows that the raced fights are not special.
func BenchmarkNeighbours(b *testing.B) {
	for _, n := range []struct {
		name, workload string
		edits          []string
	}{
		{"duel", "duel", nil},
		{"duel with a spear", "duel", []string{"Broadsword", "Spear"}},
		{"duel with 3d4 impact", "duel", []string{`"Battleaxe"`, `{"impact": "3d4+4b"}`}},
		{"duel with one more foe", "duel", []string{`"fight": "Champion"`, `"fight": {"Champion": 2}`}},
		{"duel with rerolls", "duel", []string{`"published"`, `"second-chance"`}},
		{"skirmish", "skirmish", nil},
		{"skirmish with clubs", "skirmish", []string{"Spear", "Club"}},
		{"skirmish with one more foe", "skirmish", []string{`"Guard": 4`, `"Guard": 5`}},
	} {
		b.Run(n.name, func(b *testing.B) { fightCost(b, n.workload, 50_000, n.edits...) })
	}
}

// BenchmarkFightGrowth runs the duel at ten times the steps, the fighters and the trials.
func BenchmarkFightGrowth(b *testing.B) {
	const trials = 50_000
	b.Run("plain", func(b *testing.B) { fightCost(b, "duel", trials) })
	b.Run("trials", func(b *testing.B) { fightCost(b, "duel", 10*trials) })
	b.Run("steps", func(b *testing.B) { fightCost(b, "duel", trials, `"rules"`, `"sessions": 10, "rules"`) })
	b.Run("fighters", func(b *testing.B) {
		party := `"characters": [` +
			strings.Repeat(`{"aura": 12, "weapon": "Broadsword", "shield": "Round", "armour": "Mail Byrnie", `+
				`"skills": {"Melee": 70, "Shock": 65}},`, 9)
		fightCost(b, "duel", trials, `"characters": [`, party, `"fight": "Champion"`, `"fight": {"Champion": 10}`)
	})
}
