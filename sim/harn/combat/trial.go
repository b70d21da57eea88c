package combat

import "github.com/fateroll/fateroll/sim/dice"

// A Trial is the party at one step of one trial, and its dice.
type Trial struct {
	// Party has every character, in the order of the file.
	Party []*Unit
	// Uniques has, by kind, each unique foe and ally as their last fight left them. It is nil for other kinds.
	Uniques []*State
	// Shared is the party's pool.
	Shared int
	// Watch, if set, is told all that happens.
	Watch func(Happening)
	// NoCache plays out what would otherwise be skipped. It changes no result.
	NoCache bool
	// Dice are those of whoever has the turn.
	Dice dice.Hand

	hand dice.Hand
	// fight is the one being fought, if any.
	fight *Fight
}

// Begin starts a step, with the trial's dice for it.
func (t *Trial) Begin(hand dice.Hand) {
	t.hand = hand
	for _, u := range t.Party {
		u.fightState = fightState{active: true}
	}
}

// An Occasion is one for which each unit has dice of its own: a round or a day from 1, or one of these.
type Occasion int

// The occasions that come once in a step.
const (
	liningUp Occasion = -iota
	beingHurt
	comingRound
	beingTended
	waking
	InShock
	UnderTreatment
	beingSurprised
)

// TurnTo takes up a unit's dice for an occasion. So an edit changes only the dice of those whom it touches.
func (t *Trial) TurnTo(u *Unit, when Occasion) { t.Dice = t.hand.For(u.key, int(when)) }

// Kill is the one way in which anyone dies.
func (t *Trial) Kill(u *Unit, cause Cause) {
	u.WasDown = true
	u.Cheated = u.cheatsDeath()
	if !u.Cheated {
		u.Cause = cause
	}
	Emit(t, Died{u, cause})
	t.deactivate(u)
}

// deactivate is the one way in which anyone stops being active.
func (t *Trial) deactivate(u *Unit) {
	if !u.active {
		return
	}
	u.active = false
	if t.fight != nil && u.side != nil {
		u.dismount()
		t.fight.countOut(u)
	}
}
