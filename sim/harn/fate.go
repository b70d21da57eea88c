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
	case a.Held() == 0:
		return BarNoPoints
	default:
		return NotBarred
	}
}

// BarIn says why Fate is barred once the dice are seen, if it is.
func (t Test) BarIn(s Situation) Bar {
	if t.Bar == NotBarred && !t.Allows(t.EML, s.Own) {
		return BarLongShot
	}
	return t.Bar
}

// Allows reports whether Fate could be called on, were the test rolled at that EML and level.
func (t *Test) Allows(eml int, own Level) bool {
	return t.Bar == NotBarred && (!t.BarsLongShots || eml > LowestEML || own.Succeeds())
}

// FateEML is the EML of the Fate Roll, given any waiting runecasting bonus.
func (t Test) FateEML(waiting int) int { return EML(t.FateML + waiting) }

// FateLevel reads the die of a Fate Roll.
func (t *Test) FateLevel(roll, waiting int) Level {
	if t.Automatic {
		return S
	}
	return Grade(roll, EML(t.FateML+waiting))
}

// WantsPoint reports whether a character with no usable point is denied:
// the test is not won, and nothing else bars Fate.
func (t Test) WantsPoint(s Situation) bool {
	return t.BarIn(s) == NotBarred && !t.Resolve(s, 0).Won
}

// A Choice is the player's two decisions in one.
type Choice uint8

// The choices, thriftiest first.
const (
	// Pass makes no Fate Roll.
	Pass Choice = iota
	// Keep makes one, and on a CS takes one level for free.
	Keep
	// Spend makes one, and on a CS pays for two levels.
	Spend
)

// A Turn is one whole test, beside what it would have been without Fate.
type Turn struct {
	Plain, Final Outcome
	Effect
}

// Turn plays a situation out.
func (t Test) Turn(s Situation, choice Choice, dice FateDice) Turn {
	effect := t.Table.Apply(s.Own, choice, dice)
	return Turn{t.Resolve(s, 0), t.Resolve(s, effect.Raise), effect}
}

// FateChance is that of a Fate Roll's success, in percent, held within the range of an EML.
func (t *Test) FateChance(waiting int) int {
	if t.Automatic {
		return HighestEML
	}
	return t.FateEML(waiting)
}

// A FateCall is one Fate Roll as it went.
type FateCall struct {
	Test *Test
	// Bonus was waiting. Die and Again are the Fate Roll's d100 and the test's second one.
	Bonus, Die, Again int
	Dice              FateDice
	Choice            Choice
	From, To          Level
	// Spent is the points paid, and Left the personal points after that.
	Spent, Left int
}
