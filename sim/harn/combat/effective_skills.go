package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// These are a unit's sums as things stand, before they are held within the range of an EML.

// Tiredness is fatigue, weakness included.
func (u *Unit) Tiredness() int { return u.Fatigue + u.Weakness() }

// Net is the ML of a skill that only fatigue bears on.
func (u *Unit) Net(s Skill) int { return u.MLs[s] - u.Tiredness() }

// penalty is what fatigue and injuries take off a skill that some zones impair.
func (u *Unit) penalty(zones arms.Zones) int { return u.Tiredness() + u.Impairment(zones) }

// takeStock works out the sums that every exchange needs.
// In a fight, only an injury or leaving the saddle changes them.
func (u *Unit) takeStock() {
	u.bodyPenalty = u.penalty(arms.WholeBody)
	u.movingPenalty = u.penalty(moving)
	u.uprightMelee = u.MLs[Melee] + u.modifier() - u.encumbrance() - u.bodyPenalty
	u.uprightDodge = u.MLs[Dodging] + u.modifier() - u.encumbrance() - u.movingPenalty
	if u.mounted {
		u.uprightDodge -= 20
	}
	block := u.uprightMelee - u.saddlePenalty() + u.blockBonus()
	u.guard, u.uprightGuard = Block, block
	if u.Defence == Dodge || u.Weapon.Natural || u.Defence != Block && u.uprightDodge > block {
		u.guard = Dodge
		u.uprightGuard = u.uprightDodge
	}
}

func (u *Unit) dismount() {
	if u.mounted {
		u.mounted = false
		u.takeStock()
	}
}

func (u *Unit) encumbrance() int {
	if u.mounted {
		return max(0, u.Encumbrance-15)
	}
	return u.Encumbrance
}

// modifier is added to attacks, shots and defences. A poor rider's is lower.
func (u *Unit) modifier() int {
	if u.mounted {
		return u.Modifier + min(0, 5*(harn.Index(u.MLs[Riding])-5))
	}
	return u.Modifier
}

func (u *Unit) melee() int { return u.uprightMelee - u.pronePenalty() }

func (u *Unit) dodge() int { return u.uprightDodge - u.pronePenalty() }

func (u *Unit) pronePenalty() int { return 20 * harn.OneIf(u.prone) }

// saddlePenalty is taken off a block or a counterstrike.
func (u *Unit) saddlePenalty() int { return 10 * harn.OneIf(u.mounted) }

func (u *Unit) shooting() int {
	return u.MLs[Shooting] + u.modifier() - u.Armour.Perception - u.bodyPenalty - u.tooHeavy(u.Missile.Heft)
}

func (u *Unit) awareness() int { return u.MLs[Awareness] - u.Armour.Perception - u.penalty(arms.Head) }

func (u *Unit) riding() int { return u.MLs[Riding] - u.encumbrance() - u.bodyPenalty }

func (u *Unit) agility() int {
	return max(u.MLs[Agility], u.MLs[Acrobatics]) - u.encumbrance() - u.movingPenalty
}

func (u *Unit) dexterity() int {
	return max(u.MLs[Dexterity], u.MLs[Legerdemain]) - u.penalty(handiwork)
}
