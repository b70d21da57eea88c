package adventure

import (
	"slices"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Mark is a counter of the party's.
type Mark struct {
	Name   string
	Keeper Keeper
}

// A Keeper is what sets a mark.
type Keeper int

// The keepers. Those of a fight follow, in the order of [combat.FallenNames].
const (
	KeptByFile Keeper = iota
	KeptBySession
	KeptByCriticals
	KeptByBlunders
	KeptByFight
)

// KeptNames names the marks that set themselves, from KeptBySession.
var KeptNames = append([]string{"session", "criticals", "blunders"}, combat.FallenNames...)

// KeeperOf is that of a mark which no step of the file sets.
func KeeperOf(name string) Keeper { return Keeper(names.Find(name, KeptNames) + 1) }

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
