package combat

import "github.com/fateroll/fateroll/sim/harn"

// A crowd has four counts, of the active enemies who target a unit. Each is a byte, so that one sum changes all.
type crowd uint32

// The counts, each of which is of some of those in the next.
const (
	pressingUpright = 8 * iota
	pressing
	inMelee
	targeting
)

func (c crowd) count(which int) int { return int(uint8(c >> which)) }

// fewStates counts the states that bear on someone's part in a crowd.
const fewStates = 2 * apart

// partInCrowd is what one who is active adds to the crowd about their target.
var partInCrowd = func() (all [fewStates]crowd) {
	for s := range fewStates {
		for which, unless := range map[int]state{targeting: 0, inMelee: shooter, pressing: shooter | apart, pressingUpright: shooter | apart | prone} {
			all[s] += crowd(harn.OneIf(s&unless == 0)) << which
		}
	}
	return all
}()

// presses reports whether a unit is in melee with their target.
func (u *Unit) presses() bool { return !u.is(inactive | shooter | apart) }

func (u *Unit) isPressed() bool { return u.crowd.count(pressing) > 0 }

// outnumbered is the penalty for each upright enemy, beyond the first, who presses a defender.
func (u *Unit) outnumbered() int { return int(outnumbering[u.crowd.count(pressingUpright)]) }

// outnumbering is a table because max would be a branch here, which a crowded fight often mispredicts.
var outnumbering = func() (all [1 << 8]uint16) {
	for upright := range all {
		all[upright] = uint16(10 * max(0, upright-1))
	}
	return all
}()
