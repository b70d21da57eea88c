package combat

// gap is the feet between two enemies.
func (f *Fight) gap(a, b *Unit) int { return max(0, f.Distance-a.advance-b.advance) }

// pace is the feet that a unit can cover in a turn.
func (u *Unit) pace() int {
	if u.mounted {
		return u.horse.Move
	}
	pace := max(10, u.Move-u.Encumbrance-u.movingPenalty)
	if u.stunned() {
		return pace / 2
	}
	return pace
}

// march is the feet that a unit will advance in a turn. Until the first melee attack, a side keeps together.
func (f *Fight) march(u *Unit) int {
	march := u.pace()
	if f.joined {
		return march
	}
	for _, friend := range u.side.line {
		marches := friend.active && !friend.shooter && !friend.stunned() &&
			friend.orders != StayBack && friend.orders != Escape
		if marches && friend.mounted == u.mounted {
			march = min(march, friend.pace())
		}
	}
	return march
}

func isNear(gap, march int) bool { return gap <= march/2 }

// holdsGround reports whether a unit advances only on an enemy who is near.
func (f *Fight) holdsGround(u *Unit) bool { return u.orders == StayBack || f.Hold.Has(u.side.is) }

func (f *Fight) advance(u *Unit, feet int) {
	u.advance += feet
	u.moved = feet > 0
	Emit(f.Trial, Advanced{u, u.target, feet})
}

// presses reports whether one unit is in melee with another.
func (f *Fight) presses(u, target *Unit) bool {
	return u.target == target && u.active && !u.shooter && f.gap(u, target) == 0
}

func (f *Fight) isPressed(u *Unit) bool {
	for _, enemy := range u.side.enemy.line {
		if f.presses(enemy, u) {
			return true
		}
	}
	return false
}

// outnumbered is the penalty for each upright enemy, beyond the first, who presses a defender. A rider counts as two.
func (f *Fight) outnumbered(u *Unit) int {
	if u.side == nil || u.meleeCrowd <= 1 && !f.hasRiders { // A horse never is.
		return 0
	}
	enemies := 0
	for _, enemy := range u.side.enemy.line {
		if f.presses(enemy, u) && !enemy.prone {
			enemies++
			if enemy.mounted {
				enemies++
			}
		}
	}
	return 10 * max(0, enemies-1)
}
