package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A shockState is how far gone a unit is.
type shockState uint8

const (
	unshocked shockState = iota
	stunned
	incapacitated
	// These two are out: unconscious, or having failed a Shock reroll.
	unconscious
	failedReroll
)

// testShock follows a blow of some level, and returns the test's final level.
func (t *Trial) testShock(u *Unit, place arms.Place, level, bonus int) harn.Level {
	b := Shocking{place.Part().Shock + level, level >= Grievous, u.stunned()}
	roll := t.Test(u, ForShock, u.Net(Shock)+bonus)
	result := t.CallOnFate(FateRequest{u, OnShock, Shock, roll}, harn.IfBestHelps, b.worth)
	harm := HarmOf(b.Shock, result, b.Stunned)
	Emit(t, Shocked{u, harm})
	switch harm {
	case Stun:
		u.shock = stunned
	case Incapacitation:
		u.shock, u.prone = incapacitated, true
		t.deactivate(u)
	case Unconsciousness:
		u.shock = unconscious
		u.Faint.KnockOut = uint8(place.Part().Shock + min(level, worstLevel))
		t.deactivate(u)
	case Death:
		t.Kill(u, OfTheBlow)
	}
	return result
}

// Shocking is what a blow's Shock test is against.
type Shocking struct {
	// Shock is the location's, plus the level of the blow.
	Shock             int
	Grievous, Stunned bool
}

// worth ranks the test's levels. After a grievous blow they are out in any case, so only their life is at stake.
func (b Shocking) worth(test harn.Level) int {
	harm := HarmOf(b.Shock, test, b.Stunned)
	if b.Grievous && harm != Death {
		return 0
	}
	return -int(harm)
}

// shockReroll ends a state of shock, one way or the other.
func (t *Trial) shockReroll(u *Unit) harn.Level {
	const penalty = 20
	level := t.FateOnFailure(FateRequest{u, OnShock, Shock, t.Test(u, ForReroll, u.Net(Shock)-penalty)})
	if level.Succeeds() {
		u.shock = unshocked
		Emit(t, Did{u, ComesRound})
	} else {
		u.shock = failedReroll
		u.Faint.Failed = true
		u.Faint.Critical = level == harn.CF
		Emit(t, Did{u, StaysDown})
	}
	return level
}

// comeRound is the turn of one who is incapacitated. They stay prone.
func (f *Fight) comeRound(u *Unit) {
	level := f.shockReroll(u)
	if level.Succeeds() {
		u.active = true
		u.side.active++
		u.joinCrowd()
		f.shifts++
	}
	if level == harn.S {
		u.shock = stunned
		Emit(f.Trial, Shocked{u, Stun})
	}
}

func (f *Fight) shakeOffStun(u *Unit) {
	if f.Test(u, ForStun, u.Net(Shock)).Level.Succeeds() {
		u.shock = unshocked
		Emit(f.Trial, Did{u, ShakesOffStun})
	}
}
