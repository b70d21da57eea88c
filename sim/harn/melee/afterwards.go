package melee

import (
	"math/bits"

	"github.com/fateroll/fateroll/sim/harn"
)

// afterwards brings the party round, and tends its wounds.
func (f *Fight) afterwards() {
	party := f.sides[Party]
	var states condition
	var bleeding uint32
	for _, c := range party {
		c.feelAll()
		if c.impaired = c.ifFelt; c.state&(incapacitated|dead) == incapacitated {
			f.comeRound(c, incapacitated)
		}
		if c.is(dead) {
			c.Cause = OfTheBlow
		}
		states, bleeding = states|c.state, bleeding|c.bleeding
	}
	for i := 0; bleeding != 0 && i < len(party); i++ {
		if c := party[i]; c.bleeding != 0 && !c.is(dead) {
			if c.Cause = f.tend(c); c.Cause != Alive {
				c.state |= dead
			}
			if f.Log != nil {
				f.tellBleeding(c)
			}
		}
	}
	for i := 0; (states&out != 0 || bleeding != 0) && i < len(party); i++ {
		c := party[i]
		if c.state&(unconscious|maimed|dead) == unconscious {
			f.comeRound(c, unconscious)
		}
		if c.InPlay = c.InPlay && !c.is(out); f.Log != nil && c.is(out) {
			f.tellDown(c)
		}
	}
}

func (f *Fight) comeRound(c *combatant, from condition) {
	c.state = c.state&^from | failedReroll.when(harn.OneIf(!f.reroll(c).Succeeds()))
}

// outsider stands for the step's physician.
var outsider = combatant{entrant: entrant{Fighter: &Fighter{Name: "The physician"}}}

// healerOf finds the best who can treat a patient, and their Physician less fatigue. It may be nobody.
func (f *Fight) healerOf(patient *combatant) (healer *combatant, skill int) {
	for _, c := range f.sides[Party] {
		able := c.InPlay && (!c.is(out) || c == patient && c.state&out == maimed)
		if net := c.tired(Physician); able && (healer == nil || net > skill) {
			healer, skill = c, net
		}
	}
	if f.Physician != nil && (healer == nil || *f.Physician > skill) {
		return &outsider, *f.Physician
	}
	return healer, skill
}

// tend treats a patient until the bleeding stops, or kills them.
func (f *Fight) tend(patient *combatant) Cause {
	healer, skill := f.healerOf(patient)
	if healer == nil {
		return Untreated
	}
	before, failed := patient.blood, uint32(0)
	onBloodLoss := func(table harn.FateTable, level harn.Level) harn.Choice {
		return OnBloodLoss(table, int(patient.blood), level)
	}
	for patient.bleeding != 0 {
		others := bits.OnesCount32(patient.bleeding) - 1
		for left := patient.bleeding; left != 0; left &= left - 1 {
			bit, place := left&-left, Place(bits.TrailingZeros32(left))
			if f.Log != nil {
				f.Log.Tell("bleeding", patient.Name, nil, "%s bleeds from the %s.", patient.Name, place)
			}
			care := f.fated(healer, Physician, OnBleeding, f.test(healer, "Physician", skill+Treatment(place, others, failed&bit != 0)), OnFailure)
			failed = failed&^bit | bit*uint32(harn.OneIf(care == harn.F))
			if care.Succeeds() {
				patient.bleeding &^= bit
			}
			if care >= harn.CS {
				continue
			}
			strength := f.test(patient, "Strength, for blood loss", patient.MLs[Strength])
			if patient.blood += uint8(BloodLoss(f.fated(patient, Strength, OnBleeding, strength, onBloodLoss))); patient.blood >= fatalBlood {
				return DespiteHealer
			}
		}
	}
	patient.Tire(fatiguePerBlood * int(patient.blood-before))
	return Alive
}
