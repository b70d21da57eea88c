package analysis

import (
	"context"
	"fmt"

	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/play"
)

// A workload adds up what a job will cost, so that it can be refused at once.
type workload struct {
	limits      Limits
	work, tests int64
	lines       int
}

// admit counts in a campaign that is to be solved over a space.
func (w *workload) admit(c *harn.Campaign, space *harn.Space) error {
	steps := int64(c.Effort())
	work := int64(space.Size()) * steps
	if work > w.limits.CharacterWork {
		return fmt.Errorf("%s has %d states (%d amounts of Fate Points × %d of rune pools × %d of runecasting bonus) over %d steps, "+
			"past the limit of %.0g states × steps per character; use fewer game sessions, steps, points or pools",
			c.Name, space.Size(), space.MaxPoints+1, len(space.PoolStates), len(space.Bonuses), steps, float64(w.limits.CharacterWork))
	}
	w.work, w.tests, w.lines = w.work+work, w.tests+steps, w.lines+c.Effort()/c.Sessions
	if limit := w.limits.Lines; limit > 0 && w.lines > limit {
		return fmt.Errorf("one game session passes the limit of %d steps over all characters and variants; use fewer of them", limit)
	}
	if w.work > w.limits.RunWork {
		return fmt.Errorf("this job passes the limit of %.0g states × steps per run; "+
			"use fewer variants, characters, game sessions, points or pools", float64(w.limits.RunWork))
	}
	return nil
}

// admitAll counts in every character of a scenario.
func (w *workload) admitAll(s *scenarios.Scenario) error {
	if s.IsAdventure {
		return fault.At(s.Source, 0, "this is an adventure, which has no exact answer; this question needs a linear scenario")
	}
	if err := s.Check(); err != nil {
		return err
	}
	for _, character := range s.Characters {
		c := s.Campaign(character)
		if err := w.admit(c, c.Space()); err != nil {
			return err
		}
	}
	return nil
}

// admitVariants makes a scenario's variants, if they are within the limits.
func (s Settings) admitVariants(scenario *scenarios.Scenario, variants []scenarios.Variant) (workload, error) {
	w := workload{limits: s.limits()}
	if cells := len(variants) * len(scenario.Characters); cells > w.limits.Cells {
		return w, fmt.Errorf("the lists make %d cells (variants × characters), past the limit of %d; shorten a list", cells, w.limits.Cells)
	}
	for _, v := range variants {
		if err := w.admitAll(scenario.With(v)); err != nil {
			return w, err
		}
	}
	return w, nil
}

func modelOf(s *scenarios.Scenario, character scenarios.Character) *exact.Model {
	c := s.Campaign(character)
	return exact.NewModel(c, c.Space())
}

// Members readies a scenario's characters for [play.Party], solving for those who play optimally.
func Members(ctx context.Context, s *scenarios.Scenario) ([]play.Member, error) {
	members := make([]play.Member, len(s.Characters))
	for i, character := range s.Characters {
		m := modelOf(s, character)
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
	}
	return members, ctx.Err()
}
