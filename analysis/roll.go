package analysis

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/fault"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Story is one test as it was played.
type Story struct {
	Sampling
	Rules string `json:"rules"`
	Targets
	Dice struct {
		Own      int `json:"own"`
		Opponent int `json:"opponent,omitempty"`
		Coin     int `json:"coin,omitempty"`
		Fate     int `json:"fate,omitempty"`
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
	// Thrown says that some die came from the seed; Called, that the Fate die was given.
	Thrown, Called bool `json:"-"`
}

// Roll plays one test for a character who holds so many points. given lists
// the character's d100, any opponent's, then the Fate Roll's; the seed supplies
// the rest. Giving the Fate Roll means that the player calls on Fate.
func Roll(a harn.Attempt, points int, given []int, seed uint64) (Story, error) {
	a.Points = &points
	t, testDice := a.Test(), 1+harn.OneIf(a.Opposed)
	switch {
	case a.Policy == harn.Optimal:
		return Story{}, errOptimalTest
	case len(given) > testDice+1:
		return Story{}, fault.New("dice", "%d dice are too many; give the character's roll, the opponent's if there is one (%s), then the Fate Roll", len(given), fault.Field("against"))
	}
	story := Story{Sampling: Sampling{Seed: seed, Trials: 1}, Rules: a.Rules.Name, Targets: targetsOf(t), Attempt: a}
	// Each die has its own block, so giving one does not change the others.
	throw := func(nth, sides int) int {
		if nth < len(given) {
			return given[nth]
		}
		var stream dice.Stream
		stream.Reset(seed, dice.KeyOf("roll"), uint64(nth))
		story.Thrown = true
		return stream.Throw(sides)
	}
	d := &story.Dice
	d.Own = throw(0, harn.D100)
	if a.Opposed {
		d.Opponent = throw(1, harn.D100)
	}
	if t.See(d.Own, d.Opponent, 1) != t.See(d.Own, d.Opponent, harn.Coin) {
		d.Coin = throw(testDice+1, harn.Coin)
	}
	s := t.See(d.Own, d.Opponent, d.Coin)

	policy, fate := a.Policy, harn.CF
	if story.Called = len(given) > testDice; story.Called {
		policy = harn.Always
	}
	choice := t.Choose(s, policy, a.OnCritical)
	if choice != harn.Pass {
		d.Fate = throw(testDice, harn.D100)
		fate = harn.Grade(d.Fate, t.FateEML(0))
		story.Fate = new(fate.String())
	}
	turn := t.Turn(s, choice, harn.FateDice{Fate: fate})
	story.Situation, story.Turn, story.Barred = s, turn, t.BarIn(s).String()
	story.Initial, story.Final = turn.Plain.Level.String(), turn.Final.Level.String()
	story.Won, story.Stars, story.LostStars = turn.Final.Won, turn.Final.Stars, turn.Final.LostStars
	story.FatePoints = harn.Terms{}.After(harn.Holding{Points: points}, harn.Terms{}.Toll(turn.Effect, turn.Final.Level)).Points
	return story, nil
}
