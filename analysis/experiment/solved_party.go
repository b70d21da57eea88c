package experiment

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A PartyOutcome is how the characters fare together.
type PartyOutcome struct {
	AnyoneRanDry estimate.Figure `json:"anyone_ran_dry"`
	Steps        []PartyStep     `json:"steps"`
}

// A PartyStep is the exact odds of those who take a test step, averaged over its occurrences.
type PartyStep struct {
	Step   int     `json:"step"`
	Label  string  `json:"label"`
	AllWin float64 `json:"all_win"`
	AnyWin float64 `json:"any_win"`
}

// either is the chance of at least one of two independent events.
func either(p, q float64) float64 { return p + float64(q*(1-p)) }

// anyOf is that of at least one of several.
func anyOf(chances []float64) float64 {
	some := 0.0
	for _, p := range chances {
		some = either(some, p)
	}
	return estimate.Chance(some, slices.Max(chances) < 1)
}

// solveParty combines the characters at each occurrence of a step, and only
// then averages: their chances all fall together as points run low.
func solveParty(s *model.Scenario, members []play.Member, outlooks []exact.Outlook) PartyOutcome {
	type together struct {
		all, some float64
		// oneMayLose and oneMustWin keep what the chances would round away.
		oneMayLose, oneMustWin bool
	}
	occurrences := make([][]together, len(s.Steps))
	for i, member := range members {
		wins := outlooks[i].Wins
		for move := range member.Campaign.Moves() {
			if move.Action.Kind != harn.KindTest {
				continue
			}
			list := &occurrences[move.Number-1]
			nth := move.Session*move.Times + move.Repeat
			if nth == len(*list) {
				*list = append(*list, together{all: 1})
			}
			t := &(*list)[nth]
			t.oneMayLose = t.oneMayLose || wins[0] < 1
			t.oneMustWin = t.oneMustWin || wins[0] == 1
			t.all = max(t.all*wins[0], exact.Floor)
			t.some = either(t.some, wins[0])
			wins = wins[1:]
		}
	}
	var dry []float64
	for _, o := range outlooks {
		dry = append(dry, o.Of(metric.RanDry).Exact)
	}
	party := PartyOutcome{AnyoneRanDry: estimate.Figure{Exact: anyOf(dry)}, Steps: []PartyStep{}}
	for i, list := range occurrences {
		sum := together{oneMustWin: true}
		for _, t := range list {
			sum.all += t.all
			sum.some += t.some
			sum.oneMayLose = sum.oneMayLose || t.oneMayLose
			sum.oneMustWin = sum.oneMustWin && t.oneMustWin
		}
		if n := float64(len(list)); n > 0 {
			party.Steps = append(party.Steps, PartyStep{
				i + 1, s.Steps[i].Label, estimate.Chance(sum.all/n, sum.oneMayLose),
				estimate.Chance(sum.some/n, !sum.oneMustWin),
			})
		}
	}
	return party
}
