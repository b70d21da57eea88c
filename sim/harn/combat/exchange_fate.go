package combat

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// A role is a side of an exchange.
type role int

const (
	attacking role = iota
	defending
)

// raised is the clash once Fate has moved one side's test by some levels.
func (c clash) raised(who role, by harn.Level, fate *Fate) clash {
	winsTies := harn.OneIf(fate.WinsTies)*int(by) > 0 // With &&, this would be a branch on the dice.
	if led := c.led(who == attacking); winsTies {
		c = led
	}
	if who == attacking {
		return c + clashOf(by, 0, 0, false)
	}
	return c + clashOf(0, by, 0, false)
}

// blows reports whether one side lands a blow, and whether it takes one.
func (c clash) blows(who role) (lands, takes bool) {
	by := [...]result{attacking: hits, defending: counters}
	return results[c%clashes].has(by[who]), results[c%clashes].has(by[1-who])
}

func (c clash) skill(who role) Skill {
	if who == defending && c.defence() == Dodge {
		return Dodging
	}
	return Melee
}

// toAvoid is the choice of one side of a clash, who calls on Fate to avoid a blow.
func (f *Fate) toAvoid(c clash, who role) harn.Choice {
	attack, guard, _, _ := c.parts()
	own := [...]harn.Level{attack, guard}[who]
	if own > harn.CS {
		return harn.Pass
	}
	return f.weigh(c.skill(who), own, func(l harn.Level) int {
		_, takes := c.raised(who, l-own, f).blows(who)
		return harn.OneIf(!takes)
	})
}

// SetFate gives a unit its Fate, which may be nil. They wish to avoid a blow if the best result could, and to land one if one level would.
func (u *Unit) SetFate(f *Fate) {
	if u.Fate = f; f == nil {
		return
	}
	u.rerolls = slices.ContainsFunc(f.Tests[:], func(t harn.Test) bool { return t.Table.Rerolls() })
	u.choices = new([2][clashes]harn.Choice)
	for who := attacking; who <= defending; who++ {
		u.choices[who] = tabulate(func(c clash) harn.Choice { return f.toAvoid(c, who) })
		u.wishes[who] = tabulate(func(c clash) Uses {
			lands, _ := c.blows(who)
			would, _ := c.raised(who, 1, f).blows(who)
			return Uses(harn.OneIf(would && !lands)<<OnAttack | harn.OneIf(u.choices[who][c] != harn.Pass)<<OnDefence)
		})
	}
}

func (u *Unit) wishesIn(c clash, who role) Uses { return u.wishes[who][c%clashes] & u.funded }

// fateInExchange has a character make one Fate Roll for some wishes: to avoid a blow before landing one. A CS is spent only to avoid one.
//
//go:noinline
func (t *Trial) fateInExchange(u *Unit, who role, wishes Uses, c clash) clash {
	p, choice := Plea{u, OnAttack, c.skill(who), u.roll}, harn.Keep
	if wishes.Has(OnDefence) {
		p.Use, choice = OnDefence, u.choices[who&1][c%clashes]
	}
	if !t.May(p) {
		return c
	}
	return c.raised(who, t.CallOnFate(p, choice)-u.roll.Level, u.Fate)
}

// toLand calls on Fate for an unopposed strike or a shot that one more level would land. A CS is never spent on that.
func (t *Trial) toLand(p Plea, lands func(harn.Level) bool) harn.Level {
	if level := p.Roll.Level; lands(level) || !lands(level+1) || !t.May(p) {
		return level
	}
	return t.CallOnFate(p, harn.Keep)
}
