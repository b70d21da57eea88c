package ask

import (
	"cmp"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

const aboutScenarios = "\n\nSCENARIO is a file, - for standard input, or a built-in name: see\n'fateroll scenarios'. Flags override what the file says."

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
	// Party names files whose characters replace the scenario's.
	Party    []string
	Set      []Setting
	Who      []string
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
	return []Field{
		partyField(&o.Party),
		setField(&o.Set, kind),
		field("who", "LIST: show only these characters", appendTo(&o.Who)),
		field("sessions", "N: game sessions to play", Into(&o.Sessions, scenarios.SessionsRange.Whole)),
		rulesField(&o.Rules, rulesKind+": preview, published, house rules, or "+asWritten),
		field("policy", kind+": for every character and step: never, critical-failures, failures, always or optimal",
			intoList(&o.Policies, oneOrAll(scenarios.ParsePolicy, harn.Policies...)), harn.PolicyNames...),
		field("aura", kind+": every character's Aura", intoList(&o.Auras, numbers(scenarios.AuraRange))),
		field("sunsign", kind+": every character's sunsign", intoList(&o.Sunsigns, parseSunsigns), sunsignListChoices...),
	}
}

// A job is a scenario, and its variants.
type job struct {
	scenario *scenarios.Scenario
	variants []scenarios.Variant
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
		readings = min(readings*len(s.Numbers), math.MaxInt32/maxItems)
	}
	sizes, total := []int{readings, len(o.Rules), len(o.Policies), len(o.Auras), len(o.Sunsigns)}, 1
	for i, name := range []fault.Field{"set", "rules", "policy", "aura", "sunsign"} {
		total *= max(1, sizes[i])
		switch limit := cmp.Or(env.Limits, analysis.StandardLimits).Cells; {
		case kind == single && total > 1:
			return 0, fault.New(name, "this question compares no variants; give one value")
		case total > limit:
			return 0, fault.New(name, "the lists make too many variants, past the limit of %d cells; shorten a list", limit)
		}
	}
	return readings, nil
}

func (o *Overrides) open(env Env, name, kind string) (j job, err error) {
	readings, err := o.count(env, kind)
	party, partyErr := openParty(env, o.Party)
	if err := cmp.Or(err, partyErr); err != nil {
		return j, err
	}
	used := map[string]bool{}
	for _, values := range combinations(o.Set) {
		base, err := o.read(env, name, scenarios.Changes{Values: values, Party: party.files, Used: used})
		if err != nil {
			return j, err
		}
		base.Notes, j.scenario = party.notes, cmp.Or(j.scenario, base)
		rules, err := openRules(env, o.Rules, &base.Rules, scenarios.Changes{Values: base.Values, Used: used})
		if err := cmp.Or(err, unusedSetting(o.Set, used), tooManyReadings(env, readings)); err != nil {
			return j, err
		}
		j.variants = append(j.variants, o.variants(base, rules)...)
	}
	return j, nil
}

func tooManyReadings(env Env, readings int) error {
	const maxRead = 64 << 20
	size := 0
	for _, file := range env.Opener.Files {
		size += len(file.Used())
	}
	if size*readings > maxRead {
		return fault.New("set", "the files are read once for each combination, which is past the limit of 64 MiB; shorten a list")
	}
	return nil
}

func (o *Overrides) read(env Env, name string, changes scenarios.Changes) (*scenarios.Scenario, error) {
	s, err := env.Opener.Scenario(name, changes)
	if err != nil {
		return nil, err
	}
	if s.Sessions = cmp.Or(o.Sessions, s.Sessions); o.Who != nil {
		s, err = s.Only(o.Who)
	}
	return s, fault.In("who", err)
}

func (o *Overrides) variants(base *scenarios.Scenario, rules []harn.Rules) (variants []scenarios.Variant) {
	policies := o.Policies
	if base.IsAdventure && slices.Equal(policies, harn.Policies) { // "all" means all that there can be.
		policies = policies[:len(harn.FixedPolicyNames)]
	}
	for _, r := range orUnchanged(rules) {
		for _, policy := range orUnchanged(policies) {
			for _, aura := range orUnchanged(o.Auras) {
				for _, sign := range orUnchanged(o.Sunsigns) {
					variants = append(variants, scenarios.Variant{Base: base, Rules: r, Policy: policy, Aura: aura, Sunsign: sign})
				}
			}
		}
	}
	return variants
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
func (p *Play) prepare(env Env, kind string, target *metric.Bound) (job, analysis.Settings, error) {
	s, settingsErr := p.settings(env)
	j, err := p.open(env, p.Scenario, kind)
	if err == nil && target != nil {
		err = fault.In("target", j.scenario.Offers(target.Metric))
	}
	return j, s, cmp.Or(settingsErr, err)
}
