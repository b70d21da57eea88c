package combat

import (
	"math"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// pickTarget is skipped where all stand together and nothing has shifted, since they would pick as they did before.
func (f *Fight) pickTarget(u *Unit) {
	if u.pickedAt != f.shifts || f.Distance > 0 || f.NoCache {
		f.pickAfresh(u)
		u.pickedAt = f.shifts
	}
}

// pickAfresh takes the enemy of most appeal, and the first if equal.
func (f *Fight) pickAfresh(u *Unit) {
	old := u.target
	u.leaveCrowd()
	u.target = nil
	march, pressed := 0, false
	if f.Distance > 0 { // Otherwise every enemy is near.
		march = f.march(u)
		pressed = f.isPressed(u)
	}
	best := math.MinInt
	for _, enemy := range u.side.enemy.line {
		if !enemy.active {
			continue
		}
		near := f.Distance == 0 || isNear(f.gap(u, enemy), march)
		outOfReach := enemy.meleeCrowd >= f.AtOnce || pressed && !near || u.orders == StayBack && !f.presses(enemy, u)
		if outOfReach && !u.shooter {
			continue
		}
		named := u.Targets != nil && slices.Contains(u.Targets, enemy.Name)
		if a := appeal(named, f.crowd(enemy), near, enemy == old); a > best {
			u.target, best = enemy, a
		}
	}
	u.joinCrowd()
	if u.target != old {
		f.shifts++
		u.inClose = false
		f.idleRounds = 0
	}
}

// joinCrowd counts an active unit among those who target an enemy, and leaveCrowd takes them out again.
func (u *Unit) joinCrowd()  { u.countInCrowd(1) }
func (u *Unit) leaveCrowd() { u.countInCrowd(-1) }

func (u *Unit) countInCrowd(n int) {
	if u.target == nil {
		return
	}
	u.target.crowd += n
	if !u.shooter {
		u.target.meleeCrowd += n
	}
}

// crowd is what puts a side off an enemy: that others have gone for them, unless it gangs up, and that they stay back.
func (f *Fight) crowd(enemy *Unit) int {
	crowd := enemy.crowd
	if f.GangUp.Has(enemy.side.enemy.is) {
		crowd = -crowd
	}
	if enemy.orders == StayBack {
		crowd += 2
	}
	return crowd
}

// appeal is how much someone wants to go for an enemy. Each argument outweighs all those after it.
func appeal(named bool, crowd int, near, isOld bool) int {
	return 10_000*harn.OneIf(named) - 4*crowd + 2*harn.OneIf(near) + harn.OneIf(isOld)
}
