package melee

import (
	"cmp"
	"fmt"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/story"
)

func (f *Fight) tellRoll(kind, who, does string, r roll) {
	told := story.Rolled(r.die+1, r.eml(), r.level())
	f.Log.Tell(kind, who, told, "%s %s: %s%s.", who, does, told, [...]string{"", " (a level lower, being stunned)"}[r.stunned()])
}

func (f *Fight) tellRound() {
	f.Log.Depth -= harn.OneIf(f.round > 1)
	f.Log.Tell("round", "", nil, "Round %d.", f.round)
	f.Log.Depth++
}

func (f *Fight) tellEnding(e Ending) {
	if f.round > 0 {
		f.Log.Depth--
		f.Log.Tell("fight over", "", nil, "%s", [Endings]string{
			"The foes have fallen: the party wins.", "The foes have fallen or fled: the party wins.", "The party has fallen: it loses.",
			"The party has fallen or fled: it loses.", "The rounds have run out: the party loses.",
		}[e])
	}
}

func (f *Fight) tellTest(who, what string, r roll) {
	f.tellRoll("roll", who, "tests "+what, r)
}

func (f *Fight) tellRecovery(c *combatant) {
	if c.is(prone) {
		f.Log.Tell("turn", c.Name, nil, "%s gets up.", c.Name)
	} else if c.is(disarmed) {
		f.Log.Tell("turn", c.Name, nil, "%s takes up their weapon.", c.Name)
	}
}

func (f *Fight) tellExchange(a, d *combatant, defence Defence, attack, guard roll) {
	f.tellRoll("attack", a.Name, "attacks "+d.Name, attack)
	f.tellRoll("defence", d.Name, defence.String()+"s", guard)
}

func (f *Fight) tellMishap(c *combatant, what string, r roll) {
	if f.tellTest(c.Name, what, r); !r.Succeeds() {
		f.tellState(c)
	}
}

func (f *Fight) tellFate(c *combatant, t *harn.Test, choice harn.Choice, r, again roll, die, bonus, raise, spent int) {
	f.Log.TellFate(c.Name, story.FateRoll{
		Test: *t, Bonus: bonus, Die: die, Again: again.die + 1, Dice: harn.FateDice{Fate: t.FateLevel(die, bonus), Again: again.level()},
		Choice: choice, From: r.level(), To: r.level() + harn.Level(raise), Spent: spent, Left: c.Holding.Points,
	})
}

func (f *Fight) tellHit(a, d *combatant, u upshot) {
	if u&counterLands != 0 {
		a = d
	}
	if u&(attackLands|counterLands) != 0 {
		f.Log.Tell("hit", a.Name, nil, "%s hits. Stars: %d.", a.Name, max(u.stars(), -u.stars()))
	}
}

func (f *Fight) tellImpact(c *combatant, t *blowTable, at, rolled, impact int) {
	spot := &t.byPlace[t.spots[at]]
	rolled += t.dice
	f.Log.Tell("blow", c.Name, nil, "The blow lands on %s's %s (zone die %d, d10 %d). Impact: %d on the dice %+d, less armour %d, is %d.",
		c.Name, spot.Place, at/(harn.D10*harn.Coin)+1, at/harn.Coin%harn.D10+1, rolled, impact-rolled+int(spot.Stops), spot.Stops, impact)
}

func (f *Fight) tellInjury(c *combatant, p Place, before Wound, d10 int, i *injury, shock roll) {
	level, glances := i.level, i.shockBonus > 0
	words := fmt.Sprintf("A %s injury, of level %d", [...]string{"minor", "serious", "grievous"}[min(level/Serious, 2)], level)
	switch {
	case glances:
		words = "It glances off"
	case before != 0:
		words += fmt.Sprintf(" (the place was hurt already; the d10 to compound is %d)", d10)
	}
	if !glances && c.bleeding&(1<<p) != 0 {
		words += ". It bleeds"
	}
	f.Log.Tell("injury", c.Name, nil, "%s.", words)
	f.tellTest(c.Name, "Shock", shock)
}

func (c *combatant) stateWords() string {
	if c.is(dead) {
		return "dead"
	}
	var words []string
	for _, s := range []struct {
		condition
		word string
	}{
		{fled, "gone from the fight"}, {unconscious, "unconscious"}, {incapacitated, "incapacitated"}, {failedReroll, "out, in shock"},
		{maimed, "out, grievously hurt"}, {stunned, "stunned"}, {prone, "prone"}, {disarmed, "disarmed"},
	} {
		if c.is(s.condition) {
			words = append(words, s.word)
		}
	}
	return cmp.Or(names.Join(words, "and"), "unshaken")
}

// stateKind keeps "death" for the party's own.
func (c *combatant) stateKind() string {
	if c.is(dead) && c.side == Party {
		return "death"
	}
	return "state"
}

func (f *Fight) tellState(c *combatant) {
	f.Log.Tell(c.stateKind(), c.Name, nil, "%s is %s.", c.Name, c.stateWords())
}

func (f *Fight) tellShock(c *combatant, index int) {
	f.Log.Tell(c.stateKind(), c.Name, nil, "The shock comes to %d: %s is %s.", index, c.Name, c.stateWords())
}

func (f *Fight) tellBleeding(c *combatant) {
	switch c.Cause {
	case Untreated:
		f.Log.Tell("death", c.Name, nil, "%s bleeds to death, with nobody left to treat them.", c.Name)
	case DespiteHealer:
		f.Log.Tell("death", c.Name, nil, "%s has lost %d blood points, and is dead.", c.Name, c.blood)
	default:
		f.Log.Tell("state", c.Name, nil, "%s has stopped bleeding. Blood points lost: %d; fatigue: %d.", c.Name, c.blood, c.Fatigue)
	}
}

func (f *Fight) tellDown(c *combatant) {
	if !c.is(dead) {
		f.Log.Tell("down", c.Name, nil, "%s is down for the rest of the game session.", c.Name)
	}
}
