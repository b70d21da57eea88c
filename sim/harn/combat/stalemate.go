package combat

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// stalemateRounds is how many rounds running everyone must only wait, for nothing to be left that could change.
const stalemateRounds = 2

func (f *Fight) isStalemate() bool { return f.harmless || f.idleRounds >= stalemateRounds }

// noteIdleRound skips to the next event, or to the end, once nobody can reach anybody.
func (f *Fight) noteIdleRound(idle bool) {
	if !idle {
		f.idleRounds = 0
		return
	}
	f.idleRounds++
	if f.idleRounds < stalemateRounds || f.NoCache {
		return
	}
	f.round = f.Rounds
	if f.nextEvent < len(f.encounter.Later) {
		f.round = min(f.round, f.encounter.Later[f.nextEvent].Round-1)
	}
}

// IsHarmless reports whether nobody could hurt anybody, and nothing else could end the fight. Such a one is not fought.
func (e *Encounter) IsHarmless() bool {
	if e.Retreat != nil && *e.Retreat == 0 ||
		slices.ContainsFunc(e.Later, func(l Event) bool { return l.Orders != nil }) {
		return false
	}
	party := e.Fighters(PartySide)
	foes := e.Fighters(FoeSide)
	for _, a := range party {
		for _, b := range foes {
			if e.couldEnd(a, b) || e.couldEnd(b, a) {
				return false
			}
		}
	}
	return true
}

// couldEnd reports whether one fighter could bring a fight with another nearer to its end.
func (e *Encounter) couldEnd(f, enemy *Fighter) bool {
	if f.Orders != ToFight || f.Mount != nil {
		return true
	}
	mostStars := int(harn.CS - harn.CF)
	if e.Unaware != 0 || e.Surprise != 0 {
		mostStars = unawareStars[harn.CS]
	}
	if f.Missile != nil && e.Distance > 0 && new(f.missileBlow(true)).couldHurt(enemy, mostStars) {
		return true
	}
	return f.own.blow.couldHurt(enemy, mostStars)
}

func (b *blow) couldHurt(enemy *Fighter, stars int) bool {
	highest := b.impact.Dice*b.impact.Sides + b.impact.Plus
	for at := range arms.Location(arms.Locations) {
		if b.through(enemy, at, highest, stars) > 0 && enemy.Body.Has(at) {
			return true
		}
	}
	return false
}
