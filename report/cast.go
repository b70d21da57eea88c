package report

import (
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// Cast says in a sentence who plays a scenario, and whom they fight. counted is false where the counts vary.
func Cast(s *model.Scenario, counted bool) string {
	party := names.Few(prose.Collect(s.Characters, func(c model.Character) string { return c.Name }))
	var fights []string
	for _, step := range s.StepsOf(harn.KindFight) {
		words := s.GroupsText(step.Fight.Start.Foes)
		if allies := step.Fight.Start.Allies; allies != nil {
			words += ", with " + s.GroupsText(allies) + " on their side"
		}
		if len(step.Fight.Groups()) > len(step.Fight.Start.Foes)+len(step.Fight.Start.Allies) {
			words += ", with more to come"
		}
		if !slices.Contains(fights, words) {
			fights = append(fights, words)
		}
	}
	switch {
	case fights == nil:
		return party + ", in " + prose.Count(int64(len(s.AllSteps())), "step") + "."
	case !counted:
		return party + "."
	case len(fights) == 1:
		return party + ", against " + fights[0] + "."
	}
	const most = 4
	if len(fights) > most {
		fights = append(fights[:most-1], "others")
	}
	return party + ", in fights against " + strings.Join(fights, "; or ") + "."
}
