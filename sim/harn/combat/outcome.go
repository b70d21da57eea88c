package combat

import "slices"

// An Ending is how a fight ended.
type Ending uint8

// The endings, those that are won first.
const (
	FoesFell Ending = iota
	FoesFled
	PartyFell
	PartyFled
	TimeRanOut
	// Stalemate is a fight that ran out of rounds because nobody could reach or hurt anybody.
	Stalemate
	Endings
)

// EndingNames names the endings, in order.
var EndingNames = []string{"foes_fell", "foes_fled", "party_fell", "party_fled", "time_ran_out", "stalemate"}

// Won reports whether the party won.
func (e Ending) Won() bool { return e <= FoesFled }

// A Result is what a fight leaves a fighter as.
type Result int

// The results. Taken is any way of not being active, but for the two before it.
const (
	Fled Result = iota
	Dead
	Taken
	Standing
	Results
)

// ResultNames names the results of those who are not active.
var ResultNames = []string{"fled", "dead", "taken"}

// A Headcount counts some fighters by their results.
type Headcount [Results]uint8

// An Outcome is how a fight ended, and after how many rounds were begun.
type Outcome struct {
	Ending           Ending
	Rounds           int
	Characters, Foes Headcount
	// ByKind counts the foes in the order of [Encounter.FoeKinds]. It is valid until the next trial.
	ByKind []Headcount
}

func (u *Unit) result() Result {
	switch {
	case u.active:
		return Standing
	case u.fled:
		return Fled
	case !u.Lives():
		return Dead
	}
	return Taken
}

func (f *Fight) countHeads() {
	o := &f.outcome
	o.Characters = Headcount{}
	o.Foes = Headcount{}
	clear(o.ByKind)
	for _, u := range f.party.line {
		if u.role == Character {
			o.Characters[u.result()]++
		}
	}
	for _, u := range f.foes.line {
		o.Foes[u.result()]++
		o.ByKind[u.foeKind][u.result()]++
	}
}

func (f *Fight) ending() Ending {
	switch {
	case f.outcome.Characters == Headcount{}:
		return PartyFell
	case f.foes.active == 0 && f.outcome.Foes[Fled] > 0:
		return FoesFled
	case f.foes.active == 0:
		return FoesFell
	case f.party.active == 0 && slices.ContainsFunc(f.party.line, func(u *Unit) bool { return u.fled }):
		return PartyFled
	case f.party.active == 0:
		return PartyFell
	case f.isStalemate():
		return Stalemate
	}
	return TimeRanOut
}
