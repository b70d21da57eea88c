package exact

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/suspense"
)

// D10Chances are by outcome, and by the round of the ending, or of a critical one.
type D10Chances struct{ Outcomes, Lengths, Criticals []float64 }

// An advance is one way in which a side's roll can go: how many successes it adds, and where that leaves the side.
type advance struct {
	gained int
	side   suspense.Side
	chance float64
}

// A progress is the advances of a side, which depend only on whether it is one success short.
type progress struct {
	advances [][]advance
	// of gives the position in advances for each number of successes short of the need.
	of []int
}

func progressOf(a suspense.Action, attribute int) (g progress) {
	var faces [suspense.Levels]int
	for die := range suspense.Sides {
		for second := range a.Criticals.SecondSides() {
			faces[suspense.Grade(attribute, die, a.Criticals.Confirms(die, second))]++
		}
	}
	for successes := range max(1, a.Need) {
		var advances []advance
		for level, n := range faces {
			if side := a.Advance(successes, suspense.Level(level)); n > 0 {
				advances = append(advances, advance{
					side.Gains(), side, float64(n) / float64(suspense.Sides*a.Criticals.SecondSides()),
				})
			}
		}
		if successes == 0 || !slices.Equal(advances, g.advances[len(g.advances)-1]) {
			g.advances = append(g.advances, advances)
		}
		g.of = append(g.of, len(g.advances)-1)
	}
	return g
}

// A d10Round is what one round does from a state: where it goes on to, as
// distances between states, and the chance of each ending.
type d10Round struct {
	onward   []branch
	outcomes [suspense.Levels]float64
	critical float64
}

func newD10Round(a suspense.Action, own, other []advance, width int, last bool) (r d10Round) {
	for _, ours := range own {
		for _, theirs := range other {
			p := float64(ours.chance * theirs.chance)
			if outcome := a.Judge(ours.side, theirs.side, last); outcome == suspense.Ongoing {
				r.onward = addBranch(r.onward, ours.gained*width+theirs.gained, p)
			} else {
				r.outcomes[outcome] += p
				r.critical += float64(p * oneIf(ours.side.Level.Critical() || theirs.side.Level.Critical()))
			}
		}
	}
	return r
}

// d10Rounds has a round for each pair of the two sides' advances.
func d10Rounds(a suspense.Action, own, other progress, last bool) (kinds []d10Round) {
	for _, ours := range own.advances {
		for _, theirs := range other.advances {
			kinds = append(kinds, newD10Round(a, ours, theirs, len(other.of), last))
		}
	}
	return kinds
}

// D10 carries the chance of each pair of success counts through the rounds.
func D10(ctx context.Context, a suspense.Action) D10Chances {
	own := progressOf(a, a.Own())
	other := progress{[][]advance{{{side: suspense.Side{Level: suspense.F}, chance: 1}}}, []int{0}}
	if a.Kind == suspense.Contest {
		other = progressOf(a, a.Against)
	}
	rounds, width := a.Rounds(), len(other.of)
	c := D10Chances{make([]float64, len(a.Kind.Outcomes())), make([]float64, rounds+1), make([]float64, rounds+1)}
	mass := make([]float64, len(own.of)*width)
	next := make([]float64, len(own.of)*width)
	mass[0] = 1
	kinds := d10Rounds(a, own, other, false)
	for round := 1; round <= rounds && ctx.Err() == nil; round++ {
		if round == rounds {
			kinds = d10Rounds(a, own, other, true)
		}
		masses := make([]float64, len(kinds))
		for state, here := range mass {
			if here > 0 {
				here = max(here, Floor)
				kind := own.of[state/width]*len(other.advances) + other.of[state%width]
				masses[kind] += here
				for _, b := range kinds[kind].onward {
					next[state+b.to] += float64(here * b.chance)
				}
			}
		}
		for kind, here := range masses {
			c.Criticals[round] += float64(here * kinds[kind].critical)
			for outcome := range c.Outcomes {
				c.Outcomes[outcome] += float64(here * kinds[kind].outcomes[outcome])
				c.Lengths[round] += float64(here * kinds[kind].outcomes[outcome])
			}
		}
		mass, next = next, mass
		clear(next)
	}
	return c
}
