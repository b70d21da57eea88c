package story

import (
	"fmt"

	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/harn/healing"
)

var courseWords = [...]string{
	healing.ExtendedShock: "extended shock", healing.Coma: "a coma", healing.Infection: "an infection",
}

// today begins a line with the day, if days are passing.
func (l *Log) today() string {
	if l.day == 0 {
		return ""
	}
	return fmt.Sprintf("Day %d: ", l.day)
}

// watchHealing tells each event with the test that led to it, on one line.
func (l *Log) watchHealing(event combat.Happening) {
	say := func(who *combat.Unit, format string, args ...any) {
		var roll *Roll
		text := l.today() + fmt.Sprintf(format, args...)
		if l.held != nil {
			roll = rolled(l.held.Roll)
			l.held = nil
			text += fmt.Sprintf(" (%s)", roll)
		}
		l.tell("healing", who.Label, roll, "%s.", text)
	}
	switch e := event.(type) {
	case healing.Dawned:
		l.day = e.Day
		l.when = fmt.Sprint("day ", e.Day)
		l.held = nil
	case healing.Sickened:
		say(e.Who, "%s suffers %s, at rate %d", e.Who.Label, courseWords[e.Course], e.Rate)
		l.newsOf(e.Who, setback, "suffers "+courseWords[e.Course])
	case healing.Coursed:
		if e.Rate >= healing.Recovered {
			say(e.Who, "%s comes through %s", e.Who.Label, courseWords[e.Course])
		} else {
			say(e.Who, "%s's rate goes to %d", e.Who.Label, max(0, e.Rate))
		}
	case healing.Treated:
		healer := "Nobody"
		result := fmt.Sprint("it heals at rate ", e.After.Rate)
		if e.Healer != nil {
			healer = e.Healer.Label
		}
		if e.After.Level == 0 {
			result = "it is healed"
		} else if e.After.Festers {
			result += ", and can fester"
		}
		say(e.Who, "%s treats %s's %s, at level %d: %s", healer, e.Who.Label, e.Before.Place, e.Before.Level, result)
	case healing.Healed:
		if e.Injury.Level == 0 {
			say(e.Who, "%s's %s is healed", e.Who.Label, e.Injury.Place)
		} else {
			say(e.Who, "%s's %s heals to level %d", e.Who.Label, e.Injury.Place, e.Injury.Level)
		}
	}
}
