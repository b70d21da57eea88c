package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

// attemptFlags are the flags of one test that never take lists.
type attemptFlags struct {
	flags
	harn.Attempt
	skill  string
	points int
}

var sunsignChoices, skillChoices = folded(harn.SunsignNames(harn.Sunsigns)), folded(harn.SkillNames())

// folded makes names easy to type, for the shell to complete.
func folded(known []string) (choices []string) {
	for _, name := range known {
		choices = append(choices, names.Fold(name))
	}
	return choices
}

func (a *attemptFlags) declareShared() {
	a.points = harn.DefaultPoints
	a.add("skill", "NAME: the skill tested, which gives its group", into(&a.skill, verbatim), skillChoices...)
	a.add("birthday", `DATE: instead of --sunsign, such as "8 Kelen"`, into(&a.Sunsign, harn.ParseBirthday))
	a.add("modifier", "N: added to the test", into(&a.Modifier, scenarios.ModifierRange.Whole))
	a.add("bonus", "N: added to the Fate Roll", into(&a.Bonus, scenarios.ModifierRange.Whole))
	a.add("ties", "WORD: who wins a tie: break (default), win, lose or stand", into(&a.Ties, scenarios.ParseTies), harn.TiesNames...)
	a.add("goal", "WORD: win (default), or avoid-defeat for a defender", into(&a.Goal, scenarios.ParseGoal), harn.GoalNames...)
	a.add("policy", "WORD: when to roll: never, critical-failures, failures (default) or always", into(&a.Policy, scenarios.ParsePolicy), harn.FixedPolicyNames...)
	a.add("on-critical", "WORD: on a Fate CS: keep, spend, or spend if needed (default)", into(&a.OnCritical, scenarios.ParseOnCritical), harn.OnCriticalNames...)
	a.add("fate-points", "N: Fate Points held (default 5)", into(&a.points, scenarios.PointsRange.Whole))
	a.toggle(&a.AuralShock, "aural-shock", "the character is in Aural Shock")
}

// settle finishes what the shared flags say.
func (a *attemptFlags) settle(groups ...harn.Group) error {
	a.OutOfPoints, a.Opposed = a.points == 0, a.Changed("against")
	skill, err := harn.ParseSkill(a.skill)
	switch usual := skill.Group(); {
	case err != nil:
		return fmt.Errorf("--skill: %w", err)
	case usual != harn.NoGroup && slices.ContainsFunc(groups, func(g harn.Group) bool { return g != usual && g != harn.NoGroup }):
		return fmt.Errorf("--group: %s is in the %s group; leave out --group", names.Quote(a.skill), usual)
	case usual != harn.NoGroup:
		a.Group = usual
	case a.skill != "" && !a.Changed("group"):
		return fmt.Errorf("--skill: %w", harn.UnknownSkill(a.skill, nil, "add --group"))
	}
	if !a.Opposed && (a.Ties != harn.TiesBreak || a.Goal != harn.GoalWin) {
		return errors.New("--ties and --goal are for opposed tests; add the opponent's ML with --against")
	}
	return a.exclusive("sunsign", "birthday")
}

// oneTestFlags declares the flags of odds and roll, and returns a function that reads them.
func oneTestFlags(f flags) func(inputs) (*attemptFlags, error) {
	a, rules := &attemptFlags{flags: f}, harn.Preview.Name
	f.add("ml", "N: the Mastery Level tested (required)", into(&a.ML, scenarios.MLRange.Whole))
	f.add("aura", "N: the character's Aura score (required)", into(&a.Aura, scenarios.AuraRange.Whole))
	f.add("sunsign", "NAME: a sign such as tai, or a cusp such as hir-tar", into(&a.Sunsign, harn.ParseSunsign), sunsignChoices...)
	f.add("group", "NAME: the skill's group; see 'fateroll skills'", into(&a.Group, harn.ParseGroup), harn.GroupNames...)
	f.add("against", "N: an opponent's ML, for an opposed test", into(&a.Against, scenarios.MLRange.Whole))
	f.add("rules", "NAME|FILE: preview (default), published, or house rules", into(&rules, verbatim), harn.EditionNames...)
	a.declareShared()
	return func(in inputs) (_ *attemptFlags, err error) {
		if err := cmp.Or(a.settle(a.Group), errors.Join(f.require("ml", "70"), f.require("aura", "12"))); err != nil {
			return nil, err
		}
		if a.Sunsign.Name != "" && a.Group == harn.NoGroup {
			return nil, errors.New("a sunsign's modifier depends on the skill; add --skill or --group")
		}
		a.Rules, err = openRules(in, rules)
		return a, err
	}
}

func openRules(in inputs, name string) (harn.Rules, error) {
	rules, err := in.rules(name)
	if _, inFile := errors.AsType[scenarios.Faults](err); err != nil && !inFile {
		err = fmt.Errorf("--rules: %w", err)
	}
	return rules, err
}

// rulesListFlag declares --rules as a list, and returns a function that opens them.
func rulesListFlag(f flags, usage string) func(inputs) ([]harn.Rules, error) {
	var list []string
	f.add("rules", usage, intoList(&list, oneOrAll(verbatim, harn.EditionNames...)), harn.EditionNames...)
	return func(in inputs) ([]harn.Rules, error) {
		var all []harn.Rules
		for _, name := range list {
			rules, err := openRules(in, name)
			if err != nil {
				return nil, err
			}
			if slices.Contains(all, rules) {
				continue
			}
			if slices.ContainsFunc(all, func(other harn.Rules) bool { return other.Name == rules.Name }) {
				rules.Name += " (" + name + ")"
			}
			all = append(all, rules)
		}
		return all, nil
	}
}

func parseSunsigns(item string) ([]harn.Sunsign, error) {
	if names.Fold(item) == "cusps" {
		return harn.Cusps(), nil
	}
	return oneOrAll(harn.ParseSunsign, harn.Sunsigns...)(item)
}

var sunsignListChoices = append([]string{"all", "cusps", "none"}, sunsignChoices...)
