package combat

import "github.com/fateroll/fateroll/sim/harn/arms"

// contest has two units roll d6 + STR, and gives how far the first is ahead.
func (f *Fight) contest(u, other *Unit, bonus int, isGrab bool) int {
	const d6 = 6
	ours := f.Dice.Roll(d6) + u.STR() + bonus
	theirs := f.Dice.Roll(d6) + other.STR()
	Emit(f.Trial, Contested{u, other, isGrab, ours, theirs})
	return ours - theirs
}

// grapple is a grab that has landed.
func (f *Fight) grapple(u, target *Unit, stars int) {
	bonus := 3 * (stars - 1)
	for _, friend := range u.side.line {
		if friend != u && f.presses(friend, target) && !friend.prone {
			bonus += 3
		}
	}
	switch lead := f.contest(u, target, bonus, true); {
	case lead >= 3 || lead > 0 && (target.prone || target.stunned()):
		f.yield(target)
	case lead > 0:
		f.knockDown(target)
	}
}

// mightySTR is the lead in STR that makes a blow a mighty one.
const mightySTR = 10

// mightyBlow may knock a defender down, whether or not it was blocked.
func (f *Fight) mightyBlow(u, target *Unit) {
	if !u.active || !target.active || target.prone || target.mounted {
		return
	}
	if f.contest(u, target, 0, false) >= mightySTR {
		f.knockDown(target)
	} else {
		f.risk(target, arms.Stumble)
	}
	if target.prone {
		f.closeIfWould(u, target)
	}
}
