package exact

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
)

// Reachable finds the states in which each test of a game session can be met,
// however the player has chosen so far. It is by the move's index.
func (m *Model) Reachable(ctx context.Context, session int) map[int][]bool {
	byMove := map[int][]bool{}
	now := make([]bool, m.space.Size())
	now[m.space.Index(m.Start)] = true
	next := slices.Clone(now)
	for move := range m.Moves() {
		if move.Session > session || ctx.Err() != nil {
			break
		}
		clear(next)
		if move.Action.Kind == harn.KindTest {
			if move.Session == session {
				byMove[move.Index] = now
			}
			m.testFor(move.Action).reach(next, now)
		} else {
			m.shiftFor(move.Action).each(m.space, func(from, to int, _ float64) { next[to] = next[to] || now[from] })
		}
		if !slices.Equal(now, next) {
			now = slices.Clone(next)
		}
	}
	return byMove
}

func (tm *testModel) reach(next, now []bool) {
	for state, own := range tm.passed {
		for i, charge := range tm.charges {
			if now[state] && (!charge.Rolled || own.canCall && tm.action.Test.Bar == harn.NotBarred) {
				next[tm.payments[i][state].to] = true
			}
		}
	}
}
