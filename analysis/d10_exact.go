package analysis

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/suspense"
)

// d10Chances are by outcome, and by the round of the ending, or of a critical one.
type d10Chances struct{ outcomes, lengths, criticals []float64 }

// A stride is one way in which a side's roll can go: how many successes it adds, and where that leaves the side.
type stride struct {
	gained int
	side   suspense.Side
	chance float64
}

// A gait is the strides of a side, which depend only on whether it is one success short.
type gait struct {
	strides [][]stride
	// of gives the position in strides for each number of successes short of the need.
	of []int
}

func gaitOf(a suspense.Action, attribute int) (g gait) {
	var faces [suspense.Levels]int
	for die := range suspense.Sides {
		for second := range a.Criticals.SecondSides() {
			faces[a.Criticals.Grade(attribute, die, second)]++
		}
	}
	for successes := range max(1, a.Need) {
		var strides []stride
		for level, n := range faces {
			if to, side := a.Advance(successes, suspense.Level(level)); n > 0 {
				strides = append(strides, stride{to - successes, side, float64(n) / float64(suspense.Sides*a.Criticals.SecondSides())})
			}
		}
		if successes == 0 || !slices.Equal(strides, g.strides[len(g.strides)-1]) {
			g.strides = append(g.strides, strides)
		}
		g.of = append(g.of, len(g.strides)-1)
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

func newD10Round(a suspense.Action, own, other []stride, width int, last bool) (r d10Round) {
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

// d10Rounds has a round for each pair of the two sides' strides.
func d10Rounds(a suspense.Action, own, other gait, last bool) (kinds []d10Round) {
	for _, ours := range own.strides {
		for _, theirs := range other.strides {
			kinds = append(kinds, newD10Round(a, ours, theirs, len(other.of), last))
		}
	}
	return kinds
}

// solveD10 carries the chance of each pair of success counts through the rounds.
func solveD10(ctx context.Context, a suspense.Action) d10Chances {
	own, other := gaitOf(a, a.Attribute), gait{[][]stride{{{side: suspense.Side{Level: suspense.F}, chance: 1}}}, []int{0}}
	if a.Kind == suspense.Contest {
		other = gaitOf(a, a.Against)
	}
	rounds, width := a.Rounds(), len(other.of)
	c := d10Chances{make([]float64, len(a.Kind.Outcomes())), make([]float64, rounds+1), make([]float64, rounds+1)}
	mass, next := make([]float64, len(own.of)*width), make([]float64, len(own.of)*width)
	mass[0] = 1
	kinds := d10Rounds(a, own, other, false)
	for round := 1; round <= rounds && ctx.Err() == nil; round++ {
		if round == rounds {
			kinds = d10Rounds(a, own, other, true)
		}
		masses := make([]float64, len(kinds))
		for state, here := range mass {
			if here > 0 {
				here = max(here, floor)
				kind := own.of[state/width]*len(other.strides) + other.of[state%width]
				masses[kind] += here
				for _, b := range kinds[kind].onward {
					next[state+b.to] += float64(here * b.chance)
				}
			}
		}
		for kind, here := range masses {
			c.criticals[round] += float64(here * kinds[kind].critical)
			for outcome := range c.outcomes {
				c.outcomes[outcome] += float64(here * kinds[kind].outcomes[outcome])
				c.lengths[round] += float64(here * kinds[kind].outcomes[outcome])
			}
		}
		mass, next = next, mass
		clear(next)
	}
	return c
}
