package healing

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// load gives a trial dice whose d100s fall as wanted.
func load(hand *dice.Hand, faces ...int) {
	for nth := 0; ; nth++ {
		*hand = dice.Table(1).Hand(nth)
		if trial := *hand; !slices.ContainsFunc(faces, func(face int) bool { return trial.Roll(harn.D100) != face }) {
			return
		}
	}
}

// sickroom has one patient of Healing Base 13, and collects the EMLs of all tests.
func sickroom(emls *[]int) (*combat.Trial, *combat.Unit) {
	u := combat.NewUnit(combat.NewFighter("A", combat.Kit{}, harn.Masteries{
		harn.SkillOf("Endurance"): {ML: 65}, harn.SkillOf("Will"): {ML: 60},
	}), "a")
	return &combat.Trial{Party: []*combat.Unit{u}, Watch: func(e combat.Happening) {
		if test, is := e.(combat.Tested); is {
			*emls = append(*emls, test.Roll.EML())
		}
	}}, u
}

func TestExtendedShock(t *testing.T) {
	var emls []int
	trial, u := sickroom(&emls)
	u.Blood = 3
	u.Faint = combat.Faint{Failed: true}
	load(&trial.Dice, 93, 41, 13)
	endureShock(trial, u, combat.NewPhysician(new(55)))
	if !slices.Equal(emls, []int{55, 42, 55}) || !u.Lives() {
		t.Errorf("the EMLs are %v", emls)
	}
}

func TestAPoorSurgeonCannotDoBetterThanAnF(t *testing.T) {
	var emls []int
	trial, u := sickroom(&emls)
	u.Health = combat.NewHealth([]combat.Injury{{Level: 4, Source: combat.Source(arms.Edge)}})
	load(&trial.Dice, 5)
	treat(trial, u, &u.Injuries()[0], combat.NewPhysician(new(35)))
	if i := u.Injuries()[0]; i.Rate != 3 || !i.Festers || len(emls) < 2 {
		t.Errorf("%+v, after %d tests: the bleeding needs more", i, len(emls))
	}
}

func TestAWoundHealsThroughAnInfection(t *testing.T) {
	var emls []int
	trial, u := sickroom(&emls)
	wound := combat.Injury{Level: 2, Source: combat.Source(arms.Edge)}
	Dress(&wound, harn.F)
	u.Health = combat.NewHealth([]combat.Injury{wound})
	day, story := 0, ""
	for _, face := range []int{62, 24, 95, 42, 42} {
		days := daysToRoll(u)
		load(&trial.Dice, face)
		endureDays(trial, u, days, nil)
		day += days
		story += fmt.Sprintf("day %d: %v infection %d; ", day, u.Impairment(arms.WholeBody), u.Infection)
	}
	const want = "day 5: 10 infection 0; day 10: 5 infection 0; day 15: 5 infection 5; day 16: 5 infection 0; " +
		"day 21: 0 infection 0; "
	if story != want || emls[0] != 52 || len(u.Injuries()) > 0 {
		t.Errorf("%s EMLs %v", story, emls)
	}
}
