package advise

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A search climbs from the file as it is written. In each round, many moves race on
// the same dice, the worse being dropped as the trials grow; those left must then
// each beat the best so far on new dice. What it spends is counted in effort and
// not in time, so that it always finds the same plan.
type search struct {
	*experiment.Experiment
	metric metric.Metric
	// plan makes best out of written.
	plan          []choice
	written, best *experiment.Case
	tried         int
}

const (
	// searchRuns is the effort of a search, in usual runs.
	searchRuns   = 4.5
	searchRounds = 4
	finalists    = 6
	// A race drops all but one in raceCut at each heat.
	raceCut = 4
)

// with gives the plan so far and some more choices, of which the later replace the earlier.
func (s *search) with(more []choice) []choice {
	replaced := map[place]bool{}
	for _, c := range more {
		replaced[c.place] = true
	}
	return append(slices.DeleteFunc(slices.Clone(s.plan), func(c choice) bool { return replaced[c.place] }), more...)
}

// planned is nil if the file would refuse the plan.
func (s *search) planned(plan []choice) *experiment.Case {
	var changes []model.Change
	for _, c := range plan {
		changes = append(changes, c.Change)
	}
	scenario := s.written.Scenario.Changed(changes...)
	if scenario.Check() != nil {
		return nil
	}
	return s.Case(scenario)
}

func (s *search) measure(c *experiment.Case) experiment.Quantity {
	return c.Measure(s.metric, c.Scenario.Seats()...)
}

// run leaves the plan empty unless it beats the file on dice of its own.
func (s *search) run(ctx context.Context) error {
	share := s.Allowance(searchRuns) / (searchRounds + 1)
	s.Announce(s.Allowance(searchRuns + 1))
	helps := func(change estimate.Figure) bool { return change.Favours(s.metric) }
	for round := range searchRounds {
		before := s.best
		leaders, err := s.race(ctx, round, share/2)
		for i := 0; err == nil && i < len(leaders); i++ {
			err = s.takeIf(ctx, s.with(leaders[i].choices), share/2/finalists, helps)
		}
		if err != nil {
			return err
		}
		if s.best == before {
			break
		}
	}
	if err := s.prune(ctx, share*2/3); err != nil {
		return err
	}
	found := s.plan
	s.plan, s.best = nil, s.written
	return s.takeIf(ctx, found, share/3, helps)
}

// takeIf measures what another plan would change, and takes it if that is good enough.
func (s *search) takeIf(
	ctx context.Context, plan []choice, effort int64, isGood func(change estimate.Figure) bool,
) error {
	other := s.planned(plan)
	if other == nil {
		return nil
	}
	change, err := s.Try(ctx, effort, s.measure(other).Less(s.measure(s.best)))
	if err == nil && isGood(change[0]) {
		s.plan, s.best = plan, other
	}
	return err
}

// entrants picks moves that each play in a way of their own.
// If some effort is too little for all, each round has a different few.
func (s *search) entrants(ctx context.Context, round int, effort int64) (moves []*move, err error) {
	all := movesIn(s.best.Scenario)
	rand.New(rand.NewPCG(uint64(round), 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	slices.SortStableFunc(all, func(a, b *move) int { return a.rank - b.rank })
	most := max(finalists, int(effort/s.best.Cost(experiment.FewestTried)))
	for some := range slices.Chunk(all[:min(len(all), 4*most)], most) {
		cases := []*experiment.Case{s.best}
		for _, m := range some {
			m.played = cmp.Or(s.planned(s.with(m.choices)), s.best)
			cases = append(cases, m.played)
		}
		if err := s.Identify(ctx, cases...); err != nil {
			return nil, err
		}
		for _, m := range some {
			isNew := !m.played.PlaysLike(s.best) && !slices.ContainsFunc(moves, func(other *move) bool {
				return other.played.PlaysLike(m.played)
			})
			if isNew {
				moves = append(moves, m)
			}
			if len(moves) == most {
				return moves, nil
			}
		}
	}
	return moves, nil
}

// race returns the few moves that do best. Its first heat may take half the effort.
func (s *search) race(ctx context.Context, round int, effort int64) ([]*move, error) {
	moves, err := s.entrants(ctx, round, effort/2)
	if err != nil {
		return nil, err
	}
	s.tried += len(moves)
	for heat := 0; len(moves) > finalists || heat == 0 && len(moves) > 1; heat++ {
		var quantities []experiment.Quantity
		for _, m := range moves {
			quantities = append(quantities, s.measure(m.played))
		}
		share := effort / 4
		if heat == 0 {
			share = effort / 2
		}
		figures, err := s.Try(ctx, share, quantities...)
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

// prune takes back each key that does no good, to keep the plan short.
func (s *search) prune(ctx context.Context, effort int64) error {
	s.plan = slices.DeleteFunc(slices.Clone(s.plan), s.keepsAsWritten)
	var keys []place
	for _, c := range s.plan {
		if !slices.Contains(keys, c.whole()) {
			keys = append(keys, c.whole())
		}
	}
	isNoWorse := func(change estimate.Figure) bool { return s.metric.Order(change.Estimate, 0) <= 0 }
	for _, key := range keys[:min(len(keys), int(effort/s.best.Cost(experiment.FewestTried)/2))] {
		simpler := slices.DeleteFunc(slices.Clone(s.plan), func(c choice) bool { return c.whole() == key })
		if err := s.takeIf(ctx, simpler, effort/int64(len(keys)), isNoWorse); err != nil {
			return err
		}
	}
	return nil
}

// whole is the key that a place is part of: a step's keep_back is one for all who take it.
func (p place) whole() place {
	if p.step != nowhere {
		p.seat = nowhere
	}
	return p
}

// keepsAsWritten reports whether a choice is part of a step's keep_back, all of which says what the file does.
func (s *search) keepsAsWritten(c choice) bool {
	if c.key != keepBack {
		return false
	}
	written := s.written.Scenario.AllSteps()[c.step]
	planned := s.best.Scenario.AllSteps()[c.step]
	return !slices.ContainsFunc(s.written.Scenario.Characters, func(who model.Character) bool {
		return who.KeptBack(written) != who.KeptBack(planned)
	})
}
