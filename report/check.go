package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// Check reports on expect lines.
func Check(r analysis.CheckResult) *render.Document {
	d := &render.Document{Title: "Balance check", Notes: []string{"Every line is judged on exact values."}, Result: r}
	failed := 0
	for i, j := range r.Checks {
		if i == 0 || j.Scenario != r.Checks[i-1].Scenario {
			d.Add(render.Section{
				Heading: fmt.Sprintf("%s (rules: %s)", j.Scenario, j.Rules),
				Table:   render.Table{Header: []string{"Result", "Line", "Who", "Metric", "Value", "Bound"}, Words: 4},
			})
		}
		result := "ok"
		if !j.Passed {
			result, failed = "FAIL", failed+1
		}
		if j.TooClose {
			result += " (too close to call)"
			d.Warnings = []string{tooCloseNote}
		}
		d.Sections[len(d.Sections)-1].Table.Add(result, itoa(j.Line), cmp.Or(orBlank(j.Who), "the party"), j.Metric.String(), judgedValue(j), boundText(j.Bound))
	}
	d.Reading = []string{fmt.Sprintf("%d of %s met.", len(r.Checks)-failed, count(int64(len(r.Checks)), "expectation"))}
	if failed > 0 {
		d.Reading[0] += fmt.Sprintf(" %d FAILED.", failed)
		d.Failure = "an expectation failed"
	}
	if r.Trials > 0 {
		d.Notes = []string{fmt.Sprintf("A linear scenario is judged on exact values. An adventure is simulated (seed %d) until each 95%% interval, shown as ±, clears its bound: here up to %s.",
			r.Seed, count(r.Trials, "trial"))}
	}
	d.Notes = append(d.Notes, d.Warnings...)
	stateRules(d, r.Rules...)
	if slices.ContainsFunc(r.Checks, func(j analysis.Judgement) bool { return j.Metric == metric.Denied }) {
		d.Notes = append(d.Notes, deniedNote)
	}
	d.Records = func(emit func(...string)) {
		emit("scenario", "line", "rules", "who", "metric", "relation", "bound", "value", "passed", "low", "high", "trials", "too_close_to_call")
		for _, j := range r.Checks {
			low, high := "", ""
			if j.Simulated != nil {
				low, high = plainNumber(j.Low), plainNumber(j.High)
			}
			emit(render.Cell(j.Scenario), itoa(j.Line), render.Cell(j.Rules), optionalCell(j.Who), j.Metric.String(), string(j.Relation),
				plainNumber(j.Limit), plainNumber(j.Value), strconv.FormatBool(j.Passed), low, high, strconv.FormatInt(j.Trials, 10), strconv.FormatBool(j.TooClose))
		}
	}
	return d
}

// judgedValue has enough digits to show which side of the bound it is on.
func judgedValue(j analysis.Judgement) string {
	if j.Simulated != nil {
		return figureText(j.Metric, estimate.Inexact(j.Simulated))
	}
	write := func(x float64, decimals int) string {
		if j.Metric.Is(metric.Chance) {
			return percentTo(x, decimals)
		}
		return fixed(x, decimals)
	}
	decimals := 3
	for !j.Passed && decimals < 12 && write(j.Value, decimals) == write(j.Limit, decimals) {
		decimals++
	}
	if text := write(j.Value, decimals); j.Value == 0 || strings.Trim(text, "0.") != "" {
		return text
	}
	return strconv.FormatFloat(j.Value, 'g', 2, 64)
}
