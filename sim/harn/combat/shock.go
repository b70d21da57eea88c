package combat

import "github.com/fateroll/fateroll/sim/harn"

// shock tests Shock after a blow of some level, and returns the test's final level.
func (t *Trial) shock(u *Unit, at *site, level, bonus int) harn.Level {
	roll := read(t.Dice.Roll(harn.D100), u.shock+bonus)
	if shockAfter(int(at.shock)+level, roll.Level) < stunsAt && t.Watch == nil {
		return roll.Level
	}
	return t.sufferShock(u, int(at.shock), level, roll)
}

// sufferShock is the rest of a test that could do harm, or is being watched.
//
//go:noinline
func (t *Trial) sufferShock(u *Unit, shock, level int, roll Roll) harn.Level {
	Emit(t, Tested{u, ForShock, roll})
	if p := (Plea{u, OnShock, Shock, roll}); u.Fate != nil && t.May(p) {
		if choice := u.Fate.AfterBlow(shock+level, level >= Grievous, u.is(stunned), roll.Level); choice != harn.Pass {
			roll.Level = t.CallOnFate(p, choice)
		}
	}
	harm := HarmOf(shock+level, roll.Level, u.is(stunned))
	Emit(t, Shocked{u, harm})
	u.state |= stunned.onlyIf(harm == Stun)
	switch harm {
	case Incapacitation:
		u.state &^= stunned
		t.afflict(u, incapacitated|prone)
	case Unconsciousness:
		u.Faint.KnockOut = shock + min(level, worstLevel)
		t.afflict(u, unconscious)
	case Death:
		t.Kill(u, OfTheBlow)
	}
	return roll.Level
}

// shockReroll ends a state of shock, one way or the other.
func (t *Trial) shockReroll(u *Unit, from state) harn.Level {
	const penalty = 20
	level := t.IfItFailed(Plea{u, OnShock, Shock, t.Test(u, ForReroll, u.Net(Shock)-penalty)})
	if u.become(u.state &^ from); level.Succeeds() {
		Emit(t, Did{u, ComesRound})
		return level
	}
	u.become(u.state | failedReroll)
	u.Faint.Failed, u.Faint.Level = true, level
	Emit(t, Did{u, StaysDown})
	return level
}
