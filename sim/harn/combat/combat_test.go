package combat

import (
	"slices"
	"testing"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A die is its sides, and the face wanted of it, or 0 for any.
type die [2]int

// load gives a trial dice that fall as wanted.
func load(hand *dice.Hand, wanted ...die) {
	for nth := 0; ; nth++ {
		*hand = dice.Table(1).Hand(nth)
		if trial := *hand; !slices.ContainsFunc(wanted,
			func(d die) bool { return trial.Roll(d[0]) != d[1] && d[1] != 0 }) {
			return
		}
	}
}

func found[T arms.Weapon | arms.Suit | arms.Article | []arms.Missile](gear T, err error) *T {
	if err != nil {
		panic(err)
	}
	return &gear
}

func armed(weapon, suit string, mls map[string]int) *Fighter {
	listed := harn.Masteries{}
	for name, ml := range mls {
		listed[harn.SkillOf(name)] = harn.Mastery{ML: ml}
	}
	return NewFighter(weapon, Kit{
		Weapon: found(arms.FindWeapon(weapon)), Suit: found(arms.FindSuit(suit)), OwnEncumbrance: new(0),
	}, listed)
}

// A bout is one character against one foe, with what has happened so far.
type bout struct {
	*Fight
	a, d   *Unit
	events []Happening
}

func newBout(a, d *Fighter, distance int) *bout {
	u := NewUnit(a, "a")
	u.Takes = true
	b := &bout{
		a: u, Fight: NewFight(against(Terms{AtOnce: 4, Distance: distance}, a, d), &Trial{Party: []*Unit{u}}, nil),
	}
	b.begin()
	b.d = b.foes.line[0]
	b.round = 1
	b.Watch = func(e Happening) { b.events = append(b.events, e) }
	return b
}

// first is the first event of a type, or the zero one.
func first[E Happening](b *bout) (e E) {
	for _, event := range b.events {
		if e, is := event.(E); is {
			return e
		}
	}
	return e
}

func place(name string) arms.Place {
	at, _ := arms.ParseLocation(name)
	return at.On(false)
}

// strikes plays one deliberate attack.
func (b *bout) strikes() { b.attack(&attack{by: b.a, on: b.d, strike: b.a.strike}) }

// against is an encounter of one character, the first fighter, with some foes.
func against(terms Terms, fighters ...*Fighter) *Encounter {
	e := &Encounter{Terms: terms, Party: []*Loadout{{Fighter: fighters[0], FateOn: AllUses}}}
	for kind, foe := range fighters[1:] {
		e.Start.Foes = append(e.Start.Foes, Group{foe, 1, kind})
	}
	return e
}

var (
	sixties   = map[string]int{"Melee": 60, "Dodge": 60, "Strength": 60, "Shock": 65}
	swordsman = armed("Broadsword", "Quilted Coat", sixties)
)

func TestStarsOfAnExchange(t *testing.T) {
	for _, c := range []struct {
		attack, guard int
		defence       Defence
		unaware       bool
		stars         int
	}{
		{35, 71, Block, false, 2}, {36, 51, Block, false, 0}, {36, 51, Dodge, false, 0},
		{36, 51, Counterstrike, false, 1}, {36, 0, Block, true, 3},
	} {
		defender := *swordsman
		defender.Defence = c.defence
		b := newBout(swordsman, &defender, 0)
		b.d.unaware = c.unaware
		load(&b.Dice, die{100, c.attack}, die{100, c.guard})
		b.strikes()
		if first[Struck](b).Stars != c.stars || c.stars > 0 && first[Struck](b).Who != b.d {
			t.Errorf("%+v: %+v", c, first[Struck](b))
		}
	}
	s := swordsman.own.blow
	if more := s.through(swordsman, 0, 5, 2) - s.through(swordsman, 0, 5, 1); more != 5 {
		t.Errorf("a second star adds %d to an edge", more)
	}
}

func TestAimingAtTheTorso(t *testing.T) {
	aiming := *swordsman
	aiming.Aim = Aim(slices.Index(AimNames, "torso"))
	b := newBout(&aiming, swordsman, 0)
	load(&b.Dice, die{100, 36}, die{100, 71}, die{6, 2}, die{10, 7})
	b.strikes()
	if first[Struck](b).Place != place("abdomen") || first[Attacked](b).Roll.EML() != 50 {
		t.Errorf("%+v", b.events)
	}
}

func TestASeriousBlowIncapacitatesAndARerollLeavesAStun(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	load(&b.Dice, die{2, 0}, die{10, 8}, die{100, 75})
	b.dealBlowAt(b.d, &b.a.own.blow, place("abdomen").Location(), 1)
	if first[Struck](b).Impact != 8 || first[Injured](b).Level != 2 || first[Shocked](b).Harm != Incapacitation {
		t.Fatalf("%+v", b.events)
	}
	load(&b.Dice, die{100, 42})
	b.comeRound(b.d)
	if !b.d.active || !b.d.stunned() || !b.d.prone {
		t.Errorf("the state is %+v", b.d.fightState)
	}
}

func TestABlowOnOneWhoIsStunnedAndProne(t *testing.T) {
	attacker := armed("Broadsword", "Quilted Coat", map[string]int{"Melee": 71, "Strength": 60})
	defender := armed("Broadsword", "Quilted Coat", map[string]int{"Melee": 60, "Shock": 60, "Dodge": 20})
	b := newBout(attacker, defender, 0)
	b.d.shock, b.d.prone = stunned, true
	load(&b.Dice, die{100, 9}, die{100, 87})
	b.strikes()
	if first[Defended](b).Roll != (Roll{87, 40, harn.CF, true}) || first[Struck](b).Stars != 2 {
		t.Fatalf("%+v", b.events)
	}
	b = newBout(attacker, defender, 0)
	b.d.shock, b.d.prone = stunned, true
	load(&b.Dice, die{2, 0}, die{10, 6}, die{100, 44})
	b.dealBlowAt(b.d, &b.a.own.blow, place("thorax").Location(), 2)
	if first[Struck](b).Impact != 11 || first[Injured](b) != (Injured{Who: b.d, Level: 3}) ||
		first[Shocked](b).Harm != Incapacitation {
		t.Errorf("%+v", b.events)
	}
}

func TestAnOldInjuryCompoundsANewOne(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	b.d.Health = NewHealth([]Injury{{Place: place("shoulder"), Level: 1}})
	load(&b.Dice, die{10, 4})
	b.injure(b.d, &blow{}, place("shoulder"), 15)
	if first[Injured](b).Level != 5 {
		t.Errorf("%+v", b.events)
	}
}

func archer(bow, arrows string, ml int) *Fighter {
	kit := Kit{Missiles: *found(arms.FindMissiles(bow)), Arrows: arms.Arrows(slices.Index(arms.ArrowNames, arrows))}
	return NewFighter("archer", kit, harn.Masteries{harn.SkillOf("Archery"): {ML: ml}})
}

func hided(stops int) *Fighter {
	return NewFighter("target", Kit{Suit: new(arms.Hide{Stops: [arms.Aspects]int{arms.Point: stops}}.Suit())},
		harn.Masteries{harn.SkillOf("Shock"): {ML: 60}})
}

func TestABroadArrowAtARunningTarget(t *testing.T) {
	b := newBout(archer("Longbow 125", "heavy broad", 75), hided(4), 25)
	b.d.moved = true
	load(&b.Dice, die{100, 56}, die{10, 0}, die{6, 1}, die{6, 0}, die{10, 3}, die{2, 0}, die{12, 9}, die{100, 58})
	b.shoot(b.a, b.d)
	if first[Shot](b).Roll.EML() != 75 || first[Struck](b) != (Struck{b.d, place("skull"), 11, 1}) ||
		first[Injured](b) != (Injured{Who: b.d, Level: 3}) || first[Shocked](b).Harm != Incapacitation {
		t.Errorf("%+v", b.events)
	}
}

func TestABodkinAtAStillTargetTakesTheDeadlierZone(t *testing.T) {
	b := newBout(archer("Longbow 75", "light bodkin", 40), hided(2), 100)
	load(&b.Dice, die{100, 39}, die{10, 0}, die{8, 5}, die{8, 8}, die{10, 3}, die{2, 0}, die{8, 7})
	b.shoot(b.a, b.d)
	if first[Struck](b) != (Struck{b.d, place("thorax"), 9, 1}) || first[Injured](b).Level != 2 {
		t.Errorf("%+v", b.events)
	}
}

func TestFateTurnsAStunAside(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	b.a.GiveFate(&Fate{})
	b.a.Holding.Points = 2
	b.a.Fate.Tests[Shock] = harn.Attempt{Rules: harn.Preview, Aura: 10, Group: harn.Combat, ML: 65}.Test()
	for nth := 0; ; nth++ {
		b.Dice = dice.Table(1).Hand(nth)
		if after := b.Dice; after.Roll(100) == 83 && new(after.For(b.a.key, int(OnShock))).Roll(100) == 27 {
			break
		}
	}
	b.testShock(b.a, place("thorax"), 2, 0)
	if first[CalledOnFate](b).Call.Test.FateML != 50 || b.a.stunned() || b.a.Holding.Points != 1 {
		t.Errorf("%+v", b.events)
	}
}

func TestAWeaponIsSwungAtItsOwnML(t *testing.T) {
	mls := map[string]int{"Melee (Axes)": 90, "Melee (Sword)": 60, "Melee (Falchion)": 70, "Melee": 40}
	for weapon, want := range map[string]int{"Falchion": 70, "Broadsword": 60, "Handaxe": 90, "Club": 40} {
		if got := armed(weapon, "Clothing", mls).MLs[Melee]; got != want {
			t.Errorf("%s: Melee %d, want %d", weapon, got, want)
		}
	}
}

func TestOnlySoManyGoForOne(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	f := NewFight(against(Terms{AtOnce: 4}, slices.Repeat([]*Fighter{swordsman}, 13)...), b.Trial, nil)
	f.begin()
	if b.a.crowd != 4 || f.outnumbered(b.a) != 30 {
		t.Errorf("%d attackers, at a penalty of %d", b.a.crowd, f.outnumbered(b.a))
	}
}

// The crowds are kept up by sums, which a change of state that forgot them would spoil.
func TestEachCrowdIsAsACountWouldFindIt(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	bowman := archer("Longbow 75", "heavy bodkin", 60)
	rounds := 0
	bowman.Morale = true
	bowman.Move = 30
	bowman.Ammunition = new(2)
	e := against(Terms{AtOnce: 3, Distance: 90, Retreat: new(3), Rounds: 50}, swordsman, swordsman, bowman,
		bowman, swordsman)
	e.Start.Allies = e.Start.Foes[1:]
	f := NewFight(e, b.Trial, nil)
	f.Watch = func(e Happening) {
		if _, is := e.(RoundBegan); !is {
			return
		}
		rounds++
		for _, u := range f.turns {
			var crowd, meleeCrowd int
			for _, enemy := range u.side.enemy.line {
				if enemy.active && enemy.target == u {
					crowd++
					meleeCrowd += harn.OneIf(!enemy.shooter)
				}
			}
			if u.crowd != crowd || u.meleeCrowd != meleeCrowd {
				t.Fatalf("round %d: %s has crowds of %d and %d, want %d and %d", f.round, u.Label, u.crowd,
					u.meleeCrowd, crowd, meleeCrowd)
			}
		}
	}
	for trial := range 300 {
		b.a.Health = Health{}
		f.Begin(dice.Table(1).Hand(trial))
		f.Play()
	}
	if rounds < 1500 {
		t.Errorf("only %d rounds were looked at", rounds)
	}
}

func TestAFightIsPlayedAgainOnlyIfAFateRollFallsOtherwise(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	b.Rounds = MaxRounds
	b.a.FateOn &^= UsesOf(OnBleeding) // The choice of a healer reads the Fate ML itself.
	var cache FightCache
	// play gives the Fate Rolls that were made, and whether the fight was played at all.
	play := func(trial, ml int) (rolls []harn.FateCall, played bool) {
		fate := &Fate{}
		for s := range fate.Tests {
			fate.Tests[s] = harn.Test{FateML: ml, Table: harn.Preview.FateRoll}
		}
		b.a.GiveFate(fate)
		b.a.State = State{Takes: true, Holding: harn.Holding{Points: 3}}
		b.events = nil
		b.Begin(dice.Table(1).Hand(trial))
		cache.Play(b.Fight, 0)
		for _, e := range b.events {
			if e, is := e.(CalledOnFate); is {
				rolls = append(rolls, e.Call)
			}
		}
		return rolls, b.events != nil
	}
	seen := map[bool]int{}
	for trial := range 100 {
		cache.Reset(b.Fight, 1)
		rolls, _ := play(trial, 50)
		ml := 40 + trial%21
		parted := slices.ContainsFunc(rolls, func(c harn.FateCall) bool { return c.Die <= 50 != (c.Die <= ml) })
		if _, played := play(trial, ml); played != parted {
			t.Errorf("trial %d at Fate ML %d: played is %v after %+v", trial, ml, played, rolls)
		}
		seen[parted]++
	}
	if seen[true] < 10 || seen[false] < 10 {
		t.Errorf("too few of one kind: %v", seen)
	}
}
