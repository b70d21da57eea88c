package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// AddAssumptions ends a document on a scenario with all that it took for granted.
// What could change the answer greatly joins the lead.
func AddAssumptions(d *render.Document, all ...experiment.Conditions) {
	s := all[0].Scenario
	d.Reading = slices.Concat(d.Reading, s.Notes, idleLines(all), gapLines(s))
	d.Notes = slices.Concat(scenarioNotes(s), fightNotes(s), d.Notes)
	if s.Sessions > 1 && !s.Solvable() {
		d.Method = append(d.Method, "The goal, the endings and the steps are per game session. "+
			"Deaths and the characters' figures are over the whole campaign.")
	}
	d.AddDetail(fighterSection(all))
	StateActingRules(d, all)
}

// idleLines point out the keys that the file gives in vain. Among variants, a key may act in only some.
func idleLines(all []experiment.Conditions) (lines []string) {
	s := all[0].Scenario
	if slices.ContainsFunc(all, func(c experiment.Conditions) bool { return c.Variant.Base != all[0].Variant.Base }) {
		return nil
	}
	for _, idle := range compile.IdleKeys(s) {
		lines = append(lines, fmt.Sprintf("Note that %q does nothing here: it needs %s.", idle.Key, idle.Needs))
	}
	return lines
}

// gapLines say who plays on a stand-in for what they may really have.
func gapLines(s *model.Scenario) (lines []string) {
	if s.FoesReplaced {
		foes := s.GroupsText(s.StepsOf(harn.KindFight)[0].Fight.Start.Foes)
		lines = append(lines, fmt.Sprintf("Every fight is against %s, in place of the scenario's own foes.", foes))
	}
	for _, c := range s.Characters {
		var parts []string
		lacking, unused := s.Gaps(c)
		if f := c.Fighter(); s.Fights(c) {
			if f.Orders == combat.StayBack && !c.Gives("orders") {
				parts = append(parts, "has no weapon, and so stays back")
			} else if c.Weapon == nil && f.Orders != combat.StayBack {
				parts = append(parts, "fights with bare hands")
			}
			if f.BorrowsMelee() {
				parts = append(parts, fmt.Sprintf("has no Melee for the %s, and uses %s",
					f.Weapon.Name, c.Skills[f.Uses[combat.Melee]].Name))
			}
			if slices.Contains(f.Lacks, combat.Melee) && unused == nil && f.Orders != combat.StayBack {
				parts = append(parts, fmt.Sprintf("fights on the default Melee of %d", combat.Melee.Default()))
			}
		}
		if lacking != nil && unused != nil {
			parts = append(parts,
				fmt.Sprintf("does not list %s, which %s played at the step's ML or a default, and lists %s, "+
					"which nothing here uses",
					names.Few(prose.Collect(lacking, func(u model.Use) string {
						return fmt.Sprintf("%s (%d)", u.Name, u.ML)
					})), prose.Either(len(lacking) == 1, "is", "are"), names.Few(unused)))
		}
		if parts != nil {
			lines = append(lines, fmt.Sprintf("Note that %s %s.", c.Name, strings.Join(parts, "; ")))
		}
	}
	const most = 6
	if len(lines) > most {
		lines = append(lines[:most-1], fmt.Sprintf("The like is true of %d more characters.", len(lines)-most+1))
	}
	return lines
}

// scenarioNotes point out where a file's words may not mean what a reader expects.
func scenarioNotes(s *model.Scenario) (notes []string) {
	said := map[string]bool{}
	say := func(note string) {
		if !said[note] {
			said[note] = true
			notes = append(notes, note)
		}
	}
	for _, note := range s.Imported {
		say(note)
	}
	for _, c := range s.Sheets() {
		if _, repeated := arms.Distinct(c.Wears); repeated != nil {
			say(fmt.Sprintf("%s's %s is listed more than once, and counts once.", c.Name, names.Join(repeated, "and")))
		}
	}
	if scores := scoresIn(s); scores != nil {
		say(fmt.Sprintf("These attributes are read as scores, whose MLs are five times as much: %s.",
			names.Few(scores)))
	}
	for _, step := range s.AllSteps() {
		if !s.Solvable() && (s.Scoring != harn.Scoring{} || step.Kind == harn.KindTest && step.Stakes != 1) {
			say("An adventure has no score, so stakes and scoring play no part.")
		}
		if step.Goal == harn.GoalAvoidDefeat {
			say(AvoidDefeatNote)
		}
		for _, c := range s.Characters {
			if step.Kind != harn.KindTest || !step.Who.Includes(c) {
				continue
			}
			if group, usual := c.Group(step), step.Skill.Group(); usual != harn.NoGroup && group != usual {
				say(fmt.Sprintf("The file counts %s in the %s group; in the game it is %s.",
					step.SkillName, group, usual))
			} else if step.Skill.General() == harn.HealingRoll {
				say(HealingNote)
			}
			if s.Solvable() && c.IsDressed() && c.Fighter().Burden(step.Skill) > 0 {
				say(fmt.Sprintf("Armour takes %d off %s's %s.", c.Fighter().Burden(step.Skill), c.Name, step.SkillName))
			}
		}
	}
	return notes
}

func scoresIn(s *model.Scenario) (all []string) {
	add := func(who string, skills harn.Masteries) {
		for _, m := range slices.SortedFunc(maps.Values(skills), func(a, b harn.Mastery) int {
			return cmp.Compare(a.Name, b.Name)
		}) {
			if m.WasScore {
				all = append(all, fmt.Sprintf("%s's %s %d", who, m.Name, m.ML/harn.MLPerScore))
			}
		}
	}
	for _, c := range s.Characters {
		add(c.Name, c.Skills)
	}
	for _, f := range s.Foes {
		add(f.Name, f.Skills)
	}
	return all
}

// HealingNote is for a report on a test of Healing.
const HealingNote = `Healing is read as the healing roll, an attribute test; the talent is written "Healing (talent)".`

// AtEveryAuraAndSign gives a scenario each Aura and each sunsign at least once. A report on births must
// state the rules that act on any of them.
func AtEveryAuraAndSign(s *model.Scenario) (all []experiment.Conditions) {
	for aura := 1; aura <= harn.MaxAura; aura++ {
		sign := harn.Sunsigns[aura%len(harn.Sunsigns)]
		all = append(all, experiment.ConditionsOf(s, model.Variant{Aura: &aura, Sunsign: &sign}))
	}
	return all
}

// StateActingRules is [StateRules] for just the settings that bear on the scenario.
func StateActingRules(d *render.Document, all []experiment.Conditions) {
	var sets [][]experiment.Conditions
	for _, c := range all {
		i := slices.IndexFunc(sets, func(set []experiment.Conditions) bool {
			return set[0].Scenario.Rules.Equal(c.Scenario.Rules)
		})
		if i >= 0 {
			sets[i] = append(sets[i], c)
		} else if Differences(c.Scenario.Rules) != nil && len(sets) <= maxRulesStated {
			sets = append(sets, []experiment.Conditions{c})
		}
	}
	StateRules(d, prose.Collect(sets, func(set []experiment.Conditions) harn.Rules {
		acting := compile.ActingRules(sampleOf(set))
		if Differences(acting) == nil {
			d.Notes = append(d.Notes, fmt.Sprintf(
				"Nothing in the house rules (%s) acts here: they play as the %s rules.", acting.Name, acting.Base))
		}
		return acting
	})...)
}

// sampleOf takes an even spread of many variants, and the first with each Aura, sunsign or other override,
// since a rule may act on just that one.
func sampleOf(all []experiment.Conditions) (sample []*model.Scenario) {
	const spread = 24
	stride := (len(all) + spread - 1) / spread
	seen := map[[2]string]bool{}
	for i, c := range all {
		isTaken := i%stride == 0
		for _, t := range OverrideTraits {
			override := [2]string{t.Name, t.Of(c)}
			isTaken = isTaken || !seen[override]
			seen[override] = true
		}
		if isTaken {
			sample = append(sample, c.Scenario)
		}
	}
	return sample
}
