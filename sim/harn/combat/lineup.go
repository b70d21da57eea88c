package combat

// A position is where a unit stands in one fight.
type position struct {
	side *side
	// lot gives their place in the line-up, the lowest first.
	lot uint64
	// advance is the feet that they have come, and moved says that some were on their last turn.
	advance int
	moved   bool
	target  *Unit
	// attackers are all who have them as their target.
	attackers []*Unit
	// loading is the turns that a shooter must still spend so, and bonusRound the last in which they had a bonus attack.
	ammunition, loading, bonusRound int
}

// lineUp readies everyone, settles the order of turns, and has each pick a target.
func (f *Fight) lineUp() {
	f.round = 0
	for _, u := range f.extras {
		u.state, u.bleeding = 0, 0
		u.Begin(nil)
	}
	for _, s := range f.sides() {
		s.line = s.line[:0]
		for place, u := range s.roster {
			if u.Takes {
				f.enter(u, s, place)
				s.line = insert(s.line, u, func(before *Unit) bool { return u.lot < before.lot })
			}
		}
		s.active, s.withdrawing = len(s.line), false
	}
	f.turns = f.turns[:0]
	for _, u := range f.byInitiative {
		if u.Takes {
			f.turns = insert(f.turns, u, func(before *Unit) bool {
				return u.side == before.side && u.MLs[Initiative] == before.MLs[Initiative] && u.lot < before.lot
			})
		}
	}
	for _, s := range f.sides() {
		for _, u := range s.line {
			f.pickTarget(u)
		}
	}
	f.considerRetreat()
}

func (f *Fight) enter(u *Unit, s *side, place int) {
	u.position = position{side: s, lot: uint64(place), attackers: u.attackers[:0]}
	if !f.AsWritten {
		f.TurnTo(u, liningUp)
		u.lot = f.Dice.Word()
	}
	f.fund(u)
	if u.reckon(); f.Distance > 0 && u.Missile != nil {
		u.state |= shooter
		if u.ammunition = u.Missile.Ammunition(); u.Ammunition != nil {
			u.ammunition = *u.Ammunition
		}
	}
}

// insert adds a unit at the end of a list, and moves it ahead of those that it overtakes.
func insert(list []*Unit, u *Unit, overtakes func(before *Unit) bool) []*Unit {
	list = append(list, u)
	at := len(list) - 1
	for ; at > 0 && overtakes(list[at-1]); at-- {
		list[at] = list[at-1]
	}
	list[at] = u
	return list
}
