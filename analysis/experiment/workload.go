package experiment

import (
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Workload adds up what a job will cost, so that it can be refused at once.
type Workload struct {
	limits      Limits
	work, Tests int64
	lines       int
}

// A Load is the size of one campaign that is to be solved.
type Load struct {
	Name string
	// The states are every combination of the amounts of points, of pools and of bonus.
	States, Points, Pools, Bonuses int
	Steps, Sessions                int
}

// LoadOf measures a campaign over a space.
func LoadOf(c *harn.Campaign, space *harn.Space) Load {
	return Load{
		c.Name, space.Size(), space.MaxPoints + 1, len(space.PoolStates), len(space.Bonuses), c.Effort(), c.Sessions,
	}
}

// Admit counts in a campaign.
func (w *Workload) Admit(l Load) error {
	work := int64(l.States) * int64(l.Steps)
	if work > w.limits.CharacterWork {
		return fault.PastLimit.New(
			"%s has %d states (%d amounts of Fate Points × %d of rune pools × %d of runecasting bonus) over %d steps, "+
				"past the limit of %.0g states × steps per character", l.Name, l.States, l.Points, l.Pools, l.Bonuses,
			l.Steps, float64(w.limits.CharacterWork)).
			Fix("use fewer game sessions, steps, points or pools")
	}
	w.work += work
	w.Tests += int64(l.Steps)
	w.lines += l.Steps / l.Sessions
	if limit := w.limits.Lines; limit > 0 && w.lines > limit {
		return fault.PastLimit.New("one game session passes the limit of %d steps over all characters and variants",
			limit).
			Fix("use fewer of them")
	}
	if w.work > w.limits.RunWork {
		return fault.PastLimit.New("this job passes the limit of %.0g states × steps per run",
			float64(w.limits.RunWork)).
			Fix("use fewer variants, characters, game sessions, points or pools")
	}
	return nil
}

// AdmitAll counts in every character of a scenario.
func (w *Workload) AdmitAll(s *model.Scenario) error {
	if err := s.Check(); err != nil {
		return err
	}
	for _, character := range s.Characters {
		c := compile.Campaign(s, character)
		if err := w.Admit(LoadOf(c, c.Space())); err != nil {
			return err
		}
	}
	return nil
}

// ModelOf is the exact model of one character in a solvable scenario.
func ModelOf(s *model.Scenario, character model.Character) *exact.Model {
	c := compile.Campaign(s, character)
	return exact.NewModel(c, c.Space())
}

// NewWorkload begins one.
func NewWorkload(s Settings) *Workload { return &Workload{limits: s.Bounds()} }

// AdmitTimes counts in the characters shown, each solved so many times over.
func (w *Workload) AdmitTimes(s *model.Scenario, times int) error {
	shown := *s
	shown.Characters = s.Cast()
	once := &Workload{limits: w.limits}
	if err := once.AdmitAll(&shown); err != nil {
		return err
	}
	w.work += once.work * int64(times)
	if w.work > w.limits.RunWork {
		return fault.PastLimit.New("over %d births, this job passes the limit of %.0g states × steps per run",
			times, float64(w.limits.RunWork)).
			Fix("use fewer rule sets, characters, game sessions or points")
	}
	return nil
}
