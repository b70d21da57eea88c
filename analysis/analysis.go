// Package analysis answers fateroll's questions. It sets the exact answer,
// found by enumeration or dynamic programming, beside an estimate from rolled
// dice, and returns plain values that marshal to the documented JSON.
package analysis

import "github.com/fateroll/fateroll/analysis/experiment"

type (
	// Settings say how to simulate. The zero Settings give exact figures alone.
	Settings = experiment.Settings
	// Sampling says how the estimates of a result were made.
	Sampling = experiment.Sampling
)

// DefaultTrials asks for a million trials, or fewer if the job is large.
const DefaultTrials = experiment.DefaultTrials

// A Result is the answer to any of the questions. It marshals to the documented JSON.
type Result interface{ Sampled() Sampling }
