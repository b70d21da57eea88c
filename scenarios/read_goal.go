package scenarios

import (
	"cmp"
	"math"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

func (r *reader) readGoal(m source.Mapping) {
	reached := make([]bool, len(r.Endings))
	if mayPass(r.Steps, reached) {
		reached[adventure.Finished] = true
	}
	var possible []string
	for ending, can := range reached {
		if can && ending != adventure.Defeated {
			possible = append(possible, r.Endings[ending])
		}
	}
	if !m.Has("goal") {
		if !reached[adventure.Finished] {
			r.Note(m.Nodes["steps"],
				fault.NoGoal.New("every path meets an ending, so the usual goal, finished, cannot be reached").
					Fix("name the ending that is the goal").Like("\"goal: %s\"", append(possible, "escaped")[0]))
		}
		r.GoalUnclear = r.endsOnAWin()
		return
	}
	r.Goal = nil
	m.With("goal", r.NotEmpty)
	m.Each("goal", func(v source.Node) {
		name, ok := r.Text(v)
		switch ending := names.Find(name, r.Endings); {
		case !ok:
		case ending < 0 || !reached[ending]:
			r.Note(v, fault.Unreachable.New("no step can reach the ending %s", names.Quote(name)).
				Fix("add a step that ends so, or use %s", cmp.Or(names.Join(possible, "or"), "another")))
		case !slices.Contains(r.Goal, ending):
			r.Goal = append(r.Goal, ending)
		}
	})
}

// mayPass reports whether play can get past some steps, and notes the endings
// that it can reach among them. It takes every condition and die as open.
func mayPass(steps []model.Step, reached []bool) bool {
	for i := range steps {
		step, passes := &steps[i], true
		switch step.Kind {
		case harn.KindEnd:
			reached[step.Ending], passes = true, false
		case harn.KindScene:
			passes = mayPass(step.Body, reached)
		case harn.KindOneOf:
			passes = step.Body == nil // An empty list has been refused already.
			for choice := range slices.Chunk(step.Body, 1) {
				passes = mayPass(choice, reached) || passes
			}
		case harn.KindHurt, harn.KindRest:
			reached[adventure.Defeated] = true
		case harn.KindTest, harn.KindFight:
			afterWin := mayPass(step.OnWin, reached)
			afterLoss := mayPass(step.OnFail, reached)
			isFight := step.Kind == harn.KindFight
			reached[adventure.Defeated] = reached[adventure.Defeated] || isFight
			passes = afterWin || afterLoss && (!isFight || step.HasOnFail)
		}
		if gated := step.If != nil || step.Chance != nil; (!gated || !mayPass(step.Else, reached)) && !passes {
			return false
		}
	}
	return true
}

// endsOnAWin reports whether one of the file's own endings follows from a win: in its branch, or by a mark
// that one moves.
func (r *reader) endsOnAWin() (found bool) {
	// A leaning is 1 for what follows a win, -1 for what follows a loss, and 0 for neither.
	// A mark's is that of its rising.
	marks := make([]int, len(r.Marks))
	for i, m := range r.Marks {
		switch {
		case m.Keeper == adventure.KeptByBlunders, m.Keeper == adventure.KeptByParty:
			marks[i] = -1
		case m.Keeper == adventure.KeptByCriticals, m.IsFights() && m.Result != combat.Fled:
			marks[i] = 1
		}
	}
	var walk func(steps []model.Step, leaning int)
	walk = func(steps []model.Step, outer int) {
		for _, step := range steps {
			asked := 0
			for _, c := range step.If {
				switch {
				case c.Highest == math.MaxInt || c.Lowest > 0:
					asked = cmp.Or(asked, marks[c.Mark])
				default:
					asked = cmp.Or(asked, -marks[c.Mark])
				}
			}
			leaning := cmp.Or(asked, outer)
			if step.Kind == harn.KindMark {
				marks[step.Mark] = cmp.Or(marks[step.Mark], leaning*cmp.Compare(step.By, 0))
			}
			found = found || step.Kind == harn.KindEnd && leaning > 0 && step.Ending >= len(adventure.UsualEndings)
			walk(step.Body, leaning)
			walk(step.OnWin, 1)
			walk(step.OnFail, -1)
			walk(step.Else, cmp.Or(-asked, outer))
		}
	}
	walk(r.Steps, 0)
	return found
}
