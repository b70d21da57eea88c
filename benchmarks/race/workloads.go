package main

import (
	"fmt"
	"math"

	"github.com/fateroll/fateroll/analysis/estimate"
)

// A workload is a question with a known answer, and the task of a C peer that it is set against.
type workload struct {
	name, command   string
	read            func(report) estimate.Simulated
	answer          answer
	peer, peersTask string
	peersAnswer     answer
}

// A report has the parts of fateroll's JSON that hold some workload's answer.
type report struct {
	WithFate struct {
		Win, Goal estimate.Simulated
		Steps     [1]struct{ Won estimate.Simulated }
	} `json:"with_fate"`
	Characters [1]struct{ Wins estimate.Simulated }
	Cells      []struct {
		Value       estimate.Simulated
		WithFate    headlines `json:"with_fate"`
		WithoutFate headlines `json:"without_fate"`
	}
}

type headlines struct {
	Goal       estimate.Simulated
	AnyoneDied estimate.Simulated `json:"anyone_died"`
}

// worth is the trials that the peer would need for as close an answer. In a comparison it
// would run afresh for each cell, with Fate and without on unrelated dice.
func (r report) worth(trials int64) (peers float64) {
	if r.Cells == nil {
		return float64(trials)
	}
	for _, c := range r.Cells {
		p := c.WithFate.AnyoneDied.Estimate
		q := c.WithoutFate.AnyoneDied.Estimate
		standardError := (c.Value.High - c.Value.Low) / 2 / 1.96
		peers += (p*(1-p) + q*(1-q)) / (standardError * standardError)
	}
	return peers
}

// An answer is a mean, the standard deviation of a trial, and the mean's own standard error if it was simulated.
type answer struct{ mean, deviation, doubt float64 }

// check allows five standard errors, and the six decimals that the peers print.
func (a answer) check(got float64, trials int64) error {
	if math.Abs(got-a.mean) > 5*math.Hypot(a.deviation/math.Sqrt(float64(trials)), a.doubt)+1e-6 {
		return fmt.Errorf("the answer is %v, not %v", got, a.mean)
	}
	return nil
}

var (
	test, session, prowl = answer{0.8638, 0.35, 0}, answer{32.273463, 3.2, 0}, answer{0.8880281, 0.32, 0}
	duel, skirmish       = answer{0.7024, 0.46, 0.0003}, answer{0.8056, 0.4, 0.00124}
	heist, firstCell     = answer{0.717, 0.45, 0.001}, answer{0.5625, 0.5, 0.004}
)

func fightWon(r report) estimate.Simulated { return r.WithFate.Steps[0].Won }

var workloads = []workload{
	{
		"test", "odds --skill stealth --ml 70 --aura 12 --sunsign tai",
		func(r report) estimate.Simulated { return r.WithFate.Win }, test, "peer", "test", test,
	},
	{
		"session", "run workloads/session.yaml", func(r report) estimate.Simulated { return r.Characters[0].Wins },
		session, "peer", "session", session,
	},
	{
		"prowl", "run workloads/prowl.json", func(r report) estimate.Simulated { return r.WithFate.Goal }, prowl,
		"peer", "session", session,
	},
	{
		"heist", "run workloads/heist.json", func(r report) estimate.Simulated { return r.WithFate.Goal }, heist,
		"peer", "session", session,
	},
	{"duel", "run workloads/duel.json --no-guesses", fightWon, duel, "fight", "duel", duel},
	{"skirmish", "run workloads/skirmish.json --no-guesses", fightWon, skirmish, "fight", "skirmish", skirmish},
	{
		"compare", "compare workloads/duel.json --aura 6..18:4 --sunsign all",
		func(r report) estimate.Simulated { return r.Cells[0].WithFate.Goal }, firstCell, "fight", "duel", duel,
	},
}
