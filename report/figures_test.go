package report

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fixture"
)

func TestAChanceIsSaidAsAGMWould(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "none", 0.0001: "under 1%", 0.1249: "12%", 0.9996: "over 99%", 1: "all",
	} {
		if got := ChanceWords(estimate.Inexact(&estimate.Simulated{Estimate: chance})); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}

func TestTheCastSaysWhoFightsWhom(t *testing.T) {
	for name, want := range map[string]string{
		"ambush":  "Borin, Kessa and Ysolde, against 5 Bandits.",
		"manhunt": "Borin, Kessa and Ysolde, in fights against Corik and 2 Bandits; or Corik.",
		"duel":    "Sir Aldric and Maren, in 6 steps.",
	} {
		if got := Cast(fixture.Scenario(t, name), true); got != want {
			t.Errorf("%s: %s", name, got)
		}
	}
}
