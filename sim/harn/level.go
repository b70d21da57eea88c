// Package harn holds HârnMaster's rules as pure functions and tables. The exact
// solver enumerates them and the simulator tabulates them, so each is written once.
package harn

// A Level is how well a test went.
type Level int

// The levels, worst first. Only Fate reaches the last two.
const (
	CF Level = iota
	F
	S
	CS
	CSPlus1
	CSPlus2
)

// A die alone gives one of RolledLevels; with Fate there are Levels.
const (
	RolledLevels = 4
	Levels       = 6
)

// LevelNames names the levels, in order.
var LevelNames = []string{"CF", "F", "S", "CS", "CS+1", "CS+2"}

func (l Level) String() string { return LevelNames[l] }

// Succeeds reports whether l is S or better.
func (l Level) Succeeds() bool { return l >= S }

// The range of an Effective Mastery Level.
const (
	LowestEML  = 5
	HighestEML = 95
)

// The dice of the game, by their number of sides. Faces count from 1.
const (
	Coin = 2
	D10  = 10
	D100 = 100
)

// EML holds a modified Mastery Level within its range.
func EML(ml int) int { return min(max(ml, LowestEML), HighestEML) }

// Index is the tens digit, and more, of a Mastery Level.
func Index(ml int) int { return ml / 10 }

// Grade reads a d100 against an EML.
func Grade(roll, eml int) Level { return LevelOf(roll <= eml, IsCritical(roll)) }

// IsCritical reports whether a d100 makes its result a critical one.
func IsCritical(roll int) bool { return uint(roll)%5 == 0 }

// LevelOf is that of a d100 that is within its EML or not, and critical or not.
func LevelOf(within, critical bool) Level { return levels[OneIf(within)][OneIf(critical)] }

var levels = [2][2]Level{{F, CF}, {S, CS}}
