package guess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// sheets lists those of a side who are in some fight.
func (g guesser) sheets(side combat.Sides) (all []model.Character) {
	for _, c := range g.Sheets() {
		if c.Side() == side && g.IsInAFight(c) {
			all = append(all, c)
		}
	}
	return all
}

func (g guesser) nerve(by int) (changes []model.Change) {
	for _, foe := range g.sheets(combat.FoeSide) {
		if foe.Morale && !foe.Gives("nerve") {
			changes = append(changes,
				g.ChangeSheet(foe, "nerve", strconv.Itoa(by), func(c *model.Character) { c.Nerve = by }))
		}
	}
	return changes
}

func (g guesser) noPursuit() (changes []model.Change) {
	for _, foe := range g.sheets(combat.FoeSide) {
		if !foe.Gives("pursue") {
			changes = append(changes,
				g.ChangeSheet(foe, "pursue", "false", func(c *model.Character) { c.Pursue = false }))
		}
	}
	return changes
}

func (g guesser) noFateOnAttack() (changes []model.Change) {
	uses := combat.AllUses &^ combat.UsesOf(combat.OnAttack)
	for _, c := range g.sheets(combat.PartySide) {
		if c.Role == combat.Character && !c.Gives("fate_on") && c.Policy != harn.Never && g.MostUsable(c) > 0 {
			changes = append(changes, g.ChangeSheet(c, "fate_on", strings.Join(uses.Names(), "+"),
				func(c *model.Character) { c.FateOn = uses }))
		}
	}
	return changes
}

func (g guesser) stockSkills(by int) (changes []model.Change) {
	for _, foe := range g.sheets(combat.FoeSide) {
		for _, skill := range []combat.Skill{
			combat.Melee, combat.Dodging, combat.Shock, combat.Initiative, combat.Shooting,
		} {
			u := foe.FightUse(skill)
			if foe.Skills[u.Skill].IsStock && slices.Contains(g.FightSkills(foe), skill) {
				changes = append(changes, g.ChangeSkill(foe, u, by))
			}
		}
	}
	return changes
}

func (g guesser) defaults(side combat.Sides, by int) (changes []model.Change) {
	for _, c := range g.sheets(side) {
		for _, skill := range g.Lacks(c) {
			if u := c.FightUse(skill); u.ML > 0 && !u.Listed {
				changes = append(changes, g.ChangeSkill(c, u, by))
			}
		}
	}
	return changes
}
