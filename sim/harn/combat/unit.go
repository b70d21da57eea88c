package combat

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Unit is one fighter in a trial: a character, an ally, a foe or a beast.
type Unit struct {
	*Fighter
	*Health
	// Label tells them from everyone else in the fight.
	Label string
	// Fatigue is without weakness.
	Fatigue int
	Purse
	// Takes says that a character takes the step being played.
	Takes bool
	// Faint is set once they fail a Shock reroll.
	Faint Faint

	state    state
	bleeding arms.Places
	// key picks their dice, and depends on who they are and not on where a file lists them.
	key dice.Key
	// melee and dodge are those MLs less all that lasts: fatigue, encumbrance and impairment.
	melee, dodge int
	stance
	position
}

// A stance is what a fighter's kit fixes about their every exchange.
type stance struct {
	reach, heft, block int
	chart              arms.Chart
	stroke             Stroke
}

// A Faint is a failed Shock reroll.
type Faint struct {
	Failed bool
	Level  harn.Level
	// KnockOut is the location's shock plus the level of the blow that left them unconscious, or 0.
	KnockOut int
}

// NewUnit readies a fighter for trials. who tells them from all others, for their dice.
func NewUnit(f *Fighter, who string) *Unit {
	u := &Unit{Fighter: f, Label: f.Name, key: dice.KeyOf(who).With(0)}
	u.stance = stance{reach: f.Weapon.Reach, heft: f.heftPenalty(), block: f.blockBonus(), chart: f.Body.Chart(), stroke: f.weaponStroke()}
	return u
}

// A state is some of the things that can be true of a unit in a fight.
type state uint16

const (
	stunned state = 1 << iota
	prone
	disarmed
	// shaken owes a morale test.
	shaken
	shooter
	incapacitated
	unconscious
	failedReroll
	maimed
	dead
	yielded
	fled

	out      = unconscious | failedReroll | maimed | dead
	gone     = out | yielded | fled
	inactive = gone | incapacitated
)

func (u *Unit) is(some state) bool { return u.state&some != 0 }
func (u *Unit) active() bool       { return !u.is(inactive) }

// Tiredness is fatigue, weakness included.
func (u *Unit) Tiredness() int { return u.Fatigue + u.Weakness() }

// Net is the ML of a skill that only fatigue bears on.
func (u *Unit) Net(s Skill) int { return u.MLs[s] - u.Tiredness() }

// reckon works out the figures that change only with an injury.
func (u *Unit) reckon() {
	burden := u.Tiredness() + u.Encumbrance
	u.melee, u.dodge = u.MLs[Melee]-burden-u.Impairment(arms.WholeBody), u.MLs[Dodging]-burden-u.Impairment(moving)
}

func (u *Unit) pronePenalty() int { return 20 * harn.OneIf(u.is(prone)) }

// A Roll is a d100, and how it was read.
type Roll struct {
	Die, EML int
	Level    harn.Level
}

// grades is [harn.Grade] by EML and die.
var grades = func() (all [harn.HighestEML + 1][harn.D100 + 1]uint8) {
	for eml := range all {
		for die := range all[eml] {
			all[eml][die] = uint8(harn.Grade(die, eml))
		}
	}
	return all
}()

// read reads a d100 against an ML with all its modifiers.
func read(die, sum int) Roll {
	eml := harn.EML(sum)
	return Roll{die, eml, harn.Level(grades[eml][die])}
}

// readImpaired is read for a skill that injuries impair, in which the stunned are a level lower.
func (u *Unit) readImpaired(die, sum int) Roll {
	r := read(die, sum)
	r.Level = u.impair(r.Level)
	return r
}

func (u *Unit) impair(l harn.Level) harn.Level { return max(harn.CF, l-harn.Level(u.state&stunned)) }
