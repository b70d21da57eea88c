// Package tidy emits records for CSV, one figure to a row.
package tidy

import (
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

// PlainNumber writes every digit, and no more.
func PlainNumber(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// OptionalInt is "" for nil.
func OptionalInt(n *int) string {
	if n == nil {
		return ""
	}
	return prose.Itoa(*n)
}

// OptionalCell is a safe cell, or "" for nil.
func OptionalCell(text *string) string { return render.Cell(prose.OrBlank(text)) }

// A Ledger emits tidy records: some keys, a metric, and one figure to a row.
type Ledger struct {
	emit     func(fields ...string)
	sampling experiment.Sampling
	keys     []string
	// Only, if set, is the one metric to emit.
	Only string
	// Settings end each row.
	Settings []string
}

// NewLedger emits the header.
func NewLedger(emit func(...string), s experiment.Sampling, settingNames []string, keyNames ...string) Ledger {
	emit(slices.Concat(keyNames, []string{"metric", "exact", "estimate", "low", "high", "seed", "trials"},
		settingNames)...)
	return Ledger{emit: emit, sampling: s}
}

// Under adds keys.
func (l Ledger) Under(keys ...string) Ledger {
	l.keys = slices.Concat(l.keys, keys)
	return l
}

// Row emits one record as it is given.
func (l Ledger) Row(metric, exact, estimate, low, high string) {
	if l.Only != "" && metric != l.Only {
		return
	}
	l.emit(slices.Concat(l.keys, []string{
		metric, exact, estimate, low, high, strconv.FormatUint(l.sampling.Seed, 10),
		strconv.FormatInt(l.sampling.Trials, 10),
	}, l.Settings)...)
}

// Figure emits an exact value and its estimate, as far as it has them.
func (l Ledger) Figure(metric string, f estimate.Figure) {
	if f.Simulated == nil {
		l.Exact(metric, f.Exact)
		return
	}
	exact := ""
	if f.HasExact() {
		exact = PlainNumber(f.Exact)
	}
	l.Row(metric, exact, PlainNumber(f.Estimate), PlainNumber(f.Low), PlainNumber(f.High))
}

// Exact emits a value that was not simulated.
func (l Ledger) Exact(metric string, x float64) { l.Row(metric, PlainNumber(x), "", "", "") }

// Optional is Exact, unless the value is nil.
func (l Ledger) Optional(metric string, x *float64) {
	if x != nil {
		l.Exact(metric, *x)
	} else if metric == l.Only {
		l.Row(metric, "", "", "", "")
	}
}

// Named emits each figure under its name.
func (l Ledger) Named(prefix string, figures estimate.Named[estimate.Figure]) {
	for _, entry := range figures {
		l.Figure(render.Cell(prefix+"."+entry.Name), entry.Value)
	}
}

// Numbered emits each figure under its number.
func (l Ledger) Numbered(prefix string, figures []estimate.Figure) {
	for n, f := range figures {
		l.Figure(prefix+"."+prose.Itoa(n), f)
	}
}

// Verdict emits whether a target is met.
func (l Ledger) Verdict(v *experiment.Verdict) {
	if v != nil {
		l.Row("meets_target", prose.Either(v.Met, "1", "0"), "", "", "")
	}
}
