package compile

import (
	"slices"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// loadout gives how a character comes to a fight, and their Fate, which is nil if they never call on it.
func (p *part) loadout() (combat.Loadout, *combat.Fate) {
	l := combat.Loadout{Fighter: p.fighter}
	if p.Policy == harn.Never || p.NoFate {
		return l, nil
	}
	l.FateOn = p.FateOn
	f := &combat.Fate{WinsTies: p.rules.FatedWinsTies, CheatDeath: p.rules.CheatDeath}
	for which, skill := range p.fighter.Uses[:combat.FatedSkills] {
		step := &model.Step{Skill: skill, UsualGroup: skill.Group()}
		if combat.Skill(which) == combat.Running {
			step.Group = harn.Physical
		}
		action := p.test(step, p.attempt(step))
		f.Tests[which] = action.Test
		l.Pools[which] = action.Pools
	}
	return l, f
}

func (c compiler) encounter(from *model.Step, step *adventure.Step) *combat.Encounter {
	fight := &from.Fight
	e := &combat.Encounter{
		Terms: fight.Terms, Party: make([]*combat.Loadout, len(c.parts)), Start: c.event(fight, fight.Start),
	}
	for _, later := range fight.Later {
		e.Later = append(e.Later, c.event(fight, later))
	}
	for _, seat := range step.Seats {
		l, fate := partOf(fight.Sheet(c.parts[seat].Character), c.scenario.Rules).loadout()
		l.KeepBack = step.KeepBack[seat]
		if fate != nil && step.FateOn != nil {
			l.FateOn = *step.FateOn
		}
		e.Party[seat] = &l
	}
	dropIdleKeys(e)
	return e
}

func (c compiler) event(fight *model.Fight, from model.Event) combat.Event {
	groups := func(from []model.Group) (all []combat.Group) {
		for _, g := range from {
			sheet := fight.Sheet(c.scenario.Foes[g.Foe].Character)
			kind := slices.IndexFunc(c.Foes, func(k adventure.FoeKind) bool { return k.Name == sheet.Name })
			all = append(all, combat.Group{Fighter: sheet.Fighter(), Count: g.Count, Kind: kind})
		}
		return all
	}
	return combat.Event{Round: from.Round, Allies: groups(from.Allies), Foes: groups(from.Foes), Orders: from.Orders}
}

// outOfFights clears the keys that only a fight reads, since each has its own copy of them.
func outOfFights(f combat.Fighter) *combat.Fighter {
	f.Kit = combat.Kit{Body: f.Body}
	return &f
}
