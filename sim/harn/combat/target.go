package combat

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// gap is the feet between two enemies.
func (f *Fight) gap(a, b *Unit) int { return max(0, f.Distance-a.advance-b.advance) }

// pace is the feet that a unit can advance in a turn.
func (u *Unit) pace() int {
	pace := max(10, u.Move-u.Encumbrance-u.Tiredness()-u.Impairment(moving))
	if u.is(stunned) {
		return pace / 2
	}
	return pace
}

// near reports whether a unit could charge an enemy.
func (f *Fight) near(u, enemy *Unit) bool { return f.Distance == 0 || f.gap(u, enemy) <= u.pace()/2 }

// measure notes whether a unit has reached their target.
func (f *Fight) measure(u *Unit) { u.become(u.state&^apart | apart.onlyIf(f.gap(u, u.target) > 0)) }

func (u *Unit) dropTarget() {
	if u.target != nil {
		u.target.crowd -= u.part
		u.target, u.part, u.state = nil, 0, u.state|apart
	}
}

// pickTarget prefers an enemy who is named, then one who is near, then one whom the fewest allies target, then the first.
func (f *Fight) pickTarget(u *Unit) {
	const barred, named, near, first = -1 << 29, 1 << 22, 1 << 18, 1 << 8
	u.dropTarget()
	line, best, perAlly, room := u.side.enemy.line, -named, -first, f.AtOnce
	if f.GangUp&u.side.is != 0 {
		perAlly = first
	}
	if u.is(shooter) {
		room = math.MaxInt
	}
	for place, enemy := range line {
		appeal := barred*(harn.OneIf(enemy.crowd.count(inMelee) >= room)|harn.OneIf(!enemy.active())) + perAlly*enemy.crowd.count(targeting) + first - 1 - place
		if f.Distance > 0 || u.Targets != nil {
			appeal += near*harn.OneIf(f.near(u, enemy)) + named*harn.OneIf(slices.Contains(u.Targets, enemy.Name))
		}
		best += (appeal - best) * harn.OneIf(appeal > best) // For an index, max would be a branch.
	}
	if best > -named {
		u.target = line[first-1-best&(first-1)]
		u.reachOverTarget = u.reachOver(u.target)
		f.measure(u)
	}
}
