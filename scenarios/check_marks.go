package scenarios

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// checkMarks settles what sets each mark, and refuses one that nothing does.
func (r *reader) checkMarks() {
	known := slices.DeleteFunc(adventure.SelfSetting(r.FoeKinds()), func(m adventure.Mark) bool {
		return m.Keeper == adventure.KeptByKind && !r.IsEnemy(r.FoeKinds()[m.Kind].Name)
	})
	for mark, name := range r.marks {
		if r.isSet[mark] { // The file's own come first.
			known = slices.Insert(known, 0, adventure.Mark{Name: name})
		}
	}
	var knownNames []string
	for _, m := range known {
		knownNames = append(knownNames, m.Name)
	}
	for i, name := range r.marks {
		mark := adventure.Mark{Name: name}
		found := names.Find(name, knownNames)
		if found >= 0 {
			mark = known[found]
		}
		r.Marks = append(r.Marks, mark)
		foe, _, _ := strings.Cut(name, ".")
		unset := fault.UnknownName.New("no step sets the mark %s", names.Quote(name))
		switch near := names.Nearest(name, knownNames); {
		case mark.IsFights() && !r.Has(harn.KindFight):
			r.Note(r.asked[i], fault.Lacking.New("only a fight sets the mark %s, and there is none", names.Quote(name)).
				Fix("add one before this"))
		case found >= 0:
		case near != "":
			r.Note(r.asked[i], unset.Fix("did you mean %s?", names.Quote(near)))
		case names.Find(foe+".taken", knownNames) >= 0:
			r.Note(r.asked[i],
				unset.Fix("a fight sets %s.taken, %[1]s.fled and %[1]s.dead; use one of those", foe))
		default:
			r.Note(r.asked[i], unset.Fix("add a step that does, where it happens").Like(`"mark: %s"`, name))
		}
	}
}

// sets reports whether a step can change a mark.
func (r *reader) sets(step *model.Step, mark int) bool {
	switch m := r.Marks[mark]; m.Keeper {
	case adventure.KeptByFile:
		return step.Kind == harn.KindMark && step.Mark == mark
	case adventure.KeptByCriticals, adventure.KeptByBlunders:
		return step.Kind == harn.KindTest
	case adventure.KeptByKind:
		name := r.FoeKinds()[m.Kind].Name
		return slices.ContainsFunc(step.Fight.Groups(), func(g model.Group) bool { return r.Foes[g.Foe].Name == name })
	}
	return step.Kind == harn.KindFight
}

// checkOrderOfMarks points out an "if" that is asked before anything can have set its mark.
func (r *reader) checkOrderOfMarks() {
	isSet := make([]bool, len(r.Marks))
	for mark, m := range r.Marks {
		lasts := m.Keeper == adventure.KeptByKind && m.Result == combat.Dead && r.FoeKinds()[m.Kind].Unique
		isSet[mark] = m.Keeper == adventure.KeptBySession || lasts && r.Sessions > 1
	}
	note := func(step *model.Step) {
		for mark := range isSet {
			isSet[mark] = isSet[mark] || r.sets(step, mark)
		}
	}
	for _, step := range r.AllSteps() {
		for _, c := range step.If {
			if !isSet[c.Mark] {
				r.note(`Line %d asks "if: %s" before any step can have set that mark, so it %s holds. `+
					"Marks are wiped after each game session. Should it come later?",
					step.Line, c.Text, map[bool]string{true: "always", false: "never"}[c.Holds(0)])
			}
		}
		note(step)
		if step.Times > 1 { // In a loop, a later step comes before an earlier one too.
			for _, inner := range (&Scenario{Steps: slices.Concat(step.Body, step.OnWin, step.OnFail)}).AllSteps() {
				note(inner)
			}
		}
	}
}
