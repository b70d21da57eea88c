package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Happening is something for a replay to put into words.
type Happening interface{ IsHappening() }

// Emit tells the trial's watcher. It is generic so that it costs nothing when nobody watches.
func Emit[H Happening](t *Trial, h H) {
	if t.Watch != nil {
		t.Watch(h)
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
	ForKeepingSeat
	ForKick
	ForClosing
	ForGettingAway
	ForSurprise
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
	CoverStops
	IsDown
	IsUnaware
	Breaks
	IsCornered
	IsCaught
	ClosesIn
	TakesAdvantage
	IsThrown
)

// The happenings.
type (
	// RoundBegan starts a round.
	RoundBegan struct{ Round int }
	// Entered is a place in the line-up.
	Entered struct {
		Who    *Unit
		Orders Orders
		Late   bool
	}
	// Ordered is a change of orders.
	Ordered struct {
		Who    *Unit
		Orders Orders
		Active bool
	}
	// Retreated turns the party's side to flight.
	Retreated struct{}
	// Charged is a rider's charge, and the impact that it adds.
	Charged struct {
		Who    *Unit
		Weapon string
		Impact int
	}
	// Contested is the roll of d6 + STR for a grab, or else for a mighty blow.
	Contested struct {
		Who, Target  *Unit
		Grabs        bool
		Ours, Theirs int
	}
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
		Who, Target  *Unit
		Hasty, Grabs bool
		Roll         Roll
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

func (RoundBegan) IsHappening()   {}
func (Did) IsHappening()          {}
func (Tested) IsHappening()       {}
func (Advanced) IsHappening()     {}
func (Attacked) IsHappening()     {}
func (Defended) IsHappening()     {}
func (Shot) IsHappening()         {}
func (CalledOnFate) IsHappening() {}
func (Missed) IsHappening()       {}
func (Struck) IsHappening()       {}
func (Injured) IsHappening()      {}
func (Shocked) IsHappening()      {}
func (Tended) IsHappening()       {}
func (Bled) IsHappening()         {}
func (Died) IsHappening()         {}
func (Ended) IsHappening()        {}

func (Entered) IsHappening()   {}
func (Ordered) IsHappening()   {}
func (Retreated) IsHappening() {}
func (Charged) IsHappening()   {}
func (Contested) IsHappening() {}
