package story

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// Session begins one, counted from 0. held is by seat, and nil for the dead.
func (l *Log) Session(nth int, held []*harn.Holding) {
	var parts []string
	pool := 0
	for seat, h := range held {
		if h != nil {
			parts = append(parts, fmt.Sprint(l.Party[seat].Name, " ", h.Points))
			pool = h.Shared
		}
	}
	if l.Shared > 0 && parts != nil {
		parts = append(parts, fmt.Sprint("the party's pool ", pool))
	}
	l.session = nth
	l.tell("session", "", nil, "Game session %d begins. Fate Points: %s.", nth+1,
		cmp.Or(strings.Join(parts, ", "), "none, as all are dead"))
}

// Ending ends a game session.
func (l *Log) Ending(which int) {
	l.tell("ending", "", nil, "The game session ends: %s.", l.Endings[which])
	l.highlight(ending, "The game session ends: %s.", l.Endings[which])
}

// Downtime begins the days after a game session.
func (l *Log) Downtime() {
	l.scene = scene{}
	l.tell("downtime", "", nil, "The days after:")
}

func conditionWords(conditions []adventure.Condition, value func(mark int) int) (words string, hold bool) {
	var parts []string
	hold = true
	for _, c := range conditions {
		parts = append(parts, fmt.Sprintf("%s (it is %d)", c.Text, value(c.Mark)))
		hold = hold && c.Holds(value(c.Mark))
	}
	return names.Join(parts, "and"), hold
}

// Gate tells whether a step's conditions hold, and then whether its chance came up.
func (l *Log) Gate(step *adventure.Step, value func(mark int) int, happens bool) {
	words, hold := conditionWords(step.If, value)
	answer := map[bool]string{true: "yes", false: "no"}
	if step.If != nil {
		l.tell("if", "", nil, "%s, if %s: %s.", step.Label, words, answer[hold])
	}
	if hold && step.Chance != nil {
		l.tell("chance", "", nil, "%s, on a chance of %.10g%%: %s.", step.Label, 100**step.Chance, answer[happens])
	}
}

// Until tells why a step stops repeating.
func (l *Log) Until(step *adventure.Step, value func(mark int) int) {
	words, _ := conditionWords(step.Until, value)
	l.tell("until", "", nil, "%s stops, since %s.", step.Label, words)
}

// Play begins a step's nth play, counted from 0.
func (l *Log) Play(step *adventure.Step, nth int) {
	l.step = step
	l.scene = (scene{})
	switch {
	case step.Kind == harn.KindMark || step.Kind == harn.KindEnd:
	case step.Times > 1:
		l.tell("step", "", nil, "%s (line %d), %d of %d:", step.Label, step.Line, nth+1, step.Times)
	default:
		l.tell("step", "", nil, "%s (line %d):", step.Label, step.Line)
	}
}

// Mark tells one's new value.
func (l *Log) Mark(mark, value int) {
	l.tell("mark", "", nil, "The mark %s is now %d.", l.Marks[mark].Name, value)
}

// Fatigue tells a character's new fatigue.
func (l *Log) Fatigue(seat, fatigue int) {
	l.tell("fatigue", l.Party[seat].Name, nil, "%s's fatigue is now %d.", l.Party[seat].Name, fatigue)
}

// Test tells a try of a test, counted from 0. theirs is nil unless it is opposed.
func (l *Log) Test(seat, try int, ours combat.Roll, theirs *combat.Roll) {
	name, again, against := l.Party[seat].Name, "", ""
	if try > 0 {
		again = fmt.Sprintf(" again (try %d)", try+1)
	}
	if theirs != nil {
		against = fmt.Sprint("; the opponent rolls ", rolled(*theirs))
	}
	l.tell("test", name, rolled(ours), "%s rolls%s %s%s.", name, again, rolled(ours), against)
}

// Earn tells of a point for a test's result.
func (l *Log) Earn(seat, upTo, points int) {
	l.tell("earn", l.Party[seat].Name, nil, "That result earns points, up to %d: %s now holds %d.", upTo,
		l.Party[seat].Name, points)
}

// Verdict ends a play of a test.
func (l *Log) Verdict(step *adventure.Step, won bool) {
	verdict, w, needs := "lost", setback, ""
	if won {
		verdict, w = "won", minorNews
	}
	if len(step.Seats) > 1 && step.Pick != adventure.Best && step.Pick != adventure.Random {
		needs = fmt.Sprintf(" (winners needed: %s)", step.Needs)
	}
	l.tell(verdict, "", nil, "The step is %s%s.", verdict, needs)
	l.highlight(w, "%s: %s.", step.Label, verdict)
}

// Gift tells a grant, a reading or a recovery, with its dice.
func (l *Log) Gift(seat int, reader harn.Reader, omenDice, pointDice []int, after harn.Holding) {
	list := func(dice []int) string {
		return names.Join(strings.Fields(strings.Trim(fmt.Sprint(dice), "[]")), "and")
	}
	name, words := l.Party[seat].Name, ""
	var roll *Roll
	if len(omenDice) > 0 {
		roll = &Roll{Die: omenDice[0], EML: reader.EML(), Level: harn.Grade(omenDice[0], reader.EML()).String()}
		words = fmt.Sprintf("The reading for %s: %s. ", name, roll)
	}
	if len(omenDice) > 1 {
		words += fmt.Sprintf("The dice for Mathematics, Will and Empathy: %s. ", list(omenDice[1:]))
	}
	if len(pointDice) > 0 {
		words += fmt.Sprintf("%s rolls %s for points. ", name, list(pointDice))
	}
	words += fmt.Sprintf("%s's personal points: %d", name, after.Points)
	if after.Bonus > 0 {
		words += fmt.Sprintf(", with +%d waiting", after.Bonus)
	}
	l.tell("points", name, roll, "%s.", words)
}
