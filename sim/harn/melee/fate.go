package melee

import "github.com/fateroll/fateroll/sim/harn"

// A Use is something in a fight that a character may call on Fate for.
type Use int

// The uses.
const (
	OnAttack Use = iota
	OnDefence
	OnShock
	OnBleeding
	UseCount
)

// UseNames names the uses, in order.
var UseNames = []string{"attack", "defence", "shock", "bleeding"}

// Uses is a set of them.
type Uses uint8

// UsualUses are all but attack.
const UsualUses Uses = 1<<OnDefence | 1<<OnShock | 1<<OnBleeding

// Has reports whether the set has that use.
func (u Uses) Has(use Use) bool { return u>>use&1 == 1 }

// Names lists the set.
func (u Uses) Names() []string {
	list := []string{}
	for use, name := range UseNames {
		if u.Has(Use(use)) {
			list = append(list, name)
		}
	}
	return list
}

// Fate is how a character calls on it in one fight.
type Fate struct {
	// Actions have the Fate Roll and the pools of each skill.
	Actions       [FatedSkills]harn.Action
	FatedWinsTies bool
	On            Uses
	// KeepBack applies to attack and defence alone.
	KeepBack int
}

// choose calls on Fate if the most that it can give is worth more than nothing,
// or in any case if regardless.
func choose(table harn.FateTable, regardless bool, worth func(raise int) int) harn.Choice {
	if _, most := table.Reach(); !regardless && worth(most) <= worth(0) {
		return harn.Pass
	}
	return table.Needed(worth)
}

// OnFailure is the choice after a Shock reroll or a test of Physician.
func OnFailure(table harn.FateTable, level harn.Level) harn.Choice {
	if level.Succeeds() {
		return harn.Pass
	}
	return choose(table, true, func(raise int) int { return harn.OneIf((level + harn.Level(raise)).Succeeds()) })
}

// OnBlow is the choice after a blow's Shock test. With a grievous injury, only life and death differ.
func OnBlow(table harn.FateTable, base int, level harn.Level, stunned, grievous bool) harn.Choice {
	return choose(table, false, func(raise int) int {
		harm := HarmOf(ShockIndex(base, max(harn.CF, level+harn.Level(raise))), stunned)
		if grievous {
			harm = max(harm, Unconsciousness)
		}
		return -int(harm)
	})
}

// OnBloodLoss is the choice after a test of Strength, for one who has lost so much already.
func OnBloodLoss(table harn.FateTable, lost int, level harn.Level) harn.Choice {
	return choose(table, false, func(raise int) int {
		return harn.OneIf(lost+BloodLoss(max(harn.CF, level+harn.Level(raise))) < fatalBlood)
	})
}

// InExchange is a character's use and choice in an exchange, seen from their side.
func (f *Fate) InExchange(d Defence, attacking bool, s harn.Situation) (Use, harn.Choice) {
	t, table := d.Exchange(attacking, f.FatedWinsTies), f.Actions[d.skill(attacking)].Test.Table
	struck := func(raise int) bool { return t.Resolve(s, raise).Defeated() && (!attacking || d == Counterstrike) }
	switch strikes := attacking || d == Counterstrike; {
	case struck(0) && f.On.Has(OnDefence):
		return OnDefence, choose(table, true, func(raise int) int { return harn.OneIf(!struck(raise)) })
	case strikes && !t.Resolve(s, 0).Won && f.On.Has(OnAttack):
		return OnAttack, choose(table, true, func(raise int) int { return harn.OneIf(t.Resolve(s, raise).Won) })
	}
	return OnAttack, harn.Pass
}

// skill is the one that a side tests.
func (d Defence) skill(attacking bool) Skill {
	if d == Dodge && !attacking {
		return Dodging
	}
	return Melee
}
