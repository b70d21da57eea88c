package combat

import (
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// A Stroke is what a blow is dealt with. Its impact has STR's worked in.
type Stroke struct {
	Impact                   arms.Impact
	Source                   Source
	PerStar, ArmourReduction int
}

func (f *Fighter) weaponStroke() Stroke {
	w := f.Weapon
	s := Stroke{w.Impact, Source(w.Impact.Aspect), w.ImpactPerStar, w.ArmourReduction}
	if !w.Natural {
		s.Impact.Plus += f.might()
	}
	return s
}

// through is the impact of a roll with so many stars, once some armour has had its share.
func (s *Stroke) through(armour *arms.Armour, at arms.Location, roll, stars int) int {
	stops := armour.Stops[s.Impact.Aspect][at]
	if s.Impact.Aspect == arms.Point {
		stops = max(0, stops-s.ArmourReduction)
	}
	return roll + s.PerStar*(stars-1) - stops
}

// A spot is where a blow falls, if it hits.
type spot struct {
	place arms.Place
	hits  bool
}

// locate rolls the place within a zone number.
func (t *Trial) locate(on *Unit, number int) spot { return on.spotAt(number, t.Dice.Roll(2*harn.D10)) }

// spotAt reads a d10 and a coin, which are thrown as one die.
func (u *Unit) spotAt(number, d20 int) spot {
	if number > len(u.places) {
		return spot{}
	}
	return spot{u.places[number-1][d20-1], true}
}

func placesOf(chart arms.Chart) [][2 * harn.D10]arms.Place {
	all := make([][2 * harn.D10]arms.Place, len(chart))
	for number, row := range chart {
		for face := range all[number] {
			all[number][face] = row[face/2].On(face%2 == 1)
		}
	}
	return all
}

// Hurt deals each taker one blow, outside a fight. Call [Trial.Afterwards] next.
func (t *Trial) Hurt(impact arms.Impact) {
	for _, u := range t.Party {
		if u.Takes {
			t.TurnTo(u, beingHurt)
			t.blow(u, &Stroke{Impact: impact, Source: Source(impact.Aspect)}, t.locate(u, t.Dice.Roll(harn.D10)), 1)
		}
	}
}

// blow lands on a unit.
func (t *Trial) blow(u *Unit, s *Stroke, where spot, stars int) {
	if !where.hits {
		Emit(t, Missed{u})
		return
	}
	at := where.place.Location()
	impact := s.through(&u.Armour, at, s.Impact.Roll(&t.Dice), stars)
	Emit(t, Struck{u, where.place, impact, stars})
	if impact <= 0 {
		return
	}
	if impact < 5 && u.Armour.Rigid[at] && s.Impact.Aspect != arms.Blunt {
		const glanceBonus = 10
		Emit(t, Injured{Who: u})
		t.shock(u, where.place, Minor, glanceBonus)
		return
	}
	level := t.injure(u, s, where.place, impact)
	newest := &u.Injuries[len(u.Injuries)-1]
	newest.Felt = !t.shock(u, where.place, level, 0).Succeeds()
	u.note(*newest)
	if u.reckon(); level >= Grievous {
		t.afflict(u, maimed)
	} else if t.fight != nil {
		t.fight.reel(u, where.place, level)
	}
}

// injure leaves an injury, which may compound an older one and may bleed. It returns the blow's level.
func (t *Trial) injure(u *Unit, s *Stroke, place arms.Place, impact int) int {
	plain := LevelOf(impact)
	injury, level, d10 := Injury{Place: place, Level: uint8(plain), Source: s.Source}, plain, t.Dice.Roll(harn.D10)
	if u.Injuries = append(u.Injuries, injury); u.hurt.Has(place) {
		level = u.compound(d10)
	}
	opening := level
	if s.Source == Broadhead {
		opening = max(level, LevelOf(impact+5))
	}
	opens := bleeds(place.Part().Bleeds, opening, s.Impact.Aspect)
	if opens {
		u.bleeding |= arms.Only(place)
	}
	Emit(t, Injured{u, min(level, worstLevel), level > plain, opens})
	return level
}

// shock tests Shock after a blow of some level, and returns the test's final level.
func (t *Trial) shock(u *Unit, place arms.Place, level, bonus int) harn.Level {
	shock, wasStunned := place.Part().Shock+level, u.is(stunned)
	roll := t.Test(u, ForShock, u.Net(Shock)+bonus)
	if HarmOf(shock, roll.Level, wasStunned) != Unshocked {
		roll.Level = t.IfItHelps(Plea{u, OnShock, Shock, roll}, func(l harn.Level) int { return worthOfShock(shock, l, level >= Grievous, wasStunned) })
	}
	harm := HarmOf(shock, roll.Level, wasStunned)
	Emit(t, Shocked{u, harm})
	switch harm {
	case Stun:
		u.state |= stunned
	case Incapacitation:
		u.state &^= stunned
		t.afflict(u, incapacitated|prone)
	case Unconsciousness:
		u.Faint.KnockOut = place.Part().Shock + min(level, worstLevel)
		t.afflict(u, unconscious)
	case Death:
		t.Kill(u, OfTheBlow)
	}
	return roll.Level
}

// worthOfShock ranks the results of a blow's Shock test. After a grievous one they are out in any case, so only their life is at stake.
func worthOfShock(shock int, test harn.Level, grievous, stunned bool) int {
	harm := HarmOf(shock, test, stunned)
	if grievous {
		return harn.OneIf(harm != Death)
	}
	return -int(harm)
}

// reel is what follows, in a fight, from an injury that is not grievous.
func (f *Fight) reel(u *Unit, place arms.Place, level int) {
	if level >= Serious && u.Morale {
		u.state |= shaken
	}
	if f.YieldAt > 0 && level >= f.YieldAt && u.active() {
		Emit(f.Trial, Did{u, Yields})
		f.afflict(u, yielded)
	}
	if level >= Serious {
		f.risk(u, place.Part().Mishap)
	}
}

// shockReroll ends a state of shock, one way or the other.
func (t *Trial) shockReroll(u *Unit, from state) harn.Level {
	const penalty = 20
	level := t.IfItFailed(Plea{u, OnShock, Shock, t.Test(u, ForReroll, u.Net(Shock)-penalty)})
	if u.state &^= from; level.Succeeds() {
		Emit(t, Did{u, ComesRound})
		return level
	}
	u.state |= failedReroll
	u.Faint.Failed, u.Faint.Level = true, level
	Emit(t, Did{u, StaysDown})
	return level
}
