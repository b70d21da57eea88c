package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fateroll/fateroll/benchmarks/internal/shell"
	"github.com/fateroll/fateroll/sim/kernel"
)

// A runner plays so many trials of a workload.
type runner struct {
	name string
	want answer
	run  func(ctx context.Context, trials int64) (turn, error)
}

// A turn has a runner's own trials a second, the peer's trials that those are worth, and its answer.
type turn struct{ pace, rate, answer float64 }

// The places of fateroll's main runners, after the C peer.
const (
	oneWorker  = 1
	twoWorkers = 2
)

// A track is the benchmarks folder, a folder for built programs, and a Python that has NumPy and Numba,
// if there is one.
type track struct{ dir, built, python string }

func (t *track) prepare(ctx context.Context) error {
	for _, peer := range []string{"peer", "fight"} {
		if _, err := shell.Output(ctx, t.dir, "cc", "-O3", "-march=native", "-o", filepath.Join(t.built, peer),
			"peers/"+peer+".c"); err != nil {
			return fmt.Errorf("the race needs a C compiler: %w", err)
		}
	}
	if _, err := shell.Output(ctx, t.dir, t.python, "-c", "import numpy, numba"); err != nil {
		log.Printf("race: %s lacks NumPy or Numba, so those peers are left out; see -python", t.python)
		t.python = ""
	}
	_, err := shell.Output(ctx, t.dir, "go", "build", "-o", t.built, "../cmd/fateroll")
	return err
}

func (t *track) runners(w workload) []runner {
	runners := []runner{
		t.peer(w, w.peer+".c", filepath.Join(t.built, w.peer)), t.fateroll(w, kernel.Best(), 1),
		t.fateroll(w, kernel.Best(), 2),
	}
	for _, k := range slices.Backward(kernel.Available()) {
		if k != kernel.Best() && w.peer == "peer" { // A fight's own play uses no kernel.
			runners = append(runners, t.fateroll(w, k, 1))
		}
	}
	if t.python != "" && w.peer == "peer" && w.peersTask == w.name {
		runners = append(runners, t.peer(w, "NumPy", t.python, "peers/peer.py", "numpy"),
			t.peer(w, "Numba", t.python, "peers/peer.py", "numba"))
	}
	return runners
}

// A peer times its own loop.
func (t *track) peer(w workload, name, program string, args ...string) runner {
	return runner{name, w.peersAnswer, func(ctx context.Context, trials int64) (turn, error) {
		out, err := shell.Output(ctx, t.dir, program,
			slices.Concat(args, []string{w.peersTask, strconv.FormatInt(trials, 10)})...)
		if err != nil {
			return turn{}, err
		}
		var report struct {
			PerSecond float64 `json:"trials_per_second"`
			Result    float64
			WithFate  struct{ Won float64 } `json:"with_fate"`
		}
		err = json.Unmarshal(out, &report)
		// A report has one of the two.
		return turn{report.PerSecond, report.PerSecond, report.Result + report.WithFate.Won}, err
	}}
}

// fateroll is timed as a whole process: starting up, both engines and every figure.
func (t *track) fateroll(w workload, k *kernel.Kernel, workers int) runner {
	name := fmt.Sprintf("fateroll, %s, %s", k.Name, []string{1: "one worker", 2: "two workers"}[workers])
	return runner{name, w.answer, func(ctx context.Context, trials int64) (turn, error) {
		args := strings.Fields(fmt.Sprintf("%s --format json --kernel %s --workers %d --trials %d",
			w.command, k.Name, workers, trials))
		began := time.Now()
		out, err := shell.Output(ctx, t.dir, filepath.Join(t.built, "fateroll"), args...)
		took := time.Since(began).Seconds()
		if err != nil {
			return turn{}, err
		}
		var r report
		if err := json.Unmarshal(out, &r); err != nil {
			return turn{}, err
		}
		return turn{float64(trials) / took, r.worth(trials) / took, w.read(r).Estimate}, nil
	}}
}
