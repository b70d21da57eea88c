// Package adventure describes a scenario whose party is played together, and
// holds the rules of its flow as pure functions.
package adventure

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// The limits of an adventure.
const (
	MaxDepth   = 20
	MaxSteps   = 1000
	MaxMarks   = 100
	MaxEndings = 100
	MaxTries   = 100
	MaxParty   = combat.MaxParty
	// MaxMark bounds a mark either way.
	MaxMark = 99
)

// The endings that need no step, by their positions among an adventure's.
const (
	Finished = iota
	Defeated
)

// UsualEndings names those.
var UsualEndings = []string{"finished", "defeated"}

// An Adventure is a party, and the steps that it plays in every game session.
// It holds only what bears on play, so two that marshal alike play alike.
type Adventure struct {
	Party []*Member
	Steps []*Step
	// All has every step, in the order written. A step's ID is its position.
	All      []*Step `json:"-"`
	Sessions int
	// Shared is the party's pool.
	Shared  int
	Marks   []Mark
	Endings []string
	// Goal lists the endings that count as reaching it.
	Goal []int
	// Foes has each kind of foe or ally.
	Foes []FoeKind
	// Care is nil if nobody can be injured.
	Care *Care
}

// A FoeKind is all the foes and allies of one name.
type FoeKind struct {
	Name   string
	Unique bool
}

// Care is how wounds are followed.
type Care struct {
	// Instant wipes them at a rest or a game session's end, and rolls no healing.
	Instant bool
	// Physician is the ML of an outsider who is at hand for healing.
	Physician *int
	// Downtime is the days between game sessions, or nil for as many as healing takes.
	Downtime *int
}

// Wounds reports whether anyone can be injured.
func (a *Adventure) Wounds() bool { return a.Care != nil }

// A Member is one of the party.
type Member struct {
	Name  string
	Start harn.Holding
	Ends  harn.SessionEnds
	// The rest are set only if anyone can be injured. Fate is nil for one who never calls on it.
	combat.Loadout
	Wounds []combat.Injury
	Fate   *combat.Fate
}

// A Step is a line of the adventure.
type Step struct {
	ID, Line, Times int
	Kind            harn.Kind
	Label           string
	Flow
	// Seats are those who may take it, in order.
	Seats                     []int
	Else, Body, OnWin, OnFail []*Step
	// Parent is the step that it stands in, and Depth the number of such steps.
	Parent *Step `json:"-"`
	Depth  int

	// Gift is the action of a grant or a reading.
	Gift *harn.Action
	// Encounter is a fight's.
	Encounter *combat.Encounter
	// Takers and KeepBack are by seat.
	Takers   []Taker
	KeepBack []int
}

// Flow is the keys of a step that need no compiling.
type Flow struct {
	If, Until []Condition
	Chance    *float64
	Pick      Pick
	// Weight is that of a step among those of a one_of.
	Weight int
	// Mark and Ending are positions in the adventure's lists.
	// By is the change in the mark or in fatigue, or the days of a rest.
	Mark, Ending, By int

	Needs         Needs
	Retries       int
	RetryModifier int
	OneOpponent   bool

	Hurt arms.Impact
	// Physician is the ML of an outsider who tends the wounded afterwards. FateOn replaces the characters' own.
	Physician *int
	FateOn    *combat.Uses
	// HasOnFail is true even of an empty one.
	HasOnFail bool
}

// Branches lists all the steps that stand directly in this one.
func (s *Step) Branches() []*Step { return slices.Concat(s.Body, s.OnWin, s.OnFail, s.Else) }

// MostPlays bounds how often the step is played in a game session.
func (s *Step) MostPlays() int {
	plays := s.Times
	for inner, outer := s, s.Parent; outer != nil; inner, outer = outer, outer.Parent {
		if !slices.Contains(outer.Else, inner) {
			plays *= outer.Times
		}
	}
	return plays
}

// MayFollow reports whether the step could be played after another, in one game session.
func (s *Step) MayFollow(other *Step) bool {
	top := func(s *Step) *Step {
		for s.Parent != nil {
			s = s.Parent
		}
		return s
	}
	if top(s) != top(other) {
		return other.ID < s.ID
	}
	return s.Parent != nil || s.Times > 1
}

// A Taker is how one character takes a test.
type Taker struct {
	// Action has the test before help, fatigue and wounds.
	harn.Action
	// ML is unmodified, and Sum has the modifier and armour's burden worked in.
	ML, Sum int
	// Zones are those whose injuries impair the test.
	Zones      arms.Zones
	Policy     harn.Policy
	OnCritical harn.OnCritical
	// Helpers has what each seat would add.
	Helpers []int
}
