package harn

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// Rules are the settings in which editions and house rules differ.
type Rules struct {
	// Base names the edition from which the settings were changed.
	Name, Base     string
	FateML         FateML
	Recovery       Recovery
	FatedWinsTies  bool
	AttributeTests bool
	Sunsigns       bool
	LongShots      bool
	FateRoll       FateTable
	Earn           Earning
	// SignTable, if set, replaces the modifiers of [Sunsigns]; SignScale, if set, multiplies all.
	SignTable *[monthsInYear][6]int
	SignScale *float64
	Starting  StartingPoints
	// CheatDeath is the personal points that buy a life, or 0.
	CheatDeath int
	// PartyPool serves a scenario that has none of its own.
	PartyPool int
}

// Equal reports whether two rule sets have the same name and settings.
func (r Rules) Equal(other Rules) bool { return reflect.DeepEqual(r, other) }

// SunsignModifier is what a sign adds to Fate Rolls on a group of skills.
func (r Rules) SunsignModifier(sign Sunsign, g Group) int {
	if !r.Sunsigns {
		return 0
	}
	if r.SignTable != nil {
		sign = sign.under(r.SignTable)
	}
	if r.SignScale == nil {
		return sign.Modifier(g)
	}
	scaled := float64(*r.SignScale * float64(sign.Modifier(g)))
	return int(scaled + math.Copysign(hair, scaled))
}

// Preview is the Fate Roll as it was first previewed, and the default.
var Preview = Rules{
	Name:      "preview",
	Base:      "preview",
	FateML:    FateML{PerAura: 5},
	Sunsigns:  true,
	LongShots: true,
	FateRoll:  FateTable{CF: {Cost: 1}, S: {Raise: 1, Cost: 1}, CS: {Raise: 1}, SpentCS: {Raise: 2, Cost: 1}},
}

// Published is the Fate Roll of the finished game.
var Published = Rules{
	Name:           "published",
	Base:           "published",
	FateML:         FateML{Base: 25, PerAura: 2.5, EvenAura: true},
	Recovery:       RecoveryD10,
	FatedWinsTies:  true,
	AttributeTests: true,
	Sunsigns:       true,
	LongShots:      true,
	FateRoll:       Preview.FateRoll,
}

// Editions lists the built-in rule sets, and EditionNames their names.
var (
	Editions     = []Rules{Preview, Published}
	EditionNames = []string{Preview.Name, Published.Name}
)

// MaxAura is the highest Aura score.
const MaxAura = 30

// FateML is the formula ⌊Base + PerAura × Aura⌋.
type FateML struct {
	Base, PerAura float64
	// EvenAura rounds Aura down to an even number first.
	EvenAura bool
	// Automatic needs no formula: no die is rolled, and the result is an S.
	Automatic bool
	// ByAura, if set, replaces the formula.
	ByAura AuraTable
}

func (f FateML) String() string {
	switch {
	case f.Automatic:
		return "automatic"
	case f.ByAura != nil:
		return f.ByAura.String()
	case f.EvenAura:
		return fmt.Sprintf("%v + %v × (Aura / 2, rounded down)", f.Base, 2*f.PerAura)
	case f.Base == 0:
		return fmt.Sprintf("Aura × %v", f.PerAura)
	default:
		return fmt.Sprintf("%v + %v × Aura", f.Base, f.PerAura)
	}
}

// In binary 4.1 × 30 falls a hair short of the 123 that its author meant.
const hair = 1e-9

// Of gives the Fate ML of an Aura score.
func (f FateML) Of(aura int) int {
	if f.ByAura != nil {
		return f.ByAura.At(aura)
	}
	if f.EvenAura {
		aura -= aura % 2
	}
	return int(math.Floor(f.Base + float64(f.PerAura*float64(aura)) + hair))
}

// Fate Points, unless the user says otherwise, and at most.
const (
	DefaultPoints = 5
	MaxPoints     = 99
)

// Recovery is how personal Fate Points return when a game session ends. The zero Recovery returns none.
type Recovery struct {
	// One who holds fewer than Below rolls the Die, and gains a point if it [Restores].
	Die, Below int
	// Add is so many points, but none past UpTo.
	Add, UpTo int
	// Refill restores the starting amount.
	Refill bool
	// Skipped is the number of game sessions without recovery before each one with it.
	Skipped int
}

// The kinds of recovery that have names.
var (
	RecoveryD10    = Recovery{Die: D10, Below: DefaultPoints}
	RecoveryRefill = Recovery{Refill: true}
	Recoveries     = []Recovery{{}, RecoveryD10, RecoveryRefill}
	RecoveryNames  = []string{"none", "d10", "refill"}
)

func (r Recovery) String() string {
	if i := slices.Index(Recoveries, r); i >= 0 {
		return RecoveryNames[i]
	}
	return "house"
}

// Earning gives a point, but none past UpTo, for a test that ends at one of some levels. The zero Earning gives none.
type Earning struct {
	Levels [RolledLevels]bool
	UpTo   int
}

// On reports whether a test's final level earns a point. A CS includes the levels above it.
func (e Earning) On(final Level) bool { return e.UpTo > 0 && e.Levels[min(final, CS)] }

// StartingPoints are those of a character who has no amount of their own. The zero value gives everyone the usual.
type StartingPoints struct {
	Base      *int
	Age, Folk []Allowance
	Aura      AuraTable
}

// An Allowance is what a word adds to the starting points.
type Allowance struct {
	Word   string
	Points int
}

// For gives the points of a character of that Aura, age and folk. Either word may be "".
func (s StartingPoints) For(aura int, age, folk string) (int, error) {
	byAge, ageErr := allowance("age", age, s.Age)
	byFolk, folkErr := allowance("folk", folk, s.Folk)
	return min(max(*cmp.Or(s.Base, new(DefaultPoints))+s.Aura.At(aura)+byAge+byFolk, 0),
		MaxPoints), cmp.Or(ageErr, folkErr)
}

func allowance(kind, word string, table []Allowance) (int, error) {
	var known []string
	for _, a := range table {
		known = append(known, a.Word)
		if names.Keyword(a.Word) == names.Keyword(word) {
			return a.Points, nil
		}
	}
	if word == "" || table == nil {
		return 0, nil
	}
	return 0, fault.NotAllowed.New("the rules' starting_points have no %s %s", kind, names.Quote(word)).
		Fix("use %s, or add it there", names.Join(known, "or"))
}

// Edition is the one from which the settings were changed.
func (r Rules) Edition() Rules { return Editions[max(0, slices.Index(EditionNames, r.Base))] }
