package combat

// earnAdvantage gives the unit who earns one from an exchange, or nil, and whether they would use it to close.
func (f *Fight) earnAdvantage(a *attack, defence Defence, stars int) (owner *Unit, closes bool) {
	switch {
	case a.hasty:
		return nil, false
	case stars <= -2 && defence != Counterstrike:
		owner = a.on
		closes = f.wouldClose(a.on, a.by)
	case f.wouldClose(a.by, a.on) && !a.strike.Natural && stars >= 2:
		owner, closes = a.by, true
	}
	if owner == nil || owner.advantageRound == f.round {
		return nil, false
	}
	owner.advantageRound = f.round
	return owner, closes
}

// takeAdvantage gets its owner in close, or gives them a bonus attack.
func (f *Fight) takeAdvantage(a *attack, owner *Unit, closes bool) {
	other := a.by
	if owner == a.by {
		other = a.on
	}
	if !owner.active || !other.active || owner.prone || owner.disarmed || owner.shooter {
		return
	}
	Emit(f.Trial, Did{owner, TakesAdvantage})
	if closes {
		f.closeIfWould(owner, other)
	} else {
		f.attack(&attack{by: owner, on: other, strike: owner.strike, hasty: true})
	}
}
