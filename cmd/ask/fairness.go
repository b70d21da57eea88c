package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
	fairnessreport "github.com/fateroll/fateroll/report/fairness"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/metric"
)

var fairnessQuestion = Question{
	Name: "fairness", Arguments: "SCENARIO...", Short: "How much of Fate's worth is settled at birth",
	Charts: true, HasDetail: true,
	Long: "Gives each character in turn every Aura and every birthday. Evenness is what the\n" +
		"unluckiest tenth gain from Fate, as a share of what the luckiest do; strength is\n" +
		"the mean gain, as a share of that under the first rule set, or under its base.\n" +
		"With lists for --set, it searches for the best design, which must hold in every\nscenario." + aboutScenarios,
	Example: `  fateroll fairness campaign
  fateroll fairness campaign --rules published,level-stars --aura 3d6
  fateroll fairness campaign heist ambush --rules even.yaml \
    --set floor=25..55:5 --set slope=0..3:0.5 --target 'evenness>=70%'`,
	New: func() Request { return &Fairness{} },
}

const (
	usualAura = "the best three of 4d6, at least 5"
	ofFate    = "lives_saved where anyone can die, else goal_gain, or a linear scenario's gain"
)

// Fairness asks how some scenarios' characters would fare, were they born otherwise.
type Fairness struct {
	Scenarios []string
	// Aura is the dice for it, as players write them; "" means the game's.
	Aura    string
	Metric  *metric.Metric
	Targets []metric.Bound
	// KeepRules asks for just the best design's file.
	KeepRules bool
	Overrides
	Sampling
}

// Fields implements [Request].
func (r *Fairness) Fields() []Field {
	target := targetField(&r.Targets)
	target.Usage = "a bound on evenness or strength, such as 'evenness>=70%'; " +
		"may be repeated (default: strength within 5%)"
	return slices.Concat([]Field{
		listField("scenario", Argument, appendTo(&r.Scenarios), scenarios.BuiltinNames...),
		target,
		field("just-rules", Toggle+": print just the best design, as a house-rules file",
			Into(&r.KeepRules, typed.ParseSwitch)),
		metricField(&r.Metric, "what to measure (default "+ofFate+")"),
		field("aura", "DICE: such as 3d6, 4d6kh3 or 12 (default: "+usualAura+")", Into(&r.Aura, verbatim)),
	}, without(r.Overrides.fields(several), "aura", "sunsign"), r.Sampling.fields())
}

// Answer implements [Request].
func (r *Fairness) Answer(ctx context.Context, env Env) (*render.Document, error) {
	s, err := r.settings(env)
	if err != nil {
		return nil, err
	}
	q, err := r.question()
	if err != nil {
		return nil, err
	}
	if err := r.openInto(env, &q); err != nil {
		return nil, err
	}
	result, err := fairness.Fairness(ctx, s, q)
	if err != nil {
		return nil, err
	}
	d := fairnessreport.Document(result, cmp.Or(r.Aura, usualAura))
	if r.KeepRules {
		return &render.Document{Verbatim: []byte(result.RulesFile), Warnings: d.Reading}, nil
	}
	return d, nil
}

func (r *Fairness) question() (fairness.Question, error) {
	q := fairness.Question{Metric: r.Metric, Targets: r.Targets, Auras: fairness.AuraChances(nil)}
	if r.Aura != "" {
		roll, err := dice.ParseFormula(r.Aura)
		if err != nil {
			return q, fault.In("aura", err)
		}
		q.Auras = fairness.AuraChances(&roll)
	}
	for _, b := range r.Targets {
		if !b.Metric.Is(metric.OfBirths) {
			return q, fault.CannotAct.New("fairness has no %s to bound", fault.Key(b.Metric.String())).
				Fix("use evenness or strength").In("target")
		}
	}
	isWorth := r.Metric == nil || r.Metric.IsWorth()
	if !isWorth && r.Targets != nil {
		return q, fault.CannotAct.New("evenness and strength are about what Fate adds").
			Fix("leave this out").In("metric")
	}
	q.IsSearch = isWorth &&
		(r.Targets != nil || slices.ContainsFunc(r.Set, func(s Setting) bool { return len(s.Texts) > 1 }))
	if r.KeepRules && !q.IsSearch {
		return q, fault.CannotAct.New("there is no search").Fix("add a target, or a list for %s",
			fault.Field("set")).In("just-rules")
	}
	return q, nil
}

func (r *Fairness) openInto(env Env, q *fairness.Question) error {
	var jobs []job
	for _, name := range r.Scenarios {
		j, err := r.open(env, name, several)
		if err != nil {
			return err
		}
		if _, err := j.metricOr(r.Metric, experiment.OfFate); err != nil {
			return err
		}
		if jobs != nil && len(j.variants) != len(jobs[0].variants) {
			return fault.Conflict.New("two of these are the same rules in some of the scenarios, and not in others").
				Fix("name each rule set once").In("rules")
		}
		jobs = append(jobs, j)
		q.Scenarios = append(q.Scenarios, j.scenario)
		q.Variants = append(q.Variants, j.variants)
	}
	if err := r.refuseInert(jobs...); err != nil ||
		slices.ContainsFunc(jobs, func(j job) bool { return !j.scenario.Solvable() }) {
		return err
	}
	return r.unused()
}
