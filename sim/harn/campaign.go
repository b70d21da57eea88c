package harn

import (
	"iter"
	"slices"
)

// A Campaign is one character's part in a scenario.
type Campaign struct {
	Name string
	// Seat is the character's place in the scenario, which picks their dice.
	Seat     int
	Start    Holding
	Sessions int
	Ends     SessionEnds
	Scoring  Scoring
	// Policy is the character's own. Unless it is Optimal, the actions' plans hold it.
	Policy Policy
	// Steps are one game session. One of the Ends follows them.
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
	// The rest belong to adventures, but for the last.
	KindScene
	KindMark
	KindFatigue
	KindHurt
	KindFight
	KindEnd
	KindRest
	KindOneOf
	KindSessionEnd
)

// An Action is something that happens to a character. Only the fields of its Kind are set.
type Action struct {
	Kind Kind

	Test   Test
	Plan   Plan
	Stakes float64
	Funding

	// Points are those granted or, at the end of a game session, the starting amount.
	Points   int
	Reader   Reader
	Recovery Recovery
}

// SessionEnds are the two ways in which a game session ends: with recovery, and without.
type SessionEnds struct{ Recovering, Skipping *Action }

// Ends gives those of a character who started with so many points.
func (r Recovery) Ends(starting int) SessionEnds {
	return SessionEnds{&Action{Kind: KindSessionEnd, Recovery: r, Points: starting}, &Action{Kind: KindSessionEnd}}
}

// Of gives the end of a game session, counted from 0.
func (e SessionEnds) Of(session int) *Action {
	if skipped := e.Recovering.Recovery.Skipped; session%(skipped+1) < skipped {
		return e.Skipping
	}
	return e.Recovering
}

// A Move is one occurrence of a step.
type Move struct {
	Step
	// Index counts moves through the campaign; it, Session and Repeat start at 0.
	Index, Session, Repeat int
}

// Length is the number of moves in the campaign.
func (c *Campaign) Length() int {
	moves := 1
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
		steps := append(slices.Clip(c.Steps), Step{Times: 1})
		index := 0
		for session := range c.Sessions {
			steps[len(c.Steps)].Action = c.Ends.Of(session)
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
		steps := append(slices.Clip(c.Steps), Step{Times: 1})
		index := c.Length()
		for session := c.Sessions - 1; session >= 0; session-- {
			steps[len(c.Steps)].Action = c.Ends.Of(session)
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

// Charges lists every charge that a test can have, in order of Index.
func (a *Action) Charges() (charges []Charge) {
	effects := []Effect{{}, {Rolled: true}}
	for _, row := range a.Test.Table {
		effects = append(effects, Effect{Rolled: true, Cost: row.Cost})
	}
	for _, effect := range effects {
		for level := range Level(RolledLevels) {
			if charge := a.Charge(effect, level); !slices.Contains(charges, charge) {
				charges = append(charges, charge)
			}
		}
	}
	slices.SortFunc(charges, func(a, b Charge) int { return a.Index() - b.Index() })
	return charges
}

// HasTakers reports whether a step of the kind is taken by some of the party, and does not just happen.
func (k Kind) HasTakers() bool {
	return !slices.Contains([]Kind{KindScene, KindMark, KindEnd, KindRest, KindOneOf}, k)
}
