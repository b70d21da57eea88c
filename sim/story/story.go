// Package story puts one trial into words.
package story

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Line is one thing that happened.
type Line struct {
	// Depth is how far it is nested in other steps.
	Depth int `json:"depth"`
	// Kind is a word for the sort of thing, such as "test", "fate" or "blow".
	Kind string `json:"kind"`
	Who  string `json:"who,omitempty"`
	*Roll
	Text string `json:"text"`
}

// A Roll is a d100, and how it was read.
type Roll struct {
	Die   int    `json:"die"`
	EML   int    `json:"eml"`
	Level string `json:"level"`
	// stunned says that Level is one lower than the die shows.
	stunned bool
}

func rolled(r combat.Roll) *Roll {
	lowered := r.Lowered && r.Level != harn.Grade(r.Die, r.EML())
	return &Roll{Die: r.Die, EML: r.EML(), Level: r.Level.String(), stunned: lowered}
}

func (r *Roll) String() string {
	if r.stunned {
		return fmt.Sprintf("%d against EML %d, lowered to %s by the stun", r.Die, r.EML, r.Level)
	}
	return fmt.Sprintf("%d against EML %d, %s", r.Die, r.EML, r.Level)
}

// MaxLines bounds a log.
const MaxLines = 200_000

// A Log collects the lines of one trial of an adventure.
type Log struct {
	*adventure.Adventure
	Lines []Line
	Depth int

	highlights []highlight
	session    int
	step       *adventure.Step
	scene
}

// tell adds a line. roll may be nil.
func (l *Log) tell(kind, who string, roll *Roll, format string, args ...any) {
	if len(l.Lines) < MaxLines {
		l.Lines = append(l.Lines, Line{l.Depth, kind, who, roll, fmt.Sprintf(format, args...)})
	}
}

// A highlight is a line for the summary, which keeps the weightiest.
type highlight struct {
	weight weight
	text   string
}

type weight int

const (
	minorNews weight = iota
	setback
	fightNews
	fall
	ending
	death
)

func (l *Log) highlight(w weight, format string, args ...any) {
	if l.Sessions > 1 {
		format = "Session %d: " + format
		args = append([]any{l.session + 1}, args...)
	}
	if len(l.highlights) < MaxLines {
		l.highlights = append(l.highlights, highlight{w, fmt.Sprintf(format, args...)})
	}
}

// Summary gives at most so many lines, in order, on what mattered most.
func (l *Log) Summary(most int) []string {
	order := make([]int, len(l.highlights))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(l.highlights[b].weight - l.highlights[a].weight) })
	lines := []string{}
	for _, i := range slices.Sorted(slices.Values(order[:min(most, len(order))])) {
		lines = append(lines, l.highlights[i].text)
	}
	return lines
}

// Fate tells a Fate Roll.
func (l *Log) Fate(who string, f harn.FateCall) {
	roll := &Roll{Die: f.Die, EML: f.Test.FateEML(f.Bonus), Level: f.Dice.Fate.String()}
	how := "no die is needed"
	if f.Test.Automatic {
		roll = nil
	} else {
		how = roll.String()
	}
	if f.Test.Table.Row(f.Choice, f.Dice.Fate).Reroll {
		how += fmt.Sprintf("; the test is rolled again, %d, %s", f.Again, f.Dice.Again)
	}
	effect := fmt.Sprintf("%s becomes %s", f.From, f.To)
	if f.From == f.To {
		effect = "It stays " + f.From.String()
	}
	l.tellHeld()
	l.tell("fate", who, roll, "%s calls on Fate: %s. %s. Points spent: %d; personal points left: %d.", who, how,
		effect, f.Spent, f.Left)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprint(n, " ", noun, "s")
}
