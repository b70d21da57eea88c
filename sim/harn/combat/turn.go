package combat

// turn plays one unit's.
func (f *Fight) turn(u *Unit) {
	canComeRound := !u.active && u.shock == incapacitated && !u.isOut()
	if !u.active && !canComeRound || f.hasNoTurns(u.side) {
		return
	}
	f.TurnTo(u, Occasion(f.round))
	u.moved, u.exposed = false, false
	if canComeRound {
		f.comeRound(u)
		return
	}
	beganStunned := u.stunned()
	if u.owesMorale && !beganStunned && !u.broken {
		f.testMorale(u)
	}
	turnTaken := !u.active || f.isRunning(u) && f.run(u)
	switch {
	case turnTaken:
	case u.prone:
		u.prone = false
		Emit(f.Trial, Did{u, Rises})
	case u.disarmed:
		u.disarmed = false
		Emit(f.Trial, Did{u, Rearms})
	default:
		f.act(u)
	}
	if beganStunned && u.stunned() && u.active && !f.isOver() {
		f.shakeOffStun(u)
	}
}

// act is the turn of one who is upright and armed.
func (f *Fight) act(u *Unit) {
	if u.shooter && (u.ammunition == 0 || u.orders == Subdue || f.isPressed(u)) {
		u.leaveCrowd()
		u.shooter = false
		u.joinCrowd()
		f.shifts++
		Emit(f.Trial, Did{u, DrawsWeapon})
	}
	f.pickTarget(u)
	switch {
	case u.target == nil:
		f.wait(u)
	case u.shooter:
		f.actAsShooter(u)
	case f.gap(u, u.target) == 0:
		f.attackOnTurn(u)
	default:
		f.approach(u)
	}
}

func (f *Fight) actAsShooter(u *Unit) {
	beyondRange := f.gap(u, u.target) - u.Missile.Range
	switch {
	case beyondRange > 0 && f.holdsGround(u):
		f.wait(u)
	case beyondRange > 0:
		f.advance(u, min(beyondRange, u.pace()))
	case u.loading > 0:
		u.loading--
		Emit(f.Trial, Did{u, Loads})
	default:
		f.shoot(u, u.target)
	}
}

// approach is the turn of one who has a gap to close before they can attack.
func (f *Fight) approach(u *Unit) {
	gap, march := f.gap(u, u.target), f.march(u)
	near := isNear(gap, march)
	switch {
	case !near && f.holdsGround(u):
		f.wait(u)
	case gap > march:
		f.advance(u, march)
	default:
		catchesUnready := near && !f.isReady(u.target)
		f.advance(u, gap)
		if catchesUnready || f.Test(u, ForClosing, u.Net(Initiative)).Level.Succeeds() {
			f.attackOnTurn(u)
		}
	}
}

// isReady reports whether a unit is braced for one who closes with them.
func (f *Fight) isReady(u *Unit) bool {
	return !u.shooter && !f.isPressed(u) && !f.isRunning(u) && !f.hasNoTurns(u.side)
}

// attackOnTurn is the melee attack of a turn, which is the only one that can be a charge or fall on a horse.
func (f *Fight) attackOnTurn(u *Unit) {
	a := attack{by: u, on: u.target, strike: u.strike}
	if u.mounted && !u.hasAttacked && u.orders != Subdue {
		f.charge(&a)
	}
	u.hasAttacked = true
	if u.orders != Subdue && f.fallsOnHorse(u, u.target) {
		a.on, a.hasty = u.target.horse, true
		f.attack(&a)
		f.checkHorse(u.target)
	} else {
		f.attack(&a)
	}
	if u.mounted && u.Mount.Kicks && u.orders != Subdue {
		f.kick(u)
	}
}

func (f *Fight) wait(u *Unit) {
	f.waited++
	Emit(f.Trial, Did{u, Waits})
}
