package harn

import "slices"

// RuneBonuses lists what a waiting runecasting can add to the next Fate Roll.
var RuneBonuses = []int{0, 20, 30}

// A Reader is whoever reads runes or stars for a character. Runecasting uses
// only ML and Modifier.
type Reader struct {
	ML, Modifier               int
	Mathematics, Will, Empathy int
}

// EML is that of the reading.
func (r Reader) EML() int { return EML(r.ML + r.Modifier) }

// MaxStarDice is the most dice that an astromancy gives.
const MaxStarDice = 5

// StarDice is the number of d10 that an astromancy gives. Each one that
// [Restores], judged on the points held before the reading, adds a point.
func (r Reader) StarDice(omens Omens) int {
	reading := Level(omens[omenReading])
	value := Index(r.ML) + int(reading-S)
	if reading.Succeeds() && omens[omenCalculates] == 1 {
		value++
	}
	switch {
	case reading == CF && omens[omenSteady] == 0:
		return 0
	case value >= 5:
		return min(value-4, MaxStarDice)
	case value >= 3 && omens[omenAttentive] == 1:
		return 1
	default:
		return 0
	}
}

// Attunement is what a skill at that ML can add to every Fate Roll. A character has the best of their skills'.
func (s Skill) Attunement(ml int) int {
	return Index(ml) * OneIf(slices.Contains([]string{"astrology", "runecraft", "tarotry", "prescience"}, s.Base))
}

// BonusPosition is that of a waiting bonus in [RuneBonuses].
func BonusPosition(bonus int) int { return OneIf(bonus > 0) + OneIf(bonus > RuneBonuses[1]) }
