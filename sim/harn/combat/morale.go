package combat

import "github.com/fateroll/fateroll/sim/harn"

// countOut is for one who has just stopped being active, which may shake their side or turn it to flight.
func (f *Fight) countOut(u *Unit) {
	s := u.side
	s.active--
	u.leaveCrowd()
	f.shifts++
	if u.Leader || 2*s.active <= len(s.line) {
		for _, friend := range s.line {
			if friend.Morale && friend.active {
				friend.owesMorale = true
			}
		}
	}
	f.considerRetreat()
}

func (f *Fight) considerRetreat() {
	if f.Retreat != nil && !f.retreating && len(f.party.line)-f.party.active >= *f.Retreat && !f.isOver() {
		f.retreating = true
		Emit(f.Trial, Retreated{})
	}
}

// testMorale is of Initiative, or of an active leader's if that is higher.
func (f *Fight) testMorale(u *Unit) {
	u.owesMorale = false
	initiative := u.MLs[Initiative]
	for _, friend := range u.side.line {
		if friend.Leader && friend.active {
			initiative = max(initiative, friend.MLs[Initiative])
		}
	}
	level := f.Test(u, ForMorale, initiative+u.Nerve-u.Tiredness()).Level
	if level.Succeeds() {
		return
	}
	u.broken = true
	Emit(f.Trial, Did{u, Breaks})
	if level == harn.CF && u.isHuman() && f.isPressed(u) {
		f.yield(u)
	}
}

func (t *Trial) yield(u *Unit) {
	Emit(t, Did{u, Yields})
	t.deactivate(u)
}
