package harn

import (
	"fmt"

	"github.com/fateroll/fateroll/internal/names"
)

// An AuraTable gives a number for each Aura. Its rows are in rising order.
type AuraTable []AuraRow

// An AuraRow holds from its Aura up to the next row's.
type AuraRow struct{ Aura, Value int }

// At is the value of the last row that is not above an Aura, or else of the first. An empty table gives 0.
func (t AuraTable) At(aura int) (value int) {
	for i, row := range t {
		if i == 0 || row.Aura <= aura {
			value = row.Value
		}
	}
	return value
}

func (t AuraTable) String() string {
	var rows []string
	for _, row := range t {
		rows = append(rows, fmt.Sprintf("%d from Aura %d", row.Value, row.Aura))
	}
	return names.Join(rows, "and")
}
