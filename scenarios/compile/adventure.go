package compile

import (
	"cmp"
	"slices"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Adventure compiles any scenario for its party to play together.
func Adventure(s *model.Scenario) *adventure.Adventure {
	a := &adventure.Adventure{
		Sessions: s.Sessions, Shared: s.Pool(), Foes: s.FoeKinds(), Marks: s.Marks, Endings: s.Endings, Goal: s.Goal,
	}
	if s.Wounds() {
		a.Care = &adventure.Care{Instant: s.Care.Instant}
	}
	if a.Wounds() && !s.Care.Instant {
		a.Care.Physician = s.Care.Physician
		if s.Sessions > 1 {
			a.Care.Downtime = s.Care.Downtime
		}
	}
	c := compiler{Adventure: a, scenario: s}
	for _, character := range s.Characters {
		p := partOf(character, s.Rules)
		m := &adventure.Member{Name: p.Name, Start: p.Start(), Ends: s.Rules.Recovery.Ends(p.Points)}
		if a.Wounds() {
			m.Loadout, m.Fate = p.loadout()
			m.Wounds = p.Wounds
			m.Fighter = outOfFights(*m.Fighter)
		}
		a.Party = append(a.Party, m)
		c.parts = append(c.parts, p)
	}
	a.Steps = c.steps(s.Steps, nil)
	return a
}

type compiler struct {
	*adventure.Adventure
	scenario *model.Scenario
	parts    []*part
}

func (c compiler) steps(steps []model.Step, parent *adventure.Step) (compiled []*adventure.Step) {
	for i := range steps {
		compiled = append(compiled, c.step(&steps[i], parent))
	}
	return compiled
}

func (c compiler) step(from *model.Step, parent *adventure.Step) *adventure.Step {
	step := &adventure.Step{
		ID: len(c.All), Line: from.Line, Times: from.Times, Kind: from.Kind, Label: from.Label, Flow: from.Flow,
		Parent: parent, KeepBack: make([]int, len(c.parts)),
	}
	c.All = append(c.All, step)
	if parent != nil {
		step.Depth = parent.Depth + 1
	}
	if from.Kind == harn.KindTest {
		step.Takers = make([]adventure.Taker, len(c.parts))
	} else if from.Kind <= harn.KindAstromancy {
		step.Gift = new(gift(from))
	}
	if !slices.ContainsFunc(c.Party, func(m *adventure.Member) bool { return m.Fate != nil }) {
		step.FateOn = nil
	}
	for seat, p := range c.parts {
		if from.Kind.HasTakers() && from.Who.Includes(p.Character) {
			step.Seats = append(step.Seats, seat)
			c.seat(step, from, p)
		}
	}
	if from.Kind == harn.KindFight {
		step.Encounter = c.encounter(from, step)
	}
	branches := map[string]*[]*adventure.Step{
		"else": &step.Else, "steps": &step.Body, "one_of": &step.Body, "on_win": &step.OnWin, "on_fail": &step.OnFail,
	}
	for _, key := range from.Written {
		*branches[key] = c.steps(*from.Branch(key), step)
	}
	return step
}

func (c compiler) seat(step *adventure.Step, from *model.Step, p *part) {
	fated := c.Party[p.Seat].Fate != nil
	if from.Kind == harn.KindTest {
		step.Takers[p.Seat] = c.taker(p, from)
		fated = step.Takers[p.Seat].Test.Bar == harn.NotBarred
	}
	if fated {
		step.KeepBack[p.Seat] = p.KeptBack(from)
	}
}

// taker leaves all of Fate out of a test that is never fated, so that one run without Fate serves every
// Aura and sunsign.
func (c compiler) taker(p *part, step *model.Step) adventure.Taker {
	a := p.attempt(step)
	t := adventure.Taker{
		ML: a.ML, Sum: a.ML + a.Modifier, Zones: combat.Impairing(step.Skill, a.Group),
		Policy: *cmp.Or(step.Policy, &p.Policy), OnCritical: p.OnCritical,
	}
	if t.Policy == harn.Never || p.NoFate {
		a.Points = new(0)
		a.Group = harn.NoGroup
	}
	if a.Test().Bar != harn.NotBarred {
		t.Policy = harn.Never
		t.OnCritical = 0
		a.Rules.FatedWinsTies = false
	}
	t.Action = p.test(step, a)
	for i := 0; step.Helpers != nil && i < len(c.parts); i++ {
		helper := c.parts[i]
		ml, lists := helper.Skills.ML(step.Skill)
		help := 0
		if lists && helper != p && step.Helpers.Includes(helper.Character) {
			help = adventure.Help(ml, t.ML)
		}
		t.Helpers = append(t.Helpers, help)
	}
	return t
}
