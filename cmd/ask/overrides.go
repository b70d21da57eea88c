package ask

import (
	"cmp"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

const aboutScenarios = "\n\nSCENARIO is a file, - for standard input, or a built-in name: see\n'fateroll scenarios'. " +
	"Flags override what the file says."

func scenarioField(name *string) Field {
	return field("scenario", Argument, Into(name, verbatim), scenarios.BuiltinNames...)
}

func appendTo(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, text)
		return nil
	}
}

// Overrides change a scenario. Every combination of the lists is a variant.
type Overrides struct {
	Cast
	Set      []Setting
	Sessions int
	Rules    []string
	Policies []harn.Policy
	Auras    []int
	Sunsigns []harn.Sunsign
}

// The kinds of an override's value, for questions that compare variants and those that do not.
const (
	several = "LIST"
	single  = "VALUE"
)

func (o *Overrides) fields(kind string) []Field {
	rulesKind := map[string]string{several: "NAMES|FILES", single: "NAME|FILE"}[kind]
	return append(o.Cast.fields(),
		setField(&o.Set, kind),
		field("sessions", "N: game sessions to play", Into(&o.Sessions, format.SessionsRange.Whole)),
		rulesField(&o.Rules, rulesKind+": preview, published, house rules, or "+asWritten),
		listField("policy",
			kind+": for every character and step: never, critical-failures, failures, always or optimal",
			intoList(&o.Policies, oneOrAll(format.ParsePolicy, harn.Policies...)), harn.PolicyNames...),
		listField("aura", kind+": every character's Aura", intoList(&o.Auras, numbers(format.AuraRange))),
		listField("sunsign", kind+": every character's sunsign", intoList(&o.Sunsigns, parseSunsigns),
			sunsignListChoices...),
	)
}

// A job is a scenario, and its variants.
type job struct {
	scenario *model.Scenario
	variants []model.Variant
	// read gives the variants for one combination of the settings.
	read func(texts []string) ([]model.Variant, error)
	// used has the values that the files refer to.
	used map[string]bool
}

func orUnchanged[T any](values []T) []*T {
	choices := make([]*T, max(1, len(values)))
	for i := range values {
		choices[i] = &values[i]
	}
	return choices
}

// count refuses too many variants, and gives the number of readings of the file that they take.
func (o *Overrides) count(env Env, kind string) (readings int, err error) {
	readings = 1
	for _, s := range o.Set {
		readings = min(readings*len(s.Texts), math.MaxInt32/maxItems)
	}
	sizes := []int{readings, len(o.Rules), len(o.Policies), len(o.Auras), len(o.Sunsigns)}
	total := 1
	for i, name := range []fault.Field{"set", "rules", "policy", "aura", "sunsign"} {
		total *= max(1, sizes[i])
		switch limit := cmp.Or(env.Limits, experiment.StandardLimits).Cells; {
		case kind == single && total > 1:
			return 0, fault.NotAllowed.New("this question compares no variants").Fix("give one value").In(name)
		case total > limit:
			return 0, fault.PastLimit.New("the lists make too many variants, past the limit of %d cells", limit).
				Fix("shorten a list").In(name)
		}
	}
	return readings, nil
}

func (o *Overrides) open(env Env, name, kind string) (j job, err error) {
	readings, err := o.count(env, kind)
	cast, castErr := o.bringIn(env)
	if err := cmp.Or(err, castErr); err != nil {
		return j, err
	}
	j.used = map[string]bool{}
	j.read = func(texts []string) ([]model.Variant, error) {
		changes := changesOf(o.Set, texts)
		changes.Party = cast.party
		changes.Foes = cast.foes
		changes.Used = j.used
		base, err := o.read(env, name, changes, cast)
		if err != nil {
			return nil, err
		}
		base.Imported = cast.notes
		rules, err := openRules(env, o.Rules, &base.Rules, scenarios.Changes{
			Values: base.Values, Edits: changes.Edits, Used: j.used,
		})
		return o.variants(base, rules), err
	}
	for _, texts := range combinations(o.Set) {
		variants, err := j.read(texts)
		if err := cmp.Or(err, tooManyReadings(env, readings)); err != nil {
			return j, err
		}
		j.scenario = cmp.Or(j.scenario, variants[0].Base)
		j.variants = append(j.variants, variants...)
	}
	// If any variant is an adventure, as one with a party's pool is, then all are played as one.
	if slices.ContainsFunc(j.variants, func(v model.Variant) bool { return !j.scenario.With(v).Solvable() }) {
		for _, v := range j.variants {
			v.Base.Branches = true
		}
	}
	return j, nil
}

// Scenario opens one, as the first of its variants.
func (o *Overrides) Scenario(env Env, name string) (*model.Scenario, error) {
	j, err := o.open(env, name, several)
	if err != nil {
		return nil, err
	}
	return j.scenario.With(j.variants[0]), nil
}

func tooManyReadings(env Env, readings int) error {
	const maxRead = 64 << 20
	size := 0
	for _, file := range env.Opener.Files {
		size += len(file.Used())
	}
	if size*readings > maxRead {
		return fault.PastLimit.New("the files are read once for each combination, which is past the limit of 64 MiB").
			Fix("shorten a list").In("set")
	}
	return nil
}

func (o *Overrides) read(env Env, name string, changes scenarios.Changes, cast broughtIn) (*model.Scenario, error) {
	s, err := env.Opener.Scenario(name, changes)
	if err != nil {
		return nil, err
	}
	s.Sessions = cmp.Or(o.Sessions, s.Sessions)
	return cast.narrow(s)
}

func (o *Overrides) variants(base *model.Scenario, rules []harn.Rules) []model.Variant {
	policies := o.Policies
	if !base.Solvable() && slices.Equal(policies, harn.Policies) { // "all" means all that there can be.
		policies = policies[:len(harn.FixedPolicyNames)]
	}
	all := vary([]model.Variant{{Base: base}}, rules, func(v *model.Variant, r *harn.Rules) { v.Rules = r })
	all = vary(all, policies, func(v *model.Variant, p *harn.Policy) { v.Policy = p })
	all = vary(all, o.Auras, func(v *model.Variant, aura *int) { v.Aura = aura })
	return vary(all, o.Sunsigns, func(v *model.Variant, sign *harn.Sunsign) { v.Sunsign = sign })
}

// vary gives each variant each of some values, or nil if there are none.
func vary[T any](variants []model.Variant, values []T, set func(*model.Variant, *T)) (all []model.Variant) {
	for _, v := range variants {
		for _, value := range orUnchanged(values) {
			set(&v, value)
			all = append(all, v)
		}
	}
	return all
}

// A Play is a scenario to be played, with its overrides.
type Play struct {
	Scenario string
	Overrides
	Sampling
}

func (p *Play) fields(kind string, own ...Field) []Field {
	return slices.Concat([]Field{scenarioField(&p.Scenario)}, own, p.Overrides.fields(kind), p.Sampling.fields())
}

// prepare also refuses a target that the scenario has no metric for.
func (p *Play) prepare(env Env, kind string, targets []metric.Bound) (job, experiment.Settings, error) {
	s, settingsErr := p.settings(env)
	j, err := p.open(env, p.Scenario, kind)
	for i := 0; err == nil && i < len(targets); i++ {
		err = cmp.Or(fault.In("target", j.scenario.Offers(targets[i].Metric)), j.scenario.NeedsGoal(targets[i].Metric))
	}
	if err == nil {
		err = p.refuseInert(j)
	}
	return j, s, cmp.Or(settingsErr, err)
}
