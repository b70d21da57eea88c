package harn

// RuneBonuses lists what a waiting runecasting can add to the next Fate Roll.
var RuneBonuses = []int{0, 20, 30}

// Runecast gives the bonus that waits after a reading of that level.
func Runecast(waiting int, reading Level) int {
	return max(waiting, RuneBonuses[max(0, reading-F)])
}

// A Reader is whoever reads runes or stars for a character. Runecasting uses
// only ML and Modifier.
type Reader struct {
	ML, Modifier               int
	Mathematics, Will, Empathy int
}

// The MLs of a reader's Will and Empathy unless the scenario gives them.
const (
	DefaultWill    = 50
	DefaultEmpathy = 50
)

// Reading grades the reader's d100.
func (r Reader) Reading(d100 int) Level { return Grade(d100, EML(r.ML+r.Modifier)) }

// Calculates reports whether the d10 for Mathematics improves an astromancy.
func (r Reader) Calculates(d10 int) bool { return d10 <= Index(r.Mathematics) }

// Steady reports whether the reader passes the test of Will.
func (r Reader) Steady(d100 int) bool { return Grade(d100, EML(r.Will)).Succeeds() }

// Attentive reports whether the reader passes the test of Empathy.
func (r Reader) Attentive(d100 int) bool { return Grade(d100, EML(r.Empathy)).Succeeds() }

// Omens are the side rolls of an astromancy.
type Omens struct{ Calculates, Steady, Attentive bool }

// MostStarDice is the most dice that an astromancy gives.
const MostStarDice = 5

// StarDice is the number of d10 that an astromancy gives. Each one that
// [Restores], judged on the points held before the reading, adds a point.
func (r Reader) StarDice(reading Level, omens Omens) int {
	value := Index(r.ML) + int(reading-S)
	if reading.Succeeds() && omens.Calculates {
		value++
	}
	switch {
	case reading == CF && !omens.Steady:
		return 0
	case value >= 5:
		return min(value-4, MostStarDice)
	case value >= 3 && omens.Attentive:
		return 1
	default:
		return 0
	}
}
