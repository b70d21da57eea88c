package combat

import (
	"sync"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// The feet from which a charge has half its impact, and all of it.
const (
	HalfCharge = 50
	FullCharge = 100
)

var lance = sync.OnceValue(func() *arms.Weapon { return new(arms.Game().Lance) })

// charge makes a rider's first attack one, if they have come far enough.
func (f *Fight) charge(a *attack) {
	u := a.by
	if u.advance < HalfCharge {
		return
	}
	f.charging = u.own
	if u.Lance {
		f.charging = u.strikeWith(lance())
	}
	added := u.Mount.Charge
	if u.advance < FullCharge {
		added /= 2
	}
	f.charging.blow.impact.Plus += added
	a.strike = &f.charging
	Emit(f.Trial, Charged{u, a.strike.Name, added})
}

// fallsOnHorse tosses the coin for an attack or a hit on a rider, by someone on foot.
func (f *Fight) fallsOnHorse(by, on *Unit) bool {
	return on.mounted && !by.mounted && f.Dice.Roll(harn.Coin) == 1
}

// checkHorse throws a rider whose horse has just been stunned, felled or killed.
func (f *Fight) checkHorse(rider *Unit) {
	if horse := rider.horse; horse.stunned() || horse.prone || !horse.active {
		f.throw(rider)
	}
}

var fall = blow{impact: arms.Impact{Dice: 1, Sides: 10, Plus: -2, Aspect: arms.Blunt}}

func (f *Fight) throw(rider *Unit) {
	Emit(f.Trial, Did{rider, IsThrown})
	f.knockDown(rider)
	f.dealBlow(rider, &fall, f.Dice.Roll(harn.D10), 1)
}

// kick has a rider try to make their horse attack their target.
func (f *Fight) kick(rider *Unit) {
	horse, target := rider.horse, rider.target
	if !target.active || target.mounted {
		return
	}
	if f.Test(rider, ForKick, rider.kickSum()).Level.Succeeds() {
		f.attack(&attack{by: horse, on: target, strike: horse.strike, hasty: true})
	}
}

func (u *Unit) kickSum() int { return u.MLs[Riding] + 5*(harn.Index(u.horse.MLs[Initiative])-5) }
