package combat

// A Fight plays one encounter, trial after trial. It belongs to one goroutine.
type Fight struct {
	Terms
	*Trial
	encounter *Encounter

	party, foes side
	// arrivals has the units of the start, and then of each later event.
	arrivals []arrivals
	// horses and saved are by seat. saved has the characters' own loadouts, while they fight with the encounter's.
	horses []*Unit
	saved  []Loadout
	// physician is an outsider who will stop the bleeding, or nil.
	physician *Unit
	// lasting has the states that outlast the fight.
	lasting             []*State
	harmless, hasRiders bool

	progress
	// turns has everyone in the fight, in the order of their turns.
	turns []*Unit
	// charging is the strike of a charge that is being made.
	charging strike
	outcome  Outcome
}

// progress is how far a fight has come.
type progress struct {
	round int
	// nextEvent is a position in [Encounter.Later].
	nextEvent int
	// joined says that someone has made a melee attack.
	joined     bool
	retreating bool
	// shifts counts the changes in who is active, who goes for whom, and with what orders.
	shifts int
	// waited counts those who have done nothing in this round, and idleRounds the latest in which that was everyone.
	waited, idleRounds int
}

// A side is those who fight together.
type side struct {
	is    Sides
	enemy *side
	// line is the line-up, and active counts those of it who are.
	line   []*Unit
	active int
}

// Play fights it out, and then brings the party round and stops its bleeding.
func (f *Fight) Play() *Outcome {
	f.begin()
	f.fightRounds()
	f.end()
	f.afterwards(f.physician)
	return &f.outcome
}

func (f *Fight) begin() {
	f.fight = f
	f.progress = progress{}
	f.lineUp()
	f.considerRetreat()
}

func (f *Fight) isOver() bool { return f.party.active == 0 || f.foes.active == 0 }

func (f *Fight) fightRounds() {
	if f.isOver() {
		return
	}
	if f.harmless {
		f.round = f.Rounds
		return
	}
	f.catchUnaware(&f.party)
	f.catchUnaware(&f.foes)
	for f.round < f.Rounds && !f.isOver() {
		f.round++
		f.playRound()
	}
}

func (f *Fight) playRound() {
	Emit(f.Trial, RoundBegan{f.round})
	for f.nextEvent < len(f.encounter.Later) && f.encounter.Later[f.nextEvent].Round == f.round {
		f.playEvent()
	}
	f.waited = 0
	active := f.party.active + f.foes.active
	for _, u := range f.turns {
		f.turn(u)
		if f.isOver() {
			return
		}
	}
	if f.round == 1 {
		for _, u := range f.turns {
			u.unaware = false
		}
	}
	f.noteIdleRound(f.waited == active)
}

// hasNoTurns reports whether a side sits this round out.
func (f *Fight) hasNoTurns(s *side) bool {
	return f.round == 1 && (f.Unaware.Has(s.is) || f.Surprise.Has(s.is) || f.FirstStrike.Has(s.enemy.is))
}

// catchUnaware settles who of a side will not defend in the first round.
func (f *Fight) catchUnaware(s *side) {
	for _, u := range s.line {
		if f.Unaware.Has(s.is) || f.Surprise.Has(s.is) && !f.notices(u) {
			u.unaware = true
			Emit(f.Trial, Did{u, IsUnaware})
		}
	}
}

func (f *Fight) notices(u *Unit) bool {
	f.TurnTo(u, beingSurprised)
	roll := f.testImpaired(u, ForSurprise, u.awareness())
	return f.FateOnFailure(FateRequest{u, OnDefence, Awareness, roll}).Succeeds()
}

func (f *Fight) end() {
	f.fight = nil
	f.countHeads()
	f.outcome.Rounds = f.round
	f.outcome.Ending = f.ending()
	Emit(f.Trial, Ended{f.outcome})
	for _, u := range f.turns {
		if u.unique != nil {
			u.keepForNextFight()
		}
	}
	for seat, u := range f.Party {
		if !u.Takes {
			continue
		}
		u.Loadout = f.saved[seat]
		if f.NoQuarter && !f.outcome.Ending.Won() && u.result() == Taken {
			f.Kill(u, FinishedOff)
		}
	}
}

// keepForNextFight leaves a unique foe or ally with their injuries, all felt, or out of the game session.
func (u *Unit) keepForNextFight() {
	u.Review()
	u.Down = !u.active && !u.fled
	u.unique.Health = u.Health
}
