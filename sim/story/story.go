// Package story is the log of one trial.
package story

import (
	"fmt"

	"github.com/fateroll/fateroll/sim/harn"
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
}

// Rolled describes a d100.
func Rolled(die, eml int, level harn.Level) *Roll { return &Roll{die, eml, level.String()} }

func (r *Roll) String() string { return fmt.Sprintf("%d against EML %d, %s", r.Die, r.EML, r.Level) }

// MaxLines bounds a log.
const MaxLines = 200_000

// A Log collects lines.
type Log struct {
	Lines []Line
	Depth int
}

// Tell adds a line. roll may be nil.
func (l *Log) Tell(kind, who string, roll *Roll, format string, args ...any) {
	if len(l.Lines) < MaxLines {
		l.Lines = append(l.Lines, Line{l.Depth, kind, who, roll, fmt.Sprintf(format, args...)})
	}
}

// A FateRoll is a call on Fate.
type FateRoll struct {
	Test harn.Test
	// Bonus was waiting. Die and Again are the Fate Roll's d100 and the test's second one.
	Bonus, Die, Again int
	Dice              harn.FateDice
	Choice            harn.Choice
	From, To          harn.Level
	Spent, Left       int
}

// TellFate adds a Fate Roll.
func (l *Log) TellFate(who string, f FateRoll) {
	roll, how := Rolled(f.Die, f.Test.FateEML(f.Bonus), f.Dice.Fate), "no die is needed"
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
	l.Tell("fate", who, roll, "%s calls on Fate: %s. %s. Points spent: %d; personal points left: %d.", who, how, effect, f.Spent, f.Left)
}
