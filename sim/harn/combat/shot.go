package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// What a close shot adds to its test and to its impact.
const closeBonus, closeImpact = 10, 2

// shoot plays one shot or throw.
func (f *Fight) shoot(u, at *Unit) {
	u.ammunition, u.loading = u.ammunition-1, u.Missile.Reload
	feet := f.gap(u, at)
	isClose := feet <= u.Missile.Range/2
	difficulty, still := at.difficulty()
	u.roll = u.readImpaired(f.Dice.Roll(harn.D100), u.marksmanship(isClose)-difficulty)
	Emit(f.Trial, Shot{u, at, feet, u.roll})

	switch level := f.toLand(Plea{u, OnAttack, Shooting, u.roll}, harn.Level.Succeeds); {
	case level == harn.CF:
		f.risk(u, u.blunder(false))
	case level == harn.F:
	case !at.is(shooter) && f.Dice.Roll(harn.D10) <= at.Shield.Stops():
		Emit(f.Trial, Did{at, ShieldStops})
	default:
		stroke := u.missileStroke(isClose)
		f.blow(at, &stroke, f.locateShot(u, at, isClose, still), int(level-harn.F))
	}
}

// marksmanship is the sum for a shot, before the target is allowed for.
func (u *Unit) marksmanship(isClose bool) int {
	return u.Net(Shooting) - u.Armour.Perception - u.Impairment(arms.WholeBody) - u.tooHeavy(u.Missile.Heft) + closeBonus*harn.OneIf(isClose)
}

// difficulty is what a target takes off a shot by fighting or by moving.
func (u *Unit) difficulty() (penalty int, still bool) {
	switch {
	case u.isPressed() || u.presses() && u.target.active():
		return 5 * (harn.EML(u.dodge-u.state.pronePenalty()) / 10), false
	case u.is(moved):
		return 10, false
	}
	return 0, true
}

func (f *Fighter) missileStroke(isClose bool) Stroke {
	m := f.Missile
	s := Stroke{Impact: m.Impact, Source: Source(m.Impact.Aspect), PerStar: m.Impact.Aspect.PerStar()}
	switch impact := (arms.Impact{Dice: 1, Sides: f.Arrows.Sides(), Plus: m.Bonus, Aspect: arms.Point}); {
	case m.TakesArrows() && f.Arrows.Broad():
		s = Stroke{Impact: impact, Source: Broadhead, PerStar: arms.Point.PerStar()}
	case m.TakesArrows():
		s = Stroke{Impact: impact, Source: Bodkin, PerStar: 3, ArmourReduction: 4}
	case m.Kind == arms.Thrown:
		s.Impact.Plus += f.might() - 1
	default:
		s.Impact.Plus += f.might()
	}
	s.Impact.Plus += closeImpact * harn.OneIf(isClose)
	return s
}

// locateShot rolls where a hit falls. Against a still target it takes the better of two zone dice.
func (f *Fight) locateShot(u, at *Unit, isClose, still bool) *site {
	zoneDie, from := 8, 1
	if isClose {
		zoneDie = cmp.Or(u.Missile.CloseZoneDie, 6)
	}
	if at.Body == arms.Human {
		from = max(1, u.Aim.from())
	}
	first, second := from-1+f.Dice.Roll(zoneDie), from-1+f.Dice.Roll(zoneDie)
	die := f.Dice.Roll(d20)
	if still {
		first = at.deadlier(first, second, die)
	}
	return at.siteAt(first, die)
}

// deadlier picks the zone number whose location has the higher shock, and the first if equal. A miss is worst.
func (u *Unit) deadlier(first, second, die int) int {
	shock := func(number int) int {
		if at := u.siteAt(number, die); at != nil {
			return int(at.shock)
		}
		return 0
	}
	if shock(second) > shock(first) {
		return second
	}
	return first
}
