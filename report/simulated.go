package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/sim/metric"
)

// rounded writes an estimate to the first digit of its interval, and that digit.
func rounded(s *estimate.Simulated, scale float64, maxDecimals int) (value float64, decimals int, reach string) {
	decimals, reach = plusOrMinus(scale*s.Reach(), maxDecimals)
	return scale * s.Estimate, decimals, reach
}

// plusOrMinus writes the first digit of an interval's reach, and gives the decimals that this takes.
func plusOrMinus(r float64, maxDecimals int) (decimals int, text string) {
	for decimals < maxDecimals && r*math.Pow10(decimals) < 0.95 {
		decimals++
	}
	unit := math.Pow10(decimals)
	return decimals, " ±" + prose.Fixed(max(1, math.Round(r*unit))/unit, decimals)
}

// ChanceText writes a simulated chance. What no trial showed may still be possible, so it is not written as 0%.
func ChanceText(f estimate.Figure) string {
	switch f.Estimate {
	case 0:
		return "none"
	case 1:
		return "all"
	}
	value, decimals, reach := rounded(f.Simulated, 100, 3)
	return prose.PercentNumber(value, decimals) + "%" + reach
}

// ChanceWords is chanceText for a sentence.
func ChanceWords(f estimate.Figure) string {
	_, decimals, _ := rounded(f.Simulated, 100, 4)
	switch unit := math.Pow10(decimals); f.Estimate {
	case 0:
		return "under " + prose.Fixed(math.Ceil(100*f.High*unit)/unit, decimals) + "% (never seen)"
	case 1:
		return "over " + prose.Fixed(math.Floor(100*f.Low*unit)/unit, decimals) + "% (every time)"
	}
	return ChanceText(f)
}

func MeanText(f estimate.Figure) string {
	if f.Estimate == 0 {
		return "none"
	}
	value, decimals, reach := rounded(f.Simulated, 1, 3)
	return prose.PercentNumber(value, decimals) + reach
}

// ChangeText writes a difference, with its unit.
func ChangeText(which metric.Metric, f estimate.Figure) string {
	m := Measured{Metric: which}
	return strings.TrimSpace(m.Difference(f) + " " + m.DifferenceUnit())
}

// figureText writes any figure of a metric.
func figureText(which metric.Metric, f estimate.Figure) string {
	switch {
	case f.HasExact():
		return MetricText(which, f.Exact)
	case which.Is(metric.Chance):
		return ChanceText(f)
	}
	return MeanText(f)
}

func SimulationNotes(s experiment.Sampling, per string) []string {
	return []string{fmt.Sprintf(`Every figure is simulated, from %s%s (seed %d); ± is its 95%% interval. "None" and "all" are of those trials.`, prose.Count(s.Trials, "trial"), per, s.Seed)}
}
