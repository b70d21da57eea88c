package fairness

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// Births cannot be put in order by simulating each, since the luck of the dice would pick the tenths.
// A birth gives only a Fate EML in each skill group, and some starting points, so they are put in order by those.

// luck is what one more of each is worth to a character, as measured.
type luck struct {
	perEML   [harn.Attribute + 1]float64
	perPoint float64
}

func (st *study) measureLuck(ctx context.Context, s *model.Scenario) error {
	const runs, emlStep = 0.4, 25
	s = s.With(model.Variant{Sunsign: &harn.Sunsign{}})
	var effects []experiment.Quantity
	between := func(seat int, change func(c *model.Character, direction int)) {
		at := func(direction int) *experiment.Case {
			changed := s.With(model.Variant{})
			// A Fate ML of 50 leaves room on both sides.
			changed.Rules.FateML = harn.FateML{Base: 50}
			change(&changed.Characters[seat], direction)
			return st.Case(changed)
		}
		lower := at(-1)
		effects = append(effects,
			at(1).Against(lower.WithoutFate()).Measure(st.metric, seat).Less(lower.Measure(st.metric, seat)))
	}
	for _, seat := range s.Seats() {
		for group := harn.NoGroup + 1; group <= harn.Attribute; group++ {
			between(seat, func(c *model.Character, direction int) { c.Bonuses[group] += direction * emlStep })
		}
		between(seat, func(c *model.Character, direction int) {
			c.SetPoints(min(max(c.Points, 1), harn.MaxPoints-1) + direction)
		})
	}
	figures, err := st.Try(ctx, st.Allowance(runs), effects...)
	if err != nil {
		return err
	}
	st.luck = map[int]luck{}
	for _, seat := range s.Seats() {
		var l luck
		for group := harn.NoGroup + 1; group <= harn.Attribute; group++ {
			l.perEML[group] = figures[0].Estimate / (2 * emlStep)
			figures = figures[1:]
		}
		l.perPoint = figures[0].Estimate / 2
		figures = figures[1:]
		st.luck[seat] = l
	}
	return nil
}

// inOrder lists a character's births from the unluckiest to the luckiest.
func (st *study) inOrder(s *model.Scenario, seat int) []birth {
	l, c := st.luck[seat], s.Characters[seat]
	var attempts [harn.Attribute + 1]harn.Attempt
	for group := range attempts {
		attempts[group] = compile.Attempt(c, harn.Skill{}, harn.Group(group))
	}
	births := slices.Clone(st.births)
	for i, b := range births {
		c.Aura = b.aura
		c.TakeStartingPoints(s.Rules)
		births[i].gain = float64(l.perPoint * float64(c.Points))
		for group, a := range attempts {
			a.Rules = s.Rules
			a.Aura = b.aura
			a.Sunsign = *b.sunsign
			births[i].gain += float64(l.perEML[group] * float64(a.Test().FateEML(0)))
		}
	}
	slices.SortStableFunc(births, func(a, b birth) int { return cmp.Compare(a.gain, b.gain) })
	return births
}

// standIns picks a birth for each of n equal parts of those between two shares of all.
// Each makes up for the last one's error, so that their mean luck is that of all whom they stand for.
func standIns(inOrder []birth, from, to float64, n int) (picked []birth) {
	width := (to - from) / float64(n)
	owed := 0.0
	for part := range n {
		start := from + float64(width*float64(part))
		owed += meanBetween(inOrder, start, start+width)
		nearest := slices.MinFunc(inOrder, func(a, b birth) int {
			return cmp.Compare(math.Abs(a.gain-owed), math.Abs(b.gain-owed))
		})
		picked = append(picked, nearest)
		owed -= nearest.gain
	}
	return picked
}

// meanBetween is the mean gain of the births that lie between two shares of all.
func meanBetween(inOrder []birth, from, to float64) float64 {
	var below, sum float64
	for _, b := range inOrder {
		sum += float64(b.gain * max(0, min(below+b.weight, to)-max(below, from)))
		below += b.weight
	}
	return sum / (to - from)
}
