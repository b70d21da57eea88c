// Package suspense holds the rules of the d10 system as pure functions.
package suspense

import "cmp"

// Sides is the number of faces of the die, which reads 0 to 9.
const Sides = 10

// A Level is the result of one Attribute Roll.
type Level int

// The levels, worst first.
const (
	CF Level = iota
	F
	S
	CS
	Levels
)

// Critical reports whether l is CF or CS.
func (l Level) Critical() bool { return l == CF || l == CS }

// A Kind is a sort of action.
type Kind int

// The kinds of action.
const (
	Roll Kind = iota
	Task
	Contest
)

// KindNames names the kinds, in order.
var KindNames = []string{"roll", "task", "contest"}

func (k Kind) String() string { return KindNames[k] }

// Outcomes names the ways in which an action of this kind ends.
func (k Kind) Outcomes() []string {
	return [...][]string{
		Roll:    {"CF", "F", "S", "CS"},
		Task:    {"total_failure", "failure", "success", "total_success"},
		Contest: {"win", "draw", "loss"},
	}[k]
}

// An Outcome is a position in [Kind.Outcomes], or Ongoing.
// Rolls and tasks number theirs as the levels do.
type Outcome int

// The outcomes of a contest, and the lack of one.
const (
	Ongoing Outcome = iota - 1
	Win
	Draw
	Loss
)

// The limits of an action.
const (
	MaxAttribute = 10
	MaxNeed      = 100
	MaxRolls     = 1000
)

// An Action is a roll, an extended task or a contest.
type Action struct {
	Kind      Kind
	Criticals Criticals
	Attribute int
	// Modifier is a difficulty, which is added to Attribute.
	Modifier int
	// Against is the other side's attribute in a contest.
	Against int
	// Need successes within Rolls rounds; a single roll ignores both.
	Need, Rolls int
	// PlayOn says that a contest goes on when both sides reach the need together.
	PlayOn bool
}

// Own is the attribute that the character rolls against.
func (a Action) Own() int { return min(max(a.Attribute+a.Modifier, 0), MaxAttribute) }

// Rounds is the most rounds that the action can last.
func (a Action) Rounds() int {
	if a.Kind == Roll {
		return 1
	}
	return a.Rolls
}

// A Side is where one side stands after its roll in a round.
type Side struct {
	Level   Level
	Reached bool
}

// Advance gives where a roll leaves a side that had so many successes.
func (a Action) Advance(successes int, level Level) Side {
	return Side{level, level == S && successes+1 >= a.Need}
}

// Gains is the successes that a side keeps from a round that ends nothing.
// Two who reach the need together stand just as they did one short of it, so neither keeps that success.
func (s Side) Gains() int {
	if s.Level == S && !s.Reached {
		return 1
	}
	return 0
}

// Judge says how a round ends. Only a contest looks at the other side.
func (a Action) Judge(own, other Side, lastRound bool) Outcome {
	switch {
	case a.Kind == Contest:
		return a.judgeContest(own, other, lastRound)
	case a.Kind == Roll, own.Level.Critical():
		return Outcome(own.Level)
	case own.Reached:
		return Outcome(S)
	case lastRound:
		return Outcome(F)
	default:
		return Ongoing
	}
}

func (a Action) judgeContest(own, other Side, lastRound bool) Outcome {
	switch {
	case own.Level.Critical() || other.Level.Critical():
		return Draw - Outcome(cmp.Compare(own.edge(), other.edge()))
	case own.Reached && !other.Reached:
		return Win
	case other.Reached && !own.Reached:
		return Loss
	case own.Reached && !a.PlayOn || lastRound:
		return Draw
	default:
		return Ongoing
	}
}

func (s Side) edge() int { return [Levels]int{CF: -1, CS: 1}[s.Level] }
