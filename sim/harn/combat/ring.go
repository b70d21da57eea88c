package combat

// takeTurns goes round the ring to the end of a round, or of the fight.
//
//go:noinline
func (t *Trial) takeTurns(u *Unit, lastRound int) (next *Unit) {
	for ; u.round < lastRound; u = next {
		u.round, t.Dice, next = u.round+1, u.turnDice.Next(), u.next
		if t.Watch != nil || !u.isEngaged() {
			if t.decided {
				break
			}
			t.fight.turn(u)
			continue
		}
		// The turn would come to an exchange. Most are not tied and leave Fate alone, and so have nothing to settle.
		d := u.target
		t.round = u.round
		c, tied := t.cross(u, d, deliberate, u.reachOverTarget)
		switch r := u.results[c]; {
		case tied || u.wishesIn(c, attacking)|d.wishesIn(c, defending) != 0:
			t.settle(u, d, c, deliberate)
		case r.has(blows):
			t.land(u, d, r, deliberate)
		case r.has(sequels):
			t.follow(u, d, r, deliberate)
		}
	}
	return u
}

// isEngaged reports whether a unit is fit, stands toe to toe with an active target, and has nothing else to do.
// Nobody is, once the fight is decided.
func (u *Unit) isEngaged() bool { return u.state&^inhuman == 0 && !u.target.is(inactive|unaware) }
