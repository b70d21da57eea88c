package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A blow is what a weapon, a missile or a fall deals. Its impact has STR's worked in.
type blow struct {
	impact                   arms.Impact
	source                   Source
	perStar, armourReduction int
}

// through is the impact of a roll with so many stars, once a fighter's armour has had its share.
func (b *blow) through(on *Fighter, at arms.Location, roll, stars int) int {
	return roll + b.perStar*(stars-1) - max(0, on.Armour.Stops[b.impact.Aspect][at]-b.armourReduction)
}

// Hurt deals each taker one blow, outside a fight, and then stops the bleeding. physician may be nil.
func (t *Trial) Hurt(impact arms.Impact, physician *Unit) {
	for _, u := range t.Party {
		if u.Takes {
			t.TurnTo(u, beingHurt)
			t.dealBlow(u, &blow{impact: impact, source: Source(impact.Aspect)}, t.Dice.Roll(harn.D10), 1)
		}
	}
	t.afterwards(physician)
}

// dealBlow lands one on a zone number.
func (t *Trial) dealBlow(u *Unit, b *blow, number, stars int) {
	if at, hits := u.Body.Locate(number, t.Dice.Roll(harn.D10)); hits {
		t.dealBlowAt(u, b, at, stars)
	} else {
		Emit(t, Missed{u})
	}
}

// An edge or a point that does less than this against rigid armour glances off, and eases the Shock test.
const glancesBelow, glanceBonus = 5, 10

func (t *Trial) dealBlowAt(u *Unit, b *blow, at arms.Location, stars int) {
	place := at.On(t.Dice.Roll(harn.Coin) == 2)
	impact := b.through(u.Fighter, at, b.impact.Roll(&t.Dice), stars)
	Emit(t, Struck{u, place, impact, stars})
	switch {
	case impact <= 0:
	case impact < glancesBelow && u.Armour.Rigid[at] && b.impact.Aspect != arms.Blunt:
		Emit(t, Injured{Who: u})
		t.testShock(u, place, Minor, glanceBonus)
	default:
		t.injure(u, b, place, impact)
	}
}

// injure leaves an injury, which may compound an older one and may bleed, and plays what follows.
func (t *Trial) injure(u *Unit, b *blow, place arms.Place, impact int) {
	plain := LevelOf(impact)
	level := plain
	u.add(Injury{Place: place, Level: uint8(plain), Source: b.source})
	if u.hurt.Has(place) {
		level = u.compound(t.Dice.Roll(harn.D10))
	}
	bleedingLevel := level
	if b.source == Broadhead {
		bleedingLevel = max(level, LevelOf(impact+5))
	}
	bleeds := bleedingLevel >= int(bleedsFrom[place.Part().Bleeds][b.impact.Aspect])
	if bleeds {
		u.bleeding |= arms.Only(place)
	}
	Emit(t, Injured{u, min(level, worstLevel), level > plain, bleeds})
	felt := !t.testShock(u, place, level, 0).Succeeds()
	u.summarise(place, level, felt)
	if level >= Grievous {
		u.maimed = true
		t.deactivate(u)
	} else if t.fight != nil {
		t.fight.reel(u, place, level)
	}
}

// reel is what follows, in a fight, from an injury that is not grievous.
func (f *Fight) reel(u *Unit, place arms.Place, level int) {
	u.takeStock()
	if f.YieldAt > 0 && level >= f.YieldAt && u.active && u.side != nil {
		f.yield(u)
	}
	if level >= Serious {
		u.owesMorale = u.Morale
		f.risk(u, place.Part().Mishap)
	}
}
