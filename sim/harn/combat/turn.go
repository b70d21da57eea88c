package combat

import "github.com/fateroll/fateroll/sim/harn"

// turn plays a unit's. One who is gone leaves the ring.
func (f *Fight) turn(u *Unit) {
	if f.Watch != nil && u.round > f.round {
		f.Watch(RoundBegan{u.round})
	}
	f.round, u.state = u.round, u.state&^moved
	wasStunned := u.is(stunned)
	switch {
	case u.is(gone):
		u.before.next, u.next.before = u.next, u.before
		return
	case u.is(waiting):
		return
	case u.is(incapacitated):
		f.comeRound(u)
		return
	case u.is(withdrawing):
		f.withdraw(u)
		return
	case u.is(shaken) && !wasStunned && !f.keepsNerve(u):
		f.flee(u)
		return
	case u.is(prone | disarmed):
		rises := u.is(prone) // One who is both takes two turns.
		u.become(u.state &^ (prone | disarmed.onlyIf(!rises)))
		f.emitIf(rises, Did{u, Rises})
		f.emitIf(!rises, Did{u, Rearms})
	default:
		f.act(u)
	}
	if wasStunned && u.is(stunned) && u.active() && !f.decided {
		passes := f.Test(u, ForStun, u.shock).Level.Succeeds()
		u.state &^= stunned.onlyIf(passes)
		f.emitIf(passes, Did{u, ShakesOffStun})
	}
}

// comeRound is the turn of one who is incapacitated. They stay prone.
func (f *Fight) comeRound(u *Unit) {
	level := f.shockReroll(u, incapacitated)
	if level.Succeeds() {
		u.side.active++
	}
	if level == harn.S {
		u.state |= stunned
		Emit(f.Trial, Shocked{u, Stun})
	}
}

// withdraw has a unit run from those who press them.
func (f *Fight) withdraw(u *Unit) {
	const partingBlow = -20
	for _, enemy := range u.side.enemy.line {
		if u.active() && enemy.target == u && enemy.presses() && !enemy.is(prone|disarmed) {
			f.attack(enemy, u, hasty, partingBlow)
		}
	}
	if u.active() {
		f.flee(u)
	}
}

func (f *Fight) keepsNerve(u *Unit) bool {
	u.state &^= shaken
	return f.Test(u, ForMorale, u.Net(Initiative)).Level.Succeeds()
}

func (f *Fight) flee(u *Unit) {
	Emit(f.Trial, Did{u, Flees})
	u.side.someFled = true
	f.afflict(u, fled)
}

// act is the turn of one who is upright and armed.
func (f *Fight) act(u *Unit) {
	if u.is(shooter) && (u.ammunition == 0 || u.isPressed()) {
		u.dropTarget()
		u.state &^= shooter
		Emit(f.Trial, Did{u, DrawsWeapon})
	}
	if u.target == nil || !u.target.active() || !f.near(u, u.target) {
		if f.pickTarget(u); u.target == nil {
			Emit(f.Trial, Did{u, Waits})
			return
		}
	}
	switch gap := f.gap(u, u.target); {
	case u.is(shooter) && gap > u.Missile.Range:
		f.approach(u, gap-u.Missile.Range)
	case u.is(shooter) && u.loading > 0:
		u.loading--
		Emit(f.Trial, Did{u, Loads})
	case u.is(shooter):
		f.shoot(u, u.target)
	case gap == 0:
		f.attack(u, u.target, deliberate, 0)
	case f.near(u, u.target):
		f.advance(u, gap)
		f.attack(u, u.target, deliberate, 0)
	default:
		f.approach(u, gap)
	}
}

// approach is an advance that ends in no attack, which a side that holds does not make.
func (f *Fight) approach(u *Unit, feet int) {
	if f.Hold&u.side.is != 0 {
		Emit(f.Trial, Did{u, Waits})
		return
	}
	f.advance(u, min(feet, u.pace()))
}

func (f *Fight) advance(u *Unit, feet int) {
	u.advance, u.state = u.advance+feet, u.state|moved
	f.measure(u)
	for _, enemy := range u.side.enemy.line {
		if enemy.target == u {
			f.measure(enemy)
		}
	}
	Emit(f.Trial, Advanced{u, u.target, feet})
}
