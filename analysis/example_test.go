package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/suspense"
)

func ExampleOdds() {
	tai, err := harn.ParseSunsign("Tai")
	if err != nil {
		log.Fatal(err)
	}
	attempt := harn.Attempt{Rules: harn.Preview, Aura: 12, Sunsign: tai, Group: harn.Physical, ML: 70}
	odds, err := analysis.Odds(context.Background(), analysis.Settings{Trials: 100_000, Seed: 1}, attempt)
	if err != nil {
		log.Fatal(err)
	}
	win := odds.WithFate.Win
	fmt.Printf("exactly %.4f; simulated between %.4f and %.4f\n", win.Exact, win.Low, win.High)
	// Output: exactly 0.8638; simulated between 0.8605 and 0.8648
}

func ExampleCompare() {
	sweep := analysis.Sweep{Base: harn.Attempt{ML: 50, Aura: 16}, Rules: harn.Editions}
	comparison, err := analysis.Compare(context.Background(), analysis.Settings{}, sweep)
	if err != nil {
		log.Fatal(err)
	}
	for _, cell := range comparison.Cells {
		fmt.Println(cell.Rules, cell.Gain.Win.Exact)
	}
	// Output:
	// preview 0.336
	// published 0.273
}

func ExampleRun() {
	scenario, err := scenarios.Parse("example", []byte(`
characters: [{name: Kessa, aura: 12, sunsign: Tai, skills: {Stealth: 70}}]
steps: [{test: Stealth, times: 40}]`))
	if err != nil {
		log.Fatal(err)
	}
	result, err := analysis.Run(context.Background(), analysis.Settings{}, scenario)
	if err != nil {
		log.Fatal(err)
	}
	kessa := result.Characters[0]
	fmt.Printf("%.6f wins; ran dry %.6f\n", kessa.Wins.Exact, kessa.RanDry.Exact)
	// Output: 32.273463 wins; ran dry 0.885254
}

func ExampleD10() {
	result, err := analysis.D10(context.Background(), analysis.Settings{},
		suspense.Action{Kind: suspense.Roll, Attribute: 6})
	if err != nil {
		log.Fatal(err)
	}
	for _, outcome := range result.Outcomes {
		fmt.Println(outcome.Name, outcome.Value.Exact)
	}
	// Output:
	// CF 0.005
	// F 0.395
	// S 0.595
	// CS 0.005
}
