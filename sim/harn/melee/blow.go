package melee

import "github.com/fateroll/fateroll/sim/harn"

// harmStates gives the states that each harm adds.
var harmStates = [...]condition{Stun: stunned, Incapacitation: incapacitated | prone, Unconsciousness: unconscious, Death: dead}

// impact is that of dice that are counted from 0.
func (t *blowTable) impact(rolled, stars int, at *Spot) int {
	return rolled + t.plus + (stars-1)*t.perStar - int(at.Stops)
}

// blow lands one, of so many stars.
func (f *Fight) blow(t *blowTable, c *combatant, stars int) {
	// One throw gives where it lands, the d10 for compounding and the d100 for Shock.
	dice := f.dice.Below(uint64(len(t.spots)) * harn.D10 * harn.D100)
	spot, d10, d100 := &t.spots[dice/(harn.D10*harn.D100)], int(dice/harn.D100%harn.D10)+1, dice%harn.D100
	rolled := int(f.dice.Below(t.sides))
	for range t.dice - 1 {
		rolled += int(f.dice.Below(t.sides))
	}
	impact := t.impact(rolled, stars, spot)
	if f.Log != nil {
		f.tellImpact(c, t, dice/(harn.D10*harn.D100), rolled, impact)
	}
	if impact <= 0 {
		return
	}

	place, glances := spot.Place%Places, impact < int(spot.glancesBelow)
	bit, before := uint32(1)<<place, c.wounds[place]
	wound, level := before.Compound(InjuryLevel(impact), d10)
	if glances {
		wound, level = before, 1
	}
	c.bleeding |= bit * uint32(harn.OneIf(level >= int(spot.bleedsFrom)))
	c.Injured = c.Injured || level >= Serious

	base, wasStunned, grievous := int(spot.shock)+level, c.is(stunned), level >= Grievous
	shock := read(d100, c.MLs[Shock]-int(c.Fatigue)+glanceBonus*harn.OneIf(glances), false)
	if f.Log != nil {
		f.tellInjury(c, place, before, d10, level, glances, shock)
	}
	if c.fate != nil {
		if choice := c.fate.blows[base&15][shock.level&3][harn.OneIf(wasStunned)][harn.OneIf(grievous)]; choice != 0 {
			shock.level += harn.Level(f.callOnFate(c, Shock, OnShock, harn.Choice(choice), shock))
		}
	}
	c.setWound(place, spot.zone, wound, !glances && !shock.level.Succeeds())
	c.reckon()

	harm := HarmOf(ShockIndex(base, shock.level), wasStunned)
	state := c.state | harmStates[harm] | maimed*condition(harn.OneIf(grievous))
	if harm >= Incapacitation {
		state &^= stunned
	}
	if f.become(c, state); f.Log != nil {
		f.tellShock(c, ShockIndex(base, shock.level))
	}
	if level >= Serious && !grievous && f.Hurt == nil {
		if c.shake(); spot.mishap != noMishap {
			f.mishap(c, spot.mishap)
		}
	}
}

// setWound keeps the impairment in step. Every injury from before this fight is felt.
func (c *combatant) setWound(p Place, zone uint8, w Wound, nowFelt bool) {
	bit, before := uint32(1)<<p, c.wounds[p]
	wasFelt := before != 0 && c.unfelt&bit == 0
	c.unfelt = c.unfelt&^bit | bit*uint32(harn.OneIf(w != 0 && !wasFelt && !nowFelt))
	c.impaired[zone%zones] += w.impairment(wasFelt || nowFelt) - before.impairment(wasFelt)
	c.wounds[p] = w
}
