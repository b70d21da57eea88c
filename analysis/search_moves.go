package analysis

import (
	"reflect"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// A move is a change of tactics.
type move struct {
	change func(*adventure.Tactics)
	// Moves of a lower rank are broader, and are tried first if not all can be.
	rank  int
	score float64
}

func (m move) applied(t adventure.Tactics) adventure.Tactics {
	t = t.Clone()
	m.change(&t)
	return t
}

func (m move) changes(t adventure.Tactics) bool { return !reflect.DeepEqual(m.applied(t), t) }

func keep(steps, seats []int, points, rank int) move {
	return move{rank: rank, change: func(t *adventure.Tactics) {
		for _, id := range steps {
			for _, seat := range seats {
				t.KeepBack[id][seat] = uint8(points)
			}
		}
	}}
}

// moves lists the changes worth trying: for everyone together, and for each alone.
func (s *search) moves() []move {
	seats := slices.DeleteFunc(slices.Clone(s.objective.Seats), func(seat int) bool { return s.adventure.Party[seat].Fate == nil })
	moves := slices.Concat(s.keepMoves(seats, 0), s.useMoves(seats, 0))
	for i := 0; len(seats) > 1 && i < len(seats); i++ {
		moves = slices.Concat(moves, s.keepMoves(seats[i:i+1], 2), s.useMoves(seats[i:i+1], 2))
	}
	return moves
}

// keepMoves changes one step, or keeps points back at all the steps before one,
// or at all but one. A point kept at one step alone is often just lost at the next.
func (s *search) keepMoves(seats []int, rank int) (moves []move) {
	var steps []int
	most := 0
	for id, step := range s.adventure.All {
		if (step.Kind == harn.KindTest || step.Kind == harn.KindFight) && slices.ContainsFunc(seats, func(seat int) bool { return slices.Contains(step.Seats, seat) }) {
			steps = append(steps, id)
		}
	}
	for _, seat := range seats {
		most = max(most, s.scenario.MostUsable(s.scenario.Characters[seat]))
	}
	amounts := slices.Compact([]int{0, min(1, most), min(2, most), min(3, most), most})
	for i, id := range steps {
		for _, points := range amounts {
			if slices.ContainsFunc(seats, func(seat int) bool { return int(s.best.KeepBack[id][seat]) != points }) {
				moves = append(moves, keep(steps[i:i+1], seats, points, rank+1))
			}
			if points > 0 && i > 1 {
				moves = append(moves, keep(steps[:i], seats, points, rank))
			}
			if points == most && i < len(steps)-1 && len(steps) > 2 {
				everywhere, here := keep(steps, seats, points, rank), keep(steps[i:i+1], seats, 0, rank)
				moves = append(moves, move{rank: rank, change: func(t *adventure.Tactics) {
					everywhere.change(t)
					here.change(t)
				}})
			}
		}
	}
	return moves
}

// useMoves tries each set of uses, on the characters and on the fights that have a fate_on of their own.
func (s *search) useMoves(seats []int, rank int) (moves []move) {
	for uses := melee.Uses(1); s.adventure.Wounds() && uses < 1<<melee.UseCount; uses++ {
		moves = append(moves, move{rank: rank, change: func(t *adventure.Tactics) {
			for _, seat := range seats {
				t.FateOn[seat] = uses
			}
		}})
		for id, own := range s.best.FightFateOn {
			if own != nil && rank == 0 && len(s.objective.Seats) == len(s.adventure.Party) {
				moves = append(moves, move{change: func(t *adventure.Tactics) { t.FightFateOn[id] = &uses }})
			}
		}
	}
	return moves
}
