package advise

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A move is a change to what the party chooses.
type move struct {
	edits []model.Edit
	// Moves of a lower rank are broader, and are tried first if not all can be.
	rank     int
	quantity experiment.Quantity
	score    float64
}

const keepBack = "keep_back"

// movesIn lists the changes worth trying for the characters shown: for all together, and for each alone.
func movesIn(s *model.Scenario) []*move {
	cast := s.Cast()
	moves := slices.Concat(keepMoves(s, cast, 0), characterMoves(s, cast, 0))
	for i := 0; len(cast) > 1 && i < len(cast); i++ {
		moves = slices.Concat(moves, keepMoves(s, cast[i:i+1], 2), characterMoves(s, cast[i:i+1], 1))
	}
	for i, step := range s.AllSteps() {
		if step.Kind == harn.KindFight && len(cast) == len(s.Characters) {
			moves = append(moves, fightMoves(s, i+1, step)...)
		}
	}
	return moves
}

// keepMoves changes one step, or keeps points back at all the steps before one,
// or at all but one. A point kept at one step alone is often just lost at the next.
func keepMoves(s *model.Scenario, who []model.Character, rank int) (moves []*move) {
	const mostSteps = 40
	all, most := s.AllSteps(), 0
	var steps []int
	for i, step := range all {
		if (step.Kind == harn.KindTest || step.Kind == harn.KindFight) && slices.ContainsFunc(who, step.Who.Includes) {
			steps = append(steps, i)
		}
	}
	for _, c := range who {
		most = max(most, s.MostUsable(c))
	}
	keep := func(steps []int, points int) (edits []model.Edit) {
		for _, i := range steps {
			for _, c := range s.Characters {
				kept := c.KeptBack(all[i])
				if slices.ContainsFunc(who, func(w model.Character) bool { return w.Seat == c.Seat }) {
					kept = points
				}
				if all[i].Who.Includes(c) {
					edits = append(edits, model.Edit{Step: i + 1, Key: keepBack, Entry: c.Name, Change: "=", Value: strconv.Itoa(kept)})
				}
			}
		}
		return edits
	}
	for i := range steps {
		for _, points := range slices.Compact([]int{0, min(1, most), min(2, most), min(3, most), most}) {
			moves = append(moves, &move{edits: keep(steps[i:i+1], points), rank: rank + 1})
			if i%(len(steps)/mostSteps+1) != 0 || len(steps) > mostSteps && rank > 0 {
				continue
			}
			if points > 0 && i > 1 {
				moves = append(moves, &move{edits: keep(steps[:i], points), rank: rank})
			}
			if points == most && i < len(steps)-1 && len(steps) > 2 {
				moves = append(moves, &move{edits: slices.Concat(keep(steps[:i], points), keep(steps[i:i+1], 0), keep(steps[i+1:], points)), rank: rank})
			}
		}
	}
	return moves
}

// useChoices are the sets of uses near one: with each added or dropped, or saved for striking, for defending or for surviving.
func useChoices(uses combat.Uses) (choices []string) {
	const surviving = combat.AllUses &^ 3
	sets := []combat.Uses{surviving, surviving | 1, surviving | 2, 1, 2, 3}
	for use := range combat.UseCount {
		sets = append(sets, uses^1<<use)
	}
	for _, set := range sets {
		choices = append(choices, cmp.Or(strings.Join(set.Names(), "+"), "none"))
	}
	return choices
}

func characterMoves(s *model.Scenario, who []model.Character, rank int) (moves []*move) {
	try := func(key string, values []string) {
		for _, value := range values {
			m := &move{rank: rank}
			for _, c := range who {
				m.edits = append(m.edits, model.Set(c.Name, key, value))
			}
			moves = append(moves, m)
		}
	}
	if s.Wounds() {
		try("fate_on", useChoices(who[0].FateOn))
	}
	if who = slices.DeleteFunc(slices.Clone(who), func(c model.Character) bool { return !s.Fights(c) }); len(who) == 0 {
		return moves
	}
	try("defence", combat.DefenceNames)
	try("aim", combat.AimNames)
	targets := []string{"none"}
	for _, foe := range s.Foes {
		if !foe.Ally && !strings.Contains(foe.Name, "+") {
			targets = append(targets, foe.Name)
		}
	}
	if len(targets) > 2 {
		try("target", targets)
	}
	return moves
}

// fightMoves are what the party chooses together, in the nth step written.
func fightMoves(s *model.Scenario, nth int, step *model.Step) (moves []*move) {
	try := func(key string, values ...string) {
		for _, value := range values {
			moves = append(moves, &move{edits: []model.Edit{{Step: nth, Key: key, Change: "=", Value: value}}})
		}
	}
	fight := step.Encounter
	if step.FateOn != nil {
		try("fate_on", useChoices(*step.FateOn)...)
	}
	if try("gang_up", (fight.GangUp ^ combat.PartySide).String()); fight.Distance > 0 && fight.Hold != combat.FoeSide {
		try("hold", (fight.Hold ^ combat.PartySide).String())
	}
	try("retreat", "none")
	for fallen := range min(len(s.Characters)+len(fight.Allies), 4) {
		try("retreat", strconv.Itoa(fallen))
	}
	return moves
}
