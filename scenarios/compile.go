package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
)

// Campaign compiles a character's part in the scenario.
func (s *Scenario) Campaign(c Character) *harn.Campaign {
	campaign := &harn.Campaign{
		Name: c.Name, Seat: c.Seat, Start: c.start(),
		Sessions: s.Sessions, Ends: s.Rules.Recovery.Ends(c.Points), Scoring: s.Scoring, Policy: c.Policy,
	}
	c.Attunement = new(c.attunement())
	shared := map[harn.Action]*harn.Action{}
	for i := range s.Steps {
		step := &s.Steps[i]
		if !step.Who.Includes(c) {
			continue
		}
		action := step.gift()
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

func (c *Character) start() harn.Holding {
	h := harn.Holding{Points: c.Points}
	for i, pool := range c.Pools {
		h.Pools[i] = uint8(pool.Points)
	}
	return h
}

func (s *Step) gift() harn.Action {
	return harn.Action{Kind: s.Kind, Points: s.Points, Reader: s.Reader}
}

func (c *Character) attempt(step *Step) harn.Attempt {
	group := c.group(step)
	a := harn.Attempt{
		Aura: c.Aura, Sunsign: c.Sunsign, Group: group, ML: c.ML(step), Modifier: step.Modifier,
		Bonus:   *c.Attunement + c.Bonuses[harn.NoGroup] + harn.OneIf(group != harn.NoGroup)*c.Bonuses[group],
		Opposed: step.Against != nil, Ties: step.Ties, Goal: step.Goal, AuralShock: step.AuralShock,
	}
	override(&a.Against, step.Against)
	return a
}

func (c *Character) poolsFor(step *Step) (applying harn.PoolSet) {
	for i, pool := range c.Pools {
		applying[i] = pool.applies(step.Skill, c.group(step))
	}
	return applying
}

func (c *Character) test(step *Step, rules harn.Rules) harn.Action {
	attempt := c.attempt(step)
	attempt.Rules, attempt.Points = rules, new(harn.MaxPoints) // The engines keep count.
	action := harn.Action{Kind: harn.KindTest, Test: attempt.Test(), Stakes: step.Stakes, Terms: harn.Terms{Earn: rules.Earn}}
	if action.Test.Bar != harn.NotBarred {
		return action
	}
	action.Pools = c.poolsFor(step)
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

// listed is the ML of the skill's full name, else of its base skill.
func (c *Character) listed(skill harn.Skill) (int, bool) {
	mastery, has := c.Skills[skill]
	if !has {
		mastery, has = c.Skills[skill.General()]
	}
	return mastery.ML, has
}

// ml is the listed one, else the step's.
func (c *Character) ml(step *Step) (int, bool) {
	if ml, has := c.listed(step.Skill); has || step.ML == nil {
		return ml, has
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

// Attempt gives the character's side of a test of a skill, in a group that may
// be left to the character and the game. It also says whether they list the skill.
func (c Character) Attempt(name string, group harn.Group) (a harn.Attempt, listed bool, err error) {
	skill, err := harn.ParseSkill(name)
	if near := specialityTypos(c.Skills)(skill); near != "" {
		err = fmt.Errorf("%s is nearly %s, which %s has; spell the two alike", names.Quote(name), names.Quote(near), c.Name)
	}
	step := &Step{Skill: skill, Group: group, UsualGroup: skill.Group()}
	c.Attunement = new(c.attunement())
	a = c.attempt(step)
	a.Policy, a.OnCritical, a.Points = c.Policy, c.OnCritical, new(c.start().Usable(c.poolsFor(step)))
	_, listed = c.listed(skill)
	return a, listed, err
}
