package combat

import (
	"math"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Precedents remember how a fight went in some trials. On the same dice, a party that differs only in
// its Fate MLs fights the same fight unless one of its Fate Rolls falls otherwise, and so need not play it.
type Precedents struct {
	trials []precedent
	// parts is by trial, and then by seat.
	parts []part
}

type precedent struct {
	known   bool
	outcome Outcome
	fallen  Fallen
	// The party's pool, before and after.
	shared, sharedLeft int
}

// A part is one character's in a precedent: what they brought to the fight, and how it left them.
type part struct {
	brought means
	fateML  int
	leeway  leeway

	state    state
	bleeding arms.Places
	faint    Faint
	holding  harn.Holding
	spent    [UseCount + 1]uint8
	health   Record
}

// means are all that differs, from trial to trial, about one who has never been hurt.
type means struct {
	takes                  bool
	pools                  harn.Pools
	fatigue, points, bonus int32
}

func (u *Unit) means() means {
	return means{u.Takes, u.Holding.Pools, int32(u.Fatigue), int32(u.Holding.Points), int32(u.Holding.Bonus)}
}

// A leeway is how much lower and how much higher a Fate ML could have been, with no Fate Roll falling otherwise.
type leeway struct{ lower, higher uint32 }

// narrow allows for a Fate Roll. Read as unsigned, the margin on the side that it cannot cross is huge.
func (l *leeway) narrow(die, sum int) {
	l.lower, l.higher = min(l.lower, uint32(sum-die)), min(l.higher, uint32(die-sum-1))
}

func (l leeway) allows(change int) bool { return -int(l.lower) <= change && change <= int(l.higher) }

// MakeRoom readies them for so many trials of a party.
func (p *Precedents) MakeRoom(trials, party int) {
	if trials*party > len(p.parts) {
		p.trials, p.parts = make([]precedent, trials), make([]part, trials*party)
	}
}

// Forget must be called before the dice change, or anything but [Fate.InFights] allows.
func (p *Precedents) Forget() {
	for i := range p.trials {
		p.trials[i].known = false
	}
}

// Play is [Fight.Play] and [Fight.Fallen], for the nth trial.
func (p *Precedents) Play(f *Fight, nth int) (Outcome, *Fallen) {
	was, parts := &p.trials[nth], p.parts[nth*len(f.Party):][:len(f.Party)]
	if was.known && was.shared == f.Shared && holdFor(parts, f.Party) {
		for seat, u := range f.Party {
			parts[seat].restore(u)
		}
		f.Shared = was.sharedLeft
		return was.outcome, &was.fallen
	}
	was.known, was.shared = true, f.Shared
	for seat, u := range f.Party {
		was.known = was.known && u.isUntouched()
		parts[seat].brought, parts[seat].fateML, u.leeway = u.means(), u.Fate.ML(), leeway{math.MaxInt32, math.MaxInt32}
	}
	was.outcome = f.Play()
	was.fallen, was.sharedLeft = f.Fallen(), f.Shared
	for seat, u := range f.Party {
		parts[seat].save(u)
	}
	return was.outcome, &was.fallen
}

func holdFor(parts []part, party []*Unit) bool {
	for seat, u := range party {
		if p := &parts[seat]; !p.leeway.allows(u.Fate.ML()-p.fateML) || p.brought != u.means() || !u.isUntouched() {
			return false
		}
	}
	return true
}

func (p *part) save(u *Unit) {
	p.leeway, p.state, p.bleeding, p.faint, p.holding, p.spent = u.leeway, u.state, u.bleeding, u.Faint, u.Holding, u.Spent
	p.health.Keep(&u.Health)
}

func (p *part) restore(u *Unit) {
	u.state, u.bleeding, u.Faint, u.Holding, u.Spent = p.state, p.bleeding, p.faint, p.holding, p.spent
	p.health.Restore(&u.Health)
}

// ML is the Fate ML in melee, or 0 for one who has no Fate.
func (f *Fate) ML() int {
	if f == nil {
		return 0
	}
	return f.Tests[Melee].FateML
}

// InFights is all of a Fate that bears on a fight, but for its ML. Precedents hold among those of which it is equal.
func (f *Fate) InFights() *Fate {
	if f == nil {
		return nil
	}
	rest := *f
	for s := range FatedSkills {
		if rest.Tests[s].FateML -= f.ML(); s > Shock {
			rest.Tests[s], rest.Funding[s] = harn.Test{}, harn.Funding{}
		}
	}
	return &rest
}
