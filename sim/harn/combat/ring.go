package combat

// takeTurns goes round the ring to the end of a round, or of the fight.
//
//go:noinline
func (t *Trial) takeTurns(u *Unit, lastRound int) (next *Unit) {
	for ; !t.decided && u.round < lastRound; u = u.next {
		u.round, t.Dice = u.round+1, u.turnDice.Next()
		if t.Watch != nil || !u.isEngaged() {
			t.fight.turn(u)
			continue
		}
		// The turn would come to an exchange. Most are not tied and leave Fate alone, and so have nothing to settle.
		d := u.target
		t.round = u.round
		switch c, tied := t.cross(u, d, deliberate, u.reachOverTarget); {
		case tied || u.wishesIn(c, attacking)|d.wishesIn(c, defending) != 0:
			t.settle(u, d, c, deliberate)
		case results[c].has(hits | counters):
			t.land(u, d, results[c], deliberate)
		case results[c].has(u.heeds):
			t.follow(u, d, results[c], deliberate)
		}
	}
	return u
}

// isEngaged reports whether a unit is fit, stands toe to toe with an active target, and has nothing else to do.
func (u *Unit) isEngaged() bool { return u.state&^inhuman == 0 && !u.target.is(inactive|unaware) }
