package check

import (
	"cmp"
	"encoding/json"
	"math"
	"path"
	"path/filepath"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Baseline is the figures of an earlier check.
type Baseline map[figureKey]estimate.Simulated

// A figureKey leaves out the line and the bound, which may have moved without the figure doing so.
type figureKey struct{ scenario, variant, who, metric string }

func keyOf(scenario, variant string, who *string, metric string) figureKey {
	return figureKey{path.Clean(filepath.ToSlash(scenario)), variant, *cmp.Or(who, new("")), metric}
}

// ParseBaseline reads the JSON of a [CheckResult].
func ParseBaseline(text string) (Baseline, error) {
	var earlier struct {
		Checks []struct {
			Scenario, Variant, Metric string
			Who                       *string
			Value                     float64
			Low, High                 *float64
		}
	}
	if err := json.Unmarshal([]byte(text), &earlier); err != nil || len(earlier.Checks) == 0 {
		return nil, fault.NotAllowed.New("this is not the JSON of a check").
			Fix("make one with 'fateroll check FILES --output baseline.json'")
	}
	b := Baseline{}
	for _, c := range earlier.Checks {
		b[keyOf(c.Scenario, c.Variant, c.Who, c.Metric)] = estimate.Simulated{Estimate: c.Value, Low: *cmp.Or(c.Low, &c.Value), High: *cmp.Or(c.High, &c.Value)}
	}
	return b, nil
}

// find gives a figure's key in the baseline: its own, or else the only one from a file of that name in another folder.
func (b Baseline) find(key figureKey) (found figureKey, has bool) {
	if _, has = b[key]; has {
		return key, true
	}
	matches := 0
	for other := range b {
		if path.Base(other.scenario) == path.Base(key.scenario) && (figureKey{key.scenario, other.variant, other.who, other.metric}) == key {
			found, matches = other, matches+1
		}
	}
	return found, matches == 1
}

// A Tolerance is how far a figure may move. For a chance, a percentage is in points; for a mean, it is of the earlier figure.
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

// Against sets each line beside its baseline, and fails those that have clearly moved past a tolerance, if there is one.
func (r *Result) Against(b Baseline, tolerance *Tolerance) error {
	met := map[figureKey]bool{}
	for _, j := range r.Checks {
		key, has := b.find(keyOf(j.Scenario, j.Variant, j.Who, j.Metric.String()))
		if !has {
			continue
		}
		before := b[key]
		m := &Move{Value: before.Estimate, Moved: estimate.Tidy(estimate.Difference(j.Value, before.Estimate))}
		m.Noise = estimate.Tidy(math.Hypot(before.Reach(), cmp.Or(j.Simulated, &estimate.Simulated{}).Reach()))
		if tolerance != nil {
			allowed := tolerance.Amount
			if tolerance.Percentage && !j.Metric.Is(metric.Chance) {
				allowed *= math.Abs(before.Estimate)
			}
			m.TooFar = estimate.Difference(math.Abs(m.Moved)-m.Noise, allowed) > 0
		}
		j.Baseline, j.Passed, r.Passed, met[key] = m, j.Passed && !m.TooFar, r.Passed && !m.TooFar, true
	}
	if r.Tolerance, r.Missing = tolerance, len(b)-len(met); len(met) == 0 {
		return fault.NotAllowed.New("none of its figures is among these").
			Fix("make it from the same files, with the same lists")
	}
	return nil
}
