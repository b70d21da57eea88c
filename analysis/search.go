package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A search climbs from the file's tactics. In each round, many moves race on the
// same dice, the worse being dropped as the trials grow; those left must then
// each beat the tactics so far on new dice. What it spends is counted in effort
// and not in time, so that it always finds the same plan.
type search struct {
	*expedition
	scenario  *scenarios.Scenario
	adventure *adventure.Adventure
	objective play.Contrast
	best      adventure.Tactics
	// left is the effort still to spend, and draws the number of sets of dice used.
	left  int64
	draws uint64
	tried int
}

const (
	// searchesPerRun is the effort of a search, in default runs.
	searchesPerRun = 9
	searchRounds   = 6
	finalists      = 6
	// A race drops all but one in raceCut at each heat.
	raceCut      = 4
	fewestInHeat = sim.BlockSize / 4
	mostInSearch = 1 << 20
)

func newSearch(e *expedition, l leg, objective play.Contrast) *search {
	// Fewer trials than usual ask for a quicker search too.
	effort := min(searchesPerRun*usualEffort*min(1, float64(e.Sampling.Trials)/float64(e.unhurried)), float64(e.limits().Tests))
	s := &search{expedition: e, scenario: l.Scenario, adventure: l.Adventure, objective: objective, best: l.Tactics, left: int64(effort)}
	e.total.Add(s.left)
	return s
}

func (s *search) run(ctx context.Context) (adventure.Tactics, error) {
	share := s.left / searchRounds
	for improved := true; improved && s.left > share; {
		leaders, err := s.race(ctx, s.moves(), share/2)
		improved = false
		for i := 0; err == nil && i < len(leaders); i++ {
			var change *estimate.Simulated
			next := leaders[i].applied(s.best)
			if change, err = s.duel(ctx, next, share/2/finalists); err == nil && s.isBetter(change) {
				s.best, improved = next, true
			}
		}
		if err != nil {
			return s.best, err
		}
	}
	err := s.prune(ctx, share)
	s.done.Add(max(0, s.left))
	return s.best, err
}

func (s *search) sign() float64 {
	return float64(1 - 2*harn.OneIf(s.objective.Metric.Is(metric.Unwanted)))
}

func (s *search) isBetter(change *estimate.Simulated) bool {
	return s.sign()*change.Estimate > 0 && change.Clears(0, 1)
}

// affordable gives the options for some runs that are to cost about so much together, on dice not yet used.
func (s *search) affordable(runs int, effort int64) sim.Options {
	perTrial, setup := int64(s.adventure.Effort()), compiling(s.adventure)
	o := s.options(min(max(fewestInHeat, (effort/int64(runs)-setup)/perTrial), mostInSearch))
	s.draws++
	o.Seed = uint64(dice.KeyOf(fmt.Sprint("search ", o.Seed, s.draws)))
	s.left -= int64(runs) * (setup + o.Trials*perTrial)
	return o
}

// race returns the few moves that do best.
func (s *search) race(ctx context.Context, moves []move, effort int64) ([]move, error) {
	// The first heat may take half the effort. If that is too little for all, each round tries a different few.
	if most := max(finalists, int(effort/2/(compiling(s.adventure)+fewestInHeat*int64(s.adventure.Effort())))); len(moves) > most {
		rand.New(rand.NewPCG(s.draws, 0)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		slices.SortStableFunc(moves, func(a, b move) int { return a.rank - b.rank })
		moves = moves[:most]
	}
	s.tried += len(moves)
	for heat := 0; len(moves) > finalists || heat == 0 && len(moves) > 1; heat++ {
		o := s.affordable(len(moves), effort/int64(2+min(1, heat)*2))
		o.Workers = 1
		err := s.each(ctx, len(moves), func(i int) {
			played, err := play.Adventures(ctx, o, []play.Contrast{s.objective}, s.adventure.With(moves[i].applied(s.best)))
			if err == nil {
				sum, _ := played.Differences[0].Sums()
				moves[i].score = s.sign() * sum
			}
		})
		if err != nil {
			return nil, err
		}
		slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(b.score, a.score) })
		// Moves that score alike on the same dice are, in effect, one.
		moves = slices.CompactFunc(moves, func(a, b move) bool { return heat > 0 && a.score == b.score })
		moves = moves[:min(len(moves), max(finalists, len(moves)/raceCut))]
	}
	return moves, nil
}

// duel measures what other tactics would change.
func (s *search) duel(ctx context.Context, other adventure.Tactics, effort int64) (*estimate.Simulated, error) {
	if reflect.DeepEqual(other, s.best) {
		return &estimate.Simulated{}, nil
	}
	o := s.affordable(2, effort)
	played, err := play.Adventures(ctx, o, []play.Contrast{s.objective}, s.adventure.With(other), s.adventure.With(s.best))
	if err != nil {
		return nil, err
	}
	return differenceOf(played.Differences[0], s.objective, s.adventure, o.Trials), nil
}

// prune takes back each change that does no good, to keep the plan short.
func (s *search) prune(ctx context.Context, effort int64) error {
	var undos []move
	for _, seat := range s.objective.Seats {
		for id, step := range s.adventure.All {
			if written := s.adventure.KeepBack[id][seat]; written != s.best.KeepBack[id][seat] && slices.Contains(step.Seats, seat) {
				undos = append(undos, keep([]int{id}, []int{seat}, int(written), 0))
			}
		}
		undos = append(undos, move{change: func(t *adventure.Tactics) { t.FateOn[seat] = s.adventure.FateOn[seat] }})
	}
	undos = slices.DeleteFunc(undos, func(m move) bool { return !m.changes(s.best) })
	for _, undo := range undos[:min(len(undos), int(effort/compiling(s.adventure)/4))] {
		simpler := undo.applied(s.best)
		change, err := s.duel(ctx, simpler, effort/int64(len(undos)))
		if err != nil {
			return err
		}
		if s.sign()*change.Estimate >= 0 {
			s.best = simpler
		}
	}
	return nil
}
