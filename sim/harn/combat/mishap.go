package combat

import "github.com/fateroll/fateroll/sim/harn/arms"

// blunder is the mishap of a test that ended as a CF: a stumble after a dodge or an odd die, and else a fumble.
func (f *Fight) blunder(u *Unit, roll Roll, dodged bool) {
	switch {
	case u.side == nil: // A horse's own CF is no mishap.
	case dodged || roll.Die%2 == 1:
		f.risk(u, arms.Stumble)
	default:
		f.risk(u, arms.Fumble)
	}
}

// risk tests whether one who is still active suffers a mishap. None of these tests is fated.
func (f *Fight) risk(u *Unit, m arms.Mishap) {
	switch {
	case !u.active || f.isOver():
	case m == arms.Stumble && u.mounted:
		if !f.testImpaired(u, ForKeepingSeat, u.riding()).Level.Succeeds() {
			f.throw(u)
		}
	case m == arms.Stumble:
		if !f.testImpaired(u, ForStumble, u.agility()).Level.Succeeds() {
			f.knockDown(u)
		}
	case m == arms.Fumble && !u.Weapon.Natural:
		if !f.testImpaired(u, ForFumble, u.dexterity()).Level.Succeeds() {
			u.disarmed = true
			Emit(f.Trial, Did{u, Drops})
		}
	}
}

// knockDown leaves a unit prone, and on foot.
func (f *Fight) knockDown(u *Unit) {
	u.prone = true
	u.dismount()
	Emit(f.Trial, Did{u, Falls})
}
