package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// An Event is something that happened, for a replay to put into words.
type Event interface{ IsEvent() }

// Emit tells the trial's watcher. It is generic so that an event costs nothing when nobody watches.
func Emit[E Event](t *Trial, e E) {
	if t.Watch != nil {
		t.Watch(e)
	}
}

// emitIf tells of a deed that the dice decide. Unless someone watches, that takes no branch on them.
func (t *Trial) emitIf(done bool, e Did) {
	if t.Watch != nil && done {
		t.Watch(e)
	}
}

// A Purpose is what a test outside an exchange is for.
type Purpose int

// The purposes.
const (
	ForShock Purpose = iota
	ForReroll
	ForMorale
	ForStun
	ForStumble
	ForFumble
	ForStanching
	ForBloodLoss
	ForCourse
	ForTreatment
	ForGrimWound
	ForHealing
	ForBlood
)

// A Deed is something that a unit does or undergoes, about which there is no more to say.
type Deed int

// The deeds.
const (
	Rises Deed = iota
	Rearms
	DrawsWeapon
	Loads
	Waits
	Flees
	Yields
	Falls
	Drops
	ShakesOffStun
	ComesRound
	StaysDown
	WardsOff
	ShieldStops
	IsDown
)

// The events.
type (
	// RoundBegan starts a round.
	RoundBegan struct{ Round int }
	// Did is a deed.
	Did struct {
		Who  *Unit
		Deed Deed
	}
	// Tested is a test outside an exchange.
	Tested struct {
		Who     *Unit
		Purpose Purpose
		Roll    Roll
	}
	// Advanced is a move toward a target.
	Advanced struct {
		Who, Toward *Unit
		Feet        int
	}
	// Attacked is the attacker's roll. Unless the target is unaware, Defended follows.
	Attacked struct {
		Who, Target *Unit
		Hasty       bool
		Roll        Roll
	}
	// Defended is the defender's roll.
	Defended struct {
		Who     *Unit
		Defence Defence
		Roll    Roll
	}
	// Shot is a missile's roll.
	Shot struct {
		Who, Target *Unit
		Feet        int
		Roll        Roll
	}
	// CalledOnFate is a Fate Roll.
	CalledOnFate struct {
		Who  *Unit
		Call harn.FateCall
	}
	// Missed is a blow that fell past the body.
	Missed struct{ Who *Unit }
	// Struck is a blow that found a place. Its impact is after armour.
	Struck struct {
		Who           *Unit
		Place         arms.Place
		Impact, Stars int
	}
	// Injured is what a blow left. A glancing one leaves level 0.
	Injured struct {
		Who                *Unit
		Level              int
		Compounded, Bleeds bool
	}
	// Shocked is the result of a blow's Shock test.
	Shocked struct {
		Who  *Unit
		Harm Harm
	}
	// Tended begins the treatment of a bleeding place.
	Tended struct {
		Who, Healer *Unit
		Place       arms.Place
	}
	// Bled is the blood points lost so far.
	Bled struct {
		Who    *Unit
		Points int
	}
	// Died is a death, which they may have cheated.
	Died struct {
		Who   *Unit
		Cause Cause
	}
	// Ended closes a fight.
	Ended struct{ Outcome Outcome }
)

func (RoundBegan) IsEvent()   {}
func (Did) IsEvent()          {}
func (Tested) IsEvent()       {}
func (Advanced) IsEvent()     {}
func (Attacked) IsEvent()     {}
func (Defended) IsEvent()     {}
func (Shot) IsEvent()         {}
func (CalledOnFate) IsEvent() {}
func (Missed) IsEvent()       {}
func (Struck) IsEvent()       {}
func (Injured) IsEvent()      {}
func (Shocked) IsEvent()      {}
func (Tended) IsEvent()       {}
func (Bled) IsEvent()         {}
func (Died) IsEvent()         {}
func (Ended) IsEvent()        {}
