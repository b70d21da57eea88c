package combat

import (
	"cmp"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// What a close shot adds to its test and to its impact.
const closeBonus, closeImpact = 10, 2

// A posture is what the target of a shot is doing.
type posture int

const (
	standingStill posture = iota
	onTheMove
	inMelee
)

func (f *Fight) postureOf(u *Unit) posture {
	switch {
	case f.isPressed(u) || u.target != nil && u.target.active && f.presses(u, u.target):
		return inMelee
	case u.moved:
		return onTheMove
	}
	return standingStill
}

// A shot is one shot or throw.
type shot struct {
	by, on  *Unit
	isClose bool
	posture posture
}

func (s shot) sum() int {
	sum := s.by.shooting()
	if s.isClose {
		sum += closeBonus
	}
	switch s.posture {
	case inMelee:
		sum -= 5 * (harn.EML(s.on.dodge()) / 10)
	case onTheMove:
		sum -= 10
	}
	return sum
}

func (f *Fight) shoot(u, at *Unit) {
	u.ammunition--
	u.loading = u.Missile.Reload
	feet := f.gap(u, at)
	s := shot{u, at, feet <= u.Missile.Range/2, f.postureOf(at)}
	roll := f.rollImpaired(u, s.sum())
	Emit(f.Trial, Shot{u, at, feet, roll})
	level := f.fateToLand(FateRequest{u, OnAttack, Shooting, roll}, harn.S)
	switch stars := int(level - harn.F); {
	case level == harn.CF:
		f.blunder(u, roll, false)
	case level == harn.F:
	case !at.shooter && f.Dice.Roll(harn.D10) <= at.Shield.Stops():
		Emit(f.Trial, Did{at, ShieldStops})
	case f.fallsOnHorse(u, at):
		s.on = at.horse
		f.hit(s, stars)
		f.checkHorse(at)
	default:
		f.hit(s, stars)
	}
}

func (f *Fight) hit(s shot, stars int) {
	at, hits := f.locateShot(s)
	switch {
	case !hits:
		Emit(f.Trial, Missed{s.on})
	case s.on.Cover && s.on.advance == 0 && s.posture != inMelee && at.IsLow():
		Emit(f.Trial, Did{s.on, CoverStops})
	default:
		b := s.by.missileBlow(s.isClose)
		f.dealBlowAt(s.on, &b, at, stars)
	}
}

// locateShot rolls where a hit falls. Against a still target it takes the deadlier of two zone dice.
func (f *Fight) locateShot(s shot) (at arms.Location, hits bool) {
	zoneDie, from := 8, 1
	if s.isClose {
		zoneDie = cmp.Or(s.by.Missile.CloseZoneDie, 6)
	}
	if s.on.isHuman() {
		from = max(1, s.by.Aim.from())
	}
	first := from - 1 + f.Dice.Roll(zoneDie)
	second := from - 1 + f.Dice.Roll(zoneDie)
	d10 := f.Dice.Roll(harn.D10)
	at, hits = s.on.Body.Locate(first, d10)
	other, otherHits := s.on.Body.Locate(second, d10)
	if s.posture == standingStill && otherHits && (!hits || arms.Anatomy[other].Shock > arms.Anatomy[at].Shock) {
		return other, true
	}
	return at, hits
}

func (f *Fighter) missileBlow(isClose bool) blow {
	m := f.Missile
	b := blow{impact: m.Impact, source: Source(m.Impact.Aspect), perStar: m.Impact.Aspect.PerStar()}
	arrow := arms.Impact{Dice: 1, Sides: f.Arrows.Sides(), Plus: m.Bonus, Aspect: arms.Point}
	switch {
	case m.TakesArrows() && f.Arrows.Broad():
		b = blow{impact: arrow, source: Broadhead, perStar: arms.Point.PerStar()}
	case m.TakesArrows():
		b = blow{impact: arrow, source: Bodkin, perStar: 3, armourReduction: 4}
	case m.Kind == arms.Thrown:
		b.impact.Plus += f.strengthImpact() - 1
	default:
		b.impact.Plus += f.strengthImpact()
	}
	if isClose {
		b.impact.Plus += closeImpact
	}
	return b
}
