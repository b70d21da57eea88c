package play

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"runtime"
	"slices"
	"testing"

	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play/laneops"
	"github.com/fateroll/fateroll/sim/suspense"
)

var (
	stealth = harn.Attempt{Rules: harn.Preview, Aura: 12, ML: 70, Bonus: 5}.Test()
	duel    = harn.Attempt{Rules: harn.Published, Aura: 12, ML: 60, Opposed: true, Against: 60}.Test()
	contest = suspense.Action{Kind: suspense.Contest, Attribute: 6, Against: 5, Need: 3, Rolls: 100}
)

func usualPlan(t harn.Test) harn.Plan { return t.Plan(harn.Failures, harn.SpendIfNeeded) }

// everything has every kind of action, more stakes than banks, and enough tests to overflow a byte.
func everything() []Member {
	c := &harn.Campaign{
		Start: harn.Holding{Points: 3, Pools: harn.Pools{2}}, Sessions: 30, Ends: harn.RecoveryD10.Ends(3),
		Scoring: harn.Scoring{ExtraStar: 0.3, LostStar: -0.5, CriticalFailure: -1, LeftoverPoint: 0.1},
	}
	add := func(a harn.Action) {
		c.Steps = append(c.Steps, harn.Step{Number: len(c.Steps) + 1, Times: 1, Action: &a})
	}
	add(harn.Action{Kind: harn.KindAstromancy, Reader: harn.Reader{ML: 70, Mathematics: 50, Will: 50, Empathy: 50}})
	add(harn.Action{Kind: harn.KindRunecasting, Reader: harn.Reader{ML: 70}})
	add(harn.Action{Kind: harn.KindGrant, Points: 1})
	for stakes := range banks + 2 {
		add(harn.Action{Test: stealth, Plan: usualPlan(stealth), Stakes: 0.1 * float64(stakes)})
	}
	add(harn.Action{Test: duel, Plan: usualPlan(duel), Stakes: 0.1, Funding: harn.Funding{Pools: harn.PoolSet{true}}})
	return []Member{{Campaign: c}}
}

func TestTrialsAllocateNothing(t *testing.T) {
	party, err := newPartyScript(t.Context(), everything())
	if err != nil {
		t.Fatal(err)
	}
	for _, k := range kernel.Available() {
		for name, play := range map[string]func(context.Context, sim.Block){
			"test":  newTestScript(duel, usualPlan(duel)).newPlayer(k).Play,
			"party": party.newPlayer(k).Play,
			"d10":   newD10Script(contest).newPlayer(k).Play,
		} {
			if n := testing.AllocsPerRun(3, func() { play(t.Context(), sim.Block{Seed: 1, Trials: 300}) }); n != 0 {
				t.Errorf("%s on %s: %v allocations in a block", name, k.Name, n)
			}
		}
	}
}

func TestMemoryDoesNotGrowWithTrials(t *testing.T) {
	allocated := func(trials int64) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := Test(t.Context(), sim.Options{Trials: trials, Workers: 2}, stealth,
			usualPlan(stealth)); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(1e4), allocated(3e6); many > few+8<<10 {
		t.Errorf("%d bytes for few trials, %d for many", few, many)
	}
}

// A change here changes what seeds produce, and belongs in CHANGELOG.md.
func TestSeedsAreFrozenOnEveryKernel(t *testing.T) {
	const want = 0x472e3a05
	for i, k := range kernel.Available() {
		o := sim.Options{Trials: sim.BlockSize + 301, Seed: 1, Workers: 1 + i, Kernel: k}
		turns, testErr := Test(t.Context(), o, duel, usualPlan(duel))
		party, partyErr := Party(t.Context(), o, everything())
		d10, d10Err := D10(t.Context(), o, contest)
		if err := errors.Join(testErr, partyErr, d10Err); err != nil {
			t.Fatal(err)
		}
		counted := fmt.Append(nil, party.AnyoneDry, d10)
		for _, turn := range turns {
			counted = fmt.Append(counted, turn.Trials)
		}
		for _, c := range party.Characters {
			counted = fmt.Append(counted, c.Wins, c.FinalPoints, c.Dry)
			for _, sum := range metric.Sums {
				counted = fmt.Append(counted, c.Sums[sum])
			}
		}
		if got := crc32.ChecksumIEEE(counted); got != want {
			t.Errorf("%s: checksum %#x, want %#x", k.Name, got, want)
		}
	}
}

func TestTheSortedD100HasEveryFaceOnce(t *testing.T) {
	for i, face := range slices.Sorted(slices.Values(laneops.SortedD100)) {
		if face != i+1 || len(laneops.SortedD100) != harn.D100 {
			t.Fatalf("faces %v", laneops.SortedD100)
		}
	}
}
