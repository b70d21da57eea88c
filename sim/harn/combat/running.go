package combat

import (
	"math"
	"slices"
)

// isRunning reports whether a unit is trying to get away.
func (f *Fight) isRunning(u *Unit) bool {
	return u.broken || u.orders == Escape || f.retreating && u.side == &f.party ||
		u.onlyWatches() && u.side.onlyWatches()
}

func (u *Unit) onlyWatches() bool { return u.orders == StayBack && !u.shooter }

// onlyWatches reports whether nobody is left to fight for a side.
func (s *side) onlyWatches() bool {
	return !slices.ContainsFunc(s.line, func(u *Unit) bool { return u.active && !u.onlyWatches() })
}

func (f *Fight) pursues(u, runner *Unit) bool {
	return u.target == runner && u.active && (u.Pursue || u.orders == Subdue) &&
		!u.shooter && !u.prone && u.orders != StayBack && !f.isRunning(u)
}

// chanceToGetAway is against the pursuer who would be first upon them, if there is one.
func (f *Fight) chanceToGetAway(u *Unit) (chance int, pursued bool) {
	chance = math.MaxInt
	for _, enemy := range u.side.enemy.line {
		if f.pursues(enemy, u) {
			chance = min(chance, 50+u.pace()-(enemy.pace()-f.gap(u, enemy)))
			pursued = true
		}
	}
	return chance, pursued
}

// corneredBelow is the least chance with which anyone tries to get away.
const corneredBelow = 20

// run is a try to get away. It reports whether that takes the turn.
func (f *Fight) run(u *Unit) bool {
	chance, pursued := f.chanceToGetAway(u)
	switch {
	case !pursued:
		f.flee(u)
	case u.prone:
		return false
	case chance < corneredBelow:
		Emit(f.Trial, Did{u, IsCornered})
		if !u.broken || !u.isHuman() {
			return false
		}
		f.yield(u)
	case f.FateOnFailure(FateRequest{u, OnDefence, Running, f.Test(u, ForGettingAway, chance)}).Succeeds():
		f.flee(u)
	default:
		u.exposed, u.moved = true, true
		Emit(f.Trial, Did{u, IsCaught})
	}
	return true
}

func (f *Fight) flee(u *Unit) {
	u.fled = true
	Emit(f.Trial, Did{u, Flees})
	f.deactivate(u)
}
