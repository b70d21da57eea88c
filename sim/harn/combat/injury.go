package combat

import (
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
func LevelOf(impact int) int { return min(impact/5+1, worstLevel) }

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
	// Rate is the healing rate that treatment gave it, or 0 while it is untreated.
	Rate uint8
	// Felt says that it impairs even as a minor injury, and Festers that it can become infected.
	Felt, Festers bool
}

// IsGrievous reports whether it keeps its bearer out of play.
func (i Injury) IsGrievous() bool { return i.Level >= Grievous }

// bleeds reports whether a blow of that level makes a location bleed.
func bleeds(at arms.Bleeding, level int, aspect arms.Aspect) bool {
	switch {
	case level >= worstLevel:
		return at != arms.Never
	case level == Grievous:
		return at >= arms.Often && aspect != arms.Blunt
	}
	return level == 3 && at == arms.Easily && aspect == arms.Edge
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

// HarmOf reads a Shock test. shock is the location's, plus the level of the blow.
func HarmOf(shock int, test harn.Level, stunned bool) Harm {
	const stunsAt = 7
	harm := Harm(min(max(shock+int(harn.S-min(test, harn.CS))-stunsAt+1, 0), int(Death)))
	if harm == Stun && stunned {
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
var CauseNames = []string{"blow", "bleeding_despite_healer", "bleeding_untreated", "finished_off", "shock", "wound", "infection"}

// IsLater reports whether the cause kills after the day of the fight.
func (c Cause) IsLater() bool { return c >= OfShock }
