package play

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/story"
)

func (r *adventureRun) markValue(mark int) int {
	return int(r.Row(r.marks[mark].register)[r.lane]) + r.marks[mark].lowest
}

func (r *adventureRun) tellSession(nth int) {
	var held []string
	for seat, m := range r.Party {
		if r.Row(r.register(r.counters.Characters[seat].Of[metric.Died]))[r.lane] == 0 {
			held = append(held, fmt.Sprint(m.Name, " ", r.holding(seat, r.lane).Points))
		}
	}
	if r.Shared > 0 {
		held = append(held, fmt.Sprint("the party's pool ", r.holding(0, r.lane).Shared))
	}
	r.log.Tell("session", "", nil, "Game session %d begins. Fate Points: %s.", nth+1, cmp.Or(strings.Join(held, ", "), "none, as all are dead"))
}

func (r *adventureRun) tellEnding(ending int) {
	r.log.Tell("ending", "", nil, "The game session ends: %s.", r.Endings[ending])
}

func (r *adventureRun) conditionWords(conditions []adventure.Condition) (words string, hold bool) {
	var parts []string
	hold = true
	for _, c := range conditions {
		parts, hold = append(parts, fmt.Sprintf("%s (it is %d)", c.Text, r.markValue(c.Mark))), hold && c.Holds(r.markValue(c.Mark))
	}
	return names.Join(parts, "and"), hold
}

func (r *adventureRun) tellGate(step *adventure.Step, happens bool) {
	words, hold := r.conditionWords(step.If)
	answer := map[bool]string{true: "yes", false: "no"}
	if step.If != nil {
		r.log.Tell("if", "", nil, "%s, if %s: %s.", step.Label, words, answer[hold])
	}
	if hold && step.Chance != nil {
		r.log.Tell("chance", "", nil, "%s, on a chance of %.10g%%: %s.", step.Label, 100**step.Chance, answer[happens])
	}
}

func (r *adventureRun) tellUntil(step *adventure.Step) {
	words, _ := r.conditionWords(step.Until)
	r.log.Tell("until", "", nil, "%s stops, since %s.", step.Label, words)
}

func (r *adventureRun) tellPlay(step *adventure.Step, nth int) {
	switch {
	case step.Kind == harn.KindMark || step.Kind == harn.KindEnd:
	case step.Times > 1:
		r.log.Tell("step", "", nil, "%s (line %d), %d of %d:", step.Label, step.Line, nth+1, step.Times)
	default:
		r.log.Tell("step", "", nil, "%s (line %d):", step.Label, step.Line)
	}
}

// within tells something that is part of the step being played.
func (r *adventureRun) within(tell func()) {
	r.log.Depth++
	tell()
	r.log.Depth--
}

func (r *adventureRun) tellRoll(t *testTaker, try int) {
	p, m, name := &t.probes, r.Machine, r.Party[t.seat].Name
	if !p.rolls.In(m, r.lane) {
		return
	}
	seen := p.seen.In(m, r.lane)
	roll, again, against := story.Rolled(p.ours.In(m, r.lane), p.eml.In(m, r.lane), seen.Own), "", ""
	if try > 0 {
		again = fmt.Sprintf(" again (try %d)", try+1)
	}
	if t.Test.Opposed {
		against = fmt.Sprint("; the opponent rolls ", story.Rolled(p.theirs.In(m, r.lane), t.Test.OpponentEML, seen.Opponent))
	}
	r.within(func() { r.log.Tell("test", name, roll, "%s rolls%s %s%s.", name, again, roll, against) })
}

func (r *adventureRun) tellDecision(t *testTaker, withRoll bool, before harn.Holding) {
	if withRoll {
		r.tellRoll(t, 0)
	}
	p, m, name := &t.probes, r.Machine, r.Party[t.seat].Name
	u, c, fate := p.upshot.In(m, r.lane), p.call.In(m, r.lane), p.fate.In(m, r.lane)
	change := t.After(before, u.toll)
	r.within(func() {
		if u.toll.Rolled {
			r.log.TellFate(name, story.FateRoll{
				Test: t.Test, Bonus: before.Bonus, Die: p.fateDie.In(m, r.lane), Again: p.again.In(m, r.lane), Dice: fate, Choice: c.choice,
				From: c.situation.Own, To: t.Test.Turn(c.situation, c.choice, fate).Final.Level, Spent: change.Spent, Left: change.Points,
			})
		}
		if u.toll.Earns {
			r.log.Tell("earn", name, nil, "That result earns points, up to %d: %s now holds %d.", t.Earn.UpTo, name, change.Points)
		}
	})
}

func (r *adventureRun) tellVerdict(step *adventure.Step, won bool) {
	verdict, needs := map[bool]string{true: "won", false: "lost"}[won], ""
	if len(step.Seats) > 1 && step.Pick != adventure.Best {
		needs = fmt.Sprintf(" (winners needed: %s)", step.Needs)
	}
	r.within(func() { r.log.Tell(verdict, "", nil, "The step is %s%s.", verdict, needs) })
}

func (r *adventureRun) tellGift(seat int, a *harn.Action, p giftProbes, before harn.Holding) {
	m, name, after := r.Machine, r.Party[seat].Name, r.holding(seat, r.lane)
	boon := p.boon.In(m, r.lane)
	counted := boon.Dice * harn.OneIf(before.Points < boon.Below)
	if !p.given.In(m, r.lane) || a.Kind == harn.KindSessionEnd && after == before && counted == 0 {
		return
	}
	faces := func(dice []lanes.Probe[int]) (all []string) {
		for _, die := range dice {
			all = append(all, strconv.Itoa(die.In(m, r.lane)))
		}
		return all
	}
	words := ""
	var roll *story.Roll
	if len(p.omenDice) > 0 {
		die := p.omenDice[0].In(m, r.lane)
		roll = story.Rolled(die, a.Reader.EML(), harn.Grade(die, a.Reader.EML()))
		words = fmt.Sprintf("The reading for %s: %s. ", name, roll)
	}
	if len(p.omenDice) > 1 {
		words += fmt.Sprintf("The dice for Mathematics, Will and Empathy: %s. ", names.Join(faces(p.omenDice[1:]), "and"))
	}
	if counted > 0 {
		words += fmt.Sprintf("%s rolls %s for points. ", name, names.Join(faces(p.pointDice[:counted]), "and"))
	}
	words += fmt.Sprintf("%s's personal points: %d", name, after.Points)
	if after.Bonus > 0 {
		words += fmt.Sprintf(", with +%d waiting", after.Bonus)
	}
	r.within(func() { r.log.Tell("points", name, roll, "%s.", words) })
}
