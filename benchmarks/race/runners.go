package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/benchmarks/internal/shell"
	"github.com/fateroll/fateroll/sim/kernel"
)

// A workload is a question with a known answer: the mean wins of a trial.
type workload struct {
	name, command   string
	wins, deviation float64
}

var workloads = []workload{
	{"test", "odds --skill stealth --ml 70 --aura 12 --sunsign tai", 0.8638, 0.35},
	{"session", "run workloads/session.yaml", 32.273463, 3.2},
}

// check allows five standard errors, and the six decimals that the peers print.
func (w workload) check(wins float64, trials int64) error {
	if math.Abs(wins-w.wins) > 5*w.deviation/math.Sqrt(float64(trials))+1e-6 {
		return fmt.Errorf("the answer is %v, not %v", wins, w.wins)
	}
	return nil
}

type runner struct {
	name string
	run  func(ctx context.Context, w workload, trials int64) (perSecond, wins float64, err error)
}

// The places of fateroll's main runners, after peer.c.
const (
	oneWorker  = 1
	twoWorkers = 2
)

// A track is the benchmarks folder, and a folder for built programs.
type track struct{ dir, built string }

func (t track) runners(ctx context.Context, python string) ([]runner, error) {
	peer := filepath.Join(t.built, "peer")
	if _, err := shell.Output(ctx, t.dir, "cc", "-O3", "-march=native", "-o", peer, "peers/peer.c"); err != nil {
		return nil, fmt.Errorf("the race needs a C compiler: %w", err)
	}
	if _, err := shell.Output(ctx, t.dir, "go", "build", "-o", t.built, "../cmd/fateroll"); err != nil {
		return nil, err
	}
	runners := []runner{t.peer("peer.c", peer), t.fateroll(kernel.Best(), 1), t.fateroll(kernel.Best(), 2)}
	for _, k := range slices.Backward(kernel.Available()) {
		if k != kernel.Best() {
			runners = append(runners, t.fateroll(k, 1))
		}
	}
	if _, err := shell.Output(ctx, t.dir, python, "-c", "import numpy, numba"); err == nil {
		return append(runners, t.peer("NumPy", python, "peers/peer.py", "numpy"), t.peer("Numba", python, "peers/peer.py", "numba")), nil
	}
	log.Printf("race: %s lacks NumPy or Numba, so those peers are left out; see -python", python)
	return runners, nil
}

// A peer times its own loop.
func (t track) peer(name, program string, args ...string) runner {
	return runner{name, func(ctx context.Context, w workload, trials int64) (float64, float64, error) {
		out, err := shell.Output(ctx, t.dir, program, slices.Concat(args, []string{w.name, strconv.FormatInt(trials, 10)})...)
		if err != nil {
			return 0, 0, err
		}
		var report struct {
			PerSecond float64 `json:"trials_per_second"`
			Result    float64 `json:"result"`
		}
		err = json.Unmarshal(out, &report)
		return report.PerSecond, report.Result, err
	}}
}

// fateroll is timed as a whole process: starting up, both engines and every figure.
func (t track) fateroll(k *kernel.Kernel, workers int) runner {
	name := fmt.Sprintf("fateroll, %s, %s", k.Name, []string{1: "one worker", 2: "two workers"}[workers])
	return runner{name, func(ctx context.Context, w workload, trials int64) (float64, float64, error) {
		args := strings.Fields(fmt.Sprintf("%s --format json --kernel %s --workers %d --trials %d", w.command, k.Name, workers, trials))
		began := time.Now()
		out, err := shell.Output(ctx, t.dir, filepath.Join(t.built, "fateroll"), args...)
		rate := float64(trials) / time.Since(began).Seconds()
		if err != nil {
			return 0, 0, err
		}
		var report struct {
			WithFate   struct{ Win estimate.Simulated } `json:"with_fate"`
			Characters [1]struct{ Wins estimate.Simulated }
		}
		err = json.Unmarshal(out, &report)
		return rate, report.WithFate.Win.Estimate + report.Characters[0].Wins.Estimate, err // A report has one of the two.
	}}
}
