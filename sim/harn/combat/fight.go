package combat

import (
	"slices"
)

// A Fight plays one encounter, trial after trial. It belongs to one goroutine.
type Fight struct {
	*Encounter
	*Trial
	party, foes side
	// extras are the allies and the foes, who start each fight fresh.
	extras []*Unit
	// byInitiative has everyone who could take part, and turns those who do.
	byInitiative, turns []*Unit
	// takers has a bit for each character who takes part.
	takers  int
	opening opening
}

// A side is those who fight together.
type side struct {
	is    Sides
	enemy *side
	// roster is as written, and line is the line-up of those who take part.
	roster, line []*Unit
	active       int
	someFled     bool
	// begins is the state in which each of them begins the fight.
	begins state
}

// NewFight readies an encounter for a trial's party.
func NewFight(e *Encounter, t *Trial) *Fight {
	f := &Fight{Encounter: e, Trial: t}
	allies, foes := t.muster(e.Allies, "ally"), t.muster(e.Foes, "foe")
	distinguish(allies, foes, "ally")
	f.party = side{is: PartySide, enemy: &f.foes, roster: slices.Concat(t.Party, allies)}
	f.foes = side{is: FoeSide, enemy: &f.party, roster: foes}
	f.extras, f.byInitiative = slices.Concat(allies, foes), slices.Concat(f.party.roster, foes)
	slices.SortStableFunc(f.byInitiative, func(a, b *Unit) int { return b.MLs[Initiative] - a.MLs[Initiative] })
	f.opening = opening{make([]fitness, 0, len(t.Party)), make([]footing, 0, len(f.byInitiative))}
	f.turns = make([]*Unit, 0, len(f.byInitiative))
	for _, s := range []*side{&f.party, &f.foes} {
		s.line = slices.Clone(s.roster)
		s.begins = apart | (waiting | unaware).onlyIf(e.Unaware&s.is != 0) | waiting.onlyIf(e.FirstStrike != 0 && e.FirstStrike&s.is == 0)
	}
	return f
}

// Play fights it out. Call [Trial.Afterwards] next.
func (f *Fight) Play() Outcome {
	f.begin()
	if len(f.party.line) == len(f.Allies) {
		return f.end(PartyFell)
	}
	f.fight = f
	for _, u := range f.turns {
		u.turnDice = f.hand.Series(u.key)
	}
	next := f.turns[0]
	if f.Unaware|f.FirstStrike != 0 {
		next = f.takeTurns(next, 1)
		for _, u := range f.turns {
			u.state &^= waiting | unaware
		}
	}
	f.takeTurns(next, f.Rounds)
	f.fight = nil
	return f.end(f.ending())
}

// lose counts out one who has just stopped being active, which may shake their side or turn it to flight.
func (f *Fight) lose(u *Unit) {
	s := u.side
	if s.active--; 2*s.active <= len(s.line) {
		for _, friend := range s.line {
			friend.state |= shaken.onlyIf(friend.Morale && friend.active())
		}
	}
	f.decided = f.decided || s.active == 0
	f.considerRetreat()
}

func (f *Fight) considerRetreat() {
	if f.Retreat != nil && len(f.party.line)-f.party.active >= *f.Retreat {
		for _, u := range f.party.line {
			u.state |= withdrawing
		}
	}
}

func (f *Fight) ending() Ending {
	switch {
	case !f.decided:
		return TimeRanOut
	case f.foes.active == 0 && f.foes.someFled:
		return FoesFled
	case f.foes.active == 0:
		return FoesFell
	case f.party.someFled:
		return PartyFled
	}
	return PartyFell
}

func (f *Fight) end(e Ending) Outcome {
	o := Outcome{e, f.round}
	Emit(f.Trial, Ended{o})
	for i := 0; f.NoQuarter && !e.Won() && i < len(f.Party); i++ {
		if u := f.Party[i]; !u.active() && !u.is(fled|dead) {
			f.Kill(u, FinishedOff)
		}
	}
	return o
}

// Fallen counts the foes and the characters as the fight left them.
func (f *Fight) Fallen() (n Fallen) {
	for _, u := range f.foes.line {
		switch {
		case u.is(fled):
			n[foesFled]++
		case u.is(dead):
			n[foesDead]++
		case !u.active():
			n[foesTaken]++
		}
	}
	for _, u := range f.Party {
		switch {
		case u.is(fled):
			n[partyFled]++
		case !u.active():
			n[partyFallen]++
		}
	}
	return n
}
