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

// Criticals is a reading of how a natural 0 or 9 becomes a critical.
type Criticals int

// The readings.
const (
	// Stated confirms one threat in twenty, for the game's stated 0.5% each.
	Stated Criticals = iota
	// Confirmed needs a second d10 to repeat the number.
	Confirmed
	// Natural makes every 0 and 9 a critical.
	Natural
)

// CriticalsNames names the readings, in order.
var CriticalsNames = []string{"stated", "confirmed", "natural"}

func (c Criticals) String() string { return CriticalsNames[c] }

// SecondSides is the number of faces, read from 0, of the die that confirms a threat.
func (c Criticals) SecondSides() int { return [...]int{20, Sides, 1}[c] }

// Grade reads an Attribute Roll. The second die confirms a threat by showing
// the same number, which a d20 does one time in twenty.
func (c Criticals) Grade(attribute, die, second int) Level {
	confirmed := c == Natural || second == die
	switch {
	case die == 0 && confirmed:
		return CF
	case die == Sides-1 && confirmed:
		return CS
	case die < attribute:
		return S
	default:
		return F
	}
}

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
	// Against is the other side's attribute in a contest.
	Against int
	// Need successes within Rolls rounds; a single roll ignores both.
	Need, Rolls int
}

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

// Advance counts a roll towards the successes that a side needs.
func (a Action) Advance(successes int, level Level) (int, Side) {
	if level == S {
		successes++
	}
	return successes, Side{level, successes >= a.Need}
}

// Judge says how a round ends. Only a contest looks at the other side.
func (a Action) Judge(own, other Side, lastRound bool) Outcome {
	switch {
	case a.Kind == Contest:
		return judgeContest(own, other, lastRound)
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

func judgeContest(own, other Side, lastRound bool) Outcome {
	switch {
	case own.Level.Critical() || other.Level.Critical():
		return Draw - Outcome(cmp.Compare(own.edge(), other.edge()))
	case own.Reached && !other.Reached:
		return Win
	case other.Reached && !own.Reached:
		return Loss
	case own.Reached || lastRound:
		return Draw
	default:
		return Ongoing
	}
}

func (s Side) edge() int { return [Levels]int{CF: -1, CS: 1}[s.Level] }
