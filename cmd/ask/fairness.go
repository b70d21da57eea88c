package ask

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/internal/fault"
	fairnessreport "github.com/fateroll/fateroll/report/fairness"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/metric"
)

var fairnessQuestion = Question{
	Name: "fairness", Arguments: "SCENARIO", Short: "How much of Fate's worth is settled at birth", Charts: true,
	Long: "Gives each character in turn every Aura and every birthday, and\n" +
		"shows how far what they gain from Fate depends on those." + aboutScenarios,
	Example: "  fateroll fairness campaign\n  fateroll fairness campaign --rules published,level-stars --aura 3d6\n  fateroll fairness ambush --who Kessa",
	New:     func() Request { return &Fairness{} },
}

const (
	usualAura = "the best three of 4d6, at least 5"
	ofFate    = "lives_saved where anyone can die, else goal_gain, or a linear scenario's gain"
)

// Fairness asks how a scenario's characters would fare, were they born otherwise.
type Fairness struct {
	Play
	// Aura is the dice for it, as players write them; "" means the game's.
	Aura   string
	Metric *metric.Metric
}

// Fields implements [Request].
func (r *Fairness) Fields() []Field {
	return append(without(r.fields(several), "aura", "sunsign"),
		metricField(&r.Metric, "what to measure (default "+ofFate+")"),
		field("aura", "DICE: such as 3d6, 4d6kh3 or 12 (default: "+usualAura+")", Into(&r.Aura, verbatim)))
}

// Answer implements [Request].
func (r *Fairness) Answer(ctx context.Context, env Env) (*render.Document, error) {
	var roll *dice.Formula
	if r.Aura != "" {
		if err := intoOptional(&roll, dice.ParseFormula)(r.Aura); err != nil {
			return nil, fault.In("aura", err)
		}
	}
	j, s, err := r.prepare(env, several, nil)
	if err != nil {
		return nil, err
	}
	m, err := j.metricOr(r.Metric, experiment.OfFate)
	if err := cmp.Or(err, r.unusedIn(j.scenario)); err != nil {
		return nil, err
	}
	return toDocument(func(result fairness.Result) *render.Document {
		return fairnessreport.Document(result, cmp.Or(r.Aura, usualAura))
	})(fairness.Fairness(ctx, s, j.scenario, m, fairness.AuraChances(roll), j.variants...))
}
