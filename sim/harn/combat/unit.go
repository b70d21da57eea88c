package combat

import (
	"math"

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
	// defence is the one that they choose, and guard its sum.
	defence Defence
	guard   int
	stance
	position
	// wishes has, by role, what they would call on Fate for in each clash.
	wishes [2][clashes]Uses
}

// A stance is what a fighter's kit fixes about their every exchange.
type stance struct {
	reach, mostForReach, heft, block, opponentDefence, zoneDie int
	natural                                                    bool
	// human is 1 for that body. aims is by whether the target's is, and then by whether they are prone.
	human int
	aims  [2][2]aiming
	// poise is the sum for each mishap, before fatigue and injuries.
	poise  [3]int
	places [][2 * harn.D10]arms.Place
	stroke Stroke
}

func (f *Fighter) stance() stance {
	w := f.Weapon
	return stance{
		reach: w.Reach, mostForReach: math.MaxInt32 * harn.OneIf(w.Thrust), heft: f.heftPenalty(), block: f.blockBonus(), opponentDefence: w.OpponentDefence, zoneDie: w.ZoneDie,
		natural: w.Natural, human: harn.OneIf(f.Body == arms.Human), places: placesOf(f.Body.Chart()), stroke: f.weaponStroke(),
		aims:  [2][2]aiming{{f.aiming(false, false), f.aiming(false, true)}, {f.aiming(true, false), f.aiming(true, true)}},
		poise: [...]int{arms.Stumble: max(f.MLs[Agility], f.MLs[Acrobatics]) - f.Encumbrance, arms.Fumble: max(f.MLs[Dexterity], f.MLs[Legerdemain])},
	}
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
	return &Unit{Fighter: f, Label: f.Name, key: dice.KeyOf(who).With(0), stance: f.stance()}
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
	u.defence, u.guard = u.chooseDefence()
}

func (u *Unit) pronePenalty() int { return 20 * harn.OneIf(u.is(prone)) }

// A Roll is a d100, and how it was read.
type Roll struct {
	Die, EML int
	Level    harn.Level
}

// grades is [harn.Grade] by whether it is impaired by a stun, EML and die.
var grades = func() (all [2][128][128]uint8) {
	for eml := range harn.HighestEML + 1 {
		for die := range harn.D100 + 1 {
			level := harn.Grade(die, eml)
			all[0][eml][die], all[1][eml][die] = uint8(level), uint8(max(harn.CF, level-1))
		}
	}
	return all
}()

// read reads a d100 against an ML with all its modifiers.
func read(die, sum int) Roll { return readAs(0, die, sum) }

// readImpaired is read for a skill that injuries impair, in which the stunned are a level lower.
func (u *Unit) readImpaired(die, sum int) Roll { return readAs(u.state&stunned, die, sum) }

func readAs(stun state, die, sum int) Roll {
	eml := harn.EML(sum)
	return Roll{die, eml, harn.Level(grades[stun&1][eml&127][die&127])}
}
