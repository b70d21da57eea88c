package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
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

// ChanceText writes a simulated chance for a table, to the digits that are known.
// What no trial showed may still be possible, so it is not written as 0%.
func ChanceText(f estimate.Figure) string {
	switch f.Estimate {
	case 0:
		return "none"
	case 1:
		return "all"
	}
	value, decimals, _ := rounded(f.Simulated, 100, 1)
	return prose.PercentNumber(value, decimals) + "%"
}

// Whole writes a chance in whole points.
func Whole(p float64) string { return prose.PercentTo(p, 0) }

// ChanceWords writes a simulated chance for a sentence, in whole points.
func ChanceWords(f estimate.Figure) string {
	switch f.Estimate {
	case 0:
		return "none"
	case 1:
		return "all"
	}
	return Spoken(Whole(f.Estimate))
}

// Spoken puts the signs of a figure into words.
var Spoken = strings.NewReplacer("<", "under ", ">", "over ").Replace

// About puts that word before a chance that is a plain number.
func About(words string) string { return prose.Either(words[0] <= '9', "about ", "") + words }

// MeanText writes a simulated mean, to the digits that are known.
func MeanText(f estimate.Figure) string {
	if f.Estimate == 0 {
		return "none"
	}
	value, decimals, _ := rounded(f.Simulated, 1, maxDecimalsOf(f.Estimate))
	return prose.PercentNumber(value, decimals)
}

// maxDecimalsOf keeps a figure to two or three digits.
func maxDecimalsOf(x float64) int {
	x = math.Abs(x)
	switch {
	case x >= 10:
		return 0
	case x >= 1:
		return 1
	}
	return 2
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

// AddSampling says, once, how far the dice blur a document's figures. per says what the trials were for.
func AddSampling(d *render.Document, s experiment.Sampling, isExact bool, per string) {
	if isExact {
		prose.AddCheck(d, s, per)
		return
	}
	_, reach := plusOrMinus(100*estimate.Precision(s.Trials), 3)
	d.Notes = append(d.Notes, fmt.Sprintf("From %s%s (seed %d): the dice blur a chance by%s at most.",
		prose.Count(s.Trials, "trial"), per, s.Seed, reach))
	d.Method = append(d.Method,
		`A ± is a 95% interval, for a chance in percentage points. "None" and "all" are of the trials played.`)
}
