package melee

import "github.com/fateroll/fateroll/sim/harn"

// A condition is a set of the states that a fighter can be in.
type condition uint16

const (
	stunned condition = 1 << iota
	prone
	disarmed
	owesMorale
	// surprised misses the next turn.
	surprised
	incapacitated
	// failedReroll, unconscious, maimed and dead each put a fighter out.
	failedReroll
	unconscious
	maimed
	dead
	fled
	// absent takes no part.
	absent

	out      = failedReroll | unconscious | maimed | dead
	gone     = out | fled | absent
	inactive = incapacitated | gone
)

// when is the condition if flag is 1, and none if it is 0.
func (c condition) when(flag int) condition { return c & -condition(flag) }

// A Cause is what someone died of.
type Cause uint8

// The causes, after that of the living.
const (
	Alive Cause = iota
	OfTheBlow
	DespiteHealer
	Untreated
)

// CauseNames names the causes from OfTheBlow on.
var CauseNames = []string{"blow", "bleeding_despite_healer", "bleeding_untreated"}

// A Character is what one of the party brings to a fight, and takes from it.
type Character struct {
	Body
	Holding harn.Holding
	// InPlay becomes false for one who ends up down or dead.
	InPlay, Takes bool
	Aftermath
}

// An Aftermath is what befell a character in a fight. It must be zero at the start.
type Aftermath struct {
	// Injured is 1 if they took a serious or grievous injury.
	Injured uint8
	Cause   Cause
	Spent   [UseCount]uint8
}

// A combatant is a fighter in the thick of it.
type combatant struct {
	stance
	// next has the next turn.
	next *combatant
	// bleeding is a set of places, and ifFelt what the impairment will be once every injury is felt.
	bleeding uint32
	ifFelt   [zones]uint8
	Character
	opening stance
	entrant
}

// A stance is all that an exchange needs of a fighter.
type stance struct {
	// nets are their MLs less the penalties that last.
	nets  nets
	state condition
	// lastBonus is the round of their last bonus attack.
	lastBonus uint16
	// threat is what they add to their target's threats.
	threat, threats threat
	target          *combatant
	// pair is theirs with their target.
	pair *pair
}

// A threat counts active fighters in its high byte, and those of them who are not prone in its low one.
type threat uint16

const activeThreat, uprightThreat threat = 1 << 8, 1

func threatOf(state condition) threat {
	return (activeThreat + uprightThreat - threat(state/prone&1)) * threat(harn.OneIf(state&inactive == 0))
}

// nets are the four MLs that injuries impair, packed so that one sum changes them all.
type nets uint64

// Their positions.
const (
	netMelee = 16 * iota
	netDodge
	netFooting
	netGrip
)

// Each is kept above 0 by the bias. Past hopeless, no more fatigue could matter.
const bias, hopeless = 1<<15 + 6<<10, 1 << 10

func pack(melee, dodge, footing, grip int) nets {
	return nets(melee)<<netMelee + nets(dodge)<<netDodge + nets(footing)<<netFooting + nets(grip)<<netGrip
}

// aimWith is that of one of their nets, with a modifier.
func (c *stance) aimWith(net uint8, modifier uint16) aim {
	return aims[(uint16(c.nets>>(net&63))+modifier+uint16(c.state&stunned)*stunnedAim)%aimCount]
}

// impairedBy has a 1 for each of the MLs that a zone's injuries impair.
var impairedBy = func() (all [zones]nets) {
	for zone := range all {
		all[zone] = pack(int(allZones>>zone&1), int(footZones>>zone&1), int(footZones>>zone&1), int(handZones>>zone&1))
	}
	return all
}()

// reckon works in the penalties that they bring to a fight.
func (c *combatant) reckon() {
	if c.Fatigue == 0 && c.impaired == [zones]uint8{} {
		return
	}
	c.nets = c.fresh - nets(min(c.Fatigue, hopeless))*pack(1, 1, 1, 1)
	for zone, amount := range c.impaired {
		c.nets -= nets(amount) * impairedBy[zone]
	}
}

func (c *stance) is(some condition) bool { return c.state&some != 0 }

// has is 1 if they are in any of some states, and else 0. Flags combine without a branch.
func (c *stance) has(some condition) int { return harn.OneIf(c.state&some != 0) }

// tired is an ML less fatigue.
func (c *combatant) tired(s Skill) int { return c.MLs[s] - int(c.Fatigue) }

func (c *combatant) aimAt(target *combatant) { c.target, c.pair = target, c.pairs[target.index] }

// become changes a fighter's state, and with it the counts and the morale of their side.
func (f *Fight) become(c *combatant, state condition) {
	before, now, side := c.threat, threatOf(state), c.side&1
	c.state, c.threat = state, now
	c.target.threats += now - before
	f.threats[side] += now - before
	if now == 0 && before != 0 && f.threats[side]/activeThreat <= f.half[side] {
		for _, ally := range f.sides[side] {
			ally.state |= ally.nerve.when(1 - ally.has(inactive))
		}
	}
}

// befall is become, for a change that the log tells.
func (f *Fight) befall(c *combatant, state condition) {
	if f.become(c, state); f.Log != nil {
		f.tellState(c)
	}
}
