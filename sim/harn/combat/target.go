package combat

import "slices"

// An appeal is how much someone wants to go for an enemy. Its fields are in order of importance.
type appeal struct {
	named       bool
	crowd       int
	near, isOld bool
}

func (a appeal) beats(b appeal) bool {
	switch {
	case a.named != b.named:
		return a.named
	case a.crowd != b.crowd:
		return a.crowd < b.crowd
	case a.near != b.near:
		return a.near
	}
	return a.isOld && !b.isOld
}

// pickTarget takes the enemy of most appeal, and the first if equal.
func (f *Fight) pickTarget(u *Unit) {
	old := u.target
	u.target = nil
	u.side.countCrowds()
	march, pressed := 0, false
	if f.Distance > 0 { // Otherwise every enemy is near.
		march, pressed = f.march(u), f.isPressed(u)
	}
	var best appeal
	for _, enemy := range u.side.enemy.line {
		near := isNear(f.gap(u, enemy), march)
		outOfReach := enemy.meleeCrowd >= f.AtOnce || pressed && !near || u.orders == StayBack && !f.presses(enemy, u)
		if !enemy.active || outOfReach && !u.shooter {
			continue
		}
		a := appeal{slices.Contains(u.Targets, enemy.Name), f.crowd(enemy), near, enemy == old}
		if u.target == nil || a.beats(best) {
			u.target, best = enemy, a
		}
	}
	if u.target != old {
		u.inClose = false
		f.idleRounds = 0
	}
}

// countCrowds counts, for each enemy, the active members of the side who target them.
func (s *side) countCrowds() {
	for _, enemy := range s.enemy.line {
		enemy.crowd, enemy.meleeCrowd = 0, 0
	}
	for _, u := range s.line {
		if u.active && u.target != nil {
			u.target.crowd++
			if !u.shooter {
				u.target.meleeCrowd++
			}
		}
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
