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
	// So many of the first trials, and of the last, are left to others. Only adventures can skip part of a block.
	SkipFirst, SkipLast int64
	// Progress, if set, is called from each worker: with 0 once it is ready,
	// then with each batch of tests done.
	Progress func(tests int64)
}

// A Block is a worker's unit of work.
type Block struct {
	Seed, Index uint64
	Trials      int
	// Those that are skipped still draw their dice, so that the rest get the same ones.
	SkipFirst, SkipLast int
}

func (o Options) block(index int64) Block {
	start := index * BlockSize
	end := min(start+BlockSize, o.Trials)
	return Block{
		Seed: o.Seed, Index: uint64(index), Trials: int(end - start),
		SkipFirst: int(max(0, o.SkipFirst-start)), SkipLast: int(max(0, end-(o.Trials-o.SkipLast))),
	}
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
	end := o.Trials - o.SkipLast
	blocks := (end + BlockSize - 1) / BlockSize
	skipped := o.SkipFirst / BlockSize
	workers := max(1, min(int64(cmp.Or(o.Workers, runtime.GOMAXPROCS(0))), blocks-skipped))
	perClaim := max(1, min(testsPerClaim/(BlockSize*int64(max(1, testsPerTrial))), (blocks-skipped)/(8*workers)))

	progress := o.Progress
	if progress == nil {
		progress = func(int64) {}
	}

	var claimed atomic.Int64
	claimed.Store(skipped)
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
					block := o.block(index)
					player.Play(ctx, block)
					played += int64(block.Trials - block.SkipFirst - block.SkipLast)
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
