package advise

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A PlannedRoll answers a [LiveRoll] in an adventure, by a plan.
type PlannedRoll struct {
	Decision
	// Kept is the points that the plan keeps back, and Wanted says that the character would roll but for that.
	Kept   int
	Wanted bool
	// LastTryOnly and UnlessMet are conditions that only the table can judge.
	LastTryOnly, UnlessMet bool
	// InFight says that the roll is one. Unused is then set if Fate could help, and the plan saves it for other things.
	InFight, Unused bool
}

// A FightRoll says which roll of a fight is meant: the Shock test of a blow if Shock is set, and otherwise a defence.
type FightRoll struct {
	Defence combat.Defence
	combat.Shocking
}

// FollowPlan says what an adventure's one shown character should do. q's step counts among all those
// written, and its points are all that they could use.
func FollowPlan(s *model.Scenario, q LiveRoll, fight FightRoll) (r PlannedRoll, err error) {
	a, c := compile.Adventure(s), s.Cast()[0]
	if q.Step < 1 || q.Step > len(a.All) || !slices.Contains(a.All[q.Step-1].Seats, c.Seat) {
		return r, noSuchTest(c)
	}
	switch step := a.All[q.Step-1]; step.Kind {
	case harn.KindTest:
		r, err = inTest(step, c.Seat, q)
	case harn.KindFight:
		r, err = inFight(step, a.Party[c.Seat], c.Seat, q, fight)
	default:
		err = noSuchTest(c)
	}
	r.FatePoints = *cmp.Or(q.Points, new(s.UsableAtFirst(c)))
	if r.FatePoints == 0 {
		r.Barred = cmp.Or(r.Barred, harn.BarNoPoints.String())
	}
	r.Roll = r.Wanted && r.FatePoints > r.Kept
	return r, err
}

func noSuchTest(c model.Character) error {
	return fault.NotAllowed.New("%s takes no such test", c.Name).Fix("pick another").In("step")
}

var errNoOpponent = fault.Lacking.New("the test is opposed").Fix("give the opponent's level").In("opponent")

func inTest(step *adventure.Step, seat int, q LiveRoll) (r PlannedRoll, err error) {
	taker := &step.Takers[seat]
	t := taker.Test
	opponent := *cmp.Or(q.Opponent, new(harn.CF))
	t.EML = taker.EML(0, 0, step.Retries*step.RetryModifier)
	seen := t.Situation(q.Result, opponent, *cmp.Or(q.Ahead, new(false)))
	if t.Opposed && q.Opponent == nil {
		return r, errNoOpponent
	}
	if q.Ahead == nil && seen != t.Situation(q.Result, opponent, true) {
		return r, errTiebreak
	}
	r = PlannedRoll{Kept: step.KeepBack[seat], LastTryOnly: step.Retries > 0, UnlessMet: step.Needs.HoldsBack()}
	choice := taker.Choose(t.EML, seen)
	r.Barred = t.BarIn(seen).String()
	r.Wanted = choice != harn.Pass
	r.Spend = choice == harn.Spend
	return r, nil
}

func inFight(
	step *adventure.Step, m *adventure.Member, seat int, q LiveRoll, roll FightRoll,
) (r PlannedRoll, err error) {
	r.InFight = true
	var choice harn.Choice
	use := combat.OnShock
	switch {
	case m.Fate == nil:
		r.Unused = true
		return r, nil
	case roll.Shock > 0:
		choice = m.Fate.AfterBlow(roll.Shocking, combat.Roll{Sum: m.MLs[combat.Shock], Level: q.Result})
	case q.Opponent == nil:
		return r, errNoOpponent
	default:
		advise := func(ahead bool) harn.Choice {
			x := combat.Exchange{
				Attack: *q.Opponent, Guard: q.Result, Defence: cmp.Or(roll.Defence, combat.Block),
				AttackerLeads: !ahead,
			}
			return m.Fate.OnGuard(x, combat.Roll{Sum: m.MLs[combat.Melee], Level: q.Result})
		}
		if q.Ahead == nil && advise(true) != advise(false) {
			return r, errTiebreak
		}
		use = combat.OnDefence
		choice = advise(*cmp.Or(q.Ahead, new(false)))
		r.Kept = step.KeepBack[seat]
	}
	helps := choice != harn.Pass
	r.Spend = choice == harn.Spend
	r.Wanted = helps && cmp.Or(step.FateOn, &m.FateOn).Has(use)
	r.Unused = helps && !r.Wanted
	return r, nil
}
