package scenarios

import (
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// checkSteps settles who may take each step, and sees that they can.
// test is the nearest that the steps are a branch of.
func (r *reader) checkSteps(steps []model.Step, test *model.Step) {
	for i := 0; i < len(steps) && !r.Stopped(); i++ {
		step, inner := &steps[i], test
		if step.Pick == adventure.Winners || step.Pick == adventure.Losers {
			if test == nil {
				r.Note(source.At("who", step.Line, step.Column),
					fault.NotAllowed.New("there are %s only after a test", adventure.PickNames[step.Pick]).
						Fix("put this step under a test's `on_win` or `on_fail`"))
				continue
			}
			step.Who = test.Who
		}
		switch step.Kind {
		case harn.KindTest:
			r.checkTest(step)
			inner = step
		case harn.KindFight:
			r.checkArmed(step)
		}
		r.checkSteps(step.Else, test)
		r.checkSteps(step.Body, test)
		r.checkSteps(step.OnWin, inner)
		r.checkSteps(step.OnFail, inner)
	}
}

// checkArmed refuses a fight for a party that was plainly not written for one.
func (r *reader) checkArmed(step *model.Step) {
	isReady := func(c model.Character) bool { return c.Role != combat.Foe && (c.IsArmed() || c.Gives("orders")) }
	if len(r.Characters) > 0 && !slices.ContainsFunc(slices.Concat(r.Characters, r.Fighters(step)), isReady) {
		f := fault.Unarmed.New("%s has no weapon, and nor has anyone else in the party", r.Characters[0].Name).
			Fix("add one, such as a Club, or a Punch for a fist fight")
		f.Who = r.Characters[0].Name
		r.Note(source.At("fight", step.Line, step.Column), f)
	}
}

func (r *reader) checkFlow(m source.Mapping) {
	r.Goal = []int{adventure.Finished}
	if r.Solvable() {
		return
	}
	if r.written > adventure.MaxSteps {
		r.Note(m.Nodes["steps"],
			fault.PastLimit.New("this is past the limit of %d steps written in an adventure", adventure.MaxSteps).
				Fix("use `times` for repeats"))
		return
	}
	if len(r.Characters) > adventure.MaxParty {
		r.Note(r.members[adventure.MaxParty].At,
			fault.PastLimit.New("this is past the limit of %d characters in an adventure", adventure.MaxParty).
				Fix("play fewer"))
	}
	for seat, c := range r.Characters {
		if c.Policy == harn.Optimal {
			r.Note(r.members[seat].Nodes["policy"], model.ErrOptimalAdventure)
		}
	}
	r.checkMarks()
	r.checkOrderOfMarks()
	r.readGoal(m)
}
