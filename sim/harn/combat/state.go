package combat

import "github.com/fateroll/fateroll/sim/harn"

// A state is some of the things that can be true of a unit in a fight.
type state uint32

const (
	prone state = 1 << iota
	// inhuman has a body at which nobody aims.
	inhuman
	shooter
	// apart has no target, or a gap to close.
	apart
	disarmed
	// shaken owes a morale test.
	shaken
	// moved advanced on their last turn.
	moved
	withdrawing
	// stunned is above twice any die, so that the two make an index.
	stunned
	// In the first round, one who is waiting has no turn, and one who is unaware does not defend.
	waiting
	unaware
	incapacitated
	unconscious
	failedReroll
	maimed
	dead
	yielded
	fled

	out      = unconscious | failedReroll | maimed | dead
	gone     = out | yielded | fled
	inactive = gone | incapacitated
)

func (u *Unit) is(some state) bool { return u.state&some != 0 }
func (u *Unit) active() bool       { return !u.is(inactive) }

// onlyIf is the state if something holds, and else none. Where dice decide, it is quicker than a branch.
func (s state) onlyIf(holds bool) state { return s * state(harn.OneIf(holds)) }

// postures counts the ways to be prone and inhuman, by which aiming goes.
const postures = 2 * inhuman

func (u *Unit) posture() state { return u.state % postures }

func (s state) pronePenalty() int { return 20 * harn.OneIf(s&prone != 0) }

// become is any change of state that could bear on the crowd about their target.
func (u *Unit) become(s state) {
	if u.state = s; u.target != nil {
		part := partInCrowd[s%fewStates] * crowd(harn.OneIf(s&inactive == 0))
		u.target.crowd += part - u.part
		u.part = part
	}
}
