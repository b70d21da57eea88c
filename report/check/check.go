// Package check reports on expect lines.
package check

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/check"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// Title heads the report.
const Title = "Balance check"

// Document reports on expect lines.
func Document(r check.Result) *render.Document {
	d := &render.Document{
		Title: Title, Notes: []string{"Every line is judged on exact values."}, Result: r, Records: checkRecords(r),
	}
	moves := slices.ContainsFunc(r.Checks, func(j *check.Judgement) bool { return j.Baseline != nil })
	failed := 0
	for i, j := range r.Checks {
		if i == 0 || checkHeading(j) != checkHeading(r.Checks[i-1]) {
			d.Add(render.Section{
				Heading: checkHeading(j), Table: render.Table{
					Header: []string{"Result", "Line", "Who", "Metric", "Value", "Bound"}, Words: 4,
				},
			})
		}
		t, result := &d.Sections[len(d.Sections)-1].Table, "ok"
		if !j.Passed {
			result = prose.Either(j.Claim.Met, "MOVED", "FAIL")
			failed++
		}
		if j.TooClose {
			result += " (too close to call)"
			d.Warnings = []string{report.TooCloseNote}
		}
		if j.TurnedBy != nil {
			section := &d.Sections[len(d.Sections)-1]
			section.Lines = append(section.Lines, fmt.Sprintf("Line %d, %s %s.%s", j.Line, j.Metric,
				report.BoundText(j.Bound), report.TurnWords(j.TurnedBy)))
		}
		row := []string{
			result, prose.Itoa(j.Line), cmp.Or(prose.OrBlank(j.Who), "the party"), j.Metric.String(),
			report.ClaimValue(j.Claim), report.BoundText(j.Bound),
		}
		if j.Trials > 0 {
			t.Header = append(t.Header[:len(row)], "Trials")
			row = append(row, prose.WithCommas(j.Trials))
		}
		if moves {
			t.Header = append(t.Header[:len(row)], "Moved")
			row = append(row, movedText(j))
		}
		t.Add(row...)
		d.Cases = append(d.Cases, testCase(j))
	}
	d.Reading = []string{
		fmt.Sprintf("%d of %s met.", len(r.Checks)-failed, prose.Count(int64(len(r.Checks)), "expectation")),
	}
	if failed > 0 {
		d.Reading[0] += fmt.Sprintf(" %d FAILED.", failed)
		d.Failure = "an expectation failed"
	}
	addGone(d, r)
	if r.Trials > 0 {
		d.Notes = []string{
			fmt.Sprintf("A linear scenario is judged on exact values. An adventure is simulated (seed %d), "+
				"and ± is the 95%% interval.", r.Seed),
		}
	}
	if moves {
		d.Notes = append(d.Notes, baselineNote(r))
	}
	if r.Skipped != nil {
		d.Warnings = append(d.Warnings,
			fmt.Sprintf("Skipped, having no expect line: %s.", names.Join(r.Skipped, "and")))
	}
	for _, file := range r.Skipped {
		d.Cases = append(d.Cases, render.TestCase{Suite: file, Name: "expect", Skipped: "it has no expect line"})
	}
	d.Notes = append(d.Notes, d.Warnings...)
	report.StateActingRules(d, judgedUnder(r))
	if slices.ContainsFunc(r.Checks, func(j *check.Judgement) bool { return j.Metric == metric.Denied }) {
		d.Notes = append(d.Notes, report.DeniedNote)
	}
	return d
}

func checkHeading(j *check.Judgement) string {
	return fmt.Sprintf("%s (%s)", j.Scenario,
		prose.Phrase(prose.Either(strings.HasPrefix(j.Variant, j.Rules), "", "rules: "+j.Rules), j.Variant))
}

func movedText(j *check.Judgement) string {
	switch b := j.Baseline; {
	case b == nil:
		return "new"
	case j.Metric.IsPercent():
		return prose.Signed(100*b.Moved, 2)
	default:
		return prose.Signed(b.Moved, 3)
	}
}

func baselineNote(r check.Result) string {
	note := "A move is from the baseline, for a chance in percentage points."
	if r.Tolerance != nil {
		note += " MOVED marks one that is past the tolerance, clear of the noise of both runs."
	}
	return note
}

func testCase(j *check.Judgement) render.TestCase {
	c := render.TestCase{
		Suite: j.Scenario, Name: prose.Phrase(fmt.Sprint(j.Metric, " ", report.BoundText(j.Bound)),
			prose.OrBlank(j.Who), j.Variant), Output: report.ClaimWords(j.Claim),
	}
	if j.Baseline != nil {
		c.Output += fmt.Sprintf(" It has moved by %s from the baseline%s.",
			movedText(j), prose.Either(j.Baseline.TooFar, ", which is past the tolerance", ""))
	}
	if !j.Passed {
		c.Failure = fmt.Sprintf("Line %d. %s", j.Line, c.Output)
	}
	return c
}

func checkRecords(r check.Result) func(func(...string)) {
	return func(emit func(...string)) {
		header := []string{
			"scenario", "line", "rules", "who", "metric", "relation", "bound", "value", "passed", "low", "high",
			"trials", "too_close_to_call",
		}
		if slices.ContainsFunc(r.Checks,
			func(j *check.Judgement) bool { return j.Variant != "" || j.Baseline != nil }) {
			header = append(header, "variant", "moved")
		}
		emit(header...)
		for _, j := range r.Checks {
			low, high, moved := "", "", ""
			if j.Simulated != nil {
				low = tidy.PlainNumber(j.Low)
				high = tidy.PlainNumber(j.High)
			}
			if j.Baseline != nil {
				moved = tidy.PlainNumber(j.Baseline.Moved)
			}
			emit([]string{
				render.Cell(j.Scenario), prose.Itoa(j.Line), render.Cell(j.Rules), tidy.OptionalCell(j.Who),
				j.Metric.String(), string(j.Relation), tidy.PlainNumber(j.Limit), tidy.PlainNumber(j.Value),
				strconv.FormatBool(j.Passed), low, high, strconv.FormatInt(j.Trials, 10),
				strconv.FormatBool(j.TooClose), render.Cell(j.Variant), moved,
			}[:len(header)]...)
		}
	}
}

// addGone names the lines of the baseline that are no longer there.
func addGone(d *render.Document, r check.Result) {
	if len(r.Gone) == 0 {
		return
	}
	s := render.Section{Heading: "In the baseline, and no longer here"}
	for _, l := range r.Gone {
		name := prose.Phrase(fmt.Sprint(l.Metric, " ", l.Relation), prose.OrBlank(l.Who), l.Variant)
		s.Lines = append(s.Lines, l.Scenario+": "+name)
		if r.Tolerance != nil {
			d.Cases = append(d.Cases, render.TestCase{
				Suite: l.Scenario, Name: name, Failure: "This line of the baseline is no longer there.",
			})
		}
	}
	d.Add(s)
	d.Reading[0] += fmt.Sprintf(" The baseline has %s that this check does not",
		prose.Count(int64(len(r.Gone)), "line"))
	d.Reading[0] += prose.Either(r.Tolerance == nil, ".", ", which FAILS it.")
	if r.Tolerance != nil {
		d.Failure = cmp.Or(d.Failure, "a line of the baseline has gone")
	}
}

// AddFaults reports the files that could not be judged.
func AddFaults(d *render.Document, faults fault.List) {
	for _, f := range faults {
		d.Faults = faults
		d.Cases = append(d.Cases, render.TestCase{Suite: cmp.Or(f.File, "fateroll"), Name: "read", Error: f.Error()})
	}
}

// judgedUnder gives the conditions of every line: evenness and strength are about all births.
func judgedUnder(r check.Result) (all []experiment.Conditions) {
	isOfBirths := func(e model.Expectation) bool { return e.Metric.Is(metric.OfBirths) }
	for _, c := range r.Conditions {
		if slices.ContainsFunc(c.Scenario.Expect, isOfBirths) {
			all = append(all, report.AtEveryAuraAndSign(c.Scenario)...)
		} else {
			all = append(all, c)
		}
	}
	return all
}
