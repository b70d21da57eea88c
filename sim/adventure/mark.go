package adventure

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Mark is a counter of the party's.
type Mark struct {
	Name   string
	Keeper Keeper
	// Result is what a fight's mark counts, and Kind the position of the foe that it is about.
	Result combat.Result
	Kind   int
}

// A Keeper is what sets a mark.
type Keeper int

// The keepers. The last three are a fight's counts: of the characters, of all the foes, and of one kind.
const (
	KeptByFile Keeper = iota
	KeptBySession
	KeptByCriticals
	KeptByBlunders
	KeptByParty
	KeptByFoes
	KeptByKind
)

// IsFights reports whether fights set the mark.
func (m Mark) IsFights() bool { return m.Keeper >= KeptByParty }

// SelfSetting lists the marks that set themselves in an adventure with those kinds of foe.
func SelfSetting(foes []FoeKind) []Mark {
	all := []Mark{
		{Name: "session", Keeper: KeptBySession},
		{Name: "criticals", Keeper: KeptByCriticals},
		{Name: "blunders", Keeper: KeptByBlunders},
		{Name: "party_fled", Keeper: KeptByParty, Result: combat.Fled},
		{Name: "party_fallen", Keeper: KeptByParty, Result: combat.Taken},
	}
	for i, word := range combat.ResultNames {
		result := combat.Result(i)
		all = append(all, Mark{Name: "foes_" + word, Keeper: KeptByFoes, Result: result})
		for kind, foe := range foes {
			all = append(all, Mark{foe.Name + "." + word, KeptByKind, result, kind})
		}
	}
	return all
}

// After gives the value that a fight leaves one of its marks at, unless it leaves it alone.
// kinds are those of its foes.
func (m *Mark) After(o *combat.Outcome, kinds []int) (value uint8, sets bool) {
	switch {
	case m.Keeper == KeptByFoes:
		return o.Foes[m.Result], true
	case m.Keeper == KeptByParty && m.Result == combat.Taken:
		return o.Characters[combat.Taken] + o.Characters[combat.Dead], true
	case m.Keeper == KeptByParty:
		return o.Characters[m.Result], true
	}
	i := slices.Index(kinds, m.Kind)
	if i < 0 || o.ByKind[i] == (combat.Headcount{}) {
		return 0, false
	}
	return o.ByKind[i][m.Result], true
}

// MarkKeptBy gives the position of a mark that sets itself, if any condition reads it.
func (a *Adventure) MarkKeptBy(k Keeper) (mark int, read bool) {
	mark = slices.IndexFunc(a.Marks, func(m Mark) bool { return m.Keeper == k })
	return mark, mark >= 0
}

// A Condition holds while a mark is within a range.
type Condition struct {
	Mark, Lowest, Highest int
	// Text is the condition as it is told.
	Text string
}

// Holds judges a mark's value.
func (c Condition) Holds(value int) bool { return c.Lowest <= value && value <= c.Highest }

// AddToMark gives a mark's value after a change.
func AddToMark(value, by int) int { return min(max(value+by, -MaxMark), MaxMark) }
