// Package run reports how a party fares.
package run

import (
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

const optimalTitle = "Score with optimal play"

// Document reports on any scenario, or sets its variants side by side.
func Document(r run.Result) *render.Document {
	outcomes := r.Outcomes()
	targets := report.TargetsOf(r.Target, r.Targets)
	conditions := prose.Collect(outcomes, func(o *run.Outcome) experiment.Conditions { return o.Conditions })
	d := &render.Document{Title: r.Name, Setting: report.Setting(conditions) + ".", Result: r, Records: records(r)}
	s := report.SweepOf(r.Name, conditions)
	if r.Outcome != nil {
		d.Reading = report.OneVerdict(targets, r.Verdict)
	} else {
		s.AddVerdicts(d, targets,
			prose.Collect(outcomes, func(o *run.Outcome) *experiment.Verdict { return o.Verdict }), r.Designs)
	}
	isExact := outcomes[0].Solved != nil
	switch {
	case isExact && r.Outcome != nil:
		addSolved(d, r)
	case isExact:
		addSolvedVariants(d, s, outcomes)
	case r.Outcome != nil:
		addAdventure(d, r)
	default:
		addAdventureVariants(d, s, outcomes)
	}
	d.Method = append(d.Method, prose.Either(isExact, report.ScoreNote,
		`"Without Fate" is the same adventure on the same dice, with nobody making a Fate Roll.`))
	report.AddSampling(d, r.Sampling, isExact, prose.Either(isExact, " per character", ""))
	report.AddAssumptions(d, conditions...)
	return d
}
