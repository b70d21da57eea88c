package ask

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/kernel"
)

const maxWorkers = 1024

// Sampling says how to simulate. Nil fields take their defaults.
type Sampling struct {
	Trials *int64
	// Precision is the number of trials that a wanted precision takes.
	Precision *int64
	Seed      *uint64
	Workers   int
	Kernel    *kernel.Kernel
}

func (s *Sampling) fields() []Field {
	return []Field{
		field("trials", "N: simulated trials, such as 10M or 2e9; 0 for exact figures alone, "+
			"which adventures lack (default 1M, or fewer for a large job)", intoOptional(&s.Trials, parseTrials)),
		field("precision", "P: instead of --trials: enough for every chance to be within this, such as 0.01%",
			intoOptional(&s.Precision, parsePrecision)),
		field("seed", "N: the seed of the dice (default 1)", intoOptional(&s.Seed, parseSeed)),
		field("workers", "N: cores to use (default all)", Into(&s.Workers, typed.Between(0, maxWorkers).Whole)),
		field("kernel", "NAME: "+names.Join(kernel.Names, "or")+"; results are the same (default auto)",
			Into(&s.Kernel, parseKernel), kernel.Names...),
	}
}

func (s *Sampling) settings(env Env) (experiment.Settings, error) {
	return experiment.Settings{
		Trials:  *cmp.Or(s.Trials, s.Precision, new(int64(experiment.DefaultTrials))),
		Seed:    *cmp.Or(s.Seed, new(uint64(1))),
		Workers: s.Workers, Kernel: s.Kernel, Limits: env.Limits, Progress: env.Progress, Team: env.Team,
	}, exclusive(s.Trials != nil && s.Precision != nil, "trials", "precision")
}

// unused refuses the fields that cannot act on an answer that is only exact.
func (s *Sampling) unused() error {
	given := []bool{s.Trials != nil && *s.Trials != 0, s.Precision != nil, s.Seed != nil, s.Kernel != nil}
	if i := slices.Index(given, true); i >= 0 {
		return fault.CannotAct.New("this answer is exact, and nothing is simulated").Fix("leave this out").
			In([]fault.Field{"trials", "precision", "seed", "kernel"}[i])
	}
	return nil
}

var (
	grouped   = regexp.MustCompile(`^\+?\d{1,3}([,_ ]\d{3})+$`)
	separator = strings.NewReplacer(",", "", "_", "", " ", "")
	suffixed  = regexp.MustCompile(`^([\d.+]+) ?([kmgbt])$`)
	exponents = map[string]string{"k": "e3", "m": "e6", "g": "e9", "b": "e9", "t": "e12"}
)

func parseTrials(text string) (int64, error) {
	digits := names.Fold(text)
	if grouped.MatchString(digits) {
		digits = separator.Replace(digits)
	} else if parts := suffixed.FindStringSubmatch(digits); parts != nil {
		digits = parts[1] + exponents[parts[2]]
	}
	x, err := typed.ParseNumber(digits)
	switch most := experiment.StandardLimits.Tests; {
	case err != nil || x < 0 || x != math.Trunc(x) || strings.HasSuffix(digits, ".000"):
		return 0, fault.BadValue.New("%s is not a number of trials", names.Quote(text)).
			Fix("write a whole number, as in 50000, 10M or 2e9")
	case x > float64(most):
		return 0, fault.PastLimit.New("%s is past the limit of %.0g tests in a run", names.Quote(text), float64(most)).
			Fix("use fewer")
	}
	return int64(x), nil
}

func parsePrecision(text string) (int64, error) {
	x, _, err := typed.ParsePercent(text)
	if err != nil || x <= 0 || x >= 0.5 {
		return 0, fault.BadValue.New("%s is not a precision", names.Quote(text)).
			Fix("write a percentage above 0 and below 50, as in 0.01%%")
	}
	return estimate.TrialsFor(x), nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimPrefix(names.Fold(text), "+"), 10, 64)
	if err != nil {
		return 0, fault.BadValue.New("%s is not a seed", names.Quote(text)).
			Fix("write a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	return seed, nil
}

func parseKernel(text string) (*kernel.Kernel, error) {
	i, err := names.Pick[int]("kernel", text, kernel.Names)
	if err != nil {
		return nil, err
	}
	return kernel.Named(kernel.Names[i])
}

// unusedIn is unused for a question that is exact wherever the scenario is solvable.
func (s *Sampling) unusedIn(scenario *model.Scenario) error {
	if scenario.Solvable() {
		return s.unused()
	}
	return nil
}
