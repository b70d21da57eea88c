package branching

import (
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// records keep someone's health from step to step, for each trial of a block. They
// are too large for the CPU's caches, so a trial has one only once it has been written.
type records struct {
	kept []bool
	all  []combat.Health
}

// recordsOf gives the workspace's nth.
func (w *workspace) recordsOf(nth int) records {
	for len(w.records) <= nth {
		w.records = append(w.records, records{make([]bool, w.width), make([]combat.Health, w.width)})
	}
	return w.records[nth]
}

// fetch gives a trial's health, if it has been kept.
func (r *records) fetch(lane int, h *combat.Health) {
	if r.kept[lane] {
		*h = r.all[lane]
	}
}

func (r *records) keep(lane int, h *combat.Health) {
	r.kept[lane] = true
	r.all[lane] = *h
}

// readsHealthAfter reports whether anyone's health could be wanted again in a trial, after a step.
func (s *adventureScript) readsHealthAfter(step *adventure.Step) bool {
	return !s.Care.Instant || s.Sessions > 1 || slices.ContainsFunc(s.All, func(later *adventure.Step) bool {
		return (later.Kind == harn.KindFight || later.Kind == harn.KindHurt || later.Kind == harn.KindRest) &&
			later.MayFollow(step)
	})
}

// A unique is a foe or an ally whom later fights find as the last one left them.
type unique struct {
	*combat.State
	records
	kind int
}

// refreshUniques begins a later game session. The dead stay dead, and are marked so; the rest are fresh.
func (r *adventureRun) refreshUniques() {
	for _, u := range r.scalar.uniques {
		mark := slices.IndexFunc(r.Marks, func(m adventure.Mark) bool {
			return m.Keeper == adventure.KeptByKind && m.Kind == u.kind && m.Result == combat.Dead
		})
		for lane := range u.kept {
			u.kept[lane] = u.kept[lane] && !u.all[lane].Lives()
			if u.kept[lane] && mark >= 0 {
				r.Row(r.marks[mark].register)[lane] = 1
			}
		}
	}
}
