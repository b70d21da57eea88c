// Package adventure describes a scenario whose party is played together, and
// holds the rules of its flow as pure functions.
package adventure

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// The limits of an adventure.
const (
	MaxDepth   = 20
	MaxSteps   = 1000
	MaxMarks   = 100
	MaxEndings = 100
	MaxTries   = 100
	MaxParty   = 20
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
type Adventure struct {
	Party []*Member
	Steps []*Step
	// All has every step, in the order written. A step's ID is its position.
	All      []*Step
	Sessions int
	// Shared is the party's pool.
	Shared         int
	Marks, Endings []string
	// Goal lists the endings that count as reaching it.
	Goal []int
	Tactics
}

// A Member is one of the party.
type Member struct {
	melee.Fighter
	Start harn.Holding
	Ends  harn.SessionEnds
	// Fate is nil for one whose policy is never to call on it.
	Fate *melee.Fate
}

// Tactics are the choices that advice can change.
type Tactics struct {
	// NoFate stops everyone from calling on it.
	NoFate bool
	// KeepBack is by step, then seat.
	KeepBack [][MaxParty]uint8
	// FateOn is by seat. FightFateOn, by step, replaces it where it is set.
	FateOn      [MaxParty]melee.Uses
	FightFateOn []*melee.Uses
}

// Clone returns a copy that can be changed.
func (t Tactics) Clone() Tactics {
	t.KeepBack, t.FightFateOn = slices.Clone(t.KeepBack), slices.Clone(t.FightFateOn)
	return t
}

// With returns the adventure under other tactics.
func (a *Adventure) With(t Tactics) *Adventure {
	changed := *a
	changed.Tactics = t
	return &changed
}

// WithoutFate returns the adventure in which nobody calls on Fate.
func (a *Adventure) WithoutFate() *Adventure {
	t := a.Tactics
	t.NoFate = true
	return a.With(t)
}

// Has reports whether some step is of one of those kinds.
func (a *Adventure) Has(kinds ...harn.Kind) bool {
	return slices.ContainsFunc(a.All, func(s *Step) bool { return slices.Contains(kinds, s.Kind) })
}

// Wounds reports whether anyone can be injured.
func (a *Adventure) Wounds() bool { return a.Has(harn.KindFight, harn.KindHurt) }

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
	Parent *Step
	Depth  int

	// Gift is the action of a grant or a reading.
	Gift *harn.Action
	// Takers is by seat, for those of Seats.
	Takers []Taker
}

// Flow is the keys of a step that need no compiling.
type Flow struct {
	If, Until []Condition
	Chance    *float64
	Pick      Pick

	// Mark and Ending are positions in the adventure's lists. By is the change in the mark, or in fatigue.
	Mark, Ending, By int

	Needs         Needs
	Retries       int
	RetryModifier int
	OneOpponent   bool
	Setting       melee.Setting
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

// A Taker is how one character takes a test.
type Taker struct {
	// Action has the test before help and penalties, and its plan.
	harn.Action
	// ML is unmodified, and Sum has the modifier and encumbrance worked in.
	ML, Sum int
	// Zones are those whose injuries impair the test.
	Zones      melee.Zones
	Policy     harn.Policy
	OnCritical harn.OnCritical
	// Helpers has what each seat would add.
	Helpers []int
}
