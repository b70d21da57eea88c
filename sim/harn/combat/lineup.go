package combat

import (
	"cmp"
	"slices"
)

// lineUp brings in those who are there from the start.
func (f *Fight) lineUp() {
	f.party.line = f.party.line[:0]
	f.party.active = 0
	f.foes.line = f.foes.line[:0]
	f.foes.active = 0
	for seat, u := range f.Party {
		if u.Takes {
			f.saved[seat] = u.Loadout
			u.Loadout = *f.encounter.Party[seat]
			u.horse = f.horses[seat]
			f.enter(u, &f.party)
		}
	}
	if len(f.party.line) == 0 { // With no takers, nobody else turns out.
		f.turns = f.turns[:0]
		return
	}
	f.bringIn(f.arrivals[0], 0, 0)
}

// playEvent plays the next of those that come later.
func (f *Fight) playEvent() {
	event := &f.encounter.Later[f.nextEvent]
	f.nextEvent++
	f.idleRounds = 0
	f.bringIn(f.arrivals[f.nextEvent], len(f.party.line), len(f.foes.line))
	for _, order := range event.Orders {
		for _, u := range f.turns {
			if order.Who.Includes(u.role, u.Name) && u.orders != order.Orders {
				u.obey(order.Orders)
				f.shifts++
				Emit(f.Trial, Ordered{u, u.orders, u.active})
			}
		}
	}
}

// bringIn adds to the line-ups. Those from the two places on are new: they are shuffled, and pick targets.
func (f *Fight) bringIn(a arrivals, partyFrom, foesFrom int) {
	for _, u := range a.allies {
		f.enterFresh(u, &f.party)
	}
	for _, u := range a.foes {
		f.enterFresh(u, &f.foes)
	}
	newcomers := [...][]*Unit{f.party.line[partyFrom:], f.foes.line[foesFrom:]}
	for _, units := range newcomers {
		f.shuffle(units)
	}
	for _, units := range newcomers {
		for _, u := range units {
			f.pickTarget(u)
			Emit(f.Trial, Entered{u, u.orders, f.round > 0})
		}
	}
	f.orderTurns()
}

// enterFresh brings in a foe or an ally. A unique one comes as their last fight left them, if at all.
func (f *Fight) enterFresh(u *Unit, s *side) {
	u.Health = Health{}
	if u.unique != nil {
		u.Health = u.unique.Health
	}
	if u.InPlay() {
		f.enter(u, s)
	}
}

func (f *Fight) enter(u *Unit, s *side) {
	u.fightState = fightState{active: true, mounted: u.horse != nil}
	u.obey(u.Orders)
	if u.mounted {
		u.horse.Health = Health{}
		u.horse.fightState = fightState{active: true}
		u.horse.obey(ToFight)
		u.horse.takeStock()
	}
	if u.Missile != nil && u.orders != Subdue && (f.Distance > 0 || u.orders == StayBack) {
		u.shooter = true
		u.ammunition = u.Shots()
	}
	u.takeStock()
	u.side = s
	s.line = append(s.line, u)
	s.active++
	f.shifts++
}

// shuffle has each draw a lot with their own dice, so that the order of a file changes nothing.
func (f *Fight) shuffle(units []*Unit) {
	if f.AsWritten || len(units) < 2 {
		return
	}
	for _, u := range units {
		f.TurnTo(u, liningUp)
		u.lot = f.Dice.Word()
	}
	slices.SortFunc(units, func(a, b *Unit) int { return cmp.Compare(a.lot, b.lot) })
}

// orderTurns goes by Initiative. If that is equal the party's side is first, and then the line-up decides.
func (f *Fight) orderTurns() {
	f.turns = append(append(f.turns[:0], f.party.line...), f.foes.line...)
	slices.SortStableFunc(f.turns, func(a, b *Unit) int { return b.MLs[Initiative] - a.MLs[Initiative] })
}
