package experiment

import (
	"cmp"
	"sync/atomic"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/kernel"
)

// Settings say how to simulate. The zero Settings give exact figures alone.
type Settings struct {
	// Trials is per cell or character, or else DefaultTrials.
	Trials int64
	Seed   uint64
	// Workers is the number of goroutines; 0 means one for each core.
	Workers int
	// Kernel runs the inner loops; nil means the fastest.
	Kernel *kernel.Kernel
	// Progress, if set, is called from the workers with the tests played so far.
	Progress func(done, total int64)
	// Limits, if set, replace StandardLimits.
	Limits Limits
	// Team, if set, shares the work with other processes.
	Team Team
	// NoCache plays out all that would be remembered or skipped. It changes no result.
	NoCache bool
}

// DefaultTrials asks for a million trials, or fewer if the job is large.
const DefaultTrials = -1

const (
	usualTrials = 1_000_000
	usualTests  = 2_000_000_000
)

// Limits bound a job. One that passes them is refused before any work is done.
type Limits struct {
	Cells int
	Tests int64
	// CharacterWork and RunWork count states × steps of the exact solver.
	CharacterWork, RunWork int64
	// Parts bounds the steps of an adventure, over all characters and variants.
	Parts int64
	// Lines, unless 0, bounds the steps of one game session over all characters and
	// variants, and so the length of a report.
	Lines int
	// Haste, unless 0, divides the work that the default number of trials may take.
	Haste int64
}

// StandardLimits are the documented limits.
var StandardLimits = Limits{Cells: 20_000, Tests: 1e13, CharacterWork: 2e7, RunWork: 1e9, Parts: 2e6}

// Bounds are the limits in force.
func (s Settings) Bounds() Limits { return cmp.Or(s.Limits, StandardLimits) }

// Sampling says how the estimates of a result were made.
type Sampling struct {
	Seed   uint64 `json:"seed"`
	Trials int64  `json:"trials"`
	// Reduced says that the job was too large for the usual number of trials.
	Reduced   bool               `json:"trials_reduced,omitempty"`
	Agreement estimate.Agreement `json:"agreement,omitzero"`
}

// Sampled makes a result of whatever embeds a Sampling.
func (s Sampling) Sampled() Sampling { return s }

// Plan settles the number of trials for a job of so many tests per trial.
func (s Settings) Plan(tests int64) (sim.Options, Sampling, error) {
	limit := s.Bounds().Tests
	sampling := Sampling{Seed: s.Seed, Trials: s.Trials}
	tests = max(1, tests)
	if s.Trials < 0 {
		sampling.Trials = max(1, min(usualTrials, min(usualTests/max(1, s.Limits.Haste), limit)/tests))
		sampling.Reduced = sampling.Trials < usualTrials
	}
	if sampling.Trials > limit/tests {
		return sim.Options{}, sampling, fault.PastLimit.New("this run would play %.3g tests, past the limit of %.0g",
			float64(sampling.Trials)*float64(tests), float64(limit)).
			Fix("use at most %d trials, or 0 for the exact figures alone", limit/tests)
	}
	o := sim.Options{Trials: sampling.Trials, Seed: s.Seed, Workers: s.Workers, Kernel: s.Kernel}
	if s.Progress != nil {
		var done atomic.Int64
		o.Progress = func(more int64) { s.Progress(done.Add(more), o.Trials*tests) }
	}
	return o, sampling, nil
}
