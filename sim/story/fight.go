package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A scene is what the log remembers of the step being played.
type scene struct {
	// when is the round or the day, as in "round 3".
	when string
	// facing has the two who last crossed weapons, and blow says what the last one did.
	facing [2]*combat.Unit
	place  arms.Place
	blow   string
	// held is a test of healing, which is told only if something comes of it.
	held *combat.Tested
	day  int
}

// Watch tells a happening of a fight, or of healing.
func (l *Log) Watch(event combat.Happening) {
	say := func(kind string, who *combat.Unit, format string, args ...any) {
		l.tell(kind, who.Label, nil, "%s "+format+".", append([]any{who.Label}, args...)...)
	}
	switch e := event.(type) {
	case combat.RoundBegan:
		l.when = fmt.Sprint("round ", e.Round)
		l.tell("round", "", nil, "Round %d.", e.Round)
	case combat.Did:
		if e.Deed == combat.IsThrown {
			l.facing = [2]*combat.Unit{}
		}
		say("deed", e.Who, "%s", deedWords[e.Deed])
		if e.Deed == combat.Flees || e.Deed == combat.Yields {
			l.newsOf(e.Who, fall, deedWords[e.Deed])
		}
	case combat.Tested:
		l.held = &e
		if e.Purpose < combat.ForCourse {
			l.tellHeld()
		}
	case combat.Entered:
		if e.Late {
			say("arrival", e.Who, "joins the fight")
		}
		if e.Orders != combat.ToFight {
			say("orders", e.Who, "is to %s", OrdersWords[e.Orders])
		}
	case combat.Ordered:
		if e.Active {
			say("orders", e.Who, "is now to %s", OrdersWords[e.Orders])
		}
	case combat.Retreated:
		l.tell("orders", "", nil, "The party's side retreats.")
	case combat.Charged:
		say("charge", e.Who, "charges, for %+d impact with the %s", e.Impact, e.Weapon)
	case combat.Contested:
		say("strength", e.Who, "%s %s: d6 + STR gives %d, against %d",
			pick(e.Grabs, "grapples with", "bears down with a mighty blow on"), e.Target.Label, e.Ours, e.Theirs)
	case combat.Advanced:
		say("advance", e.Who, "advances %d feet toward %s", e.Feet, e.Toward.Label)
	case combat.Attacked:
		l.facing = [2]*combat.Unit{e.Who, e.Target}
		l.tell("attack", e.Who.Label, rolled(e.Roll), "%s %s %s%s: %s.",
			e.Who.Label, pick(e.Grabs, "grabs at", "attacks"), e.Target.Label, pick(e.Hasty, " in haste",
				""), rolled(e.Roll))
	case combat.Defended:
		l.tell("defence", e.Who.Label, rolled(e.Roll), "%s %ss: %s.", e.Who.Label, e.Defence, rolled(e.Roll))
	case combat.Shot:
		l.facing = [2]*combat.Unit{e.Who, e.Target}
		l.tell("shot", e.Who.Label, rolled(e.Roll), "%s shoots at %s, %d feet off: %s.", e.Who.Label, e.Target.Label,
			e.Feet, rolled(e.Roll))
	case combat.CalledOnFate:
		l.Fate(e.Who.Label, e.Call)
	case combat.Missed:
		l.tell("blow", e.Who.Label, nil, "The blow goes wide of %s.", e.Who.Label)
	case combat.Struck:
		l.place = e.Place
		if e.Impact <= 0 {
			say("blow", e.Who, "is struck on the %s, to no effect", e.Place)
		} else {
			say("blow", e.Who, "is struck on the %s (%s), for an impact of %d after armour", e.Place,
				plural(e.Stars, "star"), e.Impact)
		}
	case combat.Injured:
		l.injured(e)
	case combat.Shocked:
		if e.Harm != combat.Death {
			say("shock", e.Who, "%s", harmWords[e.Harm])
		}
		if e.Harm == combat.Incapacitation || e.Harm == combat.Unconsciousness {
			l.newsOf(e.Who, fall, harmWords[e.Harm]+" by "+l.blow)
		}
	case combat.Tended:
		l.when = "afterwards"
		l.tell("bleeding", e.Who.Label, nil, "%s tries to stop the bleeding from %s's %s.", e.Healer.Label,
			e.Who.Label, e.Place)
	case combat.Bled:
		say("bleeding", e.Who, "has lost %s, of the 4 that kill", plural(e.Points, "blood point"))
	case combat.Died:
		l.died(e)
	case combat.Ended:
		l.when = "afterwards"
		l.tell("fight", "", nil, "After %s, the fight is %s.", plural(e.Outcome.Rounds, "round"),
			EndingWords[e.Outcome.Ending])
		l.highlight(fightNews, "%s, after %s, is %s.", l.step.Label, plural(e.Outcome.Rounds, "round"),
			EndingWords[e.Outcome.Ending])
	default:
		l.watchHealing(event)
	}
}

// tellHeld tells the last test, unless that has been done.
func (l *Log) tellHeld() {
	if e := l.held; e != nil {
		l.held = nil
		l.tell("test", e.Who.Label, rolled(e.Roll), "%s%s tests %s: %s.", l.today(), e.Who.Label,
			purposeWords[e.Purpose], rolled(e.Roll))
	}
}

func (l *Log) isCharacter(u *combat.Unit) bool {
	return slices.ContainsFunc(l.Party, func(m *adventure.Member) bool { return m.Name == u.Label })
}

// newsOf highlights what befell a character, or took a unique foe or ally out of a fight.
func (l *Log) newsOf(u *combat.Unit, w weight, what string) {
	if !l.isCharacter(u) && (!u.Unique || w < fall) {
		return
	}
	if l.when != "" {
		what += " (" + l.when + ")"
	}
	l.highlight(w, "%s %s.", u.Label, what)
}

func (l *Log) injured(e combat.Injured) {
	from := ""
	if i := slices.Index(l.facing[:], e.Who); i >= 0 {
		from = " from " + l.facing[1-i].Label
	}
	if e.Level == 0 {
		l.blow = fmt.Sprintf("a glancing blow to the %s%s", l.place, from)
		l.tell("injury", e.Who.Label, nil, "It glances off, and leaves no injury.")
		return
	}
	severity := combat.SeverityNames[combat.Severity(e.Level)]
	l.blow = fmt.Sprintf("a %s wound to the %s%s", severity, l.place, from)
	l.tell("injury", e.Who.Label, nil, "%s a %s injury, of level %d%s.",
		pick(e.Compounded, "On an older wound, it makes", "It leaves"), severity, e.Level, pick(e.Bleeds,
			", which bleeds", ""))
	if e.Level >= combat.Serious {
		l.newsOf(e.Who, map[bool]weight{false: setback, true: fall}[e.Level >= combat.Grievous], "takes "+l.blow)
	}
}

func (l *Log) died(e combat.Died) {
	l.tellHeld()
	kind, what := "death", "dies of "+CauseWords[e.Cause]
	if e.Cause == combat.OfTheBlow {
		what = "dies of " + l.blow
	}
	if e.Who.Cheated {
		kind = "cheat"
		what = fmt.Sprintf("would die of %s, but cheats death. Points spent: %d", strings.TrimPrefix(what, "dies of "),
			e.Who.Fate.CheatDeath)
	} else if !l.isCharacter(e.Who) {
		kind = "killed"
	}
	l.tell(kind, e.Who.Label, nil, "%s%s %s.", l.today(), e.Who.Label, what)
	l.newsOf(e.Who, death, what)
}
