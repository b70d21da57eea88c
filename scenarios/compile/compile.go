// Package compile readies a scenario for the engines. It holds no rule of the game.
package compile

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"io"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A part is one character of a scenario, with what is worked out once for all their steps.
type part struct {
	model.Character
	rules      harn.Rules
	fighter    *combat.Fighter
	attunement int
}

func partOf(c model.Character, rules harn.Rules) *part {
	p := &part{Character: c, rules: rules, fighter: c.Fighter()}
	for skill, mastery := range c.Skills {
		p.attunement = max(p.attunement, skill.Attunement(mastery.ML))
	}
	p.attunement = *cmp.Or(c.Attunement, &p.attunement)
	return p
}

// Campaign compiles a character's part in a solvable scenario.
func Campaign(s *model.Scenario, c model.Character) *harn.Campaign {
	campaign := &harn.Campaign{
		Name: c.Name, Seat: c.Seat, Start: c.Start(),
		Sessions: s.Sessions, Ends: s.Rules.Recovery.Ends(c.Points), Scoring: s.Scoring, Policy: c.Policy,
	}
	p := partOf(c, s.Rules)
	shared := map[harn.Action]*harn.Action{}
	for i := range s.Steps {
		step := &s.Steps[i]
		if !step.Who.Includes(c) {
			continue
		}
		action := gift(step)
		if step.Kind == harn.KindTest {
			action = p.plannedTest(step)
		}
		if shared[action] == nil {
			shared[action] = new(action)
		}
		campaign.Steps = append(campaign.Steps, harn.Step{Number: i + 1, Times: step.Times, Action: shared[action]})
	}
	return campaign
}

func gift(step *model.Step) harn.Action {
	return harn.Action{Kind: step.Kind, Points: step.Points, Reader: step.Reader}
}

func (p *part) attempt(step *model.Step) harn.Attempt {
	group := p.Group(step)
	ml, _ := p.ML(step)
	bonus := p.attunement + p.Bonuses[harn.NoGroup]
	if group != harn.NoGroup {
		bonus += p.Bonuses[group]
	}
	return harn.Attempt{
		Rules: p.rules, Aura: p.Aura, Sunsign: p.Sunsign, Group: group, ML: ml,
		Modifier: step.Modifier - p.fighter.Burden(step.Skill),
		Bonus:    bonus,
		Opposed:  step.Against != nil, Against: *cmp.Or(step.Against, new(0)), Ties: step.Ties, Goal: step.Goal,
		AuralShock: step.AuralShock,
		Points:     new(harn.MaxPoints), // The engines keep count.
	}
}

func (p *part) poolsFor(step *model.Step) (applying harn.PoolSet) {
	for i, pool := range p.Pools {
		applying[i] = pool.Applies(step.Skill, p.Group(step))
	}
	return applying
}

func (p *part) test(step *model.Step, a harn.Attempt) harn.Action {
	action := harn.Action{Kind: harn.KindTest, Test: a.Test(), Funding: harn.Funding{Earn: p.rules.Earn}}
	if action.Test.Bar == harn.NotBarred {
		action.Pools = p.poolsFor(step)
	}
	return action
}

// plannedTest is a test whose EML never changes, so that its policy can be written out.
func (p *part) plannedTest(step *model.Step) harn.Action {
	action := p.test(step, p.attempt(step))
	t := &action.Test
	action.Stakes = step.Stakes
	t.BarsLongShots = t.BarsLongShots && t.EML == harn.LowestEML
	if t.Bar == harn.NotBarred && p.Policy != harn.Optimal {
		action.Plan = t.Plan(*cmp.Or(step.Policy, &p.Policy), p.OnCritical)
	}
	return action
}

// Attempt gives a character's side of one test of a skill, in a group that may be left to the character and the game.
func Attempt(c model.Character, skill harn.Skill, group harn.Group) harn.Attempt {
	p := partOf(c, harn.Rules{})
	step := &model.Step{Skill: skill, Group: group, UsualGroup: skill.Group()}
	a := p.attempt(step)
	a.Policy = c.Policy
	a.OnCritical = c.OnCritical
	a.Points = new(c.Start().Usable(p.poolsFor(step)))
	return a
}

// A Print tells scenarios apart by how they play. Two with the same Print give the same figures.
type Print [sha256.Size]byte

// PrintOf gives a scenario's.
func PrintOf(s *model.Scenario) Print {
	if !s.Solvable() {
		return AdventurePrint(Adventure(s))
	}
	hash := sha256.New()
	for _, c := range s.Characters {
		campaign := Campaign(s, c)
		seen := map[*harn.Action]int{}
		for _, step := range campaign.Steps {
			if seen[step.Action] == 0 {
				seen[step.Action] = step.Number
				encode(hash, step.Action)
			}
			encode(hash, [...]int{seen[step.Action], step.Times})
		}
		campaign.Steps = nil
		encode(hash, campaign)
	}
	return Print(hash.Sum(nil))
}

// AdventurePrint is [PrintOf] for one that is compiled already.
func AdventurePrint(a *adventure.Adventure) Print {
	hash := sha256.New()
	encode(hash, a)
	return Print(hash.Sum(nil))
}

func encode[T *harn.Action | *harn.Campaign | *adventure.Adventure | [2]int](w io.Writer, value T) {
	if err := json.NewEncoder(w).Encode(value); err != nil {
		panic(err) // These are plain values, and a hash takes any bytes.
	}
}
