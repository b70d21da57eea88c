package sim

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"github.com/fateroll/fateroll/sim/kernel"
)

type blockLog map[uint64]int

func (l blockLog) Play(_ context.Context, b Block) { l[b.Index] += b.Trials }

func (l blockLog) Merge(other blockLog) {
	for index, trials := range other {
		l[index] += trials
	}
}

func newBlockLog(*kernel.Kernel) blockLog { return blockLog{} }

func TestEveryTrialIsPlayedOnce(t *testing.T) {
	for _, trials := range []int64{0, 1, BlockSize, BlockSize + 1, 1000*BlockSize - 7} {
		want := blockLog{}
		for left := trials; left > 0; left -= BlockSize {
			want[uint64(len(want))] = int(min(left, BlockSize))
		}
		for _, workers := range []int{0, 1, 3, 64} {
			var reported atomic.Int64
			options := Options{Trials: trials, Workers: workers, Progress: func(n int64) { reported.Add(n) }}
			got, err := Run(t.Context(), options, 3, newBlockLog)
			if err != nil || !maps.Equal(got, want) || reported.Load() != 3*trials {
				t.Errorf("%d trials, %d workers: %d blocks, progress %d, error %v", trials, workers, len(got),
					reported.Load(), err)
			}
		}
	}
}

func TestRunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, Options{Trials: 1e13, Progress: func(int64) { cancel() }}, 1, newBlockLog)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMomentsDoNotDependOnOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	values, want := make([]float64, 1000), 0.0
	forward := NewMoments(50)
	odd := NewMoments(50)
	even := NewMoments(50)
	for i := range values {
		values[i] = 100*r.Float64() - 51
		want += values[i]
		forward.Add(values[i], values[i]*values[i])
	}
	for i := len(values) - 1; i > 0; i -= 2 {
		odd.Add(values[i], values[i]*values[i])
		even.Add(values[i-1], values[i-1]*values[i-1])
	}
	odd.Merge(even)
	if sum, _ := forward.Sums(); odd != forward || math.Abs(sum-want) > 1e-9 {
		t.Errorf("forward %v, shuffled %v, sum %v, want %v", forward, odd, sum, want)
	}
}
