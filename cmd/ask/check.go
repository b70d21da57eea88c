package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fateroll/fateroll/analysis/check"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report"
	checkreport "github.com/fateroll/fateroll/report/check"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/source"
)

var checkQuestion = Question{
	Name: "check", Arguments: "SCENARIO...", Short: "Whether a design still meets its expect lines", JUnit: true,
	Long: "Judges every expect line, and exits with 1 if one fails. A folder stands for the\n" +
		"files in it that have such a line. With lists, every variant must meet it." + aboutScenarios,
	Example: `  fateroll check campaign
  fateroll check designs --aura 6,18 --output results.xml
  fateroll check designs --baseline before.json --tolerance 2%`,
	New: func() Request { return &Check{} },
}

// Check asks whether scenarios meet their expectations.
type Check struct {
	Scenarios []string
	// Baseline names the JSON of an earlier check.
	Baseline  string
	Tolerance *check.Tolerance
	Overrides
	Sampling
}

// Fields implements [Request].
func (r *Check) Fields() []Field {
	return slices.Concat([]Field{
		listField("scenario", Argument, appendTo(&r.Scenarios), scenarios.BuiltinNames...),
		field("baseline", "FILE: an earlier check's JSON, to show how far each figure has moved", Into(&r.Baseline, verbatim)),
		field("tolerance", "P: fail a move of more than this, such as 2%: in points for a chance, and of the earlier figure for a mean", intoOptional(&r.Tolerance, parseTolerance)),
	}, r.Overrides.fields(several), r.Sampling.fields())
}

func parseTolerance(text string) (t check.Tolerance, err error) {
	if t.Amount, t.Percentage, err = typed.ParsePercent(text); err != nil || t.Amount < 0 {
		err = fault.BadValue.New("%s is not a tolerance", names.Quote(text)).Fix("write it as 2%% or 0.02")
	}
	return t, err
}

// Answer implements [Request].
func (r *Check) Answer(ctx context.Context, env Env) (*render.Document, error) {
	settings, settingsErr := r.settings(env)
	baseline, baselineErr := r.openBaseline(env)
	jobs, skipped, err := r.openAll(env)
	if err := errors.Join(settingsErr, baselineErr, err); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(jobs, func(j job) bool { return !j.scenario.Solvable() }) {
		err = r.unused()
	}
	if err := cmp.Or(err, r.refuseInert(jobs...)); err != nil {
		return nil, err
	}
	var designs []check.Design
	for _, j := range jobs {
		variants, err := experiment.Variants(settings, j.scenario, j.variants)
		if err != nil {
			return nil, err
		}
		designs = append(designs, check.Design{Variants: variants, Names: report.VariantNames(variants)})
	}
	result, err := check.Check(ctx, settings, designs...)
	if result.Skipped = skipped; err == nil && baseline != nil {
		err = fault.In("baseline", result.Against(baseline, r.Tolerance))
	}
	return toDocument(checkreport.Document)(result, err)
}

func (r *Check) openBaseline(env Env) (check.Baseline, error) {
	if r.Baseline == "" {
		return nil, required(r.Tolerance == nil, "baseline", "before.json")
	}
	file, err := readFile(env, r.Baseline)
	if err != nil {
		return nil, fault.In("baseline", err)
	}
	text, err := source.DecodeText(file.Name, file.Text)
	baseline, parseErr := check.ParseBaseline(text)
	return baseline, fault.In("baseline", cmp.Or(err, parseErr))
}

// openAll reads every file before it gives up on any.
func (r *Check) openAll(env Env) (jobs []job, skipped []string, err error) {
	var faults fault.List
	for _, name := range r.Scenarios {
		files, others, err := env.Opener.WithExpectations(name)
		skipped, faults = append(skipped, others...), append(faults, fault.All(err)...)
		for _, file := range files {
			j, err := r.open(env, file, several)
			switch {
			case err != nil:
			case len(j.scenario.Expect) > 0:
				jobs = append(jobs, j)
			case file != name && !j.scenario.HasExpectations:
				skipped = append(skipped, file)
			case !j.scenario.HasExpectations:
				err = fault.CannotAct.New("there is nothing to check").
					Fix("add a line under `expect`, such as {metric: wins, at_least: 2}").At(j.scenario.Source, 0)
			case file == name:
				err = fault.CannotAct.New("every expect line of %s is about someone else", j.scenario.Source).
					Fix("name them, or leave this out").In("who")
			}
			faults = append(faults, slices.DeleteFunc(fault.All(err), func(f fault.Fault) bool { return slices.Contains(faults, f) })...)
		}
	}
	if faults != nil {
		return nil, nil, faults
	}
	if jobs == nil {
		err = fault.NotAllowed.New("no file in %s has an expect line to judge", names.Join(r.Scenarios, "or")).
			Fix("add one, or name another folder")
	}
	return jobs, skipped, err
}
