package ask

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

var compareQuestion = Question{
	Name: "compare", Short: "What a Fate Roll is worth, by Aura, ML and sunsign", Charts: true,
	Long: "Shows what a Fate Roll is worth. With no flags it gives three views. With lists,\n" +
		"such as 8,12,16 or 8..18 or 30..90:10, every combination is a cell.",
	Example: `  fateroll compare
  fateroll compare --rules preview,published
  fateroll compare --aura 8..18:2 --sunsign all --group physical --plots out/
  fateroll compare --aura 12 --ml 30..90:10 --against 50,70 --metric win`,
	New: func() Request { return &Compare{} },
}

// Compare asks what a Fate Roll is worth over every combination of some lists.
type Compare struct {
	// Sweep takes its base from the circumstances, and its rule sets from Rules.
	Sweep analysis.Sweep
	Rules []string
	View  report.View
	// Grid asks for a CSV that is laid out as the tables are.
	Grid          bool
	Circumstances Circumstances
	Sampling
}

// Fields implements [Request].
func (r *Compare) Fields() []Field {
	dimensions := analysis.DimensionNames
	dimension := typed.OneOf[analysis.Dimension]("dimension", dimensions)
	return slices.Concat([]Field{
		field("aura", "LIST: Aura scores", intoList(&r.Sweep.Auras, numbers(scenarios.AuraRange))),
		field("ml", "LIST: Mastery Levels", intoList(&r.Sweep.MLs, numbers(scenarios.MLRange))),
		field("sunsign", "LIST: signs or cusps; or all, cusps, none", intoList(&r.Sweep.Sunsigns, parseSunsigns), sunsignListChoices...),
		field("group", "LIST: skill groups; all is the six mundane ones", intoList(&r.Sweep.Groups, oneOrAll(harn.ParseGroup, harn.MundaneGroups...)), harn.GroupNames...),
		field("against", "LIST: opponents' MLs, for opposed tests", intoList(&r.Sweep.Againsts, numbers(scenarios.MLRange))),
		rulesField(&r.Rules, "NAMES|FILES: preview (default), published, or house rules"),
		field("rows", "WORD: what the rows show: "+strings.Join(dimensions, ", "), intoOptional(&r.View.Rows, dimension), dimensions...),
		field("cols", "WORD: what the columns show", intoOptional(&r.View.Columns, dimension), dimensions...),
		field("metric", "WORD: what the cells show (default gain): "+strings.Join(report.MeasureNames(), ", "), Into(&r.View.Measure, report.ParseMeasure), report.MeasureNames()...),
		field("grid", Toggle+": write CSV laid out as the tables are, and not one figure to a row", Into(&r.Grid, typed.ParseSwitch)),
	}, r.Circumstances.fields(), r.fields())
}

// Answer implements [Request].
func (r *Compare) Answer(ctx context.Context, env Env) (*render.Document, error) {
	sweep := r.Sweep
	s, settingsErr := r.settings(env)
	rules, rulesErr := openRules(env, r.Rules, nil, scenarios.Changes{})
	base, err := r.Circumstances.attempt(sweep.Againsts != nil, sweep.Sunsigns != nil, sweep.Groups)
	if err := cmp.Or(settingsErr, rulesErr, err); err != nil {
		return nil, err
	}
	base.Rules = harn.Preview
	sweep.Base, sweep.Rules = base, rules
	listed := len(sweep.Auras) + len(sweep.MLs) + len(sweep.Sunsigns) + len(sweep.Groups) + len(sweep.Againsts)
	if listed == 0 && r.Circumstances.Skill == "" && r.Circumstances.Birthday == nil && r.View.Rows == nil && r.View.Columns == nil {
		return told(r.teller(func(c analysis.Comparison, v report.View) *render.Document { return report.Overview(c, v.Measure) }))(analysis.Compare(ctx, s, analysis.Overview(base, rules)...))
	}
	if err := complete(&sweep, r.View); err != nil {
		return nil, err
	}
	return told(r.teller(report.Compare))(analysis.Compare(ctx, s, sweep))
}

func (r *Compare) teller(tell func(analysis.Comparison, report.View) *render.Document) func(analysis.Comparison) *render.Document {
	return func(c analysis.Comparison) *render.Document {
		d := tell(c, r.View)
		if r.Grid {
			d.Records, d.CSVOnly = report.GridRecords(c, r.View), true
		}
		return d
	}
}

// complete fills in the lists that the request leaves open.
func complete(s *analysis.Sweep, view report.View) error {
	shown := func(d analysis.Dimension) bool {
		return view.Rows != nil && *view.Rows == d || view.Columns != nil && *view.Columns == d
	}
	switch {
	case view.Rows != nil && view.Columns != nil && *view.Rows == *view.Columns:
		return fault.New("cols", "this and %s are the same; pick two different dimensions", fault.Field("rows"))
	case shown(analysis.ByAgainst) && s.Againsts == nil:
		return fault.New("against", "the view shows opponents, and there are none; list some, such as 30..90:10")
	}
	if shown(analysis.ByRules) && s.Rules == nil {
		s.Rules = harn.Editions
	}
	if shown(analysis.BySunsign) && s.Sunsigns == nil && s.Base.Sunsign.Name == "" {
		s.Sunsigns = harn.Sunsigns
	}
	hasSign := s.Base.Sunsign.Name != "" || slices.ContainsFunc(s.Sunsigns, func(sign harn.Sunsign) bool { return sign.Name != "" })
	if (hasSign || shown(analysis.ByGroup)) && s.Groups == nil && s.Base.Group == harn.NoGroup {
		s.Groups = harn.MundaneGroups
	}
	// Aura and ML sweep by default, unless that would bury another sweep in panels.
	othersVary := max(len(s.Sunsigns), len(s.Groups), len(s.Againsts)) > 1
	s.Base.Aura, s.Base.ML = analysis.MiddlingAura, analysis.MiddlingML
	if s.Auras == nil && (!othersVary || shown(analysis.ByAura)) {
		s.Auras = analysis.UsualAuras
	}
	if s.MLs == nil && (!othersVary || shown(analysis.ByML)) {
		s.MLs = analysis.UsualMLs
	}
	return nil
}
