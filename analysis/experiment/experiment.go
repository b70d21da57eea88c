// Package experiment plays some cases of a scenario on the same dice, and gives their figures and paired differences.
package experiment

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/play/branching"
)

// An Experiment collects what is wanted of some scenarios, and then plays them
// all together. Scenarios that play alike are played once.
type Experiment struct {
	Settings Settings
	Sampling
	arms map[compile.Print]*arm
	// parts counts the takers of all the arms' steps, and err is the first thing that went wrong with any.
	parts int64
	err   error
	wants []want

	// perArm is the mean effort of one trial of an arm, and unhurried the default number of trials without haste.
	perArm, unhurried int64
	// draws counts the sets of dice that [Experiment.Try] has used.
	draws       uint64
	done, total atomic.Int64
}

// An arm is one way to play.
type arm struct {
	*adventure.Adventure
	parts int64
}

// A want is what is to be done with some arms once they are played.
type want struct {
	arms  []*arm
	terms []term
	fill  func(first *branching.AdventureTally, sum sim.Moments, trials int64)
}

// New begins an experiment.
func New(s Settings) *Experiment {
	return &Experiment{Settings: s, Sampling: Sampling{Seed: s.Seed}, arms: map[compile.Print]*arm{}}
}

// A Case is a scenario in an experiment.
type Case struct {
	Scenario *model.Scenario
	e        *Experiment
	played   *arm
	unfated  *Case
}

// Case brings a scenario in. If it cannot be played, the next method that returns an error says so.
func (e *Experiment) Case(s *model.Scenario) *Case {
	c := &Case{Scenario: s, e: e, played: &arm{Adventure: &adventure.Adventure{Sessions: 1}}}
	if most := e.Settings.Bounds().Parts; e.parts > most {
		e.err = cmp.Or(e.err, error(fault.PastLimit.New("this is past the limit of %d steps over all characters and variants", most).
			Fix("shorten a list")))
	}
	if e.err = cmp.Or(e.err, s.Together().Check()); e.err != nil {
		return c
	}
	c.played.Adventure = compile.Adventure(s)
	for _, step := range c.played.All {
		c.played.parts += int64(1 + len(step.Seats))
	}
	key := compile.AdventurePrint(c.played.Adventure)
	if e.parts += c.played.parts; e.arms[key] == nil {
		e.arms[key] = c.played
	}
	c.played = e.arms[key]
	return c
}

// WithoutFate is the same case, with nobody calling on Fate.
func (c *Case) WithoutFate() *Case {
	if c.unfated == nil {
		c.unfated = c.e.Case(c.Scenario.WithoutFate())
	}
	return c.unfated
}

// PlaysLike reports whether two cases are certain to give the same figures.
func (c *Case) PlaysLike(other *Case) bool { return c.played == other.played }

// Adventure is the case as it is compiled.
func (c *Case) Adventure() *adventure.Adventure { return c.played.Adventure }

// Forget lets go of all cases but one, so that a long search stays small.
func (e *Experiment) Forget(but *Case) {
	maps.DeleteFunc(e.arms, func(_ compile.Print, a *arm) bool {
		return a != but.played && (but.unfated == nil || a != but.unfated.played)
	})
	e.parts = 0
}

// Run settles the number of trials, and plays all that is wanted. The default is what so many usual runs would take.
func (e *Experiment) Run(ctx context.Context, runs float64) error {
	if err := e.Settle(ctx, runs); err != nil {
		return err
	}
	return e.Play(ctx, e.Trials, e.Seed)
}

// Play fills in all that is wanted.
func (e *Experiment) Play(ctx context.Context, trials int64, seed uint64) error {
	if e.err != nil {
		return e.err
	}
	const mostArms, fewestArms, blocksPerWorker = 32, 4, 6
	o, size, workers := e.Options(trials), mostArms, e.Settings.workers()
	o.Seed = seed
	// With few trials or many arms, the batches are shared out and not the trials. The figures are the same either way.
	side := 1
	if arms := len(armsOf(e.wants)); arms > 4*mostArms*workers || trials < int64(blocksPerWorker*workers*sim.BlockSize) && arms > fewestArms*workers {
		o.Workers, side, size = 1, workers, min(mostArms, arms/(2*workers)+2)
	}
	batches := batched(e.wants, size)
	e.wants = nil
	var arms int64
	for _, b := range batches {
		arms += int64(len(armsOf(b)))
	}
	e.Announce(arms * trials * e.perArm)
	return Settings{Workers: side}.Each(ctx, len(batches), func(i int) { e.playBatch(ctx, o, batches[i]) })
}

func armsOf(wants []want) (all []*arm) {
	seen := map[*arm]bool{}
	for _, w := range wants {
		for _, a := range w.arms {
			if !seen[a] {
				seen[a], all = true, append(all, a)
			}
		}
	}
	return all
}

// batched groups wants so that few arms are in memory together. A want joins the first batch that has all its arms.
func batched(wants []want, mostArms int) (batches [][]want) {
	const mostParts = 20_000
	in, last := map[*arm][]int{}, -1
	var arms, parts int64
	for _, w := range wants {
		lacking := func(batch int) []*arm {
			return slices.DeleteFunc(slices.Clone(w.arms), func(a *arm) bool { return slices.Contains(in[a], batch) })
		}
		home := -1
		if len(w.arms) > 0 {
			rarest := slices.MinFunc(w.arms, func(a, b *arm) int { return len(in[a]) - len(in[b]) })
			if i := slices.IndexFunc(in[rarest], func(batch int) bool { return len(lacking(batch)) == 0 }); i >= 0 {
				home = in[rarest][i]
			}
		}
		if home < 0 {
			if last < 0 || arms >= int64(mostArms) || parts >= mostParts {
				batches, last, arms, parts = append(batches, nil), last+1, 0, 0
			}
			for _, a := range lacking(last) {
				in[a], arms, parts = append(in[a], last), arms+1, parts+a.parts
			}
			home = last
		}
		batches[home] = append(batches[home], w)
	}
	return batches
}

func (e *Experiment) playBatch(ctx context.Context, o sim.Options, wants []want) {
	arms := armsOf(wants)
	var adventures []*adventure.Adventure
	for _, a := range arms {
		adventures = append(adventures, a.Adventure)
	}
	var sums [][]branching.Term
	for _, w := range wants {
		var terms []branching.Term
		for _, t := range w.terms {
			terms = append(terms, branching.Term{Arm: slices.Index(arms, t.arm), Seat: t.seat, Metric: t.metric, Weight: float64(t.weight)})
		}
		if terms != nil {
			sums = append(sums, terms)
		}
	}
	played, err := branching.Adventures(ctx, o, len(arms)*int(e.perArm), adventures, sums)
	for i := 0; err == nil && i < len(wants); i++ { // The only error is the context's, which the caller returns.
		var sum sim.Moments
		if wants[i].terms != nil {
			sum, played.Sums = played.Sums[0], played.Sums[1:]
		}
		wants[i].fill(played.Tallies[slices.Index(arms, wants[i].arms[0])], sum, o.Trials)
	}
}

// Options are the experiment's, for a number of trials.
func (e *Experiment) Options(trials int64) sim.Options {
	s := e.Settings
	o := sim.Options{Trials: trials, Seed: s.Seed, Workers: s.Workers, Kernel: s.Kernel}
	if s.Progress != nil {
		o.Progress = func(more int64) {
			done := e.done.Add(more)
			s.Progress(done, max(done, e.total.Load()))
		}
	}
	return o
}

// Announce tells the progress meter that at least so much effort is still to come.
func (e *Experiment) Announce(effort int64) { e.total.Store(max(e.total.Load(), e.done.Load()+effort)) }
