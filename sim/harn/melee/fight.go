package melee

import (
	"math"
	"math/bits"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/story"
)

// A condition is a set of the states that a fighter can be in.
type condition uint16

const (
	stunned condition = 1 << iota
	prone
	disarmed
	owesMorale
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
	inactive = incapacitated | out | fled | absent
)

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
	// Injured says that they took a serious or grievous injury, and Called that they made a Fate Roll.
	Injured, Called, Dipped bool
	Cause                   Cause
	Spent                   [UseCount]int
}

// A combatant is a fighter in the thick of it.
type combatant struct {
	state condition
	// melee and dodge are net of the penalties that last.
	melee, dodge int
	target       *combatant
	// attackers are the enemies who target this one, by their bits.
	attackers uint64
	// lastBonus is the round of their last bonus attack.
	lastBonus        int
	unfelt, bleeding uint32 // sets of places
	Character

	*Fighter
	index       int
	side        Side
	bit         uint64
	encumbrance int
	pairs       []pair
	fate        *fateTables
}

func (c *combatant) is(some condition) bool { return c.state&some != 0 }

// reckon works the penalties in, after they have changed.
func (c *combatant) reckon() {
	c.melee = c.MLs[Melee] - c.encumbrance - c.Penalty(allZones)
	c.dodge = c.MLs[Dodging] - c.encumbrance - c.Penalty(footZones)
}

// An Ending is how a fight ended.
type Ending int

// The endings. The party wins in the first two.
const (
	FoesFell Ending = iota
	FoesFled
	PartyFell
	PartyFled
	TimeRanOut
	Endings
)

// EndingNames names the endings, in order.
var EndingNames = []string{"foes_fell", "foes_fled", "party_fell", "party_fled", "out_of_rounds"}

// Won reports whether the party won.
func (e Ending) Won() bool { return e <= FoesFled }

// A Fight plays a Plan, one trial at a time and without allocating. It belongs to one goroutine.
type Fight struct {
	// Fate's dice come from a hand of their own, so that calling on it does not change the others.
	dice, fateDice dice.Hand
	// active and upright are sets of each side's fighters; the upright are active and not prone.
	active, upright [2]uint64
	round           int
	// Shared is the party's pool.
	Shared int
	// Log, if set, is told everything.
	Log *story.Log

	*Plan
	all      []combatant
	sides    [2][]combatant
	turns    []*combatant
	starting [2]int
	// opening is the targets before round 1 when those of the party take part.
	opening struct {
		party   uint64
		targets []*combatant
	}
}

// NewFight returns a Fight for the plan.
func NewFight(p *Plan) *Fight {
	f := &Fight{Plan: p, all: make([]combatant, len(p.fighters), len(p.fighters)+1)}
	f.sides, f.opening.targets = [2][]combatant{f.all[:p.party], f.all[p.party:]}, make([]*combatant, len(f.all))
	for i, fighter := range p.fighters {
		c := &f.all[i]
		c.Fighter, c.index, c.side, c.encumbrance, c.fate = fighter, i, p.sideOf(i), fighter.Encumbrance(), p.fates[i]
		if c.bit = 1 << (i - int(c.side)*p.party); p.Hurt == nil {
			c.pairs = p.pairs[i]
		}
		f.turns = append(f.turns, &f.all[p.order[i]])
	}
	return f
}

// Character is one of the party, to be filled in before each trial and read after it.
func (f *Fight) Character(seat int) *Character { return &f.all[seat].Character }

// Play plays one trial of the fight or the hurt, and what comes after it.
// It returns how the fight ended, and the rounds begun.
func (f *Fight) Play(hand, fateHand dice.Hand) (ending Ending, rounds int) {
	f.dice, f.fateDice, f.round, f.active = hand, fateHand, 0, [2]uint64{}
	for i := range f.all {
		c := &f.all[i]
		if c.side == Foes {
			c.Body, c.Takes = Body{}, true
		}
		c.state, c.attackers, c.lastBonus, c.bleeding, c.unfelt = absent, 0, 0, 0, 0
		if c.Takes {
			c.state = 0
			f.active[c.side&1] |= c.bit
			c.reckon()
		}
	}
	f.upright = f.active
	switch {
	case f.active[Party] == 0:
		return PartyFell, 0
	case f.Hurt != nil:
		for i := range f.all {
			if c := &f.all[i]; c.Takes {
				f.blow(&f.hazards[i], c, 1)
			}
		}
	case f.active[Foes] != 0:
		ending = f.rounds()
	}
	if f.Log != nil {
		f.tellEnding(ending)
	}
	f.afterwards()
	return ending, f.round
}

func (f *Fight) over() bool { return f.active[Party] == 0 || f.active[Foes] == 0 }

func (f *Fight) rounds() Ending {
	f.open()
	for f.round = 1; ; f.round++ {
		if f.Log != nil {
			f.tellRound()
		}
		surprise := f.round == 1 && f.FirstStrike != nil
		for _, c := range f.turns {
			switch {
			case surprise && c.side != *f.FirstStrike:
				continue
			case c.state == 0:
				f.attack(c)
			case c.is(out | fled | absent):
				continue
			default:
				f.troubledTurn(c)
			}
			if f.over() {
				return f.ending()
			}
		}
		if f.round == f.Rounds {
			return TimeRanOut
		}
	}
}

// open picks the first targets. They depend only on who takes part, which seldom changes.
func (f *Fight) open() {
	known := f.opening.party == f.active[Party]
	f.opening.party = f.active[Party]
	for i := range f.all {
		switch c := &f.all[i]; {
		case !c.Takes:
		case known:
			c.aimAt(f.opening.targets[i])
		default:
			f.opening.targets[i] = f.pickTarget(c)
			c.aimAt(f.opening.targets[i])
		}
	}
	f.starting = [2]int{bits.OnesCount64(f.active[Party]), len(f.sides[Foes])}
}

func (c *combatant) aimAt(target *combatant) {
	c.target = target
	target.attackers |= c.bit
}

// pickTarget finds the first active enemy whom the fewest active allies target.
func (f *Fight) pickTarget(c *combatant) *combatant {
	const places = 64
	enemies, allies, best := f.sides[1&^c.side], f.active[c.side&1], math.MaxInt
	for left := f.active[1&^c.side]; left != 0; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		best = min(best, bits.OnesCount64(enemies[i].attackers&allies)*places+i)
	}
	return &enemies[best%places]
}

func (f *Fight) ending() Ending {
	losers, ending := Foes, FoesFell
	if f.active[Party] == 0 {
		losers, ending = Party, PartyFell
	}
	var states condition
	for i := range f.sides[losers] {
		states |= f.sides[losers][i].state
	}
	return ending + Ending(harn.OneIf(states&fled != 0))
}

// become changes a fighter's state, and with it the sets and the morale of their side.
func (f *Fight) become(c *combatant, state condition) {
	side, wasActive := c.side&1, !c.is(inactive)
	c.state = state
	f.active[side] = f.active[side]&^c.bit | c.bit*uint64(harn.OneIf(!c.is(inactive)))
	f.upright[side] = f.upright[side]&^c.bit | c.bit*uint64(harn.OneIf(!c.is(inactive|prone)))
	if wasActive && c.is(inactive) && 2*bits.OnesCount64(f.active[side]) <= f.starting[side] {
		for left := f.active[side]; left != 0; left &= left - 1 {
			f.sides[side][bits.TrailingZeros64(left)].shake()
		}
	}
}

func (c *combatant) shake() { c.state |= owesMorale * condition(harn.OneIf(c.Morale)) }

// afterReroll is the state of one who was incapacitated.
func afterReroll(state condition, level harn.Level) condition {
	return state&^incapacitated | stunned*condition(harn.OneIf(level == harn.S)) | failedReroll*condition(harn.OneIf(!level.Succeeds()))
}

// troubledTurn is that of a fighter who cannot simply attack.
func (f *Fight) troubledTurn(c *combatant) {
	if c.is(incapacitated) {
		f.become(c, afterReroll(c.state, f.reroll(c)))
		if f.Log != nil {
			f.tellState(c)
		}
		return
	}
	wasStunned := c.is(stunned)
	if c.is(owesMorale) && !wasStunned {
		if c.state &^= owesMorale; !f.test(c, "Initiative, for morale", c.MLs[Initiative]-int(c.Fatigue), false).level.Succeeds() {
			f.become(c, c.state|fled)
			if f.Log != nil {
				f.tellState(c)
			}
			return
		}
	}
	if f.Log != nil {
		f.tellRecovery(c)
	}
	switch {
	case c.is(prone):
		f.become(c, c.state&^prone)
	case c.is(disarmed):
		c.state &^= disarmed
	default:
		f.attack(c)
	}
	if wasStunned && c.state&(stunned|inactive) == stunned && !f.over() {
		c.state &^= stunned * condition(harn.OneIf(f.test(c, "Shock, to end the stun", c.MLs[Shock]-int(c.Fatigue), false).level.Succeeds()))
	}
}
