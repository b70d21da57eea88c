package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Stroke is what a blow is dealt with. Its impact has STR's worked in, and only a point has an ArmourReduction.
type Stroke struct {
	Impact                   arms.Impact
	Source                   Source
	PerStar, ArmourReduction int
}

func (f *Fighter) weaponStroke() Stroke {
	w := f.Weapon
	s := Stroke{w.Impact, Source(w.Impact.Aspect), w.ImpactPerStar, w.ArmourReduction * harn.OneIf(w.Impact.Aspect == arms.Point)}
	if !w.Natural {
		s.Impact.Plus += f.might()
	}
	return s
}

// through is the impact of a roll with so many stars, once armour has had its share.
func (s *Stroke) through(c cover, roll, stars int) int {
	return roll + s.PerStar*(stars-1) - max(0, int(c.stops)-s.ArmourReduction)
}

// Hurt deals each taker one blow, outside a fight. Call [Trial.Afterwards] next.
func (t *Trial) Hurt(impact arms.Impact) {
	for _, u := range t.Party {
		if u.Takes {
			u.ready()
			t.TurnTo(u, beingHurt)
			t.blow(u, &Stroke{Impact: impact, Source: Source(impact.Aspect)}, t.locate(u, t.Dice.Roll(harn.D10)), 1)
		}
	}
}

// blow lands on a unit, or with no site misses them.
//
//go:noinline
func (t *Trial) blow(u *Unit, s *Stroke, at *site, stars int) {
	if at == nil {
		Emit(t, Missed{u})
		return
	}
	cover := at.against[s.Impact.Aspect]
	impact := s.through(cover, s.Impact.Roll(&t.Dice), stars)
	Emit(t, Struck{u, at.place, impact, stars})
	switch {
	case impact <= 0:
	case impact < int(cover.glancesBelow):
		const glanceBonus = 10
		Emit(t, Injured{Who: u})
		t.shock(u, at, Minor, glanceBonus)
	default:
		t.injure(u, s, at, impact)
	}
}

// injure leaves an injury, which may compound an older one and may bleed, and plays what follows.
//
//go:noinline
func (t *Trial) injure(u *Unit, s *Stroke, at *site, impact int) {
	plain, d10 := LevelOf(impact), t.Dice.Roll(harn.D10)
	level := plain
	u.Injuries = append(u.Injuries, Injury{Place: at.place, Level: uint8(plain), Source: s.Source})
	u.untreated |= arms.Only(at.place)
	if u.hurt.Has(at.place) {
		level = u.compound(d10)
	}
	opening := level
	if s.Source == Broadhead {
		opening = max(level, LevelOf(impact+5))
	}
	bleeds := opening >= int(at.against[s.Impact.Aspect].bleedsFrom)
	u.bleeding |= arms.Only(at.place).If(bleeds)
	Emit(t, Injured{u, min(level, worstLevel), level > plain, bleeds})
	u.note(at.place, level, !t.shock(u, at, level, 0).Succeeds())
	if level >= Grievous {
		t.afflict(u, maimed)
	} else if t.fight != nil {
		t.reel(u, at, level)
	}
}

// reel is what follows, in a fight, from an injury that is not grievous.
func (t *Trial) reel(u *Unit, at *site, level int) {
	u.reckon()
	if yieldAt := t.fight.YieldAt; yieldAt > 0 && level >= yieldAt && u.active() {
		Emit(t, Did{u, Yields})
		t.afflict(u, yielded)
	}
	if level < Serious {
		return
	}
	if u.state |= shaken.onlyIf(u.Morale); at.mishap != arms.NoMishap {
		t.risk(u, at.mishap)
	}
}
