package scenarios

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
)

func (r *reader) steps(m source.Mapping, key string) (steps []model.Step) {
	m.Each(key, func(v source.Node) { steps = append(steps, r.step(v, key == "one_of")) })
	return steps
}

func (r *reader) step(v source.Node, isDrawn bool) model.Step {
	m := r.Mapping(v, format.AnyStep)
	r.written++
	kind, ok := stepKind(m)
	if !ok {
		return model.Step{Kind: harn.KindGrant}
	}
	if kind == harn.KindFight && r.FoesReplaced {
		m.Nodes["fight"] = r.guests(m.Nodes["fight"])
	}
	step := model.Step{Kind: kind, Line: v.Line, Column: v.Column}
	table := format.Steps[kind]
	counts := r.editStep(m, table)
	table.Read(m, &step)
	step.Given = m.Given()
	if m.Has("weight") && !isDrawn {
		r.Note(m.Nodes["weight"],
			fault.CannotAct.New("only the steps of a `one_of` have weights").Fix("use `chance`, or remove this"))
	}
	r.Branches = r.Branches || table.Branches(m)
	picks := []adventure.Pick{adventure.Injured, adventure.Winners, adventure.Losers, adventure.Random, adventure.Best}
	if kind != harn.KindTest {
		picks = picks[:len(picks)-1]
	}
	step.Who, step.Pick = r.who(m, "who", picks...)
	step.Label = cmp.Or(step.Label, r.ownKeys(m, &step, counts), table.Name)
	r.flow(m, &step)
	if step.Body != nil && !slices.ContainsFunc(step.Body, func(s model.Step) bool { return s.Weight > 0 }) &&
		r.IsSound() {
		r.Note(m.Nodes["one_of"],
			fault.CannotAct.New("every step has a weight of 0, so none can be drawn").Fix("raise one"))
	}
	return step
}

func stepKind(m source.Mapping) (kind harn.Kind, ok bool) {
	var given []string
	for k, key := range format.KindKeys {
		if m.Has(key) {
			kind = harn.Kind(k)
			given = append(given, key)
		}
	}
	switch {
	case len(given) > 1:
		m.Note(m.At, fault.Misplaced.New("one step cannot be both %s", names.Join(given, "and")).
			Fix("start each step with its own dash"))
	case len(given) == 0 && !m.Garbled:
		m.Note(m.At, fault.Missing.New("the step does nothing").Fix("add %s", names.Join(format.KindKeys, "or")))
	case len(given) == 1:
		for _, key := range slices.Sorted(maps.Keys(m.Nodes)) {
			if !slices.Contains(format.Steps[kind].Keys.Known, key) {
				m.Note(m.Nodes[key], fault.Misplaced.New("this does not apply to a %q step", given[0]).
					Fix("%s", cmp.Or(misplaced[given[0]+" "+key], "remove it")))
				delete(m.Nodes, key)
			}
		}
	}
	return kind, len(given) == 1
}

var misplaced = map[string]string{
	"rest who":       "days pass for everyone, so remove it",
	"rest physician": "give \"physician\" at the top level of the file, for all healing",
}

// ownKeys reads those of a step's kind that refer to other parts of the file. It returns the step's usual label.
func (r *reader) ownKeys(m source.Mapping, step *model.Step, counts []countEdit) (label string) {
	switch step.Kind {
	case harn.KindTest:
		r.test(m, step)
		return step.SkillName
	case harn.KindScene:
		m.With("steps", r.NotEmpty)
	case harn.KindOneOf:
		m.With("one_of", r.NotEmpty)
		return "One of these"
	case harn.KindMark:
		step.Mark = r.intern(m.Nodes["mark"], &r.marks, "marks", adventure.MaxMarks)
		r.isSet[step.Mark] = true
		return fmt.Sprintf("%s %+d", r.marks[step.Mark], step.By)
	case harn.KindEnd:
		step.Ending = r.intern(m.Nodes["end"], &r.Endings, "endings", adventure.MaxEndings+len(adventure.UsualEndings))
		return "End: " + r.Endings[step.Ending]
	case harn.KindFatigue:
		return fmt.Sprintf("Fatigue %+d", step.By)
	case harn.KindRest:
		return fmt.Sprint("Rest ", step.By, " ", names.Plural("day", step.By))
	case harn.KindHurt:
		return "Hurt " + step.Hurt.String()
	case harn.KindFight:
		return r.fight(m, step, counts)
	}
	return ""
}

func (r *reader) test(m source.Mapping, step *model.Step) {
	if at := m.Nodes["test"]; step.SkillName != "" {
		step.Skill = r.skill(mention{at: at, name: step.SkillName, cure: "add its `group` to the step"}, step.Group)
		r.specialities = append(r.specialities, speciality{at, step.SkillName, step.Who, false})
	}
	if step.Ties != harn.TiesBreak || step.Goal != harn.GoalWin || step.OneOpponent {
		m.Require("against", "60")
	}
	if m.Has("retry_modifier") {
		m.Require("tries", "3")
	}
	if m.Has("helped_by") {
		helpers, _ := r.who(m, "helped_by")
		step.Helpers = &helpers
	}
}

// checkTest sees that everyone who takes a test has an ML and a group for it.
func (r *reader) checkTest(step *model.Step) {
	own, isOwn := r.ownGroups[step.Skill.Base]
	step.UsualGroup = cmp.Or(step.Skill.Group(), own)
	if step.UsualGroup == harn.NoGroup && !isOwn {
		return // Its skill is already reported as unknown.
	}
	var able model.Who
	var noML, noGroup []string
	for i := range r.Characters {
		c := &r.Characters[i]
		switch _, has := c.ML(step); {
		case !step.Who.Includes(*c):
		case !has:
			noML = append(noML, c.Name)
		case c.Group(step) == harn.NoGroup:
			noGroup = append(noGroup, c.Name)
		default:
			able = append(able, i)
		}
	}
	if step.Pick == adventure.Best && able != nil {
		step.Who, noML = able, nil
	}
	at := source.At("test", step.Line, step.Column)
	if noML != nil && !step.Gives("ml") {
		r.Note(at, fault.Lacking.New("no ML in %s for %s", names.Quote(step.SkillName), names.Join(noML, "and")).
			Fix("add the skill to the character, give the step its `ml`, or name who takes it with `who`"))
	}
	if noGroup != nil {
		r.Note(at, fault.Ambiguous.New("the file puts %s in several groups, and none for %s",
			names.Quote(step.SkillName), names.Join(noGroup, "and")).
			Fix("add `group` to the step"))
	}
}
