package analysis

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Question is a player's, at the table: this result came up, so should I roll?
type Question struct {
	// Step and Repeat count from 1.
	Step, Repeat int
	Result       harn.Level
	// Opponent is needed for an opposed test, and Ahead where the dice would settle a tie.
	Opponent *harn.Level
	Ahead    *bool
	// Points and Pools default to the character's starting amounts.
	Points    *int
	Pools     []int
	RuneBonus int
}

// A Decision answers a Question. Margins are in expected score.
type Decision struct {
	Step       int    `json:"step"`
	Repeat     int    `json:"repeat"`
	Result     string `json:"result"`
	Opponent   string `json:"opponent,omitempty"`
	Tiebreak   string `json:"tiebreak,omitempty"`
	FatePoints int    `json:"fate_points"`
	Barred     string `json:"barred,omitempty"`
	Roll       bool   `json:"roll"`
	// Margin is rolling less not rolling.
	Margin float64 `json:"margin"`
	// Spend is the better use of a CS, and SpendMargin spending less keeping once it has come up.
	Spend       bool    `json:"spend"`
	SpendMargin float64 `json:"spend_margin"`
}

func (q *Question) check(s *scenarios.Scenario) error {
	if q == nil {
		return nil
	}
	if q.Step < 1 || q.Step > len(s.Steps) || s.Steps[q.Step-1].Kind != harn.KindTest {
		return fmt.Errorf("step %d is not a test; 'fateroll run' lists the tests with their numbers", q.Step)
	}
	switch step := s.Steps[q.Step-1]; {
	case q.Repeat < 1 || q.Repeat > step.Times:
		return fmt.Errorf("step %d has no repeat %d; use 1 to %d", q.Step, q.Repeat, step.Times)
	case step.Against != nil && q.Opponent == nil:
		return fmt.Errorf("step %d is opposed; give the opponent's level with --opponent", q.Step)
	case step.Against == nil && (q.Opponent != nil || q.Ahead != nil):
		return fmt.Errorf("step %d is not opposed; leave out --opponent and --tiebreak", q.Step)
	case !slices.Contains(harn.RuneBonuses, q.RuneBonus):
		return fmt.Errorf("a runecasting gives no bonus of %d; use 0, 20 or 30", q.RuneBonus)
	}
	return nil
}

// asked is a question put to one character.
type asked struct {
	*Question
	situation harn.Situation
	holding   harn.Holding
}

func (q *Question) askOf(character scenarios.Character, c *harn.Campaign) (*asked, error) {
	a := &asked{Question: q, holding: c.Start}
	a.holding.Bonus = q.RuneBonus
	if q.Points != nil {
		a.holding.Points = *q.Points
	}
	if q.Pools != nil && len(q.Pools) != len(character.Pools) {
		return nil, fmt.Errorf("%s has %d rune pools, but --pools lists %d; give the points left in each, and pick the character with --who",
			c.Name, len(character.Pools), len(q.Pools))
	}
	for i, points := range q.Pools {
		a.holding.Pools[i] = uint8(points)
	}

	action := c.Steps[slices.IndexFunc(c.Steps, func(s harn.Step) bool { return s.Number == q.Step })].Action
	t, opponent := action.Test, harn.CF
	if q.Opponent != nil {
		opponent = *q.Opponent
	}
	var fitting []harn.Situation
	for _, w := range situationWays(t) {
		s := w.situation
		if s.Own == q.Result && s.Opponent == opponent && (q.Ahead == nil || s == t.Situation(s.Own, s.Opponent, *q.Ahead)) {
			fitting = append(fitting, s)
		}
	}
	switch len(fitting) {
	case 0:
		return nil, fmt.Errorf("%s cannot meet that result at step %d; check --result, --opponent and --tiebreak against the dice", c.Name, q.Step)
	case 1:
		a.situation = fitting[0]
		return a, nil
	default:
		return nil, errors.New("that result could end in a tie; add --tiebreak ahead if your d100 is the higher, or --tiebreak behind")
	}
}

func (a *asked) decide(m *model, move harn.Move, next []float64) *Decision {
	t, tm, state := move.Action.Test, m.testFor(move.Action), m.space.Index(a.holding)
	r := resultAdvice(t, a.situation)
	d := &Decision{
		Step: a.Step, Repeat: a.Repeat, Result: r.Result, Opponent: r.Opponent, Tiebreak: r.Tiebreak,
		FatePoints: a.holding.Points, Barred: t.BarIn(a.situation).String(),
	}
	if d.Barred == "" && !tm.payments[state].usable {
		d.Barred = harn.BarNoPoints.String()
	}
	if d.Barred != "" {
		return d
	}
	o := &tm.options[slices.IndexFunc(tm.options, func(o option) bool { return o.situation == a.situation })]
	v := o.weigh(state, tm.payments[state], next)
	critical := float64(levelWays(t.FateEML(a.holding.Bonus))[harn.CS]) / harn.D100
	d.Roll, d.Margin = v.best != harn.Pass, tidy(difference(v.values[v.onCritical], v.values[harn.Pass]))
	d.Spend, d.SpendMargin = v.onCritical == harn.Spend, tidy(difference(v.values[harn.Spend], v.values[harn.Keep])/critical)
	return d
}
