package harn

import "cmp"

// Ties says who wins when both sides of an opposed test reach the same successful level.
type Ties int

// The ways to settle a tie.
const (
	TiesBreak Ties = iota
	TiesWin
	TiesLose
	TiesStand
)

// TiesNames names the ways to settle a tie, in order.
var TiesNames = []string{"break", "win", "lose", "stand"}

func (t Ties) String() string { return TiesNames[t] }

// A Goal says what counts as winning an opposed test.
type Goal int

// The goals.
const (
	GoalWin Goal = iota
	GoalAvoidDefeat
)

// GoalNames names the goals, in order.
var GoalNames = []string{"win", "avoid-defeat"}

func (g Goal) String() string { return GoalNames[g] }

// An Attempt is one test as a player would describe it. Only Rules, Aura and ML
// need to be set; the other fields' zero values are the game's defaults.
type Attempt struct {
	Rules   Rules
	Aura    int
	Sunsign Sunsign
	Group   Group
	ML      int
	// Modifier applies to the test, and Bonus to the Fate Roll.
	Modifier, Bonus int

	Opposed bool
	Against int
	Ties    Ties
	Goal    Goal

	AuralShock bool
	// Points are those held; nil means the starting amount.
	Points     *int
	Policy     Policy
	OnCritical OnCritical
}

// A Test is an Attempt reduced to what the dice are read against.
// Attempts that play out alike have equal Tests.
type Test struct {
	EML int

	Opposed       bool
	OpponentEML   int
	Ties          Ties
	Goal          Goal
	MLLead        int // the sign of ML − Against, where it can break a tie
	FatedWinsTies bool

	Bar           Bar // whatever the dice
	BarsLongShots bool
	FateML        int // with every modifier but a waiting runecasting bonus
	Automatic     bool
	Table         FateTable
}

// Test works out the attempt's numbers.
func (a Attempt) Test() Test {
	t := Test{EML: EML(a.ML + a.Modifier), Bar: a.bar()}
	if a.Opposed {
		t.Opposed = true
		t.OpponentEML = EML(a.Against)
		t.Ties = a.Ties
		t.Goal = a.Goal
		if a.Ties == TiesBreak {
			t.MLLead = cmp.Compare(a.ML, a.Against)
			t.FatedWinsTies = a.Rules.FatedWinsTies
		}
	}
	if t.Bar == NotBarred {
		t.BarsLongShots = !a.Rules.LongShots
		t.FateML = a.Rules.FateML.Of(a.Aura) + a.SunsignModifier() + a.Bonus
		t.Automatic = a.Rules.FateML.Automatic
		t.Table = a.Rules.FateRoll
		for i := range t.Table {
			t.Table[i].Cost = new(Funding).Pay(&Holding{Points: a.Held()}, Charge{Cost: t.Table[i].Cost})
		}
	}
	return t
}

// Held is the number of points that the character can draw on.
func (a Attempt) Held() int {
	starting, _ := a.Rules.Starting.For(a.Aura, "", "") // Only a word can be unknown.
	return *cmp.Or(a.Points, &starting) + a.Rules.PartyPool
}

// SunsignModifier is what the sunsign adds to the attempt's Fate Roll.
func (a Attempt) SunsignModifier() int { return a.Rules.SunsignModifier(a.Sunsign, a.Group) }

// A Situation is what the player knows when deciding on Fate.
type Situation struct {
	Own, Opponent Level
	// Ahead says that a tie would be broken in the character's favour.
	Ahead bool
}

// Situations is the number of values of [Situation.Index].
const Situations = 2 * RolledLevels * RolledLevels

// Index numbers the situations from 0.
func (s Situation) Index() int {
	return int(s.Own) + RolledLevels*(int(s.Opponent)+RolledLevels*OneIf(s.Ahead))
}

// BreaksTies reports whether the dice themselves, and not only their levels, matter.
func (t Test) BreaksTies() bool { return t.Opposed && t.Ties == TiesBreak }

// NeedsCoin reports whether equal dice leave a tie to a coin.
func (t Test) NeedsCoin() bool { return t.BreaksTies() && t.MLLead == 0 }

// Ahead breaks a tie. diceLead is the sign of the character's d100 less the
// opponent's; the coin, 1 or 2, favours the character on a 2.
func (t Test) Ahead(diceLead, coin int) bool {
	return cmp.Or(diceLead, t.MLLead, 2*coin-3) > 0
}

// Situation drops whatever cannot matter to this test, so that like situations are equal.
func (t Test) Situation(own, opponent Level, ahead bool) Situation {
	if !t.Opposed {
		return Situation{Own: own}
	}
	lowest, highest := t.Table.Reach()
	tieUnraised := opponent <= own && opponent >= own+Level(lowest)
	tieOnceRaised := own < opponent && own+Level(max(highest, MaxRaise)) >= opponent && !t.FatedWinsTies
	return Situation{own, opponent, ahead && t.BreaksTies() && opponent.Succeeds() && (tieUnraised || tieOnceRaised)}
}

// See reads the dice of a test. An unopposed one ignores all but the first.
func (t Test) See(own, opponent, coin int) Situation {
	return t.Situation(Grade(own, t.EML), Grade(opponent, t.OpponentEML), t.Ahead(cmp.Compare(own, opponent), coin))
}

// An Outcome is how a test ends.
type Outcome struct {
	Level Level
	// Won follows the test's goal; Stars do not.
	Won bool
	// Stars are the character's, and LostStars a winning opponent's.
	Stars, LostStars int
}

// Defeated reports whether the opponent won.
func (o Outcome) Defeated() bool { return o.LostStars > 0 }

// Stars settles an opposed test. They are negative if the opponent wins, and 0 if both fail.
func Stars(own, opponent Level, winsTie bool) int {
	stars := int(own-opponent) + OneIf(own == opponent)*(2*OneIf(winsTie)-1)
	return stars * OneIf(max(own, opponent).Succeeds())
}

// Resolve ends a test that Fate has raised by so many levels.
func (t Test) Resolve(s Situation, raise int) Outcome {
	o := Outcome{Level: max(CF, s.Own+Level(raise))}
	winsTie := t.Ties == TiesWin || t.Ties == TiesBreak && (s.Ahead || t.FatedWinsTies && raise > 0)
	switch stars := Stars(o.Level, s.Opponent, winsTie); {
	case !t.Opposed:
		o.Stars = max(0, int(o.Level-F))
	case t.Ties != TiesStand || o.Level != s.Opponent:
		o.Stars = max(0, stars)
		o.LostStars = max(0, -stars)
	}
	o.Won = o.Stars > 0 || t.Goal == GoalAvoidDefeat && !o.Defeated()
	return o
}

// SituationAt is the inverse of [Situation.Index].
func SituationAt(index int) Situation {
	return Situation{Level(index % RolledLevels), Level(index / RolledLevels % RolledLevels), index >= Situations/2}
}
