package combat

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Unit is one fighter in a trial: a character, an ally, a foe or a horse.
type Unit struct {
	Loadout
	State
	fightState
	// Fate is nil for one who never calls on it.
	Fate *Fate
	// Label tells them from everyone else in the fight.
	Label string

	role Role
	// side is nil for a horse, and outside a fight.
	side *side
	// key picks their dice. It depends on who they are, and not on where a file lists them.
	key dice.Key
	// horse is the one that they ride in this fight, if any.
	horse *Unit
	// unique is where a unique foe or ally is kept between fights.
	unique *State
	// foeKind is a foe's position in [Outcome.ByKind].
	foeKind int
	// intents are set with Fate.
	intents *intents
	// fateMLRange is kept for the [FightCache].
	fateMLRange fateMLRanges
}

// A Loadout is all about someone that one step may set otherwise than the next.
type Loadout struct {
	*Fighter
	FateOn Uses
	// Pools has those that can pay for a Fate Roll on each skill.
	Pools [FatedSkills]harn.PoolSet
	// KeepBack applies to attack and defence alone.
	KeepBack int
}

// A State is all about someone that differs from trial to trial as a step begins, or that it leaves behind.
// It is one flat value, so that it can be saved and compared.
type State struct {
	Health
	Holding harn.Holding
	// Fatigue is without weakness.
	Fatigue int
	// Faint is set once they fail a Shock reroll in this step.
	Faint Faint
	// Spent counts this step's points by use, and then those for cheating death.
	Spent [UseCount + 1]uint8
	// Takes says that a character takes this step.
	Takes bool
}

// A Faint is a failed Shock reroll.
type Faint struct {
	Failed, Critical bool
	// KnockOut is the location's shock plus the level of the blow that left them unconscious, or 0.
	KnockOut uint8
}

// A fightState is all about someone that lasts no longer than a fight and its bleeding.
type fightState struct {
	// active is false for one who is incapacitated, out, yielded or fled.
	active          bool
	shock           shockState
	prone, disarmed bool
	// maimed has taken a grievous injury in this step.
	maimed, fled bool
	bleeding     arms.Places
	lostBlood    bool
	// These are set by takeStock.
	bodyPenalty, movingPenalty, uprightMelee, uprightDodge int
	// guard is a block or a dodge, whichever they make when they are free to choose.
	guard        Defence
	uprightGuard int

	orders             Orders
	strike             *strike
	owesMorale, broken bool
	unaware, mounted   bool
	// exposed has failed to get away, and moved has advanced, on their last turn.
	exposed, moved bool
	// hasAttacked says that the chance of a charge has passed.
	hasAttacked bool
	// advance is the feet that they have come.
	advance int

	target *Unit
	// inClose is with their target.
	inClose bool
	// advantageRound is the last in which they earned one.
	advantageRound int

	shooter bool
	// loading is the turns that a shooter must still spend so.
	ammunition, loading int

	// lot gives their place in a shuffled line-up, the lowest first.
	lot uint64
	// crowd counts the active enemies who target them, and meleeCrowd those of them who are not shooting.
	crowd, meleeCrowd int
	// pickedAt is the fight's shifts when they last picked a target.
	pickedAt int
}

// NewUnit readies a fighter for trials. who tells them from all others, for their dice.
func NewUnit(f *Fighter, who string) *Unit {
	return &Unit{Loadout: Loadout{Fighter: f}, Label: f.Name, key: dice.KeyOf(who).With(0)}
}

func (u *Unit) stunned() bool { return u.shock == stunned }

// isOut reports whether they are past coming round in this fight.
func (u *Unit) isOut() bool { return u.shock > incapacitated || u.maimed || !u.Lives() }

func (u *Unit) isHuman() bool { return u.Body == arms.Human }

// GiveFate lets a character call on Fate, unless that is nil.
func (u *Unit) GiveFate(f *Fate) {
	u.Fate = f
	u.intents = new(intents)
}
