package combat

import "slices"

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

// Has reports whether a side is among them.
func (s Sides) Has(side Sides) bool { return s&side != 0 }

// The limits of a fight. MaxFoes is also that of the allies.
const (
	MaxParty  = 20
	MaxFoes   = 99
	MaxRounds = 1000
)

// Terms are where and how a fight is fought.
type Terms struct {
	// Distance is in feet.
	Distance                                     int
	Hold, FirstStrike, Unaware, Surprise, GangUp Sides
	InClose                                      bool
	// AsWritten keeps the file's order, and does not shuffle the line-up.
	AsWritten bool
	// AtOnce is the most who can go for one fighter in melee.
	AtOnce int
	// Retreat, if set, is how many of the party's side must be out of action for it to run.
	Retreat *int
	// YieldAt is the level of blow at which anyone yields, or 0.
	YieldAt   int
	NoQuarter bool
	Rounds    int
}

// An Encounter is all that a step says of a fight.
type Encounter struct {
	Terms
	// Party has, by seat, how each character comes to this fight. It is nil for one who cannot take part.
	Party []*Loadout
	// Start has those who are there from the first, and Later what happens afterwards, in order.
	Start Event
	Later []Event
}

// An Event brings newcomers, and then new orders, as a round begins.
type Event struct {
	Round        int
	Allies, Foes []Group
	// Orders has those for a whole role before those for a name.
	Orders []NewOrders
}

// A Group is some foes or allies of one kind.
type Group struct {
	*Fighter
	Count int
	// Kind numbers the name among all that the adventure has.
	Kind int
}

// A Role is a fighter's part in a fight.
type Role int

// The roles.
const (
	Character Role = iota
	Ally
	Foe
)

// RoleNames has the word for all who have each role.
var RoleNames = []string{"party", "allies", "foes"}

// A Who is all who have a role or, if Name is set, those of them who have that name.
type Who struct {
	Role Role
	Name string
}

// Includes reports whether a fighter is among them.
func (w Who) Includes(role Role, name string) bool {
	return w.Role == role && (w.Name == "" || w.Name == name)
}

// NewOrders replace those of some fighters.
type NewOrders struct {
	Who    Who
	Orders Orders
}

// Events lists the start, and then all that is later.
func (e *Encounter) Events() []Event { return append([]Event{e.Start}, e.Later...) }

// Fighters lists each kind of fighter that a side may have.
func (e *Encounter) Fighters(side Sides) (all []*Fighter) {
	for _, character := range e.Party {
		if character != nil && side == PartySide {
			all = append(all, character.Fighter)
		}
	}
	for _, event := range e.Events() {
		groups := event.Foes
		if side == PartySide {
			groups = event.Allies
		}
		for _, g := range groups {
			if g.Count > 0 {
				all = append(all, g.Fighter)
			}
		}
	}
	return all
}

// Size is the number of foes and allies, latecomers included.
func (e *Encounter) Size() (n int) {
	for _, event := range e.Events() {
		for _, g := range slices.Concat(event.Allies, event.Foes) {
			n += g.Count
		}
	}
	return n
}

// FoeKinds lists the kinds of foe, each once.
func (e *Encounter) FoeKinds() (kinds []int) {
	for _, event := range e.Events() {
		for _, g := range event.Foes {
			if !slices.Contains(kinds, g.Kind) {
				kinds = append(kinds, g.Kind)
			}
		}
	}
	return kinds
}

// Other is the side that faces this one.
func (s Sides) Other() Sides { return PartySide + FoeSide - s }

// CanRun reports whether anyone of a side could ever try to get away.
func (e *Encounter) CanRun(side Sides) bool {
	mayRun := func(o Orders) bool { return o == StayBack || o == Escape }
	for _, event := range e.Later {
		for _, order := range event.Orders {
			if mayRun(order.Orders) && (order.Who.Role == Foe) == (side == FoeSide) {
				return true
			}
		}
	}
	return side == PartySide && e.Retreat != nil ||
		slices.ContainsFunc(e.Fighters(side), func(f *Fighter) bool { return f.Morale || mayRun(f.Orders) })
}
