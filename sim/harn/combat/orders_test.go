package combat

import (
	"slices"
	"testing"

	"github.com/fateroll/fateroll/sim/harn/arms"
)

func (b *bout) did(who *Unit, deed Deed) bool {
	return slices.Contains(b.events, Happening(Did{who, deed}))
}

func with(f *Fighter, change func(*Kit)) *Fighter {
	changed := *f
	change(&changed.Kit)
	return &changed
}

func TestReachIsReversedInClose(t *testing.T) {
	knife := armed("Dagger", "Clothing", sixties)
	spear := armed("Spear", "Clothing", sixties)
	b := newBout(knife, spear, 0)
	lead := 5 * (spear.Weapon.Reach - knife.Weapon.Reach)
	load(&b.Dice, die{100, 10}, die{100, 97})
	b.strikes()
	if first[Attacked](b).Roll.Sum != 60-lead || !b.did(b.a, ClosesIn) || first[Struck](b).Stars != 1 {
		t.Fatalf("two stars should get them in close, and leave one for the blow: %+v", b.events)
	}
	b.events, b.d.active = nil, true
	b.strikes()
	if first[Attacked](b).Roll.Sum != 60+lead {
		t.Errorf("%+v", b.events)
	}
}

func TestAGrabTakesOrThrowsByStrength(t *testing.T) {
	for lead, deed := range map[int]Deed{3: Yields, 2: Falls} {
		b := newBout(with(swordsman, func(k *Kit) { k.Orders = Subdue }), swordsman, 0)
		load(&b.Dice, die{6, 1 + lead}, die{6, 1})
		b.land(&attack{by: b.a, on: b.d, strike: b.a.strike}, 1)
		if !b.did(b.d, deed) || b.d.hurt != 0 {
			t.Errorf("ahead by %d: %+v", lead, b.events)
		}
	}
}

func TestGettingAwayDependsOnThePursuer(t *testing.T) {
	runner := with(swordsman, func(k *Kit) { k.Orders, k.Move = Escape, 50 })
	for move, deed := range map[int]Deed{0: Flees, 60: IsCaught, 90: IsCornered} {
		b := newBout(with(swordsman, func(k *Kit) {
			k.Pursue = move > 0
			k.Move = move
		}), runner, 0)
		load(&b.Dice, die{100, 41})
		b.run(b.d)
		if !b.did(b.d, deed) {
			t.Errorf("before a pursuer of move %d: %+v", move, b.events)
		}
	}
}

func TestALeaderSteadiesASideAndShakesItByFalling(t *testing.T) {
	follower := with(swordsman, func(k *Kit) {
		k.Morale = true
		k.Nerve = -5
	})
	leader := with(armed("Club", "Clothing", map[string]int{"Initiative": 80}), func(k *Kit) { k.Leader = true })
	b := newBout(swordsman, swordsman, 0)
	f := NewFight(against(Terms{AtOnce: 4, AsWritten: true}, swordsman, leader, follower, follower), b.Trial, nil)
	f.begin()
	u := f.foes.line[1]
	f.testMorale(u)
	f.deactivate(f.foes.line[0])
	if first[Tested](b).Roll.Sum != 75 || !u.owesMorale {
		t.Errorf("%+v", b.events)
	}
}

func TestAChargeNeedsARunUp(t *testing.T) {
	rider := with(swordsman, func(k *Kit) {
		k.Mount = &Mount{arms.Mount{Charge: 6}, swordsman}
		k.Lance = true
	})
	for feet, want := range map[int]int{49: 0, 50: 3, 100: 6} {
		b := newBout(rider, swordsman, feet)
		b.a.advance = feet
		b.attackOnTurn(b.a)
		if first[Charged](b).Impact != want {
			t.Errorf("after %d feet: %+v", feet, first[Charged](b))
		}
	}
}
