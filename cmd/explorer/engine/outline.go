package engine

import (
	"context"
	"fmt"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// An Outline is what there is to choose from in a scenario.
type Outline struct {
	Name       string   `json:"name"`
	Adventure  bool     `json:"adventure"`
	Wounds     bool     `json:"wounds"`
	Sessions   int      `json:"sessions"`
	Endings    []string `json:"endings"`
	Characters []string `json:"characters"`
	// Points is what each starts with; in an adventure, all that they could use.
	Points []int `json:"points"`
	// Own is the personal points among those.
	Own []int `json:"own"`
	// About says who plays, against whom, and under which rules.
	About string `json:"about"`
	Tests []Test `json:"tests"`
}

// A Test is a step that is one, or a fight. Its Number counts among all the steps written.
type Test struct {
	Number  int      `json:"number"`
	Label   string   `json:"label"`
	Times   int      `json:"times"`
	Opposed bool     `json:"opposed"`
	Fight   bool     `json:"fight"`
	Takers  []string `json:"takers"`
}

func outline(_ context.Context, env ask.Env, r Request) (Reply, error) {
	s, err := r.scenario(env)
	if err != nil {
		return Reply{}, err
	}
	o := &Outline{
		Name: s.Name, Adventure: !s.Solvable(), Wounds: s.Wounds(), Sessions: s.Sessions,
		Endings: s.Endings, Tests: []Test{},
	}
	o.About = report.Cast(s, true) + " Rules: " + s.Rules.Name + "."
	for _, c := range s.Characters {
		o.Own = append(o.Own, c.Points)
		if o.Adventure {
			c.Points = s.UsableAtFirst(c)
		}
		o.Characters = append(o.Characters, c.Name)
		o.Points = append(o.Points, c.Points)
	}
	steps := s.AllSteps()
	for i, step := range steps[:min(len(steps), limits.Lines)] {
		t := Test{
			Number: i + 1, Label: step.Label, Times: step.Times, Opposed: step.Against != nil,
			Fight: step.Kind == harn.KindFight, Takers: []string{},
		}
		for _, c := range s.Characters {
			if step.Who.Includes(c) {
				t.Takers = append(t.Takers, c.Name)
			}
		}
		if t.Fight || step.Kind == harn.KindTest {
			o.Tests = append(o.Tests, t)
		}
	}
	return Reply{Outline: o}, nil
}

// A Cover is what armour stops at one location: of blunt, edge and point.
type Cover struct {
	Location string            `json:"location"`
	Stops    [arms.Aspects]int `json:"stops"`
	Rigid    bool              `json:"rigid"`
}

// cover gives that of a scenario's first character.
func cover(_ context.Context, env ask.Env, r Request) (reply Reply, err error) {
	s, err := r.scenario(env)
	if err != nil {
		return reply, err
	}
	f := s.Characters[0].Fighter()
	for at, name := range arms.LocationNames() {
		stops := f.Armour.Stops
		reply.Covers = append(reply.Covers, Cover{
			name, [...]int{stops[arms.Blunt][at], stops[arms.Edge][at], stops[arms.Point][at]}, f.Armour.Rigid[at],
		})
	}
	reply.Reading = []string{fmt.Sprintf("Encumbrance %d.", f.Encumbrance)}
	return reply, nil
}
