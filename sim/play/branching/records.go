package branching

import (
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// records keep one character's health from step to step, for each trial of a block. They
// are too large for the CPU's caches, so a trial has one only once it has been written.
type records struct {
	kept []bool
	all  []combat.Record
}

func newRecords(trials int) records {
	return records{make([]bool, trials), make([]combat.Record, trials)}
}

// fetch gives a trial's health, which is that of some first wounds unless it has been kept.
func (r *records) fetch(lane uint, h *combat.Health, wounds []combat.Injury) {
	if r.kept[lane] {
		r.all[lane].Restore(h)
	} else {
		h.Begin(wounds)
	}
}

func (r *records) keep(lane uint, h *combat.Health) {
	r.kept[lane] = true
	r.all[lane].Keep(h)
}

// readsHealthAfter reports whether the ward could be wanted again in a trial, after a step.
func (s *adventureScript) readsHealthAfter(step *adventure.Step) bool {
	return !s.Care.Instant || s.Sessions > 1 || slices.ContainsFunc(s.All, func(later *adventure.Step) bool {
		return (later.Kind == harn.KindFight || later.Kind == harn.KindHurt || later.Kind == harn.KindRest) && later.MayFollow(step)
	})
}
