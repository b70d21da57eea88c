package advise

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A choice sets one key: of the nth step written, or else of a character.
// A step's keep_back is chosen for each who takes it.
type choice struct {
	place
	model.Change
}

// A place is what a choice sets. Its step or its seat may be nowhere.
type place struct {
	step, seat int
	key        string
}

const (
	nowhere  = -1
	keepBack = "keep_back"
)

// A move is some choices that go together.
type move struct {
	choices []choice
	// Moves of a lower rank are broader, and are tried first if not all can be.
	rank   int
	played *experiment.Case
	score  float64
}

// movesIn lists the moves worth trying for the characters shown: for all together, and for each alone.
func movesIn(s *model.Scenario) []*move {
	cast := s.Cast()
	moves := slices.Concat(keepMoves(s, cast, 0), characterMoves(s, cast, 0))
	for i := 0; len(cast) > 1 && i < len(cast); i++ {
		moves = slices.Concat(moves, keepMoves(s, cast[i:i+1], 2), characterMoves(s, cast[i:i+1], 1))
	}
	for i, step := range s.AllSteps() {
		if step.Kind == harn.KindFight && len(cast) == len(s.Characters) {
			moves = append(moves, fightMoves(s, i, step)...)
		}
	}
	return moves
}

// keeping has some characters keep points back at the nth step, and the others who take it do as they did.
func keeping(s *model.Scenario, nth int, who []model.Character, points int) (choices []choice) {
	step := s.AllSteps()[nth]
	for _, c := range s.Characters {
		if !step.Who.Includes(c) {
			continue
		}
		kept := c.KeptBack(step)
		if slices.ContainsFunc(who, func(w model.Character) bool { return w.Seat == c.Seat }) {
			kept = points
		}
		change := s.ChangeStep(nth, c.Name, strconv.Itoa(kept), func(step *model.Step) {
			all := map[int]int{}
			maps.Copy(all, step.KeepBack)
			all[c.Seat] = kept
			step.KeepBack = all
		})
		change.Edits[0].Who += "." + keepBack
		choices = append(choices, choice{place{nth, c.Seat, keepBack}, change})
	}
	return choices
}

// keepMoves changes one step, or keeps points back at all the steps before one,
// or at all but one. A point kept at one step alone is often just lost at the next.
func keepMoves(s *model.Scenario, who []model.Character, rank int) (moves []*move) {
	const mostSteps = 40
	var steps []int
	for i, step := range s.AllSteps() {
		if (step.Kind == harn.KindTest || step.Kind == harn.KindFight) && slices.ContainsFunc(who, step.Who.Includes) {
			steps = append(steps, i)
		}
	}
	most := 0
	for _, c := range who {
		most = max(most, s.MostUsable(c))
	}
	amounts := slices.Compact([]int{0, min(1, most), min(2, most), min(3, most), most})
	byAmount := map[int][][]choice{}
	for _, points := range amounts {
		for _, nth := range steps {
			byAmount[points] = append(byAmount[points], keeping(s, nth, who, points))
		}
	}
	add := func(rank int, choices ...[]choice) {
		moves = append(moves, &move{choices: slices.Concat(choices...), rank: rank})
	}
	for i := range steps {
		for _, points := range amounts {
			keep := byAmount[points]
			add(rank+1, keep[i])
			if i%(len(steps)/mostSteps+1) != 0 || len(steps) > mostSteps && rank > 0 {
				continue
			}
			if points > 0 && i > 1 {
				add(rank, keep[:i]...)
			}
			if points == most && i < len(steps)-1 && len(steps) > 2 {
				add(rank, slices.Concat(keep[:i]...), byAmount[0][i], slices.Concat(keep[i+1:]...))
			}
		}
	}
	return moves
}

// usesNear are the sets of uses near one: with each added or dropped, or saved for striking, for defending or
// for surviving.
func usesNear(uses combat.Uses) []combat.Uses {
	attack := combat.UsesOf(combat.OnAttack)
	defence := combat.UsesOf(combat.OnDefence)
	surviving := combat.UsesOf(combat.OnShock, combat.OnBleeding, combat.OnHealing)
	sets := []combat.Uses{surviving, surviving | attack, surviving | defence, attack, defence, attack | defence}
	for use := range combat.UseCount {
		sets = append(sets, uses^combat.UsesOf(use))
	}
	return sets
}

func listText(words []string) string { return cmp.Or(strings.Join(words, "+"), "none") }

func characterMoves(s *model.Scenario, who []model.Character, rank int) (moves []*move) {
	try := func(key, value string, apply func(*model.Character)) {
		m := &move{rank: rank}
		for _, c := range who {
			m.choices = append(m.choices, choice{place{nowhere, c.Seat, key}, s.ChangeSheet(c, key, value, apply)})
		}
		moves = append(moves, m)
	}
	for _, uses := range usesNear(who[0].FateOn) {
		if s.Wounds() {
			try("fate_on", listText(uses.Names()), func(c *model.Character) { c.FateOn = uses })
		}
	}
	who = slices.DeleteFunc(slices.Clone(who), func(c model.Character) bool { return !s.Fights(c) })
	if len(who) == 0 {
		return moves
	}
	for i, name := range combat.DefenceNames {
		try("defence", name, func(c *model.Character) { c.Defence = combat.Defence(i) })
	}
	for i, name := range combat.AimNames {
		try("aim", name, func(c *model.Character) { c.Aim = combat.Aim(i) })
	}
	for _, orders := range []combat.Orders{combat.ToFight, combat.StayBack} {
		// One who is to escape or to subdue does so for the story's sake.
		if len(who) == 1 && who[0].Orders <= combat.StayBack {
			try("orders", orders.String(), func(c *model.Character) { c.Orders = orders })
		}
	}
	targets := [][]string{nil}
	for _, foe := range s.Foes {
		if foe.Role == combat.Foe {
			targets = append(targets, []string{foe.Name})
		}
	}
	for i := 0; len(targets) > 2 && i < len(targets); i++ {
		try("target", listText(targets[i]), func(c *model.Character) { c.Targets = targets[i] })
	}
	return moves
}

// fightMoves are what the party chooses together, in the nth step written.
func fightMoves(s *model.Scenario, nth int, step *model.Step) (moves []*move) {
	try := func(key, value string, apply func(*model.Step)) {
		moves = append(moves, &move{
			choices: []choice{{place{nth, nowhere, key}, s.ChangeStep(nth, key, value, apply)}},
		})
	}
	if step.FateOn != nil {
		for _, uses := range usesNear(*step.FateOn) {
			try("fate_on", listText(uses.Names()), func(step *model.Step) { step.FateOn = &uses })
		}
	}
	gangUp := step.Fight.GangUp ^ combat.PartySide
	try("gang_up", gangUp.String(), func(step *model.Step) { step.Fight.GangUp = gangUp })
	if hold := step.Fight.Hold ^ combat.PartySide; step.Fight.Distance > 0 && step.Fight.Hold != combat.FoeSide {
		try("hold", hold.String(), func(step *model.Step) { step.Fight.Hold = hold })
	}
	try("retreat", "none", func(step *model.Step) { step.Fight.Retreat = nil })
	side := len(s.Characters)
	for _, allies := range step.Fight.Start.Allies {
		side += allies.Count
	}
	const mostRetreats = 4
	for fallen := range min(side, mostRetreats) {
		try("retreat", strconv.Itoa(fallen), func(step *model.Step) { step.Fight.Retreat = &fallen })
	}
	return moves
}
