package scenarios

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

// kindKeys lists each kind's keys, in the order of harn.Kind. The first names the kind.
var kindKeys = [][]string{
	harn.KindTest: {
		"test", "ml", "group", "modifier", "against", "ties", "goal", "stakes", "aural_shock", "policy",
		"needs", "on_win", "on_fail", "helped_by", "tries", "retry_modifier", "opponents", "keep_back", "who",
	},
	harn.KindGrant:       {"grant", "who"},
	harn.KindRunecasting: {"runecasting", "modifier", "who"},
	harn.KindAstromancy:  {"astromancy", "modifier", "mathematics", "will", "empathy", "who"},
	harn.KindScene:       {"scene", "steps"},
	harn.KindMark:        {"mark", "by"},
	harn.KindFatigue:     {"fatigue", "who"},
	harn.KindHurt:        {"hurt", "physician", "who"},
	harn.KindFight:       {"fight", "on_win", "on_fail", "first_strike", "rounds", "physician", "fate_on", "keep_back", "who"},
	harn.KindEnd:         {"end"},
}

var (
	commonStepKeys = []string{"label", "times", "if", "chance", "else", "until"}
	stepKeys       = slices.Compact(slices.Sorted(slices.Values(slices.Concat(append(kindKeys, commonStepKeys)...))))
)

func (r *scenarioReader) steps(m mapping, key string) (steps []Step) {
	m.each(key, func(v value) { steps = append(steps, r.step(v)) })
	return steps
}

func (r *scenarioReader) step(v value) Step {
	m := r.mapping(v, stepKeys)
	step := Step{Times: 1, Line: v.line}
	set(m, "times", &step.Times, TimesRange.Whole)
	kind, ok := stepKind(m)
	if !ok {
		return Step{Kind: harn.KindGrant}
	}
	picks := []adventure.Pick{adventure.Injured, adventure.Winners, adventure.Losers, adventure.Best}
	step.Who, step.Pick = r.who(m, "who", picks[:3+harn.OneIf(kind == harn.KindTest)]...)
	step.Kind, step.Label = kind, kindKeys[kind][0]
	switch kind {
	case harn.KindTest:
		r.test(m, &step)
	case harn.KindGrant:
		set(m, "grant", &step.Points, GrantRange.Whole)
	case harn.KindRunecasting, harn.KindAstromancy:
		step.Reader = harn.Reader{Will: harn.DefaultWill, Empathy: harn.DefaultEmpathy}
		set(m, kindKeys[kind][0], &step.Reader.ML, MLRange.Whole)
		set(m, "modifier", &step.Reader.Modifier, ModifierRange.Whole)
		set(m, "mathematics", &step.Reader.Mathematics, MLRange.Whole)
		set(m, "will", &step.Reader.Will, MLRange.Whole)
		set(m, "empathy", &step.Reader.Empathy, MLRange.Whole)
	}
	r.flow(m, &step)
	set(m, "label", &step.Label, parseName)
	return step
}

func stepKind(m mapping) (kind harn.Kind, ok bool) {
	var given []string
	for k, keys := range kindKeys {
		if m.has(keys[0]) {
			kind, given = harn.Kind(k), append(given, keys[0])
		}
	}
	switch {
	case len(given) > 1:
		m.fail(m.at, "one step cannot be both %s; start each step with its own dash", names.Join(given, "and"))
	case len(given) == 0 && !m.garbled:
		m.fail(m.at, "the step does nothing; add test, fight, hurt, scene, mark, fatigue, end, grant, runecasting or astromancy")
	case len(given) == 1:
		for _, key := range stepKeys {
			if m.has(key) && !slices.Contains(kindKeys[kind], key) && !slices.Contains(commonStepKeys, key) {
				m.fail(m.values[key], "this does not apply to a %q step; remove it", given[0])
			}
		}
	}
	return kind, len(given) == 1
}

func (r *scenarioReader) test(m mapping, step *Step) {
	step.Stakes, step.Label = 1, ""
	set(m, "test", &step.Label, parseName)
	set(m, "group", &step.Group, harn.ParseGroup)
	if step.Label != "" {
		at := m.values["test"]
		step.Skill, step.SkillName = r.skill(mention{at: at, name: step.Label, cure: "add its \"group\" to the step"}, step.Group), step.Label
		r.specialities = append(r.specialities, speciality{at, step.Label, step.Who, false})
	}
	step.ML = optional(m, "ml", MLRange.Whole)
	step.Against = optional(m, "against", MLRange.Whole)
	step.Policy = optional(m, "policy", parseStepPolicy)
	set(m, "modifier", &step.Modifier, ModifierRange.Whole)
	set(m, "ties", &step.Ties, ParseTies)
	set(m, "goal", &step.Goal, ParseGoal)
	set(m, "stakes", &step.Stakes, StakesRange.Decimal)
	set(m, "aural_shock", &step.AuralShock, typed.ParseSwitch)
	if step.Ties != harn.TiesBreak || step.Goal != harn.GoalWin {
		m.require("against", "60")
	}
}

func parseStepPolicy(text string) (harn.Policy, error) {
	policy, err := ParsePolicy(text)
	if policy == harn.Optimal {
		return 0, errors.New("optimal plans a whole campaign, so a step cannot have it; set it on the character")
	}
	return policy, err
}

// checkTest sees that everyone who takes a test has an ML and a group for it.
func (r *scenarioReader) checkTest(step *Step) {
	own, isOwn := r.ownGroups[step.Skill.Base]
	step.UsualGroup = cmp.Or(step.Skill.Group(), own)
	if step.UsualGroup == harn.NoGroup && !isOwn {
		return // It is no test, or its skill is already reported as unknown.
	}
	if step.Pick == adventure.Best {
		able := r.seatsWhere(func(c *Character) bool {
			_, has := c.ml(step)
			return has
		})
		if len(able) > 0 {
			step.Who = able
		}
	}
	var noML, noGroup []string
	for i := range r.Characters {
		c := &r.Characters[i]
		if !step.Who.Includes(*c) {
			continue
		}
		if _, has := c.ml(step); !has {
			noML = append(noML, c.Name)
		}
		if c.group(step) == harn.NoGroup {
			noGroup = append(noGroup, c.Name)
		}
	}
	at := value{key: "test", line: step.Line}
	if noML != nil {
		r.fail(at, "no ML in %s for %s; add the skill to the character, give the step an \"ml\", or name who takes it with \"who\"",
			names.Quote(step.SkillName), names.Join(noML, "and"))
	}
	if noGroup != nil {
		r.fail(at, "the file puts %s in several groups, and none for %s; add \"group\" to the step",
			names.Quote(step.SkillName), names.Join(noGroup, "and"))
	}
}
