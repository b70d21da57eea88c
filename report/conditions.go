package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

var overrideTraits = []func(analysis.Conditions) string{rulesOf, policyOf, auraOf, sunsignOf}

func variantNames(all []analysis.Conditions) []string {
	return namesApart(all, append(slices.Clip(overrideTraits), valueTraits(all)...)...)
}

func rulesOf(c analysis.Conditions) string { return c.Rules }

func policyOf(c analysis.Conditions) string { return orBlank(c.Policy) }

func sunsignOf(c analysis.Conditions) string { return orBlank(c.Sunsign) }

func orBlank(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}

func auraOf(c analysis.Conditions) string {
	if c.Aura == nil {
		return ""
	}
	return "Aura " + itoa(*c.Aura)
}

// setting states the rules, length and overrides of one or more variants.
func setting(all ...analysis.Conditions) string {
	listed := func(prefix string, of func(analysis.Conditions) string) string {
		var values []string
		for _, c := range all {
			if value := of(c); value != "" && !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
		if values == nil {
			return ""
		}
		return prefix + strings.Join(values, " / ")
	}
	var values []string
	for i, v := range all[0].Values {
		values = append(values, listed(v.Name+" ", func(c analysis.Conditions) string { return plainNumber(c.Values[i].Value) }))
	}
	return phrase(
		listed("Rules: ", rulesOf),
		count(int64(all[0].Sessions), "game session"),
		listed("policy: ", policyOf),
		listed("Aura ", func(c analysis.Conditions) string { return optionalInt(c.Aura) }),
		listed("sunsign: ", sunsignOf),
		phrase(values...),
	)
}

// scenarioNotes point out where a file's words may not mean what a reader expects.
func scenarioNotes(s *scenarios.Scenario) (notes []string) {
	said := map[string]bool{}
	say := func(note string) {
		if !said[note] {
			said[note], notes = true, append(notes, note)
		}
	}
	for _, note := range s.Notes {
		say(note)
	}
	if !s.IsAdventure && slices.ContainsFunc(s.Characters, func(c scenarios.Character) bool {
		return c.Armour != nil && c.Armour.Encumbrance > 0 || c.Encumbrance != nil
	}) {
		say("Armour encumbers only in an adventure; in a linear scenario such as this, put it in a step's modifier.")
	}
	for _, step := range s.AllSteps() {
		if s.IsAdventure && (s.Scoring != harn.Scoring{} || step.Kind == harn.KindTest && step.Stakes != 1) {
			say("An adventure has no score, so stakes and scoring play no part.")
		}
		if step.Goal == harn.GoalAvoidDefeat {
			say(avoidDefeatNote)
		}
		for _, c := range s.Characters {
			switch group, regrouped := c.Regrouped(step); {
			case step.Kind != harn.KindTest || !step.Who.Includes(c):
			case regrouped:
				say(fmt.Sprintf("The file counts %s in the %s group; in the game it is %s.", step.SkillName, group, step.Skill.Group()))
			case step.Skill.General() == harn.HealingRoll:
				say(HealingNote)
			}
		}
	}
	return notes
}

// HealingNote is for a report on a test of Healing.
const HealingNote = `Healing is read as the healing roll, an attribute test; the talent is written "Healing (talent)".`

func valueWords(v estimate.Entry[float64]) string { return v.Name + " " + plainNumber(v.Value) }

func valuesWords(values estimate.Named[float64]) string {
	return phrase(collect(values, valueWords)...)
}

// valueTraits has a trait for each of the values.
func valueTraits(all []analysis.Conditions) []func(analysis.Conditions) string {
	return collect(sequence(len(all[0].Values)), func(i int) func(analysis.Conditions) string {
		return func(c analysis.Conditions) string { return valueWords(c.Values[i]) }
	})
}
