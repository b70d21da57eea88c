// Package advise tells a party what to do: exactly in a linear scenario, and by search in an adventure.
package advise

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Result is the answer of [Advise].
type Result struct {
	experiment.Sampling
	Name string `json:"name"`
	experiment.Conditions
	InSession  int               `json:"in_session"`
	Characters []CharacterAdvice `json:"characters,omitzero"`
}

// CharacterAdvice is optimal play for one character.
type CharacterAdvice struct {
	Name string `json:"name"`
	// Policies gives the exact score of each policy, used at every step.
	Policies estimate.Named[float64] `json:"policies"`
	// MaxPoints is the most personal points that the advice covers.
	MaxPoints int          `json:"most_points"`
	Advice    []TestAdvice `json:"advice,omitzero"`
	// Decision answers a [LiveRoll].
	Decision *Decision `json:"decision,omitempty"`
}

// TestAdvice is optimal play at one occurrence of a test.
type TestAdvice struct {
	Step int `json:"step"`
	// Repeat counts from 1 to Times.
	Repeat int    `json:"repeat"`
	Times  int    `json:"times"`
	Label  string `json:"label"`
	Barred string `json:"barred,omitempty"`
	// Results assume the starting rune pools and no runecasting bonus.
	Results []ResultAdvice `json:"results"`
	// Possible lists the personal points that can be held then.
	Possible []int `json:"possible_points"`
	// Cases are the other circumstances in which the advice differs.
	Cases []Case `json:"cases,omitempty"`
	// Pooled says that a rune pool allows a roll at 0 personal points.
	Pooled bool `json:"-"`
}

// A Case is advice for spent rune pools, a waiting bonus, or both.
type Case struct {
	PoolsSpent bool           `json:"pools_spent"`
	RuneBonus  int            `json:"rune_bonus"`
	Results    []ResultAdvice `json:"results"`
	Possible   []int          `json:"possible_points"`
}

// ResultAdvice lists the personal points at which to roll after a result, and
// those of them at which to spend a CS.
type ResultAdvice struct {
	Result   string `json:"result"`
	Opponent string `json:"opponent,omitempty"`
	// Tiebreak is "ahead" or "behind" where the dice would settle a tie.
	Tiebreak string `json:"tiebreak,omitempty"`
	// Short is the levels that Fate must add to win: 0 if the test is won, and 3 if two will not do.
	Short int   `json:"levels_short"`
	Roll  []int `json:"roll"`
	Spend []int `json:"spend"`
}

// Alike reports whether two pieces of advice are about the same result.
func (r ResultAdvice) Alike(other ResultAdvice) bool {
	return r.Result == other.Result && r.Opponent == other.Opponent && r.Tiebreak == other.Tiebreak &&
		r.Short == other.Short
}

// Advise finds optimal play, and lists it for one game session, counted from 1.
// With a live roll it also answers that, for the characters who take its step.
func Advise(
	ctx context.Context, s experiment.Settings, scenario *model.Scenario, v model.Variant, session int, live *LiveRoll,
) (Result, error) {
	conditions := experiment.ConditionsOf(scenario, v)
	if session < 1 || session > scenario.Sessions {
		return Result{}, fault.UnknownName.New("there is no game session %d", session).
			Fix("use 1 to %d, or play more with %s", scenario.Sessions, fault.Field("sessions")).In("in-session")
	}
	advisers, err := advisersOf(s, conditions.Scenario, session, live)
	if err != nil {
		return Result{}, err
	}
	result := Result{
		Sampling: experiment.Sampling{Seed: s.Seed}, Name: scenario.Name, Conditions: conditions,
		InSession: session, Characters: make([]CharacterAdvice, len(advisers)),
	}
	return result, s.Each(ctx, len(advisers), func(i int) { result.Characters[i] = advisers[i].advise(ctx) })
}

type adviser struct {
	scenario  *model.Scenario
	character model.Character
	campaign  *harn.Campaign
	space     *harn.Space
	session   int
	maxPoints int
	asked     *asked
}

func advisersOf(s experiment.Settings, scenario *model.Scenario, session int, live *LiveRoll) ([]adviser, error) {
	load := experiment.NewWorkload(s)
	shown := *scenario
	shown.Characters = scenario.Cast()
	if err := load.AdmitAll(&shown); err != nil {
		return nil, err
	}
	if err := live.check(scenario); err != nil {
		return nil, err
	}
	var advisers []adviser
	for _, character := range shown.Characters {
		if live != nil && !scenario.Steps[live.Step-1].Who.Includes(character) {
			continue
		}
		c := compile.Campaign(scenario, character)
		a := adviser{
			scenario: scenario, character: character, campaign: c, session: session, maxPoints: c.Space().MaxPoints,
		}
		// Advice covers every amount at every step, so the richest needs room to gain more.
		starts := []harn.Holding{{Points: a.maxPoints, Pools: c.Start.Pools}}
		if live != nil {
			var err error
			if a.asked, err = live.askOf(character, c); err != nil {
				return nil, err
			}
			if err := experiment.NewWorkload(s).Admit(experiment.LoadOf(c, c.Space(a.asked.holding))); err != nil {
				return nil, err
			}
			starts = append(starts, a.asked.holding)
		}
		a.space = c.Space(starts...)
		advisers = append(advisers, a)
	}
	if len(advisers) == 0 {
		return nil, fault.NotAllowed.New("none of the chosen characters takes step %d", live.Step).
			Fix("pick another, or change %s", fault.Field("who")).In("step")
	}
	return advisers, nil
}

func (a adviser) advise(ctx context.Context) CharacterAdvice {
	advice := CharacterAdvice{Name: a.character.Name, MaxPoints: a.maxPoints, Advice: []TestAdvice{}}
	m := exact.NewModel(a.campaign, a.space)
	firstCasting := slices.IndexFunc(m.Steps, func(s harn.Step) bool { return s.Action.Kind == harn.KindRunecasting })
	sheet := adviceSheet{
		adviser: a, ways: map[*harn.Action][]harn.Way{}, reachable: m.Reachable(ctx, a.session-1),
		counts: map[countSet][]int{},
	}
	if ctx.Err() != nil {
		return advice
	}
	optimal := m.Best(ctx, func(c exact.DecisionPoint) {
		move := c.Move
		if move.Session != a.session-1 {
			return
		}
		if a.asked != nil {
			if move.Number != a.asked.Step || move.Repeat != a.asked.Repeat-1 {
				return
			}
			advice.Decision = a.asked.decide(c)
		}
		mayHaveBonus := firstCasting >= 0 && m.Steps[firstCasting].Number < move.Number
		advice.Advice = append(advice.Advice, sheet.testAdvice(move, c.Plans, mayHaveBonus))
	})
	slices.Reverse(advice.Advice)

	alone := *a.scenario
	alone.Characters = []model.Character{a.character}
	for _, policy := range harn.Policies[:len(harn.FixedPolicyNames)] {
		played := alone.With(model.Variant{Policy: &policy})
		score := experiment.ModelOf(played, played.Characters[0]).Score(ctx)
		advice.Policies = append(advice.Policies, estimate.Entry[float64]{Name: policy.String(), Value: score})
		if estimate.Difference(optimal, score) == 0 {
			optimal = score
		}
	}
	advice.Policies = append(advice.Policies, estimate.Entry[float64]{Name: harn.Optimal.String(), Value: optimal})
	return advice
}

// TiebreakNames says whether the dice would settle a tie against the character, or for them.
var TiebreakNames = []string{"behind", "ahead"}

func tiebreakMatters(t harn.Test, s harn.Situation) bool {
	return t.Situation(s.Own, s.Opponent, true).Ahead
}

func resultAdvice(t harn.Test, s harn.Situation) ResultAdvice {
	r := ResultAdvice{Result: s.Own.String(), Roll: []int{}, Spend: []int{}}
	for r.Short <= harn.MaxRaise && !t.Resolve(s, r.Short).Won {
		r.Short++
	}
	if t.Opposed {
		r.Opponent = s.Opponent.String()
	}
	if tiebreakMatters(t, s) {
		r.Tiebreak = TiebreakNames[harn.OneIf(s.Ahead)]
	}
	return r
}
