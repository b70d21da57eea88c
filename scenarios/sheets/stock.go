package sheets

import (
	"errors"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
)

// settleUnarmedFoes reads a spreadsheet's "Wolf" as the stock foe, and not as a man with bare hands.
// Any other name with no figures is more likely a remark under the table than a foe.
func settleUnarmedFoes(foes []*Sheet) (faults error) {
	for _, s := range foes {
		if s.Weapon != "" || s.Missile != "" {
			continue
		}
		s.Like = scenarios.StockFoeNamed(s.Name)
		switch {
		case s.Like != "":
			s.note(notable, "no weapon is given, so the stock %s fills in what the sheet lacks", s.Like)
		case s.Skills == nil && s.Wears == nil && s.Armour == "" && s.Shield == "":
			faults = errors.Join(faults,
				fault.Lacking.New("%s has no weapon or skill, and is no stock foe", names.Quote(s.Name)).
					Fix("give their figures, or remove the row").At(s.file, s.line))
		}
	}
	return faults
}
