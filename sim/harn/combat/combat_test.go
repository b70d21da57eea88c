package combat

import (
	"slices"
	"strings"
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
		if trial := *hand; !slices.ContainsFunc(wanted, func(d die) bool { return trial.Roll(d[0]) != d[1] && d[1] != 0 }) {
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
	return NewFighter(weapon, Kit{Weapon: found(arms.FindWeapon(weapon)), Suit: found(arms.FindSuit(suit)), OwnEncumbrance: new(0)}, listed)
}

// A bout is one character against one foe, with what has happened so far.
type bout struct {
	*Fight
	a, d   *Unit
	events []Event
}

func newBout(a, d *Fighter, distance int) *bout {
	u := NewUnit(a, "a")
	u.Health, u.Takes = &Health{}, true
	b := &bout{a: u, Fight: NewFight(&Encounter{Foes: []*Fighter{d}, AtOnce: 4, Distance: distance}, &Trial{Party: []*Unit{u}})}
	b.lineUp()
	b.d, b.fight, b.round, b.Watch = b.foes.line[0], b.Fight, 1, func(e Event) { b.events = append(b.events, e) }
	return b
}

// first is the first event of a type, or the zero one.
func first[E Event](b *bout) (e E) {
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

var (
	sixties   = map[string]int{"Melee": 60, "Dodge": 60, "Strength": 60, "Shock": 65}
	swordsman = armed("Broadsword", "Quilted Coat", sixties)
)

func TestStarsOfAnExchange(t *testing.T) {
	for _, c := range []struct {
		attack, guard int
		defence       Defence
		unaware       Sides
		stars         int
	}{{35, 71, Block, 0, 2}, {36, 51, Block, 0, 0}, {36, 51, Dodge, 0, 0}, {36, 51, Counterstrike, 0, 1}, {36, 0, Block, FoeSide, 3}} {
		defender := *swordsman
		defender.Defence = c.defence
		b := newBout(swordsman, &defender, 0)
		b.unaware = c.unaware
		load(&b.Dice, die{100, c.attack}, die{100, c.guard})
		if b.exchange(b.a, b.d, deliberate, 0); first[Struck](b).Stars != c.stars || c.stars > 0 && first[Struck](b).Who != b.d {
			t.Errorf("%+v: %+v", c, first[Struck](b))
		}
	}
	s := swordsman.weaponStroke()
	if more := s.through(&arms.Armour{}, 0, 5, 2) - s.through(&arms.Armour{}, 0, 5, 1); more != 5 {
		t.Errorf("a second star adds %d to an edge", more)
	}
}

func TestAimingAtTheTorso(t *testing.T) {
	aiming := *swordsman
	aiming.Aim = Aim(slices.Index(AimNames, "torso"))
	b := newBout(&aiming, swordsman, 0)
	load(&b.Dice, die{6, 2}, die{20, 13})
	if b.strike(b.a, b.d, 1); first[Struck](b).Place != place("abdomen") || b.a.strike(b.d) != 50 {
		t.Errorf("struck %s, at %d", first[Struck](b).Place, b.a.strike(b.d))
	}
}

func TestASeriousBlowIncapacitatesAndARerollLeavesAStun(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	load(&b.Dice, die{10, 8}, die{10, 0}, die{100, 75})
	b.blow(b.d, &b.a.stroke, spot{place("abdomen"), true}, 1)
	if first[Struck](b).Impact != 8 || first[Injured](b).Level != 2 || first[Shocked](b).Harm != Incapacitation {
		t.Fatalf("%+v", b.events)
	}
	load(&b.Dice, die{100, 42})
	if b.comeRound(b.d); !b.d.active() || !b.d.is(stunned) || !b.d.is(prone) {
		t.Errorf("the state is %b", b.d.state)
	}
}

func TestABlowOnOneWhoIsStunnedAndProne(t *testing.T) {
	attacker, defender := armed("Broadsword", "Quilted Coat", map[string]int{"Melee": 71, "Strength": 60}), armed("Broadsword", "Quilted Coat", map[string]int{"Melee": 60, "Shock": 60, "Dodge": 20})
	b := newBout(attacker, defender, 0)
	b.d.state = stunned | prone
	load(&b.Dice, die{100, 9}, die{100, 87})
	if b.exchange(b.a, b.d, deliberate, 0); first[Defended](b).Roll != (Roll{87, 40, harn.CF}) || first[Struck](b).Stars != 2 {
		t.Fatalf("%+v", b.events)
	}
	b = newBout(attacker, defender, 0)
	b.d.state = stunned | prone
	load(&b.Dice, die{10, 6}, die{10, 0}, die{100, 44})
	b.blow(b.d, &b.a.stroke, spot{place("thorax"), true}, 2)
	if first[Struck](b).Impact != 11 || first[Injured](b) != (Injured{Who: b.d, Level: 3}) || first[Shocked](b).Harm != Incapacitation {
		t.Errorf("%+v", b.events)
	}
}

func TestAnOldInjuryCompoundsANewOne(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	b.d.Begin([]Injury{{Place: place("shoulder"), Level: 1}})
	load(&b.Dice, die{10, 4})
	if level := b.injure(b.d, &Stroke{}, place("shoulder"), 15); level != 5 {
		t.Errorf("the level is %d", level)
	}
}

func archer(bow, arrows string, ml int) *Fighter {
	kit := Kit{Missiles: *found(arms.FindMissiles(bow)), Arrows: arms.Arrows(slices.Index(arms.ArrowNames, arrows))}
	return NewFighter("archer", kit, harn.Masteries{harn.SkillOf("Archery"): {ML: ml}})
}

func hided(stops int) *Fighter {
	return NewFighter("target", Kit{Suit: new(arms.Hide{Stops: [arms.Aspects]int{arms.Point: stops}}.Suit())}, harn.Masteries{harn.SkillOf("Shock"): {ML: 60}})
}

func TestABroadArrowAtARunningTarget(t *testing.T) {
	b := newBout(archer("Longbow 125", "heavy broad", 75), hided(4), 25)
	b.d.moved = true
	load(&b.Dice, die{100, 56}, die{10, 0}, die{6, 1}, die{6, 0}, die{20, 5}, die{12, 9}, die{10, 0}, die{100, 58})
	b.shoot(b.a, b.d)
	if first[Shot](b).Roll.EML != 75 || first[Struck](b) != (Struck{b.d, place("skull"), 11, 1}) || first[Injured](b) != (Injured{Who: b.d, Level: 3}) || first[Shocked](b).Harm != Incapacitation {
		t.Errorf("%+v", b.events)
	}
}

func TestABodkinAtAStillTargetTakesTheDeadlierZone(t *testing.T) {
	b := newBout(archer("Longbow 75", "light bodkin", 40), hided(2), 100)
	load(&b.Dice, die{100, 39}, die{10, 0}, die{8, 5}, die{8, 8}, die{20, 5}, die{8, 7})
	if b.shoot(b.a, b.d); first[Struck](b) != (Struck{b.d, place("thorax"), 9, 1}) || first[Injured](b).Level != 2 {
		t.Errorf("%+v", b.events)
	}
}

func TestFateTurnsAStunAside(t *testing.T) {
	b := newBout(swordsman, swordsman, 0)
	b.a.Purse = Purse{Fate: &Fate{}, On: AllUses, Holding: harn.Holding{Points: 2}}
	b.a.Fate.Tests[Shock] = harn.Attempt{Rules: harn.Preview, Aura: 10, Group: harn.Combat, ML: 65}.Test()
	for nth := 0; ; nth++ {
		b.Dice = dice.Table(1).Hand(nth)
		if after := *b.Trial; after.Dice.Roll(100) == 83 && new(after.fateDice(b.a, OnShock)).Roll(100) == 27 {
			break
		}
	}
	if b.shock(b.a, place("thorax"), 2, 0); first[CalledOnFate](b).Call.Test.FateML != 50 || b.a.is(stunned) || b.a.Holding.Points != 1 {
		t.Errorf("%+v", b.events)
	}
}

func TestArticlesAddUpToASuit(t *testing.T) {
	var pieces []arms.Article
	for name := range strings.SplitSeq("Plate Helm, Padded Cap, Mail Habergeon, Padded Coat, Cloth Breeches, Kûrbúl Kneecops, Padded Leggings, Leather Boots", ", ") {
		pieces = append(pieces, *found(arms.FindArticle(name)))
	}
	if got, want := arms.Wear(arms.Suit{}, pieces...), arms.Wear(*found(arms.FindSuit("Mail Habergeon"))); got != want {
		t.Errorf("got %+v, want %+v", got, want)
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
	f := NewFight(&Encounter{Foes: slices.Repeat([]*Fighter{swordsman}, 12), AtOnce: 4}, b.Trial)
	if f.lineUp(); len(b.a.attackers) != 4 || f.outnumbered(b.a) != 30 {
		t.Errorf("%d attackers, at a penalty of %d", len(b.a.attackers), f.outnumbered(b.a))
	}
}
