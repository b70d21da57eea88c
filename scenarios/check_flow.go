package scenarios

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

// checkSteps settles who may take each step, and sees that they can. test is the nearest that the steps are a branch of.
func (r *reader) checkSteps(steps []model.Step, test *model.Step) {
	for i := 0; i < len(steps) && !r.Stopped(); i++ {
		step, inner := &steps[i], test
		if step.Pick == adventure.Winners || step.Pick == adventure.Losers {
			if test == nil {
				r.Note(source.Node{Key: "who", Line: step.Line}, fault.NotAllowed.New("there are %s only after a test", adventure.PickNames[step.Pick]).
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
	if len(r.Characters) > 0 && !slices.ContainsFunc(r.Characters, func(c model.Character) bool { return c.IsArmed() }) {
		f := fault.Unarmed.New("%s has no weapon, and nor has anyone else in the party", r.Characters[0].Name).
			Fix("add one, such as a Club, or a Punch for a fist fight")
		f.Who = r.Characters[0].Name
		r.Note(source.Node{Key: "fight", Line: step.Line}, f)
	}
}

func (r *reader) checkFlow(m source.Mapping) {
	if r.Goal = []int{adventure.Finished}; r.Solvable() {
		return
	}
	if r.written > adventure.MaxSteps {
		r.Note(m.Nodes["steps"], fault.PastLimit.New("this is past the limit of %d steps written in an adventure", adventure.MaxSteps).
			Fix("use `times` for repeats"))
		return
	}
	if len(r.Characters) > adventure.MaxParty {
		r.Note(r.members[adventure.MaxParty].At, fault.PastLimit.New("this is past the limit of %d characters in an adventure", adventure.MaxParty).
			Fix("play fewer"))
	}
	for seat, c := range r.Characters {
		if c.Policy == harn.Optimal {
			r.Note(r.members[seat].Nodes["policy"], model.ErrOptimalAdventure)
		}
	}
	r.checkMarks()
	r.readGoal(m)
}

// checkMarks settles what sets each mark, and refuses one that nothing does.
func (r *reader) checkMarks() {
	set := slices.Clone(adventure.KeptNames)
	for mark, name := range r.marks {
		if r.isSet[mark] {
			set = append(set, name)
		}
	}
	for mark, name := range r.marks {
		keeper := adventure.KeptByFile
		if !r.isSet[mark] {
			keeper = adventure.KeeperOf(name)
		}
		r.Marks = append(r.Marks, adventure.Mark{Name: name, Keeper: keeper})
		switch near := names.Nearest(name, set); {
		case keeper >= adventure.KeptByFight && !r.Has(harn.KindFight):
			r.Note(r.asked[mark], fault.NotAllowed.New("only a fight sets the mark %s, and there is none", names.Quote(name)).
				Fix("add one before this"))
		case r.isSet[mark] || keeper != adventure.KeptByFile:
		case near != "":
			r.Note(r.asked[mark], fault.UnknownName.New("no step sets the mark %s", names.Quote(name)).
				Fix("did you mean %s?", names.Quote(near)))
		default:
			r.Note(r.asked[mark], fault.UnknownName.New("no step sets the mark %s", names.Quote(name)).
				Fix("add a step \"mark: %s\" where it happens", name))
		}
	}
}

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
			r.Note(m.Nodes["steps"], fault.NoGoal.New("every path meets an ending, so the usual goal, finished, cannot be reached").
				Fix("name the ending that is the goal").Like("\"goal: %s\"", append(possible, "escaped")[0]))
		}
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
				Fix("add an `end` for it, or use %s", cmp.Or(names.Join(possible, "or"), "another")))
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
		case harn.KindHurt, harn.KindRest:
			reached[adventure.Defeated] = true
		case harn.KindTest, harn.KindFight:
			afterWin, afterLoss := mayPass(step.OnWin, reached), mayPass(step.OnFail, reached)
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
