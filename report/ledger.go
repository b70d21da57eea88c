package report

import (
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/render"
)

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func optionalInt(n *int) string {
	if n == nil {
		return ""
	}
	return itoa(*n)
}

func optionalCell(text *string) string { return render.Cell(orBlank(text)) }

// A ledger emits tidy records: some keys, a metric, and one figure to a row.
type ledger struct {
	emit     func(fields ...string)
	sampling analysis.Sampling
	keys     []string
	// only, if set, is the one metric to emit.
	only string
	// settings end each row.
	settings []string
}

func newLedger(emit func(...string), s analysis.Sampling, settingNames []string, keyNames ...string) ledger {
	emit(slices.Concat(keyNames, []string{"metric", "exact", "estimate", "low", "high", "seed", "trials"}, settingNames)...)
	return ledger{emit: emit, sampling: s}
}

// under adds keys.
func (l ledger) under(keys ...string) ledger {
	l.keys = slices.Concat(l.keys, keys)
	return l
}

func (l ledger) row(metric, exact, estimate, low, high string) {
	if l.only != "" && metric != l.only {
		return
	}
	l.emit(slices.Concat(l.keys, []string{
		metric, exact, estimate, low, high, strconv.FormatUint(l.sampling.Seed, 10), strconv.FormatInt(l.sampling.Trials, 10),
	}, l.settings)...)
}

func (l ledger) figure(metric string, f estimate.Figure) {
	if f.Simulated == nil {
		l.exact(metric, f.Exact)
		return
	}
	exact := ""
	if f.HasExact() {
		exact = plainNumber(f.Exact)
	}
	l.row(metric, exact, plainNumber(f.Estimate), plainNumber(f.Low), plainNumber(f.High))
}

func (l ledger) exact(metric string, x float64) { l.row(metric, plainNumber(x), "", "", "") }

func (l ledger) optional(metric string, x *float64) {
	if x != nil {
		l.exact(metric, *x)
	} else if metric == l.only {
		l.row(metric, "", "", "", "")
	}
}

func (l ledger) named(prefix string, figures estimate.Named[estimate.Figure]) {
	for _, entry := range figures {
		l.figure(render.Cell(prefix+"."+entry.Name), entry.Value)
	}
}

func (l ledger) numbered(prefix string, figures []estimate.Figure) {
	for n, f := range figures {
		l.figure(prefix+"."+itoa(n), f)
	}
}

func (l ledger) verdict(v *experiment.Verdict) {
	if v != nil {
		l.row("meets_target", either(v.Met, "1", "0"), "", "", "")
	}
}
