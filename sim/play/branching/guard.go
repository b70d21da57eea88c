package branching

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// guards are those of a step and of all that it stands in, its own last.
type guards []lanes.Register

func (g guards) own() lanes.Register            { return g[len(g)-1] }
func (g guards) within(r lanes.Register) guards { return append(slices.Clip(g), r) }

func flag(b *lanes.Builder, r lanes.Register) lanes.Var[bool] {
	return lanes.Map(lanes.Read(b, r, 1), func(n int) bool { return n == 1 })
}

func both(a, b lanes.Var[bool]) lanes.Var[bool] {
	return lanes.Map2(a, b, func(a, b bool) bool { return a && b })
}

func either(a, b lanes.Var[bool]) lanes.Var[bool] {
	return lanes.Map2(a, b, func(a, b bool) bool { return a || b })
}

func not(v lanes.Var[bool]) lanes.Var[bool] { return lanes.Map(v, func(is bool) bool { return !is }) }

func setFlag(r lanes.Register, v lanes.Var[bool]) { lanes.Store(r, v, harn.OneIf) }

// A scope lends registers, which later steps reuse once it is closed.
type scope struct {
	*adventureScript
	lent []lanes.Register
}

func (s *scope) borrow() lanes.Register {
	if len(s.spare) == 0 {
		s.spare = append(s.spare, s.program.NewRegister())
	}
	last := len(s.spare) - 1
	s.lent = append(s.lent, s.spare[last])
	s.spare = s.spare[:last]
	return s.lent[len(s.lent)-1]
}

func (s *scope) close() { s.spare = append(s.spare, s.lent...) }
