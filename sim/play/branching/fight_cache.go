package branching

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Arms whose fight differs only in the party's Fate MLs are played one after another, and share a [combat.FightCache].

// mostCachedStates bounds a worker's memory for that: the plays of a fight that are cached, times the
// size of the party.
// In a large party some Fate Roll nearly always falls otherwise, so it has no cache.
const mostCachedStates, largestCachedParty = 12, 6

// A cacheKey is the same for two fights if one's cache holds for the other.
type cacheKey [sha256.Size]byte

// cacheKeyOf takes in the whole of the step and the party, less what is known not to matter to the cache.
func cacheKeyOf(a *adventure.Adventure, fight *adventure.Step) cacheKey {
	step := *fight
	step.OnWin = nil
	step.OnFail = nil
	step.Else = nil
	var party []adventure.Member
	for _, m := range a.Party {
		member := *m
		member.Fate = m.Fate.WithoutMLs()
		member.Start = harn.Holding{}
		member.Ends = harn.SessionEnds{} // The points held are in each trial's state.
		party = append(party, member)
	}
	text, err := json.Marshal(struct {
		Step  adventure.Step
		Party []adventure.Member
		Foes  []adventure.FoeKind
	}{step, party, a.Foes})
	if err != nil {
		panic(err) // These are plain values.
	}
	return sha256.Sum256(text)
}

// playOrder sorts arms, by their positions, so that those with a like fight are neighbours. It tells each of those.
func playOrder(scripts []*adventureScript, noCache bool) (order []int) {
	keys := make([][]cacheKey, len(scripts))
	for i, s := range scripts {
		order = append(order, i)
		s.cacheKeys = map[int]cacheKey{}
		mayCache := len(scripts) > 1 && len(s.Party) <= largestCachedParty && !noCache
		for _, step := range s.harming {
			if step.Kind == harn.KindFight && len(keys[i]) < mostCachedStates && mayCache {
				s.cacheKeys[step.ID] = cacheKeyOf(s.Adventure, step)
				keys[i] = append(keys[i], s.cacheKeys[step.ID])
			}
		}
	}
	// Each is followed by the one most like it, of those that are left.
	for at := 1; at < len(order); at++ {
		last := order[at-1]
		nearest := slices.MinFunc(order[at:], func(a, b int) int {
			return cmp.Or(
				harn.OneIf(slices.Equal(keys[b], keys[last]))-harn.OneIf(slices.Equal(keys[a], keys[last])),
				fateApart(scripts[last].Party, scripts[a].Party)-fateApart(scripts[last].Party, scripts[b].Party))
		})
		i := slices.Index(order, nearest)
		order[at], order[i] = order[i], order[at]
	}
	for at, arm := range order {
		maps.DeleteFunc(scripts[arm].cacheKeys, func(_ int, key cacheKey) bool {
			return (at == 0 || !slices.Contains(keys[order[at-1]], key)) &&
				(at == len(order)-1 || !slices.Contains(keys[order[at+1]], key))
		})
	}
	return order
}

// fateApart is about how often, in percent, two parties' Fate Rolls will fall otherwise.
// Other starting points part them always.
func fateApart(ours, theirs []*adventure.Member) (sum int) {
	for seat := range min(len(ours), len(theirs)) {
		a, b := ours[seat], theirs[seat]
		if a.Fate == nil || b.Fate == nil {
			continue
		}
		sum += harn.D100 * harn.OneIf(a.Start != b.Start)
		for _, skill := range []combat.Skill{combat.Melee, combat.Shock} {
			gap := a.Fate.Tests[skill].FateML - b.Fate.Tests[skill].FateML
			sum += max(gap, -gap)
		}
	}
	return sum
}

// A cacheSlot holds one play of a fight in the block being played: the one with those dice.
type cacheSlot struct {
	combat.FightCache
	fight cacheKey
	dice  dice.Key
	inUse bool
}

// freeSlots lets go of the fights that a run does not have.
func (r *adventureRun) freeSlots() {
	for _, slot := range r.slots {
		held := false
		for _, key := range r.cacheKeys {
			held = held || key == slot.fight
		}
		slot.inUse = slot.inUse && held
	}
}

// cacheFor gives the cache for a play of a fight, or nil.
func (r *adventureRun) cacheFor(step *adventure.Step, key dice.Key) *combat.FightCache {
	fight, shared := r.cacheKeys[step.ID]
	if !shared {
		return nil
	}
	var free *cacheSlot
	for _, slot := range r.slots {
		if slot.inUse && slot.fight == fight && slot.dice == key {
			return &slot.FightCache
		}
		if !slot.inUse {
			free = slot
		}
	}
	if free == nil {
		if len(r.slots)*len(r.Party) >= mostCachedStates {
			return nil
		}
		free = &cacheSlot{}
		r.slots = append(r.slots, free)
	}
	free.fight = fight
	free.dice = key
	free.inUse = true
	free.Reset(r.scalar.fights[step.ID], r.width)
	return &free.FightCache
}
