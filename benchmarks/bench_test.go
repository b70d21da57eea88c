package benchmarks

import (
	"context"
	"fmt"
	"testing"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
	"github.com/fateroll/fateroll/sim/play/branching"
	"github.com/fateroll/fateroll/sim/suspense"
)

func workload(b *testing.B, name string) *model.Scenario {
	s, err := scenarios.Open("workloads/" + name)
	must(b, err)
	return s
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func eachKernel(b *testing.B, bench func(*testing.B, *kernel.Kernel)) {
	for _, k := range kernel.Available() {
		b.Run(k.Name, func(b *testing.B) { bench(b, k) })
	}
}

// trialLoop times so many trials per operation, on one worker. Setting up
// is left out, so any allocation that it reports is in the trial loop itself.
func trialLoop(b *testing.B, trials int64, simulate func(sim.Options) error) {
	eachKernel(b, func(b *testing.B, k *kernel.Kernel) {
		b.ReportAllocs()
		o := sim.Options{Trials: int64(b.N) * trials, Seed: 1, Workers: 1, Kernel: k}
		o.Progress = func(tests int64) {
			if tests == 0 {
				b.ResetTimer()
			}
		}
		must(b, simulate(o))
		b.StopTimer()
		b.ReportMetric(float64(o.Trials)/b.Elapsed().Seconds(), "trials/s")
	})
}

func BenchmarkLoopDice(b *testing.B) {
	eachKernel(b, func(b *testing.B, k *kernel.Kernel) {
		b.ReportAllocs()
		var stream dice.Stream
		stream.Reset(1, 0, 0)
		row := make([]byte, sim.BlockSize)
		for b.Loop() {
			stream.Fill(k, row, harn.D100)
		}
		b.ReportMetric(float64(b.N*len(row))/b.Elapsed().Seconds(), "dice/s")
	})
}

func BenchmarkLoopTest(b *testing.B) {
	t := harn.Attempt{Rules: harn.Preview, Aura: 12, ML: 70, Bonus: 5}.Test()
	trialLoop(b, sim.BlockSize, func(o sim.Options) error {
		_, err := play.Test(context.Background(), o, t, t.Plan(harn.Failures, harn.SpendIfNeeded))
		return err
	})
}

func runLoop(b *testing.B, s *model.Scenario) {
	var members []play.Member
	for _, character := range s.Characters {
		m := experiment.ModelOf(s, character)
		members = append(members, play.Member{Campaign: m.Campaign, Strategy: m.Strategy(b.Context())})
	}
	trialLoop(b, sim.BlockSize, func(o sim.Options) error {
		_, err := play.Party(context.Background(), o, members)
		return err
	})
}

func BenchmarkLoopSession(b *testing.B) { runLoop(b, workload(b, "session.yaml")) }
func BenchmarkLoopOpposed(b *testing.B) { runLoop(b, workload(b, "opposed.yaml")) }

func BenchmarkLoopOptimal(b *testing.B) {
	runLoop(b, workload(b, "opposed.yaml").With(model.Variant{Policy: new(harn.Optimal)}))
}

func BenchmarkLoopD10(b *testing.B) {
	contest := suspense.Action{Kind: suspense.Contest, Attribute: 6, Against: 5, Need: 3, Rolls: 100}
	trialLoop(b, sim.BlockSize, func(o sim.Options) error {
		_, err := play.D10(context.Background(), o, contest)
		return err
	})
}

// adventureLoop plays each trial with Fate and without, as "run" does.
func adventureLoop(b *testing.B, s *model.Scenario, trials int64) {
	arms := []*adventure.Adventure{compile.Adventure(s), compile.Adventure(s.WithoutFate(nil))}
	gain := func(m metric.Metric) []branching.Term {
		return []branching.Term{{Metric: m, Weight: 1}, {Arm: 1, Metric: m, Weight: -1}}
	}
	trialLoop(b, trials, func(o sim.Options) error {
		_, err := branching.Adventures(context.Background(), o, 2*arms[0].Effort(), arms,
			[][]branching.Term{gain(metric.Goal), gain(metric.AnyoneDied)})
		return err
	})
}

// fightsPerOp is few, so that the runtime's own two allocations are spread over many operations.
const fightsPerOp = 64

func BenchmarkLoopProwl(b *testing.B)    { adventureLoop(b, workload(b, "prowl.json"), sim.BlockSize) }
func BenchmarkLoopDuel(b *testing.B)     { adventureLoop(b, workload(b, "duel.json"), fightsPerOp) }
func BenchmarkLoopSkirmish(b *testing.B) { adventureLoop(b, workload(b, "skirmish.json"), fightsPerOp) }

// BenchmarkLoopOrders has a leader, grabs, pursuit, a change of orders and a foe who returns.
func BenchmarkLoopOrders(b *testing.B) {
	s, err := scenarios.Builtin("manhunt")
	must(b, err)
	adventureLoop(b, s, fightsPerOp)
}

// BenchmarkLoopRiders has a charge, shots, cover and reinforcements.
func BenchmarkLoopRiders(b *testing.B) { adventureLoop(b, workload(b, "riders.yaml"), fightsPerOp) }

// BenchmarkLoopCells plays the duel at twelve Auras, which fight as one until Fate parts them.
func BenchmarkLoopCells(b *testing.B) {
	var arms []*adventure.Adventure
	for aura := 7; aura <= 18; aura++ {
		arms = append(arms, compile.Adventure(workload(b, "duel.json").With(model.Variant{Aura: &aura})))
	}
	trialLoop(b, fightsPerOp, func(o sim.Options) error {
		_, err := branching.Adventures(context.Background(), o, len(arms)*arms[0].Effort(), arms, nil)
		return err
	})
}

func BenchmarkLoopHeist(b *testing.B) { adventureLoop(b, workload(b, "heist.json"), sim.BlockSize) }

func healed(s *model.Scenario) *model.Scenario {
	s.Care.Instant = false
	return s
}

func BenchmarkLoopDuelHealed(b *testing.B) {
	adventureLoop(b, healed(workload(b, "duel.json")), fightsPerOp)
}

func BenchmarkLoopSkirmishHealed(b *testing.B) {
	adventureLoop(b, healed(workload(b, "skirmish.json")), fightsPerOp)
}

func runScenario(b *testing.B, trials int64, s *model.Scenario) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := analysis.Run(b.Context(), experiment.Settings{Trials: trials, Seed: 1, Workers: 1}, s)
		must(b, err)
	}
}

func BenchmarkExactSession(b *testing.B) { runScenario(b, 0, workload(b, "session.yaml")) }
func BenchmarkExactOptimal(b *testing.B) { runScenario(b, 0, workload(b, "party.yaml")) }

// BenchmarkGrowth runs both engines at ten times the steps, and at ten times the trials.
func BenchmarkGrowth(b *testing.B) {
	const stepsPerSession = 20
	for _, size := range []struct{ steps, trials int }{{1000, 20_000}, {10_000, 20_000}, {1000, 200_000}} {
		b.Run(fmt.Sprintf("steps=%d/trials=%d", size.steps, size.trials), func(b *testing.B) {
			s := workload(b, "opposed.yaml")
			s.Sessions = size.steps / stepsPerSession
			runScenario(b, int64(size.trials), s)
		})
	}
}

// BenchmarkBudgetCampaign is the work of "fateroll budget campaign", on all cores.
func BenchmarkBudgetCampaign(b *testing.B) {
	s, err := scenarios.Builtin("campaign")
	must(b, err)
	for b.Loop() {
		_, err := budget.Budget(b.Context(), experiment.Settings{Trials: experiment.DefaultTrials, Seed: 1}, s,
			budget.UsualBudgets, nil)
		must(b, err)
	}
}
