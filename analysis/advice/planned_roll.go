package advice

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// A PlannedRoll answers a [LiveRoll] in an adventure, by a plan.
type PlannedRoll struct {
	Decision
	// Kept is the points that the plan keeps back, and Wanted says that the character would roll but for that.
	Kept   int
	Wanted bool
	// LastTryOnly and UnlessMet are conditions that only the table can judge.
	LastTryOnly, UnlessMet bool
}

// FollowPlan says what an adventure's one shown character should do. q's step counts among all those
// written, and its points are all that they could use.
func FollowPlan(s *model.Scenario, q LiveRoll) (PlannedRoll, error) {
	a, c := compile.Adventure(s), s.Cast()[0]
	if q.Step < 1 || q.Step > len(a.All) || a.All[q.Step-1].Kind != harn.KindTest || !slices.Contains(a.All[q.Step-1].Seats, c.Seat) {
		return PlannedRoll{}, fault.New("step", "%s takes no such test; pick another", c.Name)
	}
	step := a.All[q.Step-1]
	taker := &step.Takers[c.Seat]
	t, opponent := taker.Test, *cmp.Or(q.Opponent, new(harn.CF))
	t.EML = taker.EML(0, 0, step.Retries*step.RetryModifier)
	seen := t.Situation(q.Result, opponent, *cmp.Or(q.Ahead, new(false)))
	if t.Opposed && q.Opponent == nil {
		return PlannedRoll{}, fault.New("opponent", "the test is opposed; give the opponent's level")
	}
	if q.Ahead == nil && seen != t.Situation(q.Result, opponent, true) {
		return PlannedRoll{}, errTiebreak
	}
	r := PlannedRoll{Kept: step.KeepBack[c.Seat], LastTryOnly: step.Retries > 0, UnlessMet: step.Needs.HoldsBack()}
	choice := taker.Choose(t.EML, seen)
	r.FatePoints, r.Barred, r.Wanted = *cmp.Or(q.Points, new(s.UsableAtFirst(c))), t.BarIn(seen).String(), choice != harn.Pass
	if r.FatePoints == 0 {
		r.Barred = cmp.Or(r.Barred, harn.BarNoPoints.String())
	}
	r.Roll, r.Spend = r.Wanted && r.FatePoints > r.Kept, choice == harn.Spend
	return r, nil
}
