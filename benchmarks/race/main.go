// Command race runs fateroll and its peers in turns, checks their answers, and
// prints their speeds as ratios to the C ones. Run it with "go tool race".
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/fateroll/fateroll/benchmarks/internal/shell"
)

func main() {
	rounds := flag.Int("rounds", 9, "turns for each runner")
	seconds := flag.Float64("seconds", 1, "about how long each turn lasts")
	python := flag.String("python", "python3", "a Python with NumPy and Numba; without them those peers are left out")
	flag.Parse()
	log.SetFlags(0)
	if *rounds < 1 || *seconds <= 0 {
		log.Fatal("race: -rounds and -seconds must be above 0")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := race(ctx, *rounds, *seconds, *python)
	stop()
	if err != nil {
		log.Fatal("race: ", err)
	}
}

func race(ctx context.Context, rounds int, seconds float64, python string) error {
	root, err := shell.ModuleRoot(ctx)
	if err != nil {
		return err
	}
	built, err := os.MkdirTemp("", "fateroll-race")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(built) }()
	track := track{filepath.Join(root, "benchmarks"), built, python}
	if err := track.prepare(ctx); err != nil {
		return err
	}

	fmt.Println("| workload | runner | million trials a second | against C | range |\n|:--|:--|--:|--:|--:|")
	for _, w := range workloads {
		runners := track.runners(w)
		rates, err := heats(ctx, runners, w, rounds, seconds)
		if err != nil {
			return err
		}
		for i, r := range runners {
			ratios := divide(rates[i], rates[0])
			fmt.Printf("| `%s` | %s | %.4g | %.2f× | %.2f–%.2f |\n", w.name, r.name, median(rates[i])/1e6,
				median(ratios), slices.Min(ratios), slices.Max(ratios))
		}
		speedup := divide(rates[twoWorkers], rates[oneWorker])
		fmt.Printf("| `%s` | two workers against one | | %.2f× | %.2f–%.2f |\n",
			w.name, median(speedup), slices.Min(speedup), slices.Max(speedup))
	}
	return nil
}

// heats gives each runner's rate in each round. Warming up sizes its turns.
func heats(ctx context.Context, runners []runner, w workload, rounds int, seconds float64) ([][]float64, error) {
	const warmUps, fewestTrials = 5, 5000
	rates := make([][]float64, len(runners))
	trials := slices.Repeat([]int64{fewestTrials}, len(runners))
	for round := -warmUps; round < rounds; round++ {
		for i, r := range runners {
			t, err := r.run(ctx, trials[i])
			if err == nil {
				err = r.want.check(t.answer, trials[i])
			}
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w", r.name, w.name, err)
			}
			if round < 0 {
				trials[i] = max(fewestTrials, int64(t.pace*seconds))
			} else {
				rates[i] = append(rates[i], t.rate)
			}
		}
	}
	return rates, nil
}

func divide(a, b []float64) []float64 { return floats.DivTo(make([]float64, len(a)), a, b) }

func median(x []float64) float64 {
	return stat.Quantile(0.5, stat.Empirical, slices.Sorted(slices.Values(x)), nil)
}
