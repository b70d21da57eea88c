// Package sim fans seeded trials out across goroutines.
//
// Trials come in fixed blocks, each with its own stream of dice, and tallies
// are integers. So the result does not depend on which worker plays which block.
package sim

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fateroll/fateroll/sim/kernel"
)

// BlockSize is the number of trials in every block but the last.
const BlockSize = kernel.LongestRow

// Options say how much to simulate, and with what.
type Options struct {
	Trials int64
	Seed   uint64
	// Workers is the number of goroutines; 0 means one for each core.
	Workers int
	// Kernel runs the inner loops; nil means the fastest.
	Kernel *kernel.Kernel
	// NoCache plays out all that would be remembered or skipped. It changes no result.
	NoCache bool
	// Share, if set, says which blocks to play. The tallies of shares that cover all add up to the whole.
	Share func(block int64) bool
	// Progress, if set, is called from each worker: with 0 once it is ready,
	// then with each batch of tests done.
	Progress func(tests int64)
}

// A Block is a worker's unit of work.
type Block struct {
	Seed, Index uint64
	Trials      int
}

// A Player plays blocks of trials on one goroutine, and keeps their tally.
type Player[P any] interface {
	// Play may return early, with a useless tally, once ctx is done.
	Play(ctx context.Context, block Block)
	// Merge adds another player's tally. The order of merging must not matter.
	Merge(other P)
}

// testsPerClaim is about a millisecond of work: enough to make the shared
// counter cheap, and little enough to stop promptly and finish together.
const testsPerClaim = 1 << 22

// Run plays o.Trials trials and returns a player that holds their whole tally.
// testsPerTrial serves only to pace the work and to report progress.
func Run[P Player[P]](ctx context.Context, o Options, testsPerTrial int, newPlayer func(*kernel.Kernel) P) (P, error) {
	k := cmp.Or(o.Kernel, kernel.Best())
	blocks := (o.Trials + BlockSize - 1) / BlockSize
	workers := max(1, min(int64(cmp.Or(o.Workers, runtime.GOMAXPROCS(0))), blocks))
	perClaim := max(1, min(testsPerClaim/(BlockSize*int64(max(1, testsPerTrial))), blocks/(8*workers)))

	progress := o.Progress
	if progress == nil {
		progress = func(int64) {}
	}

	var claimed atomic.Int64
	var wg sync.WaitGroup
	players := make([]P, workers)
	for w := range players {
		wg.Go(func() {
			player := newPlayer(k)
			players[w] = player
			progress(0)
			for ctx.Err() == nil {
				first := claimed.Add(perClaim) - perClaim
				if first >= blocks {
					return
				}
				var played int64
				for index := first; index < min(first+perClaim, blocks); index++ {
					if o.Share != nil && !o.Share(index) {
						continue
					}
					trials := min(BlockSize, o.Trials-index*BlockSize)
					player.Play(ctx, Block{Seed: o.Seed, Index: uint64(index), Trials: int(trials)})
					played += trials
				}
				progress(played * int64(testsPerTrial))
			}
		})
	}
	wg.Wait()
	for _, other := range players[1:] {
		players[0].Merge(other)
	}
	return players[0], ctx.Err()
}

// StepsPerCheck is how many steps a Player may take between looks at its context.
const StepsPerCheck = 1024
