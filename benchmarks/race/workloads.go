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
	duel, skirmish       = answer{0.62399, 0.49, 0.0011}, answer{0.7057, 0.46, 0.0011}
)

func fightWon(r report) estimate.Simulated { return r.WithFate.Steps[0].Won }

var workloads = []workload{
	{"test", "odds --skill stealth --ml 70 --aura 12 --sunsign tai", func(r report) estimate.Simulated { return r.WithFate.Win }, test, "peer", "test", test},
	{"session", "run workloads/session.yaml", func(r report) estimate.Simulated { return r.Characters[0].Wins }, session, "peer", "session", session},
	{"prowl", "run workloads/prowl.json", func(r report) estimate.Simulated { return r.WithFate.Goal }, prowl, "peer", "session", session},
	{"duel", "run workloads/duel.json", fightWon, duel, "fight", "duel", duel},
	{"skirmish", "run workloads/skirmish.json", fightWon, skirmish, "fight", "skirmish", skirmish},
}
