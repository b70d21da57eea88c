package estimate

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/fateroll/fateroll/sim"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// The first is the textbook case of 81 in 263; the second is z²/(n+z²).
func TestWilson(t *testing.T) {
	if s := Wilson(81, 263); !near(s.Low, 0.2553, 1e-4) || !near(s.High, 0.3662, 1e-4) {
		t.Errorf("%+v", s)
	}
	if s := Wilson(0, 20); s.Low != 0 || !near(s.High, 0.1611, 1e-4) {
		t.Errorf("%+v", s)
	}
}

func TestPrecisionIsReached(t *testing.T) {
	for _, precision := range []float64{0.2, 0.01, 0.0001} {
		n := float64(TrialsFor(precision))
		for _, share := range []float64{0, 0.3, 0.45, 0.5, 1} {
			if s := Wilson(math.Round(share*n), n); max(s.High-s.Estimate, s.Estimate-s.Low) > precision {
				t.Errorf("precision %v: %+v", precision, s)
			}
		}
	}
}

func TestAgreementNoticesAWrongEngine(t *testing.T) {
	var biased, impossible, fair Agreement
	biased.Add([]float64{0.5, 0.5}, sim.Histogram{5300, 4700})
	impossible.Add([]float64{1, 0}, sim.Histogram{9999, 1})
	fair.Add([]float64{0.5, 0.4999, 0.0001}, sim.Histogram{5020, 4979, 1})
	if biased.P > 1e-6 || !impossible.Tested() || impossible.P != 0 || fair.P < 0.5 || fair.Freedom != 1 {
		t.Errorf("biased %+v, impossible %+v, fair %+v", biased, impossible, fair)
	}
}

func TestAFigureMayHaveNoExactValue(t *testing.T) {
	got, err := json.Marshal([]Figure{{Exact: 0.5}, Inexact(&Simulated{0.5, 0.25, 0.75})})
	if want := `[{"exact":0.5},{"estimate":0.5,"low":0.25,"high":0.75}]`; string(got) != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
