package combat

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Trial is the party at one step of one trial, and its dice.
type Trial struct {
	// Party has every character, in the order of the file.
	Party []*Unit
	// Shared is the party's pool.
	Shared int
	// Watch, if set, is told all that happens.
	Watch func(Event)

	// Dice are those of whoever has the turn.
	Dice dice.Hand
	hand dice.Hand
	// fight is the one being fought, if any.
	fight *Fight
	round int
	// decided says that one of its sides has nobody active.
	decided bool
	stances map[*Fighter]*stance
}

// Begin starts a step, with the trial's dice for it.
func (t *Trial) Begin(hand dice.Hand) {
	t.hand = hand
	for _, u := range t.Party {
		u.state, u.bleeding, u.Faint, u.Spent = 0, 0, Faint{}, [UseCount + 1]uint8{}
	}
}

// An Occasion is one for which each unit has dice of its own: a day from 1, or one of these.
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
)

// TurnTo takes up a unit's dice for an occasion. So an edit changes only the dice of those whom it touches.
func (t *Trial) TurnTo(u *Unit, when Occasion) {
	t.Dice = t.hand.For(u.key, int(when))
}

// Test rolls a test that injuries do not impair.
func (t *Trial) Test(u *Unit, purpose Purpose, sum int) Roll {
	r := read(t.Dice.Roll(harn.D100), sum)
	Emit(t, Tested{u, purpose, r})
	return r
}

// Kill is the one way in which anyone dies.
func (t *Trial) Kill(u *Unit, cause Cause) {
	u.WasDown = true
	if u.Cheated = u.cheatsDeath(); !u.Cheated {
		u.Cause = cause
	}
	Emit(t, Died{u, cause})
	t.afflict(u, dead)
}

// afflict adds to a unit's state, which may take them out of the fight.
func (t *Trial) afflict(u *Unit, s state) {
	wasActive := u.active()
	if u.become(u.state | s); t.fight != nil && wasActive && !u.active() {
		t.fight.lose(u)
	}
}

// fateDice are apart from the turn's, so that calling on Fate changes no other die.
func (t *Trial) fateDice(u *Unit, use Use) dice.Hand { return t.Dice.For(u.key, int(use)) }
