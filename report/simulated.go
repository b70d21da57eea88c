package report

import (
	"fmt"
	"math"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/sim/metric"
)

// earned writes an estimate to the first digit of its interval, and that digit.
func earned(s *estimate.Simulated, scale float64, maxDecimals int) (value float64, decimals int, reach string) {
	decimals, reach = plusOrMinus(scale*s.Reach(), maxDecimals)
	return scale * s.Estimate, decimals, reach
}

// plusOrMinus writes the first digit of an interval's reach, and gives the decimals that this takes.
func plusOrMinus(r float64, maxDecimals int) (decimals int, text string) {
	for decimals < maxDecimals && r*math.Pow10(decimals) < 0.95 {
		decimals++
	}
	unit := math.Pow10(decimals)
	return decimals, " ±" + fixed(max(1, math.Round(r*unit))/unit, decimals)
}

// chanceText writes a simulated chance. What no trial showed may still be possible, so it is not written as 0%.
func chanceText(f estimate.Figure) string {
	switch f.Estimate {
	case 0:
		return "none"
	case 1:
		return "all"
	}
	value, decimals, reach := earned(f.Simulated, 100, 3)
	return percentNumber(value, decimals) + "%" + reach
}

// chanceWords is chanceText for a sentence.
func chanceWords(f estimate.Figure) string {
	_, decimals, _ := earned(f.Simulated, 100, 4)
	switch unit := math.Pow10(decimals); f.Estimate {
	case 0:
		return "under " + fixed(math.Ceil(100*f.High*unit)/unit, decimals) + "% (never seen)"
	case 1:
		return "over " + fixed(math.Floor(100*f.Low*unit)/unit, decimals) + "% (every time)"
	}
	return chanceText(f)
}

func meanText(f estimate.Figure) string {
	if f.Estimate == 0 {
		return "none"
	}
	value, decimals, reach := earned(f.Simulated, 1, 3)
	return percentNumber(value, decimals) + reach
}

// changeText writes a simulated difference, of a chance in percentage points.
func changeText(which metric.Metric, f estimate.Figure) string {
	if which.Is(metric.Chance) {
		value, decimals, reach := earned(f.Simulated, 100, 3)
		return signed(value, decimals) + reach + " " + percentagePoints
	}
	value, decimals, reach := earned(f.Simulated, 1, 3)
	return signed(value, decimals) + reach
}

// figureText writes any figure of a metric.
func figureText(which metric.Metric, f estimate.Figure) string {
	switch {
	case f.HasExact():
		return metricText(which, f.Exact)
	case which.Is(metric.Chance):
		return chanceText(f)
	}
	return meanText(f)
}

// plotted is a figure as a chart has it.
func plotted(which metric.Metric, f estimate.Figure) float64 {
	if which.Is(metric.Chance) {
		return 100 * f.Value()
	}
	return f.Value()
}

func axisTitle(which metric.Metric) string {
	if which.Is(metric.Chance) {
		return which.Title() + " (%)"
	}
	return which.Title()
}

func simulationNotes(s analysis.Sampling, per string) []string {
	notes := []string{fmt.Sprintf(`Every figure is simulated, from %s%s (seed %d); ± is its 95%% interval. "None" and "all" are of those trials.`, count(s.Trials, "trial"), per, s.Seed)}
	if s.Reduced {
		notes = append(notes, ReducedNote(s))
	}
	return notes
}

const tooCloseNote = "Where a verdict was too close to call, the interval never cleared the bound, and the estimate decided."
