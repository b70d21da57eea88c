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

func (u *Unit) melee() int {
	sum := u.MLs[Melee] + u.modifier() - u.encumbrance() - u.penalty(arms.WholeBody)
	if u.prone {
		sum -= pronePenalty
	}
	return sum
}

func (u *Unit) dodge() int {
	sum := u.MLs[Dodging] + u.modifier() - u.encumbrance() - u.penalty(moving)
	if u.prone {
		sum -= pronePenalty
	}
	if u.mounted {
		sum -= 20
	}
	return sum
}

const pronePenalty = 20

// parry is the sum for a block or a counterstrike, before what each adds.
func (u *Unit) parry() int {
	if u.mounted {
		return u.melee() - 10
	}
	return u.melee()
}

func (u *Unit) shooting() int {
	return u.MLs[Shooting] + u.modifier() - u.Armour.Perception - u.penalty(arms.WholeBody) - u.tooHeavy(u.Missile.Heft)
}

func (u *Unit) awareness() int { return u.MLs[Awareness] - u.Armour.Perception - u.penalty(arms.Head) }

func (u *Unit) riding() int { return u.MLs[Riding] - u.encumbrance() - u.penalty(arms.WholeBody) }

func (u *Unit) agility() int {
	return max(u.MLs[Agility], u.MLs[Acrobatics]) - u.encumbrance() - u.penalty(moving)
}

func (u *Unit) dexterity() int {
	return max(u.MLs[Dexterity], u.MLs[Legerdemain]) - u.penalty(handiwork)
}
