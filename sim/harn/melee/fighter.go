package melee

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Defence is a way to meet an attack.
type Defence int

// The defences. Best is whichever of Block and Dodge is the better at the time.
const (
	Best Defence = iota
	Block
	Dodge
	Counterstrike
	defences
)

// DefenceNames names the defences, in order.
var DefenceNames = []string{"best", "block", "dodge", "counterstrike"}

func (d Defence) String() string { return DefenceNames[d] }

// Exchange is the opposed test of an attack on that defence, from one side or the other.
func (d Defence) Exchange(attacking, fatedWinsTies bool) harn.Test {
	t := harn.Test{Opposed: true, Ties: harn.TiesLose}
	switch {
	case d == Dodge:
		t.Ties, t.FatedWinsTies = harn.TiesBreak, fatedWinsTies
	case attacking == (d == Counterstrike):
		t.Ties = harn.TiesWin
	}
	return t
}

// A Skill is one that a fight tests.
type Skill int

// The skills. Those before Initiative can be fated.
const (
	Melee Skill = iota
	Dodging
	Shock
	Physician
	Strength
	Initiative
	Agility
	Dexterity
	Acrobatics
	Legerdemain
	Skills

	FatedSkills = Initiative
)

// SkillNames names the skills, in order.
var SkillNames = [Skills]string{"Melee", "Dodge", "Shock", "Physician", "Strength", "Initiative", "Agility", "Dexterity", "Acrobatics", "Legerdemain"}

// DefaultMLs stand in for the skills that a fighter lacks, where they are above 0.
var DefaultMLs = [Skills]int{Dodging: 50, Shock: 50, Physician: 10, Strength: 50, Initiative: 50, Agility: 50, Dexterity: 50}

// A Fighter is anyone who can strike or be struck.
type Fighter struct {
	Name   string
	MLs    [Skills]int
	Weapon Weapon
	Shield Shield
	Armour Armour
	// OwnEncumbrance, if set, replaces that of the armour.
	OwnEncumbrance *int
	Defence        Defence
	Morale         bool
}

// STR is the Strength score.
func (f *Fighter) STR() int { return max(1, f.MLs[Strength]/5) }

// Might is what STR adds to impact.
func (f *Fighter) Might() int {
	if f.STR() <= 4 {
		return 2*f.STR() - 12
	}
	return f.STR()/2 - 5
}

// Encumbrance is the penalty for armour.
func (f *Fighter) Encumbrance() int {
	switch suit := f.Armour.Encumbrance; {
	case f.OwnEncumbrance != nil:
		return *f.OwnEncumbrance
	case suit == 0:
		return 0
	default:
		return min(max(suit-5*(f.STR()/2-5), 0), suit+15)
	}
}

// heft is the penalty for a weapon that is too heavy. Without a shield it is held in both hands.
func (f *Fighter) heft() int {
	return 5 * max(0, f.Weapon.Heft-5*harn.OneIf(f.Shield.Bonus == 0)-f.STR())
}

// Strike is what the fighter adds to Melee to strike another.
func (f *Fighter) Strike(other *Fighter) int {
	reach := 5 * (f.Weapon.Reach - other.Weapon.Reach)
	if !f.Weapon.Thrust {
		reach = min(reach, 0)
	}
	return reach - f.heft()
}

// Guard is what the fighter adds to Melee, or to Dodge, to defend against an attacker.
func (f *Fighter) Guard(d Defence, attacker *Fighter) int {
	bonus := attacker.Weapon.OpponentDefence
	switch {
	case d == Counterstrike:
		bonus += f.Strike(attacker) + f.Weapon.Defence
	case d == Block && f.Shield.Bonus != 0:
		bonus += f.Shield.Bonus
	case d == Block:
		bonus += f.Weapon.Defence + f.Weapon.Block - f.heft()
	}
	return bonus
}

// The fixed modifiers.
const (
	pronePenalty       = 20
	outnumberedPenalty = 10
	rerollPenalty      = 20
	glanceBonus        = 10
)

// Stunned is the level of a stunned fighter's test of a skill that injuries impair.
func Stunned(level harn.Level) harn.Level { return max(harn.CF, level-1) }

// Encumbers reports whether encumbrance applies to a skill.
func Encumbers(s harn.Skill) bool {
	return slices.Contains(strings.Fields("acrobatics agility climbing dancing dodge jumping melee riding stealth swimming"), s.Base)
}
