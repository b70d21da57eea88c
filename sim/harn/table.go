package harn

import "slices"

// The limits of a row of the Fate Roll's table.
const (
	MinRaise = -1
	MaxRaise = 2
	MaxCost  = 3
)

// A Row is what one result of the Fate Roll does.
type Row struct {
	Raise int
	// Reroll rolls the test's d100 again, and keeps the higher level.
	Reroll bool
	Cost   int
}

// A FateTable has a row for each level of the Fate Roll, that of CS being for
// keeping it, and then one for spending a CS.
type FateTable [RolledLevels + 1]Row

// SpentCS is the position of a [FateTable]'s last row.
const SpentCS = CS + 1

// Row gives the row of a Fate Roll's level.
func (t *FateTable) Row(choice Choice, fate Level) Row {
	if choice == Spend && fate == CS {
		return t[SpentCS]
	}
	return t[fate]
}

// Rerolls reports whether the test's die may be rolled again.
func (t FateTable) Rerolls() bool {
	return slices.ContainsFunc(t[:], func(r Row) bool { return r.Reroll })
}

// Reach gives the most levels that Fate can take away, as a negative number, and the most that it can add.
func (t FateTable) Reach() (lowest, highest int) {
	for _, row := range t {
		lowest = min(lowest, row.Raise)
		highest = max(highest, row.Raise, OneIf(row.Reroll)*int(CS-CF))
	}
	return lowest, highest
}

// HighestCost is the most that one Fate Roll can cost.
func (t FateTable) HighestCost() int {
	return slices.MaxFunc(t[:], func(a, b Row) int { return a.Cost - b.Cost }).Cost
}

// FateDice are the levels of a Fate Roll and of the test's die rolled again,
// which only a reroll reads.
type FateDice struct{ Fate, Again Level }

// An Effect is what calling on Fate does.
type Effect struct {
	Rolled bool
	// Raise is the change in the test's level, and Cost the points due.
	Raise, Cost int
}

// Apply plays a choice out, for a test that stands at that level.
func (t *FateTable) Apply(own Level, choice Choice, dice FateDice) Effect {
	if choice == Pass {
		return Effect{}
	}
	row := t.Row(choice, dice.Fate)
	if row.Reroll {
		row.Raise = max(0, int(dice.Again-own))
	}
	return Effect{true, max(row.Raise, int(CF-own)), row.Cost}
}

// Best is the highest level to which Fate could take a test.
func (t *FateTable) Best(own Level) Level {
	best := own
	for i := range t {
		best = max(best, own+Level(t[i].Raise))
		if t[i].Reroll {
			best = max(best, CS)
		}
	}
	return best
}
