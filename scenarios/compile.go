package scenarios

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// Campaign compiles a character's part in the scenario.
func (s *Scenario) Campaign(c Character) *harn.Campaign {
	campaign := &harn.Campaign{
		Name: c.Name, Seat: c.Seat, Start: harn.Holding{Points: c.Points},
		Sessions: s.Sessions, Ends: s.Rules.Recovery.Ends(c.Points), Scoring: s.Scoring, Policy: c.Policy,
	}
	for i, pool := range c.Pools {
		campaign.Start.Pools[i] = uint8(pool.Points)
	}
	c.Attunement = new(c.attunement())
	shared := map[harn.Action]*harn.Action{}
	for i := range s.Steps {
		step := &s.Steps[i]
		if !step.Who.Includes(c) {
			continue
		}
		action := harn.Action{Kind: step.Kind, Points: step.Points, Reader: step.Reader}
		if step.Kind == harn.KindTest {
			action = c.test(step, s.Rules)
		}
		if shared[action] == nil {
			shared[action] = new(action)
		}
		campaign.Steps = append(campaign.Steps, harn.Step{Number: i + 1, Times: step.Times, Action: shared[action]})
	}
	return campaign
}

func (c *Character) test(step *Step, rules harn.Rules) harn.Action {
	group := c.group(step)
	attempt := harn.Attempt{
		Rules: rules, Aura: c.Aura, Sunsign: c.Sunsign, Group: group,
		ML: c.ML(step), Modifier: step.Modifier,
		Bonus:   *c.Attunement + c.Bonuses[harn.NoGroup] + c.Bonuses[group],
		Opposed: step.Against != nil, Ties: step.Ties, Goal: step.Goal, AuralShock: step.AuralShock,
	}
	override(&attempt.Against, step.Against)
	action := harn.Action{Kind: harn.KindTest, Test: attempt.Test(), Stakes: step.Stakes, Terms: harn.Terms{Earn: rules.Earn}}
	if action.Test.Bar != harn.NotBarred {
		return action
	}
	for i, pool := range c.Pools {
		action.Pools[i] = pool.applies(step.Skill, group)
	}
	if policy := c.Policy; policy != harn.Optimal {
		override(&policy, step.Policy)
		action.Plan = action.Test.Plan(policy, c.OnCritical)
	}
	return action
}

func (c *Character) attunement() (best int) {
	for skill, mastery := range c.Skills {
		best = max(best, skill.Attunement(mastery.ML))
	}
	override(&best, c.Attunement)
	return best
}

// ml is that of the skill's full name, else of its base skill, else the step's.
func (c *Character) ml(step *Step) (int, bool) {
	for _, skill := range []harn.Skill{step.Skill, step.Skill.General()} {
		if mastery, has := c.Skills[skill]; has {
			return mastery.ML, true
		}
	}
	if step.ML == nil {
		return 0, false
	}
	return *step.ML, true
}

func (c *Character) group(step *Step) harn.Group {
	return cmp.Or(step.Group, c.Skills[step.Skill].Group, c.Skills[step.Skill.General()].Group, step.UsualGroup)
}

func (p Pool) applies(skill harn.Skill, group harn.Group) bool {
	return p.Skills == nil && p.Groups == nil || slices.Contains(p.Groups, group) ||
		slices.ContainsFunc(p.Skills, func(listed harn.Skill) bool { return listed.Covers(skill) })
}

// ML is the one that a character rolls a test at, before its modifier.
func (c *Character) ML(step *Step) int {
	ml, _ := c.ml(step)
	return ml + c.Training
}

// Regrouped reports the group in which the file puts a character's test, if that is not the game's.
func (c *Character) Regrouped(step *Step) (harn.Group, bool) {
	return c.group(step), step.Skill.Group() != harn.NoGroup && c.group(step) != step.Skill.Group()
}
