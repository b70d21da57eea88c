package combat

import "github.com/fateroll/fateroll/sim/harn/arms"

// A strike is what a melee attack is made with.
type strike struct {
	*arms.Weapon
	reach int
	// heft is the penalty for a weapon that is too heavy.
	heft int
	blow blow
}

func (f *Fighter) strikeWith(w *arms.Weapon) strike {
	b := blow{impact: w.Impact, source: Source(w.Impact.Aspect), perStar: w.ImpactPerStar}
	if w.Impact.Aspect == arms.Point {
		b.armourReduction = w.ArmourReduction
	}
	if !w.Natural {
		b.impact.Plus += f.strengthImpact()
	}
	return strike{w, w.Reach, f.heftPenalty(w), b}
}

// grab is the strike of one who is to subdue. It deals no blow.
var grab = &strike{Weapon: &arms.Weapon{Name: "Grab"}, reach: 1}

// obey gives a unit orders, and with them the strike that it attacks with, and whose reach it has in defence too.
func (u *Unit) obey(orders Orders) {
	u.orders = orders
	u.strike = &u.own
	if orders == Subdue {
		u.strike = grab
	}
}

// aim gives the zone number from which a strike's zone die counts, and what that takes off the test.
func (u *Unit) aim(s *strike, at *Unit) (from, cost int) {
	switch {
	case !at.isHuman() || s == grab:
		return 1, 0
	case at.prone:
		return max(1, u.Aim.from()), 0
	case u.Aim == 0 || u.Aim.from() == s.StrikesFrom:
		return s.StrikesFrom, 0
	}
	return u.Aim.from(), 10
}

// strikeSum is that of an attack or a counterstrike, but for the Melee behind it and for reach.
func (u *Unit) strikeSum(s *strike, at *Unit) int {
	if u.Aim == 0 {
		return -s.heft
	}
	_, cost := u.aim(s, at)
	return -s.heft - cost
}

// reachOver is a penalty for the shorter weapon, and a bonus for a longer one that thrusts. In close it is reversed.
func (s *strike) reachOver(other *strike, inClose bool) int {
	lead := 5 * (s.reach - other.reach)
	if inClose {
		lead = -lead
	}
	if !s.Thrust {
		return min(lead, 0)
	}
	return lead
}

func (f *Fight) areInClose(a, b *Unit) bool {
	return f.InClose || a.inClose && a.target == b || b.inClose && b.target == a
}

// ClosingReach is how much shorter a weapon must be for its bearer to want to get in close.
const ClosingReach = 2

func (f *Fight) wouldClose(u, other *Unit) bool {
	return other.strike.reach-u.strike.reach >= ClosingReach && f.couldClose(u, other)
}

func (f *Fight) couldClose(u, other *Unit) bool {
	return u.target == other && !u.mounted && !other.mounted && !f.areInClose(u, other)
}

// closeIfWould gets a unit in close with another, if they would.
func (f *Fight) closeIfWould(u, other *Unit) {
	if f.wouldClose(u, other) {
		u.inClose = true
		Emit(f.Trial, Did{u, ClosesIn})
	}
}
