package combat

import (
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Unit is one fighter in a trial: a character, an ally, a foe or a beast.
type Unit struct {
	*Fighter
	Health
	// Label tells them from everyone else in the fight.
	Label string
	// Fatigue is without weakness.
	Fatigue int
	// Takes says that a character takes the step being played.
	Takes bool
	// Faint is set once they fail a Shock reroll.
	Faint Faint

	// roll is their last in an exchange.
	roll Roll
	// key picks their dice, and depends on who they are and not on where a file lists them.
	key dice.Key
	// lot gives their place in a shuffled line-up, the lowest first.
	lot uint64
	// turnDice has theirs for each round of a fight.
	turnDice dice.Series
	stance
	footing
	Purse
}

// NewUnit readies a fighter for trials. who tells them from all others, for their dice.
func NewUnit(f *Fighter, who string) *Unit { return newUnit(f, f.stance(), who) }

func newUnit(f *Fighter, s *stance, who string) *Unit {
	return &Unit{Fighter: f, Label: f.Name, Health: Health{Injuries: make([]Injury, 0, UsualInjuries)}, key: dice.KeyOf(who).With(0), stance: *s}
}

// A Faint is a failed Shock reroll.
type Faint struct {
	Failed bool
	Level  harn.Level
	// KnockOut is the location's shock plus the level of the blow that left them unconscious, or 0.
	KnockOut int
}

// Tiredness is fatigue, weakness included.
func (u *Unit) Tiredness() int { return u.Fatigue + u.Weakness() }

// Net is the ML of a skill that only fatigue bears on.
func (u *Unit) Net(s Skill) int { return u.MLs[s] - u.Tiredness() }
