package scenarios

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

func (r *scenarioReader) seatsWhere(holds func(*Character) bool) Who {
	who := Who{}
	for i := range r.Characters {
		if holds(&r.Characters[i]) {
			who = append(who, i)
		}
	}
	return who
}

// checkSteps settles who may take each step, and sees that they can. test is the nearest that the steps are a branch of.
func (r *scenarioReader) checkSteps(steps []Step, test *Step) {
	for i := 0; i < len(steps) && !r.stopped(); i++ {
		step, inner := &steps[i], test
		if step.Pick == adventure.Winners || step.Pick == adventure.Losers {
			if test == nil {
				r.fail(value{key: "who", line: step.Line}, "there are %s only after a test; put this step under a test's \"on_win\" or \"on_fail\"", adventure.PickNames[step.Pick])
				continue
			}
			step.Who = test.Who
		}
		switch step.Kind {
		case harn.KindTest:
			r.checkTest(step)
			inner = step
		case harn.KindFight:
			for _, c := range r.Characters {
				if step.Who.Includes(c) {
					r.note(value{key: "fight", line: step.Line}, c.canFight())
				}
			}
		}
		r.checkSteps(step.Else, test)
		r.checkSteps(step.Body, test)
		r.checkSteps(step.OnWin, inner)
		r.checkSteps(step.OnFail, inner)
	}
}

func (r *scenarioReader) checkAdventure(m mapping) {
	if !r.IsAdventure {
		r.Endings = nil
		return
	}
	if r.written > adventure.MaxSteps {
		r.fail(m.values["steps"], "this is past the limit of %d steps written in an adventure; use \"times\" for repeats", adventure.MaxSteps)
		return
	}
	if len(r.Characters) > adventure.MaxParty {
		r.fail(r.members[adventure.MaxParty].at, "this is past the limit of %d characters in an adventure; play fewer", adventure.MaxParty)
	}
	for seat, c := range r.Characters {
		if c.Policy == harn.Optimal {
			r.fail(r.members[seat].values["policy"], "%s", noOptimalAdventure)
		}
	}
	var set []string
	for mark := range r.isSet {
		set = append(set, r.Marks[mark])
	}
	slices.Sort(set)
	for mark, name := range r.Marks {
		if r.isSet[mark] {
			continue
		}
		cure := fmt.Sprintf("add a step \"mark: %s\" where it happens", name)
		if near := names.Nearest(name, set); near != "" {
			cure = fmt.Sprintf("did you mean %s?", names.Quote(near))
		}
		r.fail(r.asked[mark], "no step sets the mark %s; %s", names.Quote(name), cure)
	}
	r.readGoal(m)
}

func (r *scenarioReader) readGoal(m mapping) {
	reached := make([]bool, len(r.Endings))
	if mayPass(r.Steps, reached) {
		reached[adventure.Finished] = true
	}
	var possible []string
	for ending, can := range reached {
		if can {
			possible = append(possible, r.Endings[ending])
		}
	}
	if !m.has("goal") {
		if r.Goal = []int{adventure.Finished}; !reached[adventure.Finished] {
			r.fail(m.values["steps"], "every path meets an \"end\", so the usual goal, finished, cannot be reached; name one at the top level, as in \"goal: %s\"", possible[0])
		}
		return
	}
	m.with("goal", r.notEmpty)
	m.each("goal", func(v value) {
		name, ok := r.text(v)
		switch ending := names.Find(name, r.Endings); {
		case !ok:
		case ending < 0 || !reached[ending]:
			r.fail(v, "no step can reach the ending %s; add an \"end\" for it, or use %s", names.Quote(name), names.Join(possible, "or"))
		case !slices.Contains(r.Goal, ending):
			r.Goal = append(r.Goal, ending)
		}
	})
}

// mayPass reports whether play can get past some steps, and notes the endings
// that it can reach among them. It takes every condition and die as open.
func mayPass(steps []Step, reached []bool) bool {
	for i := range steps {
		step, passes := &steps[i], true
		switch step.Kind {
		case harn.KindEnd:
			reached[step.Ending], passes = true, false
		case harn.KindScene:
			passes = mayPass(step.Body, reached)
		case harn.KindHurt:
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
