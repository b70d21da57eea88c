package ask

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
)

var sunsignChoices, skillChoices = folded(harn.SunsignNames(harn.Sunsigns)), folded(harn.SkillNames())

// folded makes names easy to type, for the shell to complete.
func folded(known []string) (choices []string) {
	for _, name := range known {
		choices = append(choices, names.Fold(name))
	}
	return choices
}

func parseSunsigns(item string) ([]harn.Sunsign, error) {
	if names.Fold(item) == "cusps" {
		return harn.Cusps(), nil
	}
	return oneOrAll(harn.ParseSunsign, harn.Sunsigns...)(item)
}

var sunsignListChoices = append([]string{"all", "cusps", "none"}, sunsignChoices...)

// Circumstances are the parts of one test that are never lists.
type Circumstances struct {
	harn.Attempt
	Skill    string
	Birthday *harn.Sunsign
	// Policy and OnCritical, if set, replace the Attempt's.
	Policy     *harn.Policy
	OnCritical *harn.OnCritical
}

func (c *Circumstances) fields() []Field {
	return []Field{
		field("skill", "NAME: the skill tested, which gives its group", Into(&c.Skill, verbatim), skillChoices...),
		field("birthday", `DATE: instead of --sunsign, such as "8 Kelen"`,
			intoOptional(&c.Birthday, harn.ParseBirthday)),
		field("modifier", "N: added to the test", Into(&c.Modifier, format.ModifierRange.Whole)),
		field("bonus", "N: added to the Fate Roll", Into(&c.Bonus, format.ModifierRange.Whole)),
		field("ties", "WORD: who wins a tie: break (default), win, lose or stand", Into(&c.Ties, format.ParseTies),
			harn.TiesNames...),
		field("goal", "WORD: win (default), or avoid-defeat for a defender", Into(&c.Goal, format.ParseGoal),
			harn.GoalNames...),
		field("policy", "WORD: when to roll: never, critical-failures, failures (default) or always",
			intoOptional(&c.Policy, format.ParsePolicy), harn.FixedPolicyNames...),
		field("on-critical", "WORD: on a Fate CS: keep, spend, or spend if needed (default)",
			intoOptional(&c.OnCritical, format.ParseOnCritical), harn.OnCriticalNames...),
		field("fate-points", "N: Fate Points held (default 5)", intoOptional(&c.Points, format.PointsRange.Whole)),
		field("aural-shock", Toggle+": the character is in Aural Shock", Into(&c.AuralShock, typed.ParseSwitch)),
	}
}

// attempt settles the circumstances, given what the request says of opponents, signs and groups.
func (c *Circumstances) attempt(opposed, hasSign bool, groups []harn.Group) (harn.Attempt, error) {
	a := c.Attempt
	a.Policy = *cmp.Or(c.Policy, &a.Policy)
	a.OnCritical = *cmp.Or(c.OnCritical, &a.OnCritical)
	a.Opposed = opposed
	if c.Birthday != nil {
		a.Sunsign = *c.Birthday
	}
	skill, err := harn.ParseSkill(c.Skill)
	switch usual := skill.Group(); {
	case err != nil:
		return a, fault.In("skill", err)
	case usual != harn.NoGroup && slices.ContainsFunc(groups, func(g harn.Group) bool { return g != usual }):
		return a, fault.Conflict.New("%s is in the %s group", names.Quote(c.Skill), usual).
			Fix("leave the group out").In("group")
	case usual != harn.NoGroup:
		a.Group = cmp.Or(a.Group, usual)
	case c.Skill != "" && groups == nil && a.Group == harn.NoGroup:
		return a, fault.In("skill", harn.UnknownSkill(c.Skill, nil, "add "+fault.Field("group").String()))
	}
	if !opposed && (a.Ties != harn.TiesBreak || a.Goal != harn.GoalWin) {
		return a, fault.NotAllowed.New("%s and %s are for opposed tests", fault.Field("ties"), fault.Field("goal")).
			Fix("add the opponent's ML").In("against")
	}
	return a, exclusive(hasSign && c.Birthday != nil, "sunsign", "birthday")
}

// OneTest is the test of [Odds] and [Roll].
type OneTest struct {
	ML, Aura, Against *int
	Sunsign           *harn.Sunsign
	Group             *harn.Group
	Rules             string
	// Party and Who pick a character, who supplies whatever is left out.
	Party         []string
	Who           string
	Circumstances Circumstances
}

func (t *OneTest) fields() []Field {
	return append([]Field{
		field("ml", "N: the Mastery Level tested (required without --party)",
			intoOptional(&t.ML, format.MLRange.Whole)),
		field("aura", "N: the character's Aura score (required without --party)",
			intoOptional(&t.Aura, format.AuraRange.Whole)),
		field("sunsign", "NAME: a sign such as tai, or a cusp such as hir-tar",
			intoOptional(&t.Sunsign, harn.ParseSunsign), sunsignChoices...),
		field("group", "NAME: the skill's group; see 'fateroll skills'", intoOptional(&t.Group, harn.ParseGroup),
			harn.GroupNames...),
		field("against", "N: an opponent's ML, for an opposed test", intoOptional(&t.Against, format.MLRange.Whole)),
		field("rules", "NAME|FILE: preview (default), published, or house rules", Into(&t.Rules, verbatim),
			scenarios.RuleNames()...),
		listField("party", "FILE: take the character from a spreadsheet, a Foundry actor or a scenario",
			appendTo(&t.Party)),
		field("who", "NAME: which of its characters", Into(&t.Who, verbatim)),
	}, t.Circumstances.fields()...)
}

// attempt also returns notes on the character's file, if there is one.
func (t OneTest) attempt(env Env) (a harn.Attempt, notes []string, err error) {
	rules, err := env.Opener.Rules(cmp.Or(t.Rules, harn.Preview.Name), scenarios.Changes{})
	if err != nil {
		return a, nil, fault.In("rules", err)
	}
	if t.Party != nil || t.Who != "" {
		if notes, err = t.takeCharacter(env, rules); err != nil {
			return a, nil, err
		}
	}
	var groups []harn.Group
	if t.Group != nil {
		groups = append(groups, *t.Group)
	}
	a, err = t.Circumstances.attempt(t.Against != nil, t.Sunsign != nil, groups)
	if err := cmp.Or(err,
		errors.Join(required(t.ML != nil, "ml", "70"), required(t.Aura != nil, "aura", "12"))); err != nil {
		return a, nil, err
	}
	a.Rules = rules
	a.ML = *t.ML
	a.Aura = *t.Aura
	a.Against = *cmp.Or(t.Against, new(0))
	a.Sunsign = *cmp.Or(t.Sunsign, &a.Sunsign)
	a.Group = *cmp.Or(t.Group, &a.Group)
	if a.Sunsign.Name != "" && a.Group == harn.NoGroup {
		err = fault.NotAllowed.New("a sunsign's modifier depends on the skill").
			Fix("add %s or %s", fault.Field("skill"), fault.Field("group")).In("skill")
	}
	if harn.SkillOf(t.Circumstances.Skill).General() == harn.HealingRoll {
		notes = append(notes, report.HealingNote)
	}
	return a, notes, err
}

func rulesField(list *[]string, usage string) Field {
	return listField("rules", usage, intoList(list, oneOrAll(verbatim, harn.EditionNames...)), scenarios.RuleNames()...)
}

// asWritten names a scenario's own rules, in a list of rule sets.
const asWritten = "as-written"

// openRules opens some rule sets, leaving out repeats, and gives each a name of its own.
// written is nil if there is no scenario.
func openRules(env Env, list []string, written *harn.Rules, changes scenarios.Changes) (all []harn.Rules, err error) {
	for _, name := range list {
		rules, err := env.Opener.Rules(name, changes)
		if err != nil && written != nil && names.Keyword(name) == names.Keyword(asWritten) {
			rules = *written
			err = nil
		}
		if err != nil {
			return nil, fault.In("rules", err)
		}
		if slices.ContainsFunc(all, rules.Equal) {
			continue
		}
		if slices.ContainsFunc(all, func(other harn.Rules) bool { return other.Name == rules.Name }) {
			rules.Name += " (" + name + ")"
		}
		all = append(all, rules)
	}
	return all, nil
}
