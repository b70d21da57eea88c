package combat

import (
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

// presses reports whether a unit is in melee with their target.
func (f *Fight) presses(u *Unit) bool {
	return !u.is(inactive|shooter) && u.target != nil && f.gap(u, u.target) == 0
}

func (f *Fight) isPressed(u *Unit) bool { return slices.ContainsFunc(u.attackers, f.presses) }

// outnumbered is the penalty for each upright enemy, beyond the first, who presses a defender.
func (f *Fight) outnumbered(u *Unit) int {
	upright := 0
	for _, a := range u.attackers {
		upright += harn.OneIf(!a.is(inactive|shooter|prone)) & harn.OneIf(a.advance+u.advance >= f.Distance)
	}
	return 10 * max(0, upright-1)
}

func (u *Unit) dropTarget() {
	if t := u.target; t != nil {
		last := len(t.attackers) - 1
		t.attackers[slices.Index(t.attackers, u)] = t.attackers[last]
		t.attackers, u.target = t.attackers[:last], nil
	}
}

// pickTarget prefers an enemy who is named, then one who is near, then one whom the fewest allies target, then the first.
func (f *Fight) pickTarget(u *Unit) {
	const barred, named, near, first = -1 << 29, 1 << 22, 1 << 18, 1 << 8
	u.dropTarget()
	line, best, perAlly := u.side.enemy.line, -named, -first
	if f.GangUp&u.side.is != 0 {
		perAlly = first
	}
	for place, enemy := range line {
		allies, inMelee := 0, 0
		for _, a := range enemy.attackers {
			allies, inMelee = allies+harn.OneIf(a.active()), inMelee+harn.OneIf(!a.is(inactive|shooter))
		}
		crowded := harn.OneIf(inMelee >= f.AtOnce) & harn.OneIf(!u.is(shooter))
		appeal := barred*(crowded|harn.OneIf(!enemy.active())) + perAlly*allies + first - 1 - place
		if f.Distance > 0 || u.Targets != nil {
			appeal += near*harn.OneIf(f.near(u, enemy)) + named*harn.OneIf(slices.Contains(u.Targets, enemy.Name))
		}
		best = max(best, appeal)
	}
	if best > -named {
		u.target = line[first-1-best&(first-1)]
		u.target.attackers = append(u.target.attackers, u)
	}
}
