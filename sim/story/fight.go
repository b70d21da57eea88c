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

var deedWords = [...]string{
	combat.Rises: "gets up", combat.Rearms: "takes up their weapon", combat.DrawsWeapon: "gives up shooting", combat.Loads: "loads",
	combat.Waits: "waits", combat.Flees: "flees", combat.Yields: "yields", combat.Falls: "falls prone", combat.Drops: "drops their weapon",
	combat.ShakesOffStun: "is no longer stunned", combat.ComesRound: "comes round", combat.StaysDown: "does not come round",
	combat.WardsOff: "wards off the attack, and cuts back at the head", combat.ShieldStops: "takes it on the shield", combat.IsDown: "is down, and out of play",
}

var purposeWords = [...]string{
	combat.ForShock: "Shock", combat.ForReroll: "Shock, to come round", combat.ForMorale: "Initiative, to keep their nerve",
	combat.ForStun: "Shock, to shake off the stun", combat.ForStumble: "Agility, to keep their feet", combat.ForFumble: "Dexterity, to keep their grip",
	combat.ForStanching: "Physician", combat.ForBloodLoss: "Strength, for blood loss", combat.ForCourse: "their Healing Base",
	combat.ForTreatment: "Physician", combat.ForGrimWound: "Shock, for a grim wound", combat.ForHealing: "their Healing Base", combat.ForBlood: "Endurance, to regain blood",
}

var harmWords = [...]string{
	combat.Unshocked: "fights off the shock", combat.Stun: "is stunned", combat.Incapacitation: "is incapacitated", combat.Unconsciousness: "is knocked unconscious",
}

// CauseWords say what someone died of, by cause.
var CauseWords = [...]string{
	combat.OfTheBlow: "the blow itself", combat.BleedingDespiteHealer: "bleeding, despite a healer", combat.BleedingUntreated: "bleeding, with nobody to treat it",
	combat.FinishedOff: "the victors' knives", combat.OfShock: "shock, in the hours after", combat.OfTheWound: "a grim wound, in the days after", combat.OfInfection: "infection",
}

// EndingWords say how a fight ended.
var EndingWords = [...]string{
	combat.FoesFell: "won: every foe fell", combat.FoesFled: "won: some foes fled", combat.PartyFell: "lost: the party fell",
	combat.PartyFled: "lost: some fled", combat.TimeRanOut: "lost: the rounds ran out",
}

// Watch tells an event of a fight, or of healing.
func (l *Log) Watch(event combat.Event) {
	say := func(kind string, who *combat.Unit, format string, args ...any) {
		l.tell(kind, who.Label, nil, "%s "+format+".", append([]any{who.Label}, args...)...)
	}
	switch e := event.(type) {
	case combat.RoundBegan:
		l.when = fmt.Sprint("round ", e.Round)
		l.tell("round", "", nil, "Round %d.", e.Round)
	case combat.Did:
		if say("deed", e.Who, "%s", deedWords[e.Deed]); e.Deed == combat.Flees || e.Deed == combat.Yields {
			l.newsOf(e.Who, fall, deedWords[e.Deed])
		}
	case combat.Tested:
		if l.held = &e; e.Purpose < combat.ForCourse {
			l.tellHeld()
		}
	case combat.Advanced:
		say("advance", e.Who, "advances %d feet toward %s", e.Feet, e.Toward.Label)
	case combat.Attacked:
		l.facing = [2]*combat.Unit{e.Who, e.Target}
		l.tell("attack", e.Who.Label, rolled(e.Roll), "%s attacks %s%s: %s.", e.Who.Label, e.Target.Label, map[bool]string{true: " in haste"}[e.Hasty], rolled(e.Roll))
	case combat.Defended:
		l.tell("defence", e.Who.Label, rolled(e.Roll), "%s %ss: %s.", e.Who.Label, e.Defence, rolled(e.Roll))
	case combat.Shot:
		l.facing = [2]*combat.Unit{e.Who, e.Target}
		l.tell("shot", e.Who.Label, rolled(e.Roll), "%s shoots at %s, %d feet off: %s.", e.Who.Label, e.Target.Label, e.Feet, rolled(e.Roll))
	case combat.CalledOnFate:
		l.Fate(e.Who.Label, e.Call)
	case combat.Missed:
		l.tell("blow", e.Who.Label, nil, "The blow goes wide of %s.", e.Who.Label)
	case combat.Struck:
		if l.place = e.Place; e.Impact <= 0 {
			say("blow", e.Who, "is struck on the %s, to no effect", e.Place)
		} else {
			say("blow", e.Who, "is struck on the %s (%s), for an impact of %d after armour", e.Place, plural(e.Stars, "star"), e.Impact)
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
		l.tell("bleeding", e.Who.Label, nil, "%s tries to stop the bleeding from %s's %s.", e.Healer.Label, e.Who.Label, e.Place)
	case combat.Bled:
		say("bleeding", e.Who, "has lost %s, of the 4 that kill", plural(e.Points, "blood point"))
	case combat.Died:
		l.died(e)
	case combat.Ended:
		l.when = "afterwards"
		l.tell("fight", "", nil, "After %s, the fight is %s.", plural(e.Outcome.Rounds, "round"), EndingWords[e.Outcome.Ending])
		l.highlight(fightNews, "%s, after %s, is %s.", l.step.Label, plural(e.Outcome.Rounds, "round"), EndingWords[e.Outcome.Ending])
	default:
		l.watchHealing(event)
	}
}

// tellHeld tells the last test, unless that has been done.
func (l *Log) tellHeld() {
	if e := l.held; e != nil {
		l.held = nil
		l.tell("test", e.Who.Label, rolled(e.Roll), "%s%s tests %s: %s.", l.today(), e.Who.Label, purposeWords[e.Purpose], rolled(e.Roll))
	}
}

func (l *Log) isCharacter(u *combat.Unit) bool {
	return slices.ContainsFunc(l.Party, func(m *adventure.Member) bool { return m.Fighter == u.Fighter })
}

// newsOf highlights what befell a character.
func (l *Log) newsOf(u *combat.Unit, w weight, what string) {
	if !l.isCharacter(u) {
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
		map[bool]string{false: "It leaves", true: "On an older wound, it makes"}[e.Compounded], severity, e.Level, map[bool]string{true: ", which bleeds"}[e.Bleeds])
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
		kind, what = "cheat", fmt.Sprintf("would die of %s, but cheats death. Points spent: %d", strings.TrimPrefix(what, "dies of "), e.Who.Fate.CheatDeath)
	} else if !l.isCharacter(e.Who) {
		kind = "killed"
	}
	l.tell(kind, e.Who.Label, nil, "%s%s %s.", l.today(), e.Who.Label, what)
	l.newsOf(e.Who, death, what)
}
