package suspense

import (
	"fmt"
	"math"
)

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
	// The values from ownRate up are rates of one's own: see [CriticalsAt].
	ownRate
)

// CriticalsNames names the readings, in order.
var CriticalsNames = []string{"stated", "confirmed", "natural"}

// OwnSides is the number of faces of the die, two d100s, that confirms a threat at a rate of one's own.
const OwnSides = 100 * 100

// CriticalsAt is the reading under which each critical has some chance, if that is a whole number of faces, and at
// most one in ten.
func CriticalsAt(chance float64) (c Criticals, ok bool) {
	unrounded := float64(chance * Sides * OwnSides)
	faces := math.Round(unrounded)
	return ownRate + Criticals(faces), faces >= 0 && faces <= OwnSides && math.Abs(faces-unrounded) < 1e-6
}

func (c Criticals) String() string {
	if c < ownRate {
		return CriticalsNames[c]
	}
	return fmt.Sprint(100*float64(c-ownRate)/(Sides*OwnSides), "%")
}

// SecondSides is the number of faces, read from 0, of the die that confirms a threat.
func (c Criticals) SecondSides() int { return [...]int{20, Sides, 1, OwnSides}[min(c, ownRate)] }

// Confirms reports whether the second die confirms a threat. Under a named reading it
// must show the same number, which a d20 does one time in twenty.
func (c Criticals) Confirms(die, second int) bool {
	if c >= ownRate {
		return second < int(c-ownRate)
	}
	return c == Natural || second == die
}

// Grade reads an Attribute Roll.
func Grade(attribute, die int, confirmed bool) Level {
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
