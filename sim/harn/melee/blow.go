package melee

import "github.com/fateroll/fateroll/sim/harn"

// impact is that of dice that are counted from 0.
func (t *blowTable) impact(rolled, stars int, at *Spot) int {
	return rolled + t.plus + (stars-1)*t.perStar - int(at.Stops)
}

// blow lands one, of so many stars.
func (f *Fight) blow(t *blowTable, c *combatant, stars int) {
	where, dice := f.dice.Throw(t.ways).Die(len(t.spots))
	rolled, dice := dice.Die(t.sides)
	for range t.dice - 1 {
		rolled += f.dice.Below(t.sides)
	}
	at := &t.byPlace[t.spots[where]]
	impact := t.impact(rolled, stars, at)
	if f.Log != nil {
		f.tellImpact(c, t, where, rolled, impact)
	}
	if impact <= 0 {
		return
	}

	d10, dice := dice.Die(harn.D10)
	d100, _ := dice.Die(harn.D100)
	before := Wound(c.wounds[at.Place])
	either := &injuries[before][at.levels[min(impact, len(at.levels)-1)]&7]
	injury := &either[uint64(d10-int(either[0].compoundsOn))>>63]
	c.bleeding |= at.bleeds[injury.level&7]
	c.Injured |= injury.serious
	shock := roll{aimOf(c.tired(Shock)+int(injury.shockBonus), 0), d100}
	base, level := (at.shock+injury.level)&15, shock.level()
	if f.Log != nil {
		f.tellInjury(c, at.Place, before, d10+1, injury, shock)
	}
	if c.fate != nil {
		if choice := c.fate.blows[base][level&3][c.state&stunned][injury.grievous&1]; choice != 0 {
			level += harn.Level(f.callOnFate(c, Shock, OnShock, harn.Choice(choice), shock))
		}
	}
	c.suffer(at, injury, harn.OneIf(level.Succeeds()))
	s := &shocks[base][level&7][c.state&stunned]
	if c.state = c.state&^s.ends | s.adds | injury.state&(maimed|c.nerve); c.is(inactive) {
		f.become(c, c.state)
	}
	if f.Log != nil {
		f.tellShock(c, ShockIndex(int(base), level))
	}
	if m := at.mishap & injury.mishaps; m != noMishap {
		f.mishap(c, m)
	}
}

// suffer records an injury, and keeps the penalties in step. withstood is 1 if its Shock test succeeded.
func (c *combatant) suffer(at *Spot, i *injury, withstood int) {
	more, zone := i.impairs[withstood&1], at.zone%zones
	c.wounds[at.Place] = byte(i.leaves[withstood&1])
	c.impaired[zone] += more
	c.ifFelt[zone] += i.impairsOnceFelt
	c.nets -= nets(more) * impairedBy[zone]
}
