package combat

import "github.com/fateroll/fateroll/sim/harn"

// A role is a side of an exchange.
type role int

const (
	attacking role = iota
	defending
)

// raised is the clash once Fate has moved one side's test by some levels.
func (c clash) raised(who role, by harn.Level, fate *Fate) clash {
	attack, guard, defence, attackerWinsTie := c.parts()
	if by > 0 && defence == Dodge && fate.WinsTies {
		attackerWinsTie = who == attacking
	}
	return clashOf(attack+by*harn.Level(defending-who), guard+by*harn.Level(who), defence, attackerWinsTie)
}

// blows reports whether one side lands a blow, and whether it takes one.
func (c clash) blows(who role) (lands, takes bool) {
	stars := [...]uint8{results[c%clashes].hit, results[c%clashes].counter}
	return stars[who&1] > 0, stars[1-who&1] > 0
}

func (c clash) skill(who role) Skill {
	if who == defending && results[c%clashes].dodged {
		return Dodging
	}
	return Melee
}

// wishes are what one side would call on Fate for: to avoid a blow, if the best
// result could, and to land one, if one level would.
func (c clash) wishes(who role, fate *Fate) (wishes Uses) {
	attack, guard, _, _ := c.parts()
	own := [...]harn.Level{attack, guard}[who]
	if own > harn.CS {
		return 0
	}
	lands, takes := c.blows(who)
	if _, still := c.raised(who, fate.Tests[c.skill(who)].Table.Best(own)-own, fate).blows(who); takes && !still {
		wishes |= 1 << OnDefence
	}
	if would, _ := c.raised(who, 1, fate).blows(who); would && !lands {
		wishes |= 1 << OnAttack
	}
	return wishes
}

// SetFate gives a unit its Fate, which may be nil.
func (u *Unit) SetFate(fate *Fate) {
	for who := attacking; fate != nil && who <= defending; who++ {
		u.wishes[who] = tabulate(func(c clash) Uses { return c.wishes(who, fate) })
	}
	u.Fate = fate
}

// fateInExchange has a character make one Fate Roll for some wishes: to avoid a blow before landing one. A CS is spent only to avoid one.
func (t *Trial) fateInExchange(u *Unit, who role, wishes Uses, c clash, roll Roll) clash {
	p := Plea{u, OnAttack, c.skill(who), roll}
	if wishes.Has(OnDefence) {
		p.Use = OnDefence
	}
	if !t.May(p) {
		return c
	}
	return c.raised(who, t.CallOnFate(p, func(l harn.Level) int {
		_, takes := c.raised(who, l-roll.Level, u.Fate).blows(who)
		return harn.OneIf(p.Use == OnDefence && !takes)
	})-roll.Level, u.Fate)
}

// toLand calls on Fate for an unopposed strike or a shot that one more level would land. A CS is never spent on that.
func (t *Trial) toLand(p Plea, lands func(harn.Level) bool) harn.Level {
	if level := p.Roll.Level; lands(level) || !lands(level+1) || !t.May(p) {
		return level
	}
	return t.CallOnFate(p, func(harn.Level) int { return 0 })
}
