package advise

import (
	"fmt"
	"math"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/report/prose"
)

// OptimalRoll gives the reason for the advice on one roll, for a player at the table.
func OptimalRoll(d advise.Decision) string {
	switch {
	case d.Barred != "":
		return "Fate is barred: " + d.Barred + "."
	case !d.Roll:
		return fmt.Sprintf("Rolling would take %s off the score that you can expect.",
			prose.Fixed(math.Abs(d.Margin), 2))
	}
	return fmt.Sprintf("%s Rolling adds %s to the score that you can expect.",
		onCriticalWords(d), prose.Fixed(d.Margin, 2))
}

func onCriticalWords(d advise.Decision) string {
	return "If the Fate Roll is a critical success, " + prose.Either(d.Spend, "spend a point for more.",
		"keep your point.")
}

// PlannedRoll is [OptimalRoll] for an adventure.
func PlannedRoll(r advise.PlannedRoll) string {
	switch {
	case r.Barred != "":
		return OptimalRoll(r.Decision)
	case r.Unused:
		return "The plan saves Fate for other rolls than this."
	case !r.Wanted:
		return "This result does not call for Fate."
	case !r.Roll:
		return fmt.Sprintf("The plan keeps %s back here, for what comes later.", prose.Count(int64(r.Kept), "point"))
	}
	words := onCriticalWords(r.Decision)
	if r.LastTryOnly {
		words += " Only the last try can be fated."
	}
	if r.UnlessMet {
		words += " Do not roll if enough of the party have won already."
	}
	return words
}
