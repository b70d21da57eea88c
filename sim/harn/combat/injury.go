package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// The levels of injury. Levels 2 and 3 are serious, and 4 and 5 grievous.
const (
	Minor      = 1
	Serious    = 2
	Grievous   = 4
	worstLevel = 5
)

// Severity sorts a level as minor (0), serious (1) or grievous (2).
func Severity(level int) int { return min(level/2, 2) }

// SeverityNames names the severities, in order.
var SeverityNames = []string{"minor", "serious", "grievous"}

// LevelOf is that of the injury left by an impact above 0.
func LevelOf(impact int) int { return int(min(uint32(impact)/5+1, worstLevel)) }

// A Source is what made an injury: an aspect, or the head of an arrow or bolt.
type Source uint8

// The sources past the aspects.
const (
	Bodkin = Source(arms.Aspects) + iota
	Broadhead
	Sources
)

// An Injury is one wound.
type Injury struct {
	Place  arms.Place
	Level  uint8
	Source Source
	Dressing
}

// A Dressing is what treatment made of an injury.
type Dressing struct {
	// Rate is the healing rate, or 0 while it is untreated.
	Rate uint8
	// Festers says that it can become infected.
	Festers bool
}

// BestRate is that at which a minor injury is not felt.
const BestRate = 6

// IsGrievous reports whether it keeps its bearer out of play.
func (i Injury) IsGrievous() bool { return i.Level >= Grievous }

// bleedsFrom is the least level of blow that makes a location bleed, by how readily it does and by aspect.
var bleedsFrom = [...][arms.Aspects]uint8{
	arms.Never:  {math.MaxUint8, math.MaxUint8, math.MaxUint8},
	arms.Rarely: {5, 5, 5},
	arms.Often:  {arms.Blunt: 5, arms.Edge: 4, arms.Point: 4},
	arms.Easily: {arms.Blunt: 5, arms.Edge: 3, arms.Point: 4},
}

// A Harm is the result of a blow's Shock test.
type Harm int

// The harms, the mildest first.
const (
	Unshocked Harm = iota
	Stun
	Incapacitation
	Unconsciousness
	Death
)

// A blow's shock, with 2 more for a CF, 1 for an F and 1 less for a CS, stuns at this.
const stunsAt = 7

func shockAfter(shock int, test harn.Level) int { return shock + int(harn.S-min(test, harn.CS)) }

// HarmOf reads a Shock test. shock is the location's, plus the level of the blow.
func HarmOf(shock int, test harn.Level, stunned bool) Harm {
	harm := Harm(min(max(shockAfter(shock, test)-stunsAt+1, 0), int(Death)))
	if stunned && harm == Stun {
		return Incapacitation
	}
	return harm
}

// A Cause is what someone died of.
type Cause uint8

// The causes. Those from OfShock on kill after the day of the fight.
const (
	Alive Cause = iota
	OfTheBlow
	BleedingDespiteHealer
	BleedingUntreated
	FinishedOff
	OfShock
	OfTheWound
	OfInfection
	Causes = int(OfInfection)
)

// CauseNames names the causes, from OfTheBlow.
var CauseNames = []string{
	"blow", "bleeding_despite_healer", "bleeding_untreated", "finished_off", "shock", "wound", "infection",
}

// IsLater reports whether the cause kills after the day of the fight.
func (c Cause) IsLater() bool { return c >= OfShock }
