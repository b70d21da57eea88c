package advise

import (
	"strings"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

func tacticsRecords(r advise.TacticsResult) func(func(...string)) {
	return func(emit func(...string)) {
		l := report.UnderConditions(report.StatsLedger(emit, r.Sampling), r.Conditions)
		l.Under("", "", "").Figure("change."+r.Metric.String(), r.Change)
		for _, t := range r.Tactics {
			line := strings.TrimPrefix(prose.Itoa(t.Line), "0")
			for _, keep := range t.KeepBack {
				l.Under(render.Cell(keep.Name), line, render.Cell(t.Label)).Exact("plan.keep_back", keep.Value)
			}
			own := l.Under(render.Cell(t.Character), line, render.Cell(t.Label))
			for _, use := range t.FateOn {
				own.Exact("plan.fate_on."+use, 1)
			}
			for _, entry := range tacticEntries(t) {
				if entry[0] != "keep_back" && entry[0] != "fate_on" {
					own.Exact(render.Cell("plan."+entry[0]+"."+strings.Trim(entry[1], "[]")), 1)
				}
			}
		}
		report.RecordStats(l, "as_written.", r.AsWritten)
		report.RecordStats(l, "advised.", r.Advised)
	}
}
