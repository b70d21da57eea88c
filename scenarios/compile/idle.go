package compile

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// dropIdleKeys clears those that cannot act in a fight, so that an edit of one is seen to change nothing.
func dropIdleKeys(e *combat.Encounter) {
	for _, side := range []combat.Sides{combat.PartySide, combat.FoeSide} {
		friends := e.Fighters(side)
		enemies := e.Fighters(side.Other())
		takesHeart := slices.ContainsFunc(friends, func(f *combat.Fighter) bool { return f.Morale })
		isShotAt := slices.ContainsFunc(enemies, func(f *combat.Fighter) bool { return f.Missile != nil })
		for _, f := range friends {
			f.Leader = f.Leader && takesHeart
			f.Cover = f.Cover && isShotAt
			f.Pursue = f.Pursue && e.CanRun(side.Other())
			f.Lance = f.Lance && f.Mount != nil && e.Distance >= combat.HalfCharge
			if !f.Morale {
				f.Nerve = 0
			}
		}
	}
}

// An IdleKey is one of a fighter's that acts in no fight, for want of what it Needs.
type IdleKey struct {
	Key, Needs string
	isSet      func(*combat.Fighter) bool
}

var mayBeIdle = []IdleKey{
	{"nerve", `"morale: true"`, func(f *combat.Fighter) bool { return f.Nerve != 0 }},
	{"leader", `someone on that side with "morale: true"`, func(f *combat.Fighter) bool { return f.Leader }},
	{"cover", "an enemy with a missile", func(f *combat.Fighter) bool { return f.Cover }},
	{
		"lance", fmt.Sprintf("a mount, and a distance of %d or more", combat.HalfCharge),
		func(f *combat.Fighter) bool { return f.Lance },
	},
}

// IdleKeys lists those that a scenario's fighters have to no effect.
func IdleKeys(s *model.Scenario) []IdleKey {
	var written, played []*combat.Fighter
	for _, step := range s.StepsOf(harn.KindFight) {
		for _, c := range s.Fighters(step) {
			written = append(written, c.Fighter())
		}
	}
	given := slices.DeleteFunc(slices.Clone(mayBeIdle), func(k IdleKey) bool {
		return !slices.ContainsFunc(written, k.isSet)
	})
	if len(given) == 0 {
		return nil
	}
	for _, step := range Adventure(s).All {
		if e := step.Encounter; e != nil {
			played = append(played, slices.Concat(e.Fighters(combat.PartySide), e.Fighters(combat.FoeSide))...)
		}
	}
	return slices.DeleteFunc(given, func(k IdleKey) bool { return slices.ContainsFunc(played, k.isSet) })
}
