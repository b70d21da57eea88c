// Package roll plays one test, with given or random dice.
package roll

import (
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Result is one test as it was played.
type Result struct {
	experiment.Sampling
	Rules string `json:"rules"`
	odds.Targets
	Dice struct {
		Own      int `json:"own"`
		Opponent int `json:"opponent,omitempty"`
		Coin     int `json:"coin,omitempty"`
		Fate     int `json:"fate,omitempty"`
		Again    int `json:"again,omitempty"`
	} `json:"dice"`
	Initial    string  `json:"initial"`
	Fate       *string `json:"fate"`
	Final      string  `json:"final"`
	Won        bool    `json:"won"`
	Stars      int     `json:"stars"`
	LostStars  int     `json:"opponent_stars"`
	FatePoints int     `json:"fate_points"`

	Attempt   harn.Attempt   `json:"-"`
	Situation harn.Situation `json:"-"`
	Turn      harn.Turn      `json:"-"`
	Choice    harn.Choice    `json:"-"`
	FateDice  harn.FateDice  `json:"-"`
	Earned    bool           `json:"-"`
	// Thrown says that some die came from the seed; Called, that the Fate die was given.
	Thrown, Called bool `json:"-"`
}

// Roll plays one test. given lists the character's d100, any opponent's, any Fate
// Roll's, then any reroll; the seed supplies the rest. Giving one of the last
// two means that the player calls on Fate.
func Roll(a harn.Attempt, given []int, seed uint64) (Result, error) {
	t := a.Test()
	testDice := 1 + harn.OneIf(a.Opposed)
	fateDice := harn.OneIf(!a.Rules.FateML.Automatic)
	switch {
	case a.Policy == harn.Optimal:
		return Result{}, odds.ErrOptimal
	case len(given) > testDice+fateDice+harn.OneIf(a.Rules.FateRoll.Rerolls()):
		return Result{}, fault.PastLimit.New("%d dice are too many", len(given)).
			Fix("give the character's roll, the opponent's if there is one (%s), then any of the Fate Roll",
				fault.Field("against")).In("dice")
	}
	story := Result{
		Sampling: experiment.Sampling{Seed: seed, Trials: 1}, Rules: a.Rules.Name,
		Targets: odds.TargetsOf(t), Attempt: a,
	}
	// Each die has its own block, so giving one does not change the others.
	fresh := func(nth, sides int) int {
		var stream dice.Stream
		stream.Reset(seed, dice.KeyOf("roll"), uint64(nth))
		story.Thrown = true
		return stream.Throw(sides)
	}
	throw := func(nth, block int) int {
		if nth < len(given) {
			return given[nth]
		}
		return fresh(block, harn.D100)
	}
	d := &story.Dice
	d.Own = throw(0, 0)
	if a.Opposed {
		d.Opponent = throw(1, 1)
	}
	if t.See(d.Own, d.Opponent, 1) != t.See(d.Own, d.Opponent, harn.Coin) {
		d.Coin = fresh(testDice+1, harn.Coin)
	}
	s := t.See(d.Own, d.Opponent, d.Coin)

	policy, fate := a.Policy, &story.FateDice
	story.Called = len(given) > testDice
	if story.Called {
		policy = harn.Always
	}
	choice := t.Choose(s, policy, a.OnCritical)
	if choice != harn.Pass {
		if !t.Automatic {
			d.Fate = throw(testDice, testDice)
		}
		fate.Fate = t.FateLevel(d.Fate, 0)
		if t.Table.Row(choice, fate.Fate).Reroll {
			d.Again = throw(testDice+fateDice, testDice+2)
			fate.Again = harn.Grade(d.Again, t.EML)
		}
		story.Fate = new(fate.Fate.String())
	}
	turn := t.Turn(s, choice, *fate)
	story.Situation = s
	story.Turn = turn
	story.Barred = t.BarIn(s).String()
	story.Initial = turn.Plain.Level.String()
	story.Final = turn.Final.Level.String()
	story.Won = turn.Final.Won
	story.Stars = turn.Final.Stars
	story.LostStars = turn.Final.LostStars
	funding := harn.Funding{Earn: a.Rules.Earn}
	change := funding.After(harn.Holding{Points: a.Held()}, funding.Charge(turn.Effect, turn.Final.Level))
	story.Choice = choice
	story.FatePoints = change.Points
	story.Earned = change.Points+change.Spent > a.Held()
	return story, nil
}
