package melee

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
)

// rounds plays them until the fight ends, and reports whether it did so in time.
func (f *Fight) rounds() bool {
	for !f.over() {
		if f.round == f.Rounds {
			return false
		}
		if f.round++; f.Log != nil {
			f.tellRound()
		}
		for c := f.first; c != nil; c = c.next {
			// Once the fight is over, everyone or their target is inactive.
			if c.state|c.target.state&inactive == 0 {
				f.exchange(c, c.target, c.pair)
			} else if !c.is(gone) && !f.over() {
				f.troubledTurn(c)
			}
		}
	}
	return true
}

// troubledTurn is that of a fighter who cannot simply attack their target.
func (f *Fight) troubledTurn(c *combatant) {
	wasStunned := c.is(stunned)
	switch {
	case c.is(surprised):
		c.state &^= surprised
		return
	case c.is(incapacitated):
		f.befall(c, afterReroll(c.state, f.reroll(c)))
		return
	case c.is(owesMorale) && !wasStunned:
		if c.state &^= owesMorale; !f.test(c, "Initiative, for morale", c.tired(Initiative)).Succeeds() {
			f.befall(c, c.state|fled)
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
		if c.target.is(inactive) {
			c.target.threats -= c.threat
			f.pickTarget(c)
		}
		f.exchange(c, c.target, c.pair)
	}
	if wasStunned && !c.is(inactive) && !f.over() {
		c.state &^= stunned.when(harn.OneIf(f.test(c, "Shock, to end the stun", c.tired(Shock)).Succeeds()))
	}
}

// afterReroll is the state of one who was incapacitated.
func afterReroll(state condition, level harn.Level) condition {
	return state&^incapacitated | stunned.when(harn.OneIf(level == harn.S)) | failedReroll.when(harn.OneIf(!level.Succeeds()))
}

// pickTarget aims a fighter at the first active enemy whom the fewest active allies target.
func (f *Fight) pickTarget(c *combatant) {
	const places = 64
	enemies, best := f.sides[1&^c.side], uint(math.MaxUint)
	for n, e := range enemies {
		best = min(best, uint((e.has(inactive)*places+int(e.threats/activeThreat))*places+n))
	}
	c.aimAt(enemies[best%places])
	c.target.threats += c.threat
}
