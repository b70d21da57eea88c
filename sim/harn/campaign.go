package harn

import (
	"iter"
	"math"
	"slices"
)

// A Campaign is one character's part in a scenario.
type Campaign struct {
	Name string
	// Seat is the character's place in the scenario, which picks their dice.
	Seat     int
	Start    Holding
	Sessions int
	Recovery Recovery
	Scoring  Scoring
	// Policy is the character's own. Unless it is Optimal, the actions' plans hold it.
	Policy Policy
	// Steps are one game session. Recovery follows them.
	Steps []Step
}

// A Step is an action taken some times in a row.
type Step struct {
	// Number is the step's place in the scenario, from 1; the end of a game session has 0.
	Number int
	Times  int
	// Action is shared by like steps, so that work on it is done once.
	Action *Action
}

// A Kind is a sort of action.
type Kind int

// The kinds of action.
const (
	KindTest Kind = iota
	KindGrant
	KindRunecasting
	KindAstromancy
	KindSessionEnd
)

// An Action is something that happens to a character. Only the fields of its Kind are set.
type Action struct {
	Kind Kind

	Test   Test
	Plan   Plan
	Stakes float64
	Pools  PoolSet

	Points int
	Reader Reader
}

var sessionEnd = Step{Times: 1, Action: &Action{Kind: KindSessionEnd}}

// Session lists the steps of one game session, with its end.
func (c *Campaign) Session() []Step { return append(slices.Clip(c.Steps), sessionEnd) }

// A Move is one occurrence of a step.
type Move struct {
	Step
	// Index counts moves through the campaign; it, Session and Repeat start at 0.
	Index, Session, Repeat int
}

// Length is the number of moves in the campaign.
func (c *Campaign) Length() int {
	moves := sessionEnd.Times
	for _, step := range c.Steps {
		moves += step.Times
	}
	return moves * c.Sessions
}

// Effort is what one trial counts for against a limit on tests: every step
// rolls dice or moves points, whether or not it is a test.
func (c *Campaign) Effort() int { return max(1, c.Length()-c.Sessions) }

// Tests is the number of tests in the campaign.
func (c *Campaign) Tests() int {
	tests := 0
	for _, step := range c.Steps {
		if step.Action.Kind == KindTest {
			tests += step.Times
		}
	}
	return tests * c.Sessions
}

// Moves yields the campaign in order of play.
func (c *Campaign) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		steps, index := c.Session(), 0
		for session := range c.Sessions {
			for _, step := range steps {
				for repeat := range step.Times {
					if !yield(Move{step, index, session, repeat}) {
						return
					}
					index++
				}
			}
		}
	}
}

// Backward yields the campaign from its last move to its first.
func (c *Campaign) Backward() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		steps, index := c.Session(), c.Length()
		for session := c.Sessions - 1; session >= 0; session-- {
			for _, step := range slices.Backward(steps) {
				for repeat := step.Times - 1; repeat >= 0; repeat-- {
					index--
					if !yield(Move{step, index, session, repeat}) {
						return
					}
				}
			}
		}
	}
}

// Scoring weighs what a test gives beyond a win. The zero Scoring counts wins.
type Scoring struct {
	ExtraStar, LostStar, CriticalFailure, LeftoverPoint float64
}

// A Mark is something about an outcome that can score.
type Mark int

// The marks.
const (
	MarkWin Mark = iota
	MarkExtraStars
	MarkLostStars
	MarkCriticalFailure
	Marks
)

// Count says how many of the mark an outcome has.
func (m Mark) Count(o Outcome) int {
	return [Marks]int{OneIf(o.Won), max(0, o.Stars-1), o.LostStars, OneIf(o.Level == CF)}[m]
}

// Weight is the score of one mark at stakes 1.
func (s Scoring) Weight(m Mark) float64 {
	return [Marks]float64{1, s.ExtraStar, s.LostStar, s.CriticalFailure}[m]
}

// Score is the score of an outcome at stakes 1.
func (s Scoring) Score(o Outcome) float64 {
	score := 0.0
	for m := range Marks {
		score += float64(s.Weight(m) * float64(m.Count(o)))
	}
	return score
}

// Gross is Score with every weight counted as a gain: the scale of its rounding.
func (s Scoring) Gross(o Outcome) float64 {
	return Scoring{math.Abs(s.ExtraStar), math.Abs(s.LostStar), math.Abs(s.CriticalFailure), 0}.Score(o)
}

// OneIf counts a condition.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
