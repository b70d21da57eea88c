package advise

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/metric"
)

// A search climbs from the file as it is written. In each round, many moves race on
// the same dice, the worse being dropped as the trials grow; those left must then
// each beat the best so far on new dice. What it spends is counted in effort and
// not in time, so that it always finds the same plan.
type search struct {
	*experiment.Experiment
	scenario *model.Scenario
	variant  model.Variant
	metric   metric.Metric
	// edits make best out of the file.
	edits []model.Edit
	best  *experiment.Case
	tried int
}

const (
	// searchRuns is the effort of a search, in usual runs.
	searchRuns   = 4.5
	searchRounds = 4
	finalists    = 6
	// A race drops all but one in raceCut at each heat.
	raceCut = 4
)

// with gives the edits so far and some more, of which the later replace the earlier.
func (s *search) with(more []model.Edit) []model.Edit {
	replaced := map[model.Edit]bool{}
	for _, e := range more {
		replaced[place(e)] = true
	}
	return append(slices.DeleteFunc(slices.Clone(s.edits), func(e model.Edit) bool { return replaced[place(e)] }), more...)
}

func place(e model.Edit) model.Edit {
	e.Value = ""
	return e
}

// edited is nil if the file would refuse the edits, or if they change nothing.
func (s *search) edited(edits []model.Edit) *experiment.Case {
	v, err := s.variant.Edited(s.scenario, edits...)
	if err != nil {
		return nil
	}
	if c := s.Case(s.scenario.With(v)); !c.PlaysLike(s.best) {
		return c
	}
	return nil
}

func (s *search) measure(c *experiment.Case) experiment.Quantity {
	return c.Measure(s.metric, c.Scenario.Seats()...)
}

func (s *search) run(ctx context.Context) error {
	share := s.Allowance(searchRuns) / (searchRounds + 1)
	s.Announce(s.Allowance(searchRuns + 1))
	for round, improved := 0, true; improved && round < searchRounds; round++ {
		leaders, err := s.race(ctx, round, share/2)
		improved = false
		for i := 0; err == nil && i < len(leaders); i++ {
			var taken bool
			taken, err = s.takeIf(ctx, s.with(leaders[i].edits), share/2/finalists, func(change estimate.Figure) bool { return change.Favours(s.metric) })
			improved = improved || taken
		}
		if s.Forget(s.best); err != nil {
			return err
		}
	}
	return s.prune(ctx, share)
}

// takeIf measures what other edits would change, and takes them if that is good enough.
func (s *search) takeIf(ctx context.Context, edits []model.Edit, effort int64, isGood func(change estimate.Figure) bool) (bool, error) {
	other := s.edited(edits)
	if other == nil {
		return false, nil
	}
	change, err := s.Try(ctx, effort, s.measure(other).Less(s.measure(s.best)))
	if err != nil || !isGood(change[0]) {
		return false, err
	}
	s.edits, s.best = edits, other
	return true, nil
}

// race returns the few moves that do best.
func (s *search) race(ctx context.Context, round int, effort int64) ([]*move, error) {
	// The first heat may take half the effort. If that is too little for all, each round tries a different few.
	all := movesIn(s.best.Scenario)
	rand.New(rand.NewPCG(uint64(round), 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	slices.SortStableFunc(all, func(a, b *move) int { return a.rank - b.rank })
	var moves []*move
	seen, most := map[*adventure.Adventure]bool{}, max(finalists, int(effort/2/s.best.Cost(experiment.FewestTried)))
	for i := 0; i < min(len(all), 4*most) && len(moves) < most && ctx.Err() == nil; i++ {
		if c := s.edited(s.with(all[i].edits)); c != nil && !seen[c.Adventure()] {
			all[i].quantity, seen[c.Adventure()], moves = s.measure(c), true, append(moves, all[i])
		}
	}
	s.tried += len(moves)
	for heat := 0; len(moves) > finalists || heat == 0 && len(moves) > 1; heat++ {
		var quantities []experiment.Quantity
		for _, m := range moves {
			quantities = append(quantities, m.quantity)
		}
		figures, err := s.Try(ctx, effort/int64(2+min(1, heat)*2), quantities...)
		if err != nil {
			return nil, err
		}
		for i, m := range moves {
			m.score = figures[i].Estimate
		}
		slices.SortStableFunc(moves, func(a, b *move) int { return s.metric.Order(a.score, b.score) })
		// Moves that score alike on the same dice are, in effect, one.
		moves = slices.CompactFunc(moves, func(a, b *move) bool { return heat > 0 && a.score == b.score })
		moves = moves[:min(len(moves), max(finalists, len(moves)/raceCut))]
	}
	return moves, nil
}

// prune takes back each change that does no good, to keep the plan short.
func (s *search) prune(ctx context.Context, effort int64) error {
	written := s.scenario.With(s.variant)
	s.edits = slices.DeleteFunc(slices.Clone(s.edits), func(e model.Edit) bool { return isAsWritten(written, e, s.edits) })
	var places []model.Edit
	for _, e := range s.edits {
		if e.Entry, e.Value = "", ""; !slices.Contains(places, e) {
			places = append(places, e)
		}
	}
	for _, p := range places[:min(len(places), int(effort/s.best.Cost(experiment.FewestTried)/2))] {
		simpler := slices.DeleteFunc(slices.Clone(s.edits), func(e model.Edit) bool { return e.Who == p.Who && e.Step == p.Step && e.Key == p.Key })
		if s.edited(simpler) == nil {
			s.edits = simpler
		} else if _, err := s.takeIf(ctx, simpler, effort/int64(len(places)), func(change estimate.Figure) bool { return s.metric.Order(change.Estimate, 0) <= 0 }); err != nil {
			return err
		}
	}
	return nil
}

// isAsWritten reports whether an edit is one of a step's keep_back, all of which say what the file does.
func isAsWritten(s *model.Scenario, e model.Edit, all []model.Edit) bool {
	return e.Key == keepBack && !slices.ContainsFunc(all, func(other model.Edit) bool {
		if other.Key != keepBack || other.Step != e.Step {
			return false
		}
		seat, _ := s.SeatOf(other.Entry) // The name is the file's own.
		return other.Value != strconv.Itoa(s.Characters[seat].KeptBack(s.AllSteps()[e.Step-1]))
	})
}
