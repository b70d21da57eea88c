package combat

// Sides are the party's, the foes', both or neither.
type Sides int

// The sides.
const (
	PartySide Sides = 1 + iota
	FoeSide
)

// SideNames names the sets of sides, in order.
var SideNames = []string{"none", "party", "foes", "both"}

func (s Sides) String() string { return SideNames[s] }

// The limits of a fight.
const (
	MaxParty  = 20
	MaxFoes   = 99
	MaxRounds = 1000
)

// An Encounter is all that a step says of a fight.
type Encounter struct {
	// Foes and Allies are as written, with a kind once for each of its number.
	Foes, Allies []*Fighter
	// Distance is in feet.
	Distance                           int
	Hold, FirstStrike, Unaware, GangUp Sides
	// AsWritten keeps the file's order, and does not shuffle the line-up.
	AsWritten bool
	// AtOnce is the most who can go for one fighter in melee.
	AtOnce int
	// Retreat, if set, is how many of the party's side must be out of action for it to withdraw.
	Retreat *int
	// YieldAt is the level of blow at which anyone yields, or 0.
	YieldAt   int
	NoQuarter bool
	Rounds    int
}

// An Ending is how a fight ended.
type Ending int

// The endings, those that are won first.
const (
	FoesFell Ending = iota
	FoesFled
	PartyFell
	PartyFled
	TimeRanOut
	Endings
)

// EndingNames names the endings, in order.
var EndingNames = []string{"foes_fell", "foes_fled", "party_fell", "party_fled", "time_ran_out"}

// Won reports whether the party won.
func (e Ending) Won() bool { return e <= FoesFled }

// An Outcome is how a fight ended, and after how many rounds were begun.
type Outcome struct {
	Ending Ending
	Rounds int
}

// A Fallen counts those who are no longer active, in the order of FallenNames.
type Fallen [5]int

// FallenNames names the marks that a fight sets.
var FallenNames = []string{"foes_fled", "foes_dead", "foes_taken", "party_fled", "party_fallen"}

const (
	foesFled = iota
	foesDead
	foesTaken
	partyFled
	partyFallen
)
