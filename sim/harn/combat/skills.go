package combat

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Skill is one that fights and healing test.
type Skill uint8

// The skills. Those before Initiative can be fated.
const (
	Melee Skill = iota
	Dodging
	// Shooting is that of the fighter's missile.
	Shooting
	Shock
	Physician
	Strength
	// Healing is a course roll or a healing roll, which has no ML of its own.
	Healing
	Awareness
	// Running is a test to get away, which has no ML of its own either.
	Running
	Initiative
	Riding
	Agility
	Dexterity
	Acrobatics
	Legerdemain
	Endurance
	Will
	Skills
	FatedSkills = Initiative
)

var skillNames = [Skills]string{
	"Melee", "Dodge", "Archery", "Shock", "Physician", "Strength", "Healing", "Awareness", "Running",
	"Initiative", "Riding", "Agility", "Dexterity", "Acrobatics", "Legerdemain", "Endurance", "Will",
}

func (s Skill) String() string { return skillNames[s] }

// Default is the ML of one who lacks the skill. It is 0 for a skill that counts only if listed.
func (s Skill) Default() int {
	switch s {
	case Melee:
		return 30
	case Physician:
		return 10
	case Shooting, Healing, Running, Riding, Acrobatics, Legerdemain:
		return 0
	}
	return 50
}

var usualSkills = func() (all [Skills]harn.Skill) {
	for s, name := range skillNames {
		all[s] = harn.SkillOf(name)
	}
	return all
}()

// DefaultML is [Skill.Default] for any skill, and 0 for one that fights do not test.
func DefaultML(s harn.Skill) int {
	if i := slices.Index(usualSkills[:], s); i >= 0 {
		return Skill(i).Default()
	}
	return 0
}

func (f *Fighter) takeSkills(listed harn.Masteries) {
	f.Uses = usualSkills
	f.Uses[Melee] = MeleeSkill(f.Weapon, listed)
	f.Uses[Riding] = speciality(listed, usualSkills[Riding], "Horse", "Horse")
	if f.Missiles != nil {
		f.Uses[Shooting] = speciality(listed, harn.SkillOf(f.Missiles[0].Skill()), f.Missiles[0].Family(),
			string(f.Missiles[0].Kind))
	}
	for s := range Skills {
		mastery, has := listed[f.Uses[s]]
		f.MLs[s] = mastery.ML
		if !has && s.Default() > 0 {
			f.MLs[s] = s.Default()
			f.Lacks = append(f.Lacks, s)
		}
	}
	if f.Missiles == nil {
		f.MLs[Shooting] = 0
	}
}

// speciality is the first that is listed of: the weapon's own speciality, that of its class, the skill itself, and its
// highest speciality.
func speciality(listed harn.Masteries, general harn.Skill, weapon, class string) harn.Skill {
	var all []harn.Skill
	for s := range listed {
		if general.Covers(s) {
			all = append(all, s)
		}
	}
	rank := func(s harn.Skill) int {
		switch {
		case s == general:
			return 2
		case sameArms(s.Speciality, weapon):
			return 0
		case sameArms(s.Speciality, class):
			return 1
		}
		return 3
	}
	if all == nil {
		return general
	}
	return slices.MinFunc(all, func(a, b harn.Skill) int {
		return cmp.Or(rank(a)-rank(b), listed[b].ML-listed[a].ML, cmp.Compare(a.Speciality, b.Speciality))
	})
}

func sameArms(a, b string) bool {
	return arms.Key(names.Singular(names.Fold(a))) == arms.Key(names.Singular(names.Fold(b)))
}

// BorrowsMelee reports whether they fight on a speciality that is not their weapon's.
func (f *Fighter) BorrowsMelee() bool {
	s := f.Uses[Melee].Speciality
	return s != "" && !sameArms(s, f.Weapon.Name) && !sameArms(s, f.Weapon.Class)
}

// The zones whose injuries impair moving, and handiwork.
const (
	moving    = arms.Head | arms.Torso | arms.Legs
	handiwork = arms.Head | arms.Arms | arms.Torso
)

// Impairing gives the zones whose injuries impair a skill.
func Impairing(s harn.Skill, g harn.Group) arms.Zones {
	switch s.Base {
	case "acrobatics", "archery", "climbing", "dancing", "jumping", "melee", "riding", "slings", "strength",
		"swimming", "throwing":
		return arms.WholeBody
	case "agility", "dodge", "stealth":
		return moving
	case "legerdemain":
		return arms.Head | arms.Arms
	case "awareness":
		return arms.Head
	}
	if s.Base == "dexterity" || g == harn.Craft {
		return handiwork
	}
	return 0
}

// MeleeSkill is the listed skill that serves for a weapon, which is nil for bare hands.
func MeleeSkill(w *arms.Weapon, listed harn.Masteries) harn.Skill {
	if w == nil {
		punch, _ := arms.FindWeapon(arms.Punch) // It is the game's own.
		w = &punch
	}
	return speciality(listed, usualSkills[Melee], w.Name, w.Class)
}
