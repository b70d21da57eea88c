package advise

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// A LiveRoll is a player's question at the table: this result came up, so should I roll?
type LiveRoll struct {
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

// A Decision answers a LiveRoll. Margins are in expected score.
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

func (q *LiveRoll) check(s *model.Scenario) error {
	if q == nil {
		return nil
	}
	if q.Step < 1 || q.Step > len(s.Steps) || s.Steps[q.Step-1].Kind != harn.KindTest {
		return fault.BadValue.New("step %d is not a test", q.Step).
			Fix("the crib lists the tests with their numbers").In("step")
	}
	switch step := s.Steps[q.Step-1]; {
	case q.Repeat < 1 || q.Repeat > step.Times:
		return fault.UnknownName.New("step %d has no repeat %d", q.Step, q.Repeat).
			Fix("use 1 to %d", step.Times).In("repeat")
	case step.Against != nil && q.Opponent == nil:
		return fault.Lacking.New("step %d is opposed", q.Step).Fix("give the opponent's level").In("opponent")
	case step.Against == nil && (q.Opponent != nil || q.Ahead != nil):
		return fault.CannotAct.New("step %d is not opposed", q.Step).
			Fix("leave out this and %s", fault.Field("tiebreak")).In("opponent")
	case !slices.Contains(harn.RuneBonuses, q.RuneBonus):
		return fault.NotAllowed.New("a runecasting gives no bonus of %d", q.RuneBonus).
			Fix("use 0, 20 or 30").In("rune-bonus")
	}
	return nil
}

var errTiebreak = fault.NotAllowed.New("that result could end in a tie").
	Fix("say ahead if your d100 is the higher, or else behind").In("tiebreak")

// asked is a live roll put to one character.
type asked struct {
	*LiveRoll
	situation harn.Situation
	holding   harn.Holding
}

func (q *LiveRoll) askOf(character model.Character, c *harn.Campaign) (*asked, error) {
	a := &asked{LiveRoll: q, holding: c.Start}
	a.holding.Bonus = q.RuneBonus
	if q.Points != nil {
		a.holding.Points = *q.Points
	}
	if q.Pools != nil && len(q.Pools) != len(character.Pools) {
		return nil, fault.NotAllowed.New("%s has %d rune pools, not %d", c.Name, len(character.Pools), len(q.Pools)).
			Fix("give the points left in each, and pick the character with %s", fault.Field("who")).In("pools")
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
	for _, w := range t.Ways() {
		s := w.Situation
		if s.Own == q.Result && s.Opponent == opponent &&
			(q.Ahead == nil || s == t.Situation(s.Own, s.Opponent, *q.Ahead)) {
			fitting = append(fitting, s)
		}
	}
	switch len(fitting) {
	case 0:
		return nil, fault.NotAllowed.New("%s cannot meet that result at step %d", c.Name, q.Step).
			Fix("check it, %s and %s against the dice", fault.Field("opponent"), fault.Field("tiebreak")).In("result")
	case 1:
		a.situation = fitting[0]
		return a, nil
	default:
		return nil, errTiebreak
	}
}

func (a *asked) decide(c exact.DecisionPoint) *Decision {
	t := c.Action.Test
	r := resultAdvice(t, a.situation)
	d := &Decision{
		Step: a.Step, Repeat: a.Repeat, Result: r.Result, Opponent: r.Opponent, Tiebreak: r.Tiebreak,
		FatePoints: a.holding.Points, Barred: t.BarIn(a.situation).String(),
	}
	if d.Barred == "" && a.holding.Usable(c.Action.Pools) == 0 {
		d.Barred = harn.BarNoPoints.String()
	}
	if d.Barred != "" {
		return d
	}
	v := c.Weigh(a.holding, a.situation)
	critical := float64(harn.LevelWays(t.FateEML(a.holding.Bonus))[harn.CS]) / harn.D100
	d.Roll = v.Best != harn.Pass
	d.Margin = estimate.Tidy(estimate.Difference(v.Values[v.OnCritical], v.Values[harn.Pass]))
	d.Spend = v.OnCritical == harn.Spend
	d.SpendMargin = estimate.Tidy(estimate.Difference(v.Values[harn.Spend], v.Values[harn.Keep]) / critical)
	return d
}
