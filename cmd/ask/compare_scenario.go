package ask

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	comparereport "github.com/fateroll/fateroll/report/compare"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// The lists of the standard views of a scenario.
var (
	usualAuras  = []int{6, 9, 12, 15, 18}
	usualMLs    = []int{30, 45, 60, 75, 90}
	usualPoints = []int{1, 2, 3, 5, 8}
)

// The fields that only one of compare's two questions has.
var (
	oneTestFields = []string{
		"group", "against", "modifier", "bonus", "ties", "goal", "on-critical", "fate-points",
		"aural-shock", "birthday",
	}
	scenarioFields = []string{"party", "foes", "foes-who", "set", "who", "sessions", "points"}
)

// inScenario answers for a whole scenario.
func (r *Compare) inScenario(ctx context.Context, env Env) (*render.Document, error) {
	p := Play{Scenario: r.Scenario, Overrides: r.Overrides, Sampling: r.Sampling}
	p.Rules = r.Rules
	if r.Circumstances.Policy != nil {
		p.Policies = []harn.Policy{*r.Circumstances.Policy}
	}
	j, s, err := p.prepare(env, several, nil)
	if err != nil {
		return nil, err
	}
	var asked *metric.Metric
	if r.Metric != "" {
		err = fault.In("metric", intoOptional(&asked, metric.ParseName)(r.Metric))
	}
	m, metricErr := j.metricOr(asked, experiment.OfFate)
	if err := cmp.Or(err, metricErr, r.unusedIn(j.scenario)); err != nil {
		return nil, err
	}
	lists, err := r.lists(j)
	if err != nil {
		return nil, err
	}
	skill := r.Circumstances.Skill
	if skill == "" && lists[0].mls != nil {
		skill, err = compare.MainSkill(ctx, s, j.scenario, slices.Min(usualMLs), slices.Max(usualMLs))
	}
	if err != nil {
		return nil, err
	}
	views, err := r.views(j, lists, skill, s.Bounds().Cells)
	if err != nil {
		return nil, err
	}
	result, err := compare.Scenario(ctx, s, j.scenario, m, views...)
	if views[0][0].ML != nil {
		result.Skill = skill
	}
	return toDocument(func(c compare.InScenario) *render.Document {
		return comparereport.Scenario(c, comparereport.ScenarioView{Rows: r.Rows, Columns: r.Columns, Grid: r.Grid})
	})(result, err)
}

// worthLists are what a view sweeps.
type worthLists struct {
	auras, mls, points []int
	sunsigns           []harn.Sunsign
}

// lists gives those that were asked for, or else those of the standard views.
func (r *Compare) lists(j job) ([]worthLists, error) {
	known := slices.Clone(scenarioDimensions)
	for _, s := range r.Overrides.Set {
		if len(s.Texts) > 1 {
			known = append(known, s.name())
		}
	}
	own := worthLists{r.Sweep.Auras, r.Sweep.MLs, r.Points, r.Sweep.Sunsigns}
	for i, name := range []string{r.Rows, r.Columns} {
		switch {
		case name != "" && names.Find(name, known) < 0:
			return nil, fault.In([]fault.Field{"rows", "cols"}[i], names.Unknown("dimension", name, known))
		case name == "aura" && own.auras == nil:
			own.auras = usualAuras
		case name == "ml" && own.mls == nil:
			own.mls = usualMLs
		case name == "points" && own.points == nil:
			own.points = usualPoints
		case name == "sunsign" && own.sunsigns == nil:
			own.sunsigns = harn.Sunsigns
		case name == "group" || name == "against" || name == "rules" && len(j.variants) < 2:
			return nil, fault.NotAllowed.New("there is no list of %s here", name).
				Fix("use aura, ml, sunsign or points, or list some rules").In([]fault.Field{"rows", "cols"}[i])
		}
	}
	if len(own.auras)+len(own.mls)+len(own.points)+len(own.sunsigns) > 0 || len(known) > len(scenarioDimensions) {
		return []worthLists{own}, nil
	}
	return []worthLists{
		{auras: usualAuras, mls: usualMLs}, {auras: usualAuras, sunsigns: harn.Sunsigns},
		{auras: usualAuras, points: usualPoints},
	}, nil
}

func (r *Compare) views(
	j job, lists []worthLists, skillName string, mostCells int,
) (views [][]model.Variant, err error) {
	skill, err := harn.ParseSkill(skillName)
	withML := func(ml int) compile.Print {
		return compile.PrintOf(j.scenario.With(model.Variant{ML: &ml, Skill: skill, Among: j.scenario.Shown}))
	}
	switch {
	case lists[0].mls == nil && r.Circumstances.Skill != "":
		return nil, fault.CannotAct.New("this names the skill that %s sets", fault.Field("ml")).
			Fix("add that list, or leave this out").In("skill")
	case lists[0].mls != nil && (err != nil || withML(usualMLs[0]) == withML(usualMLs[len(usualMLs)-1])):
		return nil, fault.CannotAct.New("nothing here tests these characters in %s",
			names.Quote(cmp.Or(skillName, "any skill"))).
			Fix("name a skill that the scenario uses").In("skill")
	}
	for _, l := range lists {
		cells := len(j.variants)
		for _, size := range []int{len(l.auras), len(l.mls), len(l.points), len(l.sunsigns)} {
			cells *= max(1, size)
		}
		if cells > mostCells {
			return nil, fault.PastLimit.New("the lists make %d cells, past the limit of %d", cells, mostCells).
				Fix("shorten a list")
		}
		view := vary(j.variants, l.sunsigns, func(v *model.Variant, sign *harn.Sunsign) { v.Sunsign = sign })
		view = vary(view, l.points, func(v *model.Variant, points *int) { v.Points = points })
		view = vary(view, l.auras, func(v *model.Variant, aura *int) { v.Aura = aura })
		views = append(views, vary(view, l.mls, func(v *model.Variant, ml *int) {
			v.ML = ml
			v.Skill = skill
			v.Among = j.scenario.Shown
		}))
	}
	return views, nil
}
