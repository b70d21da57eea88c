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
	Name: "check", Arguments: "SCENARIO...", Short: "Whether a design still meets its expect lines",
	JUnit: true, HasDetail: true,
	Long: "Judges every expect line, and exits with 1 if one fails. A folder stands for the\n" +
		"scenarios in it, and below it. With lists, every variant must meet it." + aboutScenarios,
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
	NoGuesses bool
	Overrides
	Sampling
}

// Fields implements [Request].
func (r *Check) Fields() []Field {
	return slices.Concat([]Field{
		listField("scenario", Argument, appendTo(&r.Scenarios), scenarios.BuiltinNames...),
		field("baseline", "FILE: an earlier check's JSON, to show how far each figure has moved",
			Into(&r.Baseline, verbatim)),
		field("tolerance", "P: fail a move of more than this, such as 2%: in points for a chance, "+
			"and of the earlier figure for a mean", intoOptional(&r.Tolerance, parseTolerance)),
		noGuessesField(&r.NoGuesses),
	}, r.Overrides.fields(several), r.Sampling.fields())
}

func parseTolerance(text string) (t check.Tolerance, err error) {
	t.Amount, t.Percentage, err = typed.ParsePercent(text)
	if err != nil || t.Amount < 0 {
		err = fault.BadValue.New("%s is not a tolerance", names.Quote(text)).Fix("write it as 2%% or 0.02")
	}
	return t, err
}

// Answer implements [Request].
func (r *Check) Answer(ctx context.Context, env Env) (*render.Document, error) {
	settings, settingsErr := r.settings(env)
	baseline, baselineErr := r.openBaseline(env)
	files := r.openAll(env)
	if settingsErr != nil || baselineErr != nil || files.faults != nil && !env.KeepGoing {
		return nil, errors.Join(settingsErr, baselineErr, files.err())
	}
	d, err := r.judge(ctx, settings, files, baseline)
	if files.faults == nil || ctx.Err() != nil {
		return d, err
	}
	if err != nil {
		d = &render.Document{Title: checkreport.Title}
	}
	checkreport.AddFaults(d, files.faults)
	return d, nil
}

func (r *Check) judge(
	ctx context.Context, settings experiment.Settings, files checkFiles, baseline check.Baseline,
) (*render.Document, error) {
	if files.jobs == nil {
		return nil, fault.NotAllowed.New("no file in %s has an expect line to judge", names.Join(r.Scenarios, "or")).
			Fix("add one, or name another folder")
	}
	err := r.refuseInert(files.jobs...)
	if !slices.ContainsFunc(files.jobs, func(j job) bool { return !j.scenario.Solvable() }) {
		err = cmp.Or(r.unused(), err)
	}
	var designs []check.Design
	for _, j := range files.jobs {
		variants, variantsErr := experiment.Variants(settings, j.scenario, j.variants)
		if err := cmp.Or(err, variantsErr); err != nil {
			return nil, err
		}
		for _, line := range j.scenario.Expect {
			err = cmp.Or(err, r.Tolerance.Suits(line.Metric))
		}
		designs = append(designs, check.Design{Variants: variants, Names: report.VariantNames(variants)})
	}
	if err != nil {
		return nil, err
	}
	result, err := check.Check(ctx, settings, !r.NoGuesses, designs...)
	result.Skipped = files.skipped
	if err == nil && baseline != nil {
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

// checkFiles are those to judge, those that are sound and have no expect line, and the faults of the rest.
type checkFiles struct {
	jobs    []job
	skipped []string
	faults  fault.List
}

func (c *checkFiles) note(err error) {
	for _, f := range fault.All(err) {
		if !slices.Contains(c.faults, f) {
			c.faults = append(c.faults, f)
		}
	}
}

func (c *checkFiles) err() error {
	if c.faults == nil {
		return nil
	}
	return c.faults
}

// openAll reads every file before it gives up on any.
func (r *Check) openAll(env Env) (all checkFiles) {
	for _, name := range r.Scenarios {
		files, err := env.Opener.FilesIn(name)
		all.note(err)
		for _, file := range files {
			if file == name {
				all.note(r.openNamed(env, file, &all))
			} else {
				all.note(r.openFound(env, file, &all))
			}
		}
	}
	return all
}

func (r *Check) openNamed(env Env, file string, into *checkFiles) error {
	j, err := r.open(env, file, several)
	switch {
	case err != nil:
		return err
	case !j.scenario.HasExpectations:
		return fault.CannotAct.New("there is nothing to check").
			Fix("add a line under `expect`, such as {metric: wins, at_least: 2}").At(j.scenario.Source, 0)
	case len(j.scenario.Expect) == 0:
		return fault.CannotAct.New("every expect line of %s is about someone else", j.scenario.Source).
			Fix("name them, or leave this out").In("who")
	}
	return into.add(j)
}

// openFound opens a file of a folder. One with no expect line must be sound as it stands, whatever the flags.
func (r *Check) openFound(env Env, file string, into *checkFiles) error {
	switch env.Opener.SortOf(file) {
	case scenarios.AResult:
		return nil
	case scenarios.HouseRules:
		_, err := env.Opener.Rules(file, scenarios.Changes{})
		into.skip(file, err)
		return err
	}
	if s, err := env.Opener.Scenario(file, scenarios.Changes{}); err == nil && !s.HasExpectations {
		into.skip(file, nil)
		return nil
	}
	j, err := r.open(env, file, several)
	if err == nil && len(j.scenario.Expect) > 0 {
		return into.add(j)
	}
	into.skip(file, err)
	return err
}

func (c *checkFiles) skip(file string, err error) {
	if err == nil {
		c.skipped = append(c.skipped, file)
	}
}

func (c *checkFiles) add(j job) error {
	for _, line := range j.scenario.Expect {
		if err := j.scenario.NeedsGoal(line.Metric); err != nil {
			return err
		}
	}
	c.jobs = append(c.jobs, j)
	return nil
}
