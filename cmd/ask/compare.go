package ask

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	comparereport "github.com/fateroll/fateroll/report/compare"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
)

var compareQuestion = Question{
	Name: "compare", Arguments: "[SCENARIO]", Short: "What a Fate Roll is worth, by Aura, ML and sunsign",
	Charts: true, HasDetail: true,
	Long: "Shows what a Fate Roll is worth in one test or, given a SCENARIO, in all of it.\n" +
		"With no flags it gives three views. With lists, such as 8,12,16 or 8..18 or\n30..90:10, " +
		"every combination is a cell." + aboutScenarios,
	Example: `  fateroll compare
  fateroll compare --rules preview,published
  fateroll compare --aura 8..18:2 --sunsign all --group physical --plots out/
  fateroll compare --aura 12 --ml 30..90:10 --against 50,70 --metric win
  fateroll compare ambush
  fateroll compare ambush --who Kessa --aura 6..18:4 --ml 30..90:20 --plots out/`,
	New: func() Request { return &Compare{} },
}

// Compare asks what a Fate Roll is worth over every combination of some lists.
type Compare struct {
	// Sweep takes its base from the circumstances, and its rule sets from Rules.
	Sweep compare.Sweep
	Rules []string
	// Rows, Columns and Metric are as they were typed.
	Rows, Columns, Metric string
	// Scenario, if set, is played in place of one test, with Overrides and from each of Points.
	Scenario  string
	Overrides Overrides
	Points    []int
	// Grid asks for a CSV that is laid out as the tables are.
	Grid          bool
	Circumstances Circumstances
	Sampling

	view  comparereport.View
	given []string
}

// Fields implements [Request].
func (r *Compare) Fields() []Field {
	dimensions := scenarioDimensions
	fields := slices.Concat([]Field{
		scenarioField(&r.Scenario),
		listField("aura", "LIST: Aura scores", intoList(&r.Sweep.Auras, numbers(format.AuraRange))),
		listField("ml", "LIST: Mastery Levels", intoList(&r.Sweep.MLs, numbers(format.MLRange))),
		listField("sunsign", "LIST: signs or cusps; or all, cusps, none", intoList(&r.Sweep.Sunsigns, parseSunsigns),
			sunsignListChoices...),
		listField("group", "LIST: skill groups; all is the six mundane ones",
			intoList(&r.Sweep.Groups, oneOrAll(harn.ParseGroup, harn.MundaneGroups...)), harn.GroupNames...),
		listField("against", "LIST: opponents' MLs, for opposed tests",
			intoList(&r.Sweep.Againsts, numbers(format.MLRange))),
		rulesField(&r.Rules, "NAMES|FILES: preview (default), published, or house rules"),
		field("rows", "WORD: what the rows show: "+strings.Join(dimensions, ", ")+", or a name given to --set",
			Into(&r.Rows, keyword), dimensions...),
		field("cols", "WORD: what the columns show", Into(&r.Columns, keyword), dimensions...),
		field("metric", "WORD: what the cells show. For one test: "+strings.Join(comparereport.MeasureNames(), ", ")+
			". For a scenario, any metric (default "+ofFate+")",
			Into(&r.Metric, verbatim), append(comparereport.MeasureNames(), "lives_saved", "goal_gain")...),
		field("grid", Toggle+": write CSV laid out as the tables are, and not one figure to a row",
			Into(&r.Grid, typed.ParseSwitch)),
		listField("points", "LIST: in a scenario: starting Fate Points",
			intoList(&r.Points, numbers(format.PointsRange))),
	}, r.Circumstances.fields(), without(r.Overrides.fields(single), "rules", "policy", "aura", "sunsign"), r.fields())
	for i, f := range fields {
		switch f.Name {
		case "who":
			fields[i].Usage = "in a scenario: the characters whom the lists change (default everyone)"
		case "skill":
			fields[i].Usage += "; in a scenario, the one that --ml sets (default Melee, or the one that matters most)"
		}
		fields[i].Set = func(text string) error {
			r.given = append(r.given, f.Name)
			return f.Set(text)
		}
	}
	return fields
}

// Answer implements [Request].
func (r *Compare) Answer(ctx context.Context, env Env) (*render.Document, error) {
	for _, name := range r.given {
		if r.Scenario != "" && slices.Contains(oneTestFields, name) {
			return nil, fault.NotAllowed.New("this is for one test").
				Fix("in a scenario, change the file, or use %s", fault.Field("set")).In(fault.Field(name))
		}
		if r.Scenario == "" && slices.Contains(scenarioFields, name) {
			return nil, fault.CannotAct.New("this is for a scenario").
				Fix("name one, as in 'fateroll compare ambush', or leave this out").In(fault.Field(name))
		}
	}
	if r.Rows != "" && r.Rows == r.Columns {
		return nil, fault.Conflict.New("this and %s are the same", fault.Field("rows")).
			Fix("pick two different dimensions").In("cols")
	}
	if r.Scenario != "" {
		return r.inScenario(ctx, env)
	}
	if err := r.settleView(); err != nil {
		return nil, err
	}
	return r.inOneTest(ctx, env)
}

func (r *Compare) settleView() (err error) {
	set := func(name fault.Field, text string, set func(string) error) {
		if text != "" {
			err = cmp.Or(err, fault.In(name, set(text)))
		}
	}
	dimension := typed.OneOf[compare.Dimension]("dimension", compare.DimensionNames)
	set("rows", r.Rows, intoOptional(&r.view.Rows, dimension))
	set("cols", r.Columns, intoOptional(&r.view.Columns, dimension))
	set("metric", r.Metric, Into(&r.view.Measure, comparereport.ParseMeasure))
	return err
}

func (r *Compare) inOneTest(ctx context.Context, env Env) (*render.Document, error) {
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
	if listed == 0 && r.Circumstances.Skill == "" && r.Circumstances.Birthday == nil && r.view.Rows == nil &&
		r.view.Columns == nil {
		return toDocument(r.withGrid(func(c compare.Comparison, v comparereport.View) *render.Document {
			return comparereport.Overview(c, v.Measure)
		}))(compare.Compare(ctx, s, compare.Overview(base, rules)...))
	}
	if err := complete(&sweep, r.view); err != nil {
		return nil, err
	}
	return toDocument(r.withGrid(comparereport.OneTest))(compare.Compare(ctx, s, sweep))
}

func (r *Compare) withGrid(
	tell func(compare.Comparison, comparereport.View) *render.Document,
) func(compare.Comparison) *render.Document {
	return func(c compare.Comparison) *render.Document {
		d := tell(c, r.view)
		if r.Grid {
			d.Records = comparereport.GridRecords(c, r.view)
			d.CSVOnly = true
		}
		return d
	}
}

// complete fills in the lists that the request leaves open.
func complete(s *compare.Sweep, view comparereport.View) error {
	shown := func(d compare.Dimension) bool {
		return view.Rows != nil && *view.Rows == d || view.Columns != nil && *view.Columns == d
	}
	if shown(compare.ByAgainst) && s.Againsts == nil {
		return fault.NotAllowed.New("the view shows opponents, and there are none").
			Fix("list some, such as 30..90:10").In("against")
	}
	if shown(compare.ByRules) && s.Rules == nil {
		s.Rules = harn.Editions
	}
	if shown(compare.BySunsign) && s.Sunsigns == nil && s.Base.Sunsign.Name == "" {
		s.Sunsigns = harn.Sunsigns
	}
	hasSign := s.Base.Sunsign.Name != "" ||
		slices.ContainsFunc(s.Sunsigns, func(sign harn.Sunsign) bool { return sign.Name != "" })
	if (hasSign || shown(compare.ByGroup)) && s.Groups == nil && s.Base.Group == harn.NoGroup {
		s.Groups = harn.MundaneGroups
	}
	// Aura and ML sweep by default, unless that would bury another sweep in panels.
	othersVary := max(len(s.Sunsigns), len(s.Groups), len(s.Againsts)) > 1
	s.Base.Aura = compare.MiddlingAura
	s.Base.ML = compare.MiddlingML
	if s.Auras == nil && (!othersVary || shown(compare.ByAura)) {
		s.Auras = compare.UsualAuras
	}
	if s.MLs == nil && (!othersVary || shown(compare.ByML)) {
		s.MLs = compare.UsualMLs
	}
	return nil
}

var scenarioDimensions = append(slices.Clip(compare.DimensionNames), "points")

func keyword(text string) (string, error) { return names.Keyword(text), nil }
