package melee

import (
	"slices"
	"strings"
	"testing"

	"github.com/fateroll/fateroll/sim/harn"
)

func fighter(t *testing.T, weapon, armour string, strength int) *Fighter {
	w, weaponErr := FindWeapon(weapon)
	a, armourErr := FindArmour(armour)
	if weaponErr != nil || armourErr != nil {
		t.Fatal(weaponErr, armourErr)
	}
	return &Fighter{Weapon: w, Armour: a, MLs: [Skills]int{Strength: strength}}
}

func starsOf(d Defence, attack, defence roll) int {
	c := attack.grade(attack.die)<<attackShift | defence.grade(defence.die)<<defenceShift | clash(harn.OneIf(attack.die > defence.die))
	return upshots[c|[defences]clash{Dodge: dodgeBit, Counterstrike: counterBit}[d]].stars()
}

func rolled(die, ml int, stunned bool) roll {
	return roll{aims[(ml+bias+harn.OneIf(stunned)*stunnedAim)%aimCount], die - 1}
}

func TestAnyMLIsReadAsItsEML(t *testing.T) {
	for ml := -4000; ml <= 1000; ml++ {
		for die := 1; die <= harn.D100; die++ {
			if want := harn.Grade(die, harn.EML(ml)); rolled(die, ml, false).level() != want || rolled(die, ml, true).level() != Stunned(want) {
				t.Fatalf("%d at ML %d is %v, want %s", die, ml, rolled(die, ml, false), want)
			}
		}
	}
}

func TestTheWorkedExchanges(t *testing.T) {
	for _, c := range []struct {
		Defence
		attack, defence roll
		stars           int
	}{
		{Block, rolled(35, 60, false), rolled(71, 60, false), 2},
		{Dodge, rolled(36, 60, false), rolled(51, 60, false), -1},
		{Block, rolled(36, 60, false), rolled(51, 60, false), -1},
		{Counterstrike, rolled(36, 60, false), rolled(51, 60, false), 1},
		{Block, rolled(9, 71, false), rolled(87, 60-pronePenalty, true), 2},
	} {
		if got := starsOf(c.Defence, c.attack, c.defence); got != c.stars {
			t.Errorf("%v against a %s of %v: %d stars, want %d", c.attack, c.Defence, c.defence, got, c.stars)
		}
	}
}

func TestTheWorkedBlows(t *testing.T) {
	f := fighter(t, "Broadsword", "Quilted Coat", 60)
	abdomen, thorax := PlaceOf(4, 5, false), PlaceOf(7, 4, false)
	for _, c := range []struct {
		Place
		die, stars    int
		shock         roll
		stunned       bool
		impact, level int
		index         int
	}{
		{abdomen, 8, 1, rolled(75, 65, false), false, 8, 2, 8},
		{thorax, 6, 2, rolled(44, 60, false), true, 11, 3, 7},
	} {
		table, spot := newBlowTable(f.Weapon, f.Might(), &f.Armour), SpotOf(c.Place, f.Weapon, &f.Armour)
		impact := table.impact(c.die-1, c.stars, &spot)
		level := InjuryLevel(impact)
		index := ShockIndex(int(spot.shock)+level, c.shock.level())
		if impact != c.impact || level != c.level || index != c.index || HarmOf(index, c.stunned) != Incapacitation || spot.bleeds[level] != 0 {
			t.Errorf("%s: impact %d, level %d, shock %d", c.Place, impact, level, index)
		}
	}
	if got := afterReroll(incapacitated|prone, rolled(42, 65-rerollPenalty, false).level()); got != stunned|prone {
		t.Errorf("a reroll of 42 leaves %b", got)
	}
}

func TestTheWorkedCompounding(t *testing.T) {
	minor, _ := Wound(0).Compound(1, 1)
	for d10, want := range map[int]int{4: 5, 5: 5, 6: 4} {
		if _, level := minor.Compound(4, d10); level != want {
			t.Errorf("a d10 of %d gives level %d, want %d", d10, level, want)
		}
	}
	// The rise stays in the sum: 1 + 1 + 1 + 1 is reached by a 4.
	risen, _ := minor.Compound(1, 2)
	if _, level := risen.Compound(1, 4); level != 3 {
		t.Errorf("a third minor injury gives level %d", level)
	}
}

func TestTheWorkedFateRoll(t *testing.T) {
	const base = 4 + 2
	table, shock := harn.Published.FateRoll, harn.Grade(83, 65)
	effect := table.Apply(shock, OnBlow(table, base, shock, false, false), harn.FateDice{Fate: harn.Grade(27, 50)})
	if before, after := ShockIndex(base, shock), ShockIndex(base, shock+harn.Level(effect.Raise)); before != 7 || after != 6 || HarmOf(after, false) != Unshaken || effect.Cost != 1 {
		t.Errorf("%d becomes %d, for %d points", before, after, effect.Cost)
	}
}

func TestStrengthBearsOnImpactEncumbranceAndHeft(t *testing.T) {
	for strength, want := range map[int][3]int{0: {-10, 35, -55}, 20: {-4, 35, -40}, 25: {-3, 35, -35}, 50: {0, 20, -10}, 70: {2, 10, 0}, 100: {5, 0, 0}} {
		f := fighter(t, "Club", Clothing, strength)
		f.Weapon.Heft, f.Armour.Encumbrance = 17, 20
		if got := [3]int{f.Might(), f.Encumbrance(), f.Strike(f)}; got != want {
			t.Errorf("Strength %d: got %v, want %v", strength, got, want)
		}
	}
}

func TestAMinorInjuryImpairsOnlyOnceItIsFelt(t *testing.T) {
	var c combatant
	hand := PlaceOf(2, 10, true)
	for i, step := range []struct {
		level int
		felt  bool
		want  int
	}{{1, false, 0}, {1, true, 5}, {1, false, 5}, {2, false, 10}, {3, true, 10}} {
		c.suffer(&Spot{Place: hand, zone: arms}, &injuries[c.wounds[hand]][step.level][0], harn.OneIf(!step.felt))
		if got := c.Penalty(Impairing(harn.SkillOf("Legerdemain"), harn.Physical)); got != step.want || c.Penalty(footZones) != 0 {
			t.Errorf("injury %d: Legerdemain loses %d, want %d", i+1, got, step.want)
		}
	}
}

func TestWeaponsAreFoundAsPeopleWriteThem(t *testing.T) {
	for name, want := range map[string]string{"battle AXE": "", "Brodsword": "nearest are Broadsword", "Longbow": "missiles are not modelled"} {
		if _, err := FindWeapon(name); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACrowdMetAgainSharesItsTables(t *testing.T) {
	hero, planner := fighter(t, "Spear", Clothing, 50), NewPlanner()
	foes := append(slices.Repeat([]Fighter{*fighter(t, "Club", Clothing, 50)}, 40), *fighter(t, "Club", Clothing, 70))
	for keep := range 3 {
		planner.Plan(Setting{Foes: foes}, []*Fighter{hero}, []*Fate{{On: UsualUses, KeepBack: keep}})
	}
	if len(planner.pairs) != 4 || len(planner.fates) != 1 {
		t.Errorf("%d pairs and %d tables of Fate, for two kinds of foe", len(planner.pairs), len(planner.fates))
	}
}
