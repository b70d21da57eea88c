package combat

import "github.com/fateroll/fateroll/sim/harn"

// A contestant is an exchange as the side that has Fate sees it.
type contestant struct {
	own, other harn.Level
	// winsTie is as the dice stand, and raisedWinsTie once Fate has raised the test.
	winsTie, raisedWinsTie bool
}

func (c contestant) winsTieAt(l harn.Level) bool { return c.winsTie || c.raisedWinsTie && l > c.own }

// starsAt are theirs, or if negative the other's, were their test at that level.
func (c contestant) starsAt(l harn.Level) int { return harn.Stars(l, c.other, c.winsTieAt(l)) }

// fateInExchange lets the character in an exchange make one Fate Roll: to avoid a blow, or else to land one.
func (f *Fight) fateInExchange(x *exchange) {
	counters, attacks := x.defence == Counterstrike, x.attacker.On != 0
	p, roll := Plea{x.attacker, OnDefence, Melee, x.attack}, &x.attack
	c := contestant{own: x.attack.Level, other: x.guard.Level, winsTie: x.attackerWinsTie}
	if !attacks {
		if p.Who, p.Roll, roll = x.defender, x.guard, &x.guard; x.defence == Dodge {
			p.Skill = Dodging
		}
		c = contestant{own: c.other, other: c.own, winsTie: !c.winsTie}
	}
	c.raisedWinsTie = x.defence == Dodge && p.Who.Fate.WinsTies
	avoids := func(l harn.Level) int { return harn.OneIf(c.starsAt(l) >= 0) }

	switch struck := avoids(c.own) == 0 && (!attacks || counters); {
	case struck && f.May(p) && avoids(p.Who.Fate.Tests[p.Skill].Table.Best(c.own)) == 1:
		roll.Level = f.CallOnFate(p, avoids)
	case attacks || counters:
		p.Use = OnAttack
		roll.Level = f.toLand(p, func(l harn.Level) bool { return c.starsAt(l) > 0 })
	}
	x.attackerWinsTie = c.winsTieAt(roll.Level) == attacks
}

// toLand calls on Fate for a strike or a shot that one more level would land. A CS is never spent on that.
func (t *Trial) toLand(p Plea, lands func(harn.Level) bool) harn.Level {
	if level := p.Roll.Level; lands(level) || !lands(level+1) || !t.May(p) {
		return level
	}
	return t.CallOnFate(p, func(harn.Level) int { return 0 })
}
