package harn

import (
	"fmt"
	"math"
)

// Rules are the settings in which editions and house rules differ.
type Rules struct {
	Name           string
	FateML         FateML
	Recovery       Recovery
	FatedWinsTies  bool
	AttributeTests bool
	Sunsigns       bool
	LongShots      bool
	// LosePointOn says which of CF, F and S on the Fate Roll cost a point.
	LosePointOn [CS]bool
}

// Preview is the Fate Roll as it was first previewed, and the default.
var Preview = Rules{
	Name:        "preview",
	FateML:      FateML{PerAura: 5},
	Sunsigns:    true,
	LongShots:   true,
	LosePointOn: [CS]bool{CF: true, S: true},
}

// Published is the Fate Roll of the finished game.
var Published = Rules{
	Name:           "published",
	FateML:         FateML{Base: 25, PerAura: 2.5, EvenAura: true},
	Recovery:       RecoveryD10,
	FatedWinsTies:  true,
	AttributeTests: true,
	Sunsigns:       true,
	LongShots:      true,
	LosePointOn:    Preview.LosePointOn,
}

// Editions lists the built-in rule sets, and EditionNames their names.
var (
	Editions     = []Rules{Preview, Published}
	EditionNames = []string{Preview.Name, Published.Name}
)

// FateML is the formula ⌊Base + PerAura × Aura⌋.
type FateML struct {
	Base, PerAura float64
	// EvenAura rounds Aura down to an even number first.
	EvenAura bool
}

func (f FateML) String() string {
	switch {
	case f.EvenAura:
		return fmt.Sprintf("%v + %v × (Aura / 2, rounded down)", f.Base, 2*f.PerAura)
	case f.Base == 0:
		return fmt.Sprintf("Aura × %v", f.PerAura)
	default:
		return fmt.Sprintf("%v + %v × Aura", f.Base, f.PerAura)
	}
}

// Of gives the Fate ML of an Aura score.
func (f FateML) Of(aura int) int {
	if f.EvenAura {
		aura -= aura % 2
	}
	// In binary 4.1 × 30 falls a hair short of the 123 that its author meant.
	const hair = 1e-9
	return int(math.Floor(f.Base + float64(f.PerAura*float64(aura)) + hair))
}

// Recovery is how personal Fate Points return when a game session ends.
type Recovery int

// The kinds of recovery.
const (
	RecoveryNone Recovery = iota
	RecoveryD10
	RecoveryRefill
)

// RecoveryNames names the kinds of recovery, in order.
var RecoveryNames = []string{"none", "d10", "refill"}

func (r Recovery) String() string { return RecoveryNames[r] }

// Fate Points, unless the user says otherwise, and at most.
const (
	DefaultPoints = 5
	MostPoints    = 99
)

// Recover gives the points held after recovery. Only RecoveryD10 reads the d10.
func (r Recovery) Recover(points, starting, d10 int) int {
	const recoversBelow = 5
	switch {
	case r == RecoveryD10 && points < recoversBelow && Restores(d10, points):
		return points + 1
	case r == RecoveryRefill:
		return max(points, starting)
	default:
		return points
	}
}

// Restores reports whether a d10 earns a Fate Point for someone who holds so many.
func Restores(d10, points int) bool { return d10 > points }

// Grant gives the points held after a gift of more.
func Grant(points, more int) int { return min(points+more, MostPoints) }
