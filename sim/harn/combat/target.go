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
func (f *Fight) near(u, enemy *Unit) bool {
	gap := f.gap(u, enemy)
	return gap == 0 || gap <= u.pace()/2
}

// presses reports whether a unit is in melee with their target.
func (f *Fight) presses(u *Unit) bool {
	return !u.is(inactive|shooter) && u.target != nil && f.gap(u, u.target) == 0
}

func (f *Fight) isPressed(u *Unit) bool { return slices.ContainsFunc(u.attackers, f.presses) }

// outnumbered is the penalty for each upright enemy, beyond the first, who presses a defender.
func (f *Fight) outnumbered(u *Unit) int {
	if len(u.attackers) < 2 {
		return 0
	}
	upright := 0
	for _, a := range u.attackers {
		upright += harn.OneIf(f.presses(a) && !a.is(prone))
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
	const named, near, perAlly = 1 << 20, 1 << 10, -1
	u.dropTarget()
	best := math.MinInt
	for _, enemy := range u.side.enemy.line {
		if !enemy.active() {
			continue
		}
		allies, inMelee := 0, 0
		for _, a := range enemy.attackers {
			allies, inMelee = allies+harn.OneIf(a.active()), inMelee+harn.OneIf(!a.is(inactive|shooter))
		}
		if inMelee >= f.AtOnce && !u.is(shooter) {
			continue
		}
		appeal := perAlly * allies
		if f.GangUp&u.side.is != 0 {
			appeal = -appeal
		}
		if appeal += near*harn.OneIf(f.near(u, enemy)) + named*harn.OneIf(slices.Contains(u.Targets, enemy.Name)); appeal > best {
			u.target, best = enemy, appeal
		}
	}
	if u.target != nil {
		u.target.attackers = append(u.target.attackers, u)
	}
}
