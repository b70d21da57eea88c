package check

import (
	"cmp"
	"encoding/json"
	"math"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Baseline is the lines of an earlier check.
type Baseline []Line

// A Line is one of those.
// Its place in the file and its bound are left out, since they may move without its figure doing so.
type Line struct {
	Scenario string          `json:"scenario"`
	Variant  string          `json:"variant,omitempty"`
	Who      *string         `json:"who"`
	Metric   string          `json:"metric"`
	Relation metric.Relation `json:"relation"`
	Value    float64         `json:"value"`
	Low      *float64        `json:"low,omitempty"`
	High     *float64        `json:"high,omitempty"`
}

// cleanPath is the same however a system writes the separators and the accents.
func cleanPath(file string) string {
	return norm.NFC.String(path.Clean(strings.ReplaceAll(file, `\`, "/")))
}

// isOf reports whether a line is an earlier form of a judgement, but for its file.
func (l Line) isOf(j *Judgement) bool {
	name := func(who *string) string { return names.Fold(*cmp.Or(who, new(""))) }
	return l.Metric == j.Metric.String() && l.Relation == j.Relation && name(l.Who) == name(j.Who) &&
		names.Fold(l.Variant) == names.Fold(j.Variant)
}

// ParseBaseline reads the JSON of a [Result].
func ParseBaseline(text string) (Baseline, error) {
	var earlier struct{ Checks Baseline }
	if err := json.Unmarshal([]byte(text), &earlier); err != nil || len(earlier.Checks) == 0 {
		return nil, fault.NotAllowed.New("this is not the JSON of a check").
			Fix("make one with 'fateroll check FILES --output baseline.json'")
	}
	return earlier.Checks, nil
}

// A Tolerance is how far a figure may move.
// For a chance, a percentage is in points; for a mean, it is of the earlier figure.
type Tolerance struct {
	Amount     float64
	Percentage bool
}

// A Move is how far a figure has come from its baseline.
type Move struct {
	Value float64 `json:"value"`
	Moved float64 `json:"moved"`
	// Noise is the reach of the two runs' intervals together.
	Noise  float64 `json:"noise"`
	TooFar bool    `json:"too_far"`
}

// Against sets each line beside its baseline.
// With a tolerance, it fails those that have clearly moved past it, and any that has gone.
func (r *Result) Against(b Baseline, tolerance *Tolerance) error {
	left := slices.Clone(b)
	// A file is known by its path, or else by its name, since its folder may have moved.
	for _, fileOf := range []func(string) string{
		cleanPath, func(file string) string { return path.Base(cleanPath(file)) },
	} {
		for _, j := range r.Checks {
			i := slices.IndexFunc(left, func(l Line) bool {
				return l.isOf(j) && fileOf(l.Scenario) == fileOf(j.Scenario)
			})
			if i >= 0 && j.Baseline == nil {
				j.Baseline = moveOf(j, left[i], tolerance)
				j.Passed = j.Passed && !j.Baseline.TooFar
				r.Passed = r.Passed && j.Passed
				left = slices.Delete(left, i, i+1)
			}
		}
	}
	if len(left) == len(b) && tolerance == nil {
		return fault.NotAllowed.New("none of its figures is among these").
			Fix("make it from the same files, with the same lists")
	}
	r.Gone, r.Tolerance = left, tolerance
	r.Passed = r.Passed && (len(left) == 0 || tolerance == nil)
	return nil
}

func moveOf(j *Judgement, before Line, tolerance *Tolerance) *Move {
	earlier := estimate.Simulated{
		Estimate: before.Value, Low: *cmp.Or(before.Low, &before.Value), High: *cmp.Or(before.High, &before.Value),
	}
	m := &Move{Value: before.Value, Moved: estimate.Tidy(estimate.Difference(j.Value, before.Value))}
	m.Noise = estimate.Tidy(math.Hypot(earlier.Reach(), j.Claim.Figure.Noise()))
	if tolerance != nil {
		allowed := tolerance.Amount
		if tolerance.Percentage && !j.Metric.IsPercent() {
			allowed *= math.Abs(before.Value)
		}
		m.TooFar = estimate.Difference(math.Abs(m.Moved)-m.Noise, allowed) > 0
	}
	return m
}

// Suits refuses a bare number that would forgive most of a chance, since points were surely meant.
func (t *Tolerance) Suits(m metric.Metric) error {
	const mostLikely = 0.2
	if t == nil || t.Percentage || t.Amount <= mostLikely || !m.IsPercent() {
		return nil
	}
	return fault.Ambiguous.New("%v would let %s move by %.6g percentage points",
		t.Amount, fault.Key(m.String()), 100*t.Amount).
		Fix("write %v%%", t.Amount).In("tolerance")
}
