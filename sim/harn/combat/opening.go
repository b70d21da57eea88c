package combat

import "github.com/fateroll/fateroll/sim/harn/arms"

// An opening is how a fight last began. If no lots are drawn, it begins so again for a party that is as it was.
type opening struct {
	// party is empty until the fight is first lined up, and if lots were drawn.
	party []fitness
	// footings are in the order of turns.
	footings []footing
}

// A fitness is all about a character that bears on lining up.
type fitness struct {
	takes    bool
	impaired arms.ZoneCounts
	tired    int
}

func (u *Unit) fitness() fitness { return fitness{u.Takes, u.impaired, u.Tiredness()} }

// begin brings the fight to the start of its first round.
func (f *Fight) begin() {
	for _, u := range f.extras {
		u.wipe()
	}
	again := len(f.opening.party) > 0
	for seat, u := range f.Party {
		f.fund(u)
		again = again && u.fitness() == f.opening.party[seat]
	}
	if again {
		for i, u := range f.turns {
			u.footing = f.opening.footings[i]
		}
	} else {
		f.lineUp()
		f.noteOpening()
	}
	f.party.active, f.party.someFled = len(f.party.line), false
	f.foes.active, f.foes.someFled = len(f.foes.line), false
	f.round, f.decided = 0, f.party.active == 0 || f.foes.active == 0
	f.considerRetreat()
}

func (f *Fight) noteOpening() {
	o := &f.opening
	if o.party, o.footings = o.party[:0], o.footings[:0]; f.shuffles(&f.party) || f.shuffles(&f.foes) {
		return
	}
	for _, u := range f.Party {
		o.party = append(o.party, u.fitness())
	}
	for _, u := range f.turns {
		o.footings = append(o.footings, u.footing)
	}
}
