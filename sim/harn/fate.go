package harn

// A Bar is a reason why no Fate Roll can be made.
type Bar int

// The reasons.
const (
	NotBarred Bar = iota
	BarEsoterica
	BarAttribute
	BarAuralShock
	BarLongShot
	BarNoPoints
)

var barReasons = []string{
	"",
	"Esoterica skills and Aura itself are never fated",
	"these rules allow no Fate Roll on attribute tests",
	"Fate cannot be called on during Aural Shock",
	"these rules allow no Fate Roll on a failed long shot (EML 5)",
	"the character has no Fate Point",
}

func (b Bar) String() string { return barReasons[b] }

func (a Attempt) bar() Bar {
	switch {
	case a.Group == Esoterica:
		return BarEsoterica
	case a.Group == Attribute && !a.Rules.AttributeTests:
		return BarAttribute
	case a.AuralShock:
		return BarAuralShock
	case a.OutOfPoints:
		return BarNoPoints
	default:
		return NotBarred
	}
}

// BarIn says why Fate is barred once the dice are seen, if it is.
func (t Test) BarIn(s Situation) Bar {
	if t.BarsFailure && !s.Own.Succeeds() {
		return BarLongShot
	}
	return t.Bar
}

// FateEML is the EML of the Fate Roll, given any waiting runecasting bonus.
func (t Test) FateEML(waiting int) int { return EML(t.FateML + waiting) }

// WantsPoint reports whether a character with no usable point is denied:
// the test is not won, and nothing else bars Fate.
func (t Test) WantsPoint(s Situation) bool {
	return t.BarIn(s) == NotBarred && !t.Resolve(s, 0).Won
}

// A Choice is the player's two decisions in one.
type Choice int

// The choices, thriftiest first.
const (
	// Pass makes no Fate Roll.
	Pass Choice = iota
	// Keep makes one, and on a CS takes one level for free.
	Keep
	// Spend makes one, and on a CS pays for two levels.
	Spend
)

// MostRaise is the most levels that Fate adds to a test.
const MostRaise = 2

// An Effect is what calling on Fate does.
type Effect struct {
	Rolled bool
	Raise  int
	Lost   bool
}

// Fate applies a choice to the level of the Fate Roll.
func (t Test) Fate(choice Choice, fate Level) Effect {
	switch {
	case choice == Pass:
		return Effect{}
	case fate == CS && choice == Spend:
		return Effect{Rolled: true, Raise: MostRaise, Lost: true}
	case fate == CS:
		return Effect{Rolled: true, Raise: 1}
	case fate == S:
		return Effect{Rolled: true, Raise: 1, Lost: t.LosePointOn[S]}
	default:
		return Effect{Rolled: true, Lost: t.LosePointOn[fate]}
	}
}

// A Turn is one whole test, beside what it would have been without Fate.
type Turn struct {
	Plain, Final Outcome
	Effect
}

// Turn plays a situation out.
func (t Test) Turn(s Situation, choice Choice, fate Level) Turn {
	effect := t.Fate(choice, fate)
	return Turn{t.Resolve(s, 0), t.Resolve(s, effect.Raise), effect}
}
