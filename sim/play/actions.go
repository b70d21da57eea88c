package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/lanes"
)

// holding is the registers that carry a character from step to step.
type holding struct {
	points lanes.Register
	// purse and bonus are positions in the campaign's Space.
	purse, bonus lanes.Register
	// idle is the points of the same character had they never called on Fate.
	idle lanes.Register
	dry  lanes.Register
	// income counts the points that have come the character's way. Less those
	// left it gives the points spent, which then need no counting at every test.
	income lanes.Register
}

// An actor describes one character's actions to a Builder.
type actor struct {
	holding
	campaign *harn.Campaign
	space    *harn.Space
	counters *counterSet
	// cue is the one being built.
	cue *cue
}

func (a actor) describe(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic) {
	switch action.Kind {
	case harn.KindTest:
		a.test(b, action, tactic)
	case harn.KindGrant:
		a.gain(b, func(points lanes.Var[int]) lanes.Var[int] {
			return lanes.Map(points, func(held int) int { return harn.Grant(held, action.Points) - held })
		})
	case harn.KindRunecasting:
		a.runecasting(b, action.Reader)
	case harn.KindAstromancy:
		a.astromancy(b, action.Reader)
	case harn.KindSessionEnd:
		a.endSession(b)
	}
}

func (a actor) readPoints(b *lanes.Builder) lanes.Var[int] {
	return lanes.Read(b, a.points, a.space.MostPoints)
}

func (a actor) readPurse(b *lanes.Builder) lanes.Var[int] {
	return lanes.Read(b, a.purse, len(a.space.Purses)-1)
}

func (a actor) readBonus(b *lanes.Builder) lanes.Var[int] {
	return lanes.Read(b, a.bonus, len(a.space.Bonuses)-1)
}

func identity(n int) int { return n }
func negated(n int) int  { return -n }

// gain applies a way of gaining points. Points only fall at other times, so
// this is also the moment to see whether the character ran dry.
func (a actor) gain(b *lanes.Builder, gained func(points lanes.Var[int]) lanes.Var[int]) {
	points := a.readPoints(b)
	raiseFlag(b, a.dry, lanes.Map(points, func(points int) bool { return points == 0 }))
	more := gained(points)
	lanes.Add(a.points, more, identity)
	a.earn(more)
	if a.campaign.Scoring.LeftoverPoint != 0 {
		lanes.Add(a.idle, gained(lanes.Read(b, a.idle, a.space.MostPoints)), identity)
	}
}

func (a actor) earn(points lanes.Var[int]) {
	lanes.Add(a.income, points, identity)
	a.cue.income = slices.Max(points.Values())
}

// raiseFlag sets a register of 0 or 1 wherever a condition holds.
func raiseFlag(b *lanes.Builder, flag lanes.Register, condition lanes.Var[bool]) {
	newly := lanes.Map2(lanes.Read(b, flag, 1), condition, func(was int, is bool) bool { return is && was == 0 })
	lanes.Add(flag, newly, harn.OneIf)
}

func (a actor) runecasting(b *lanes.Builder, reader harn.Reader) {
	reading := lanes.Map(rollD100(b), reader.Reading)
	lanes.Add(a.bonus, lanes.Map2(a.readBonus(b), reading, func(bonus int, reading harn.Level) int {
		return slices.Index(a.space.Bonuses, harn.Runecast(a.space.Bonuses[bonus], reading)) - bonus
	}), identity)
}

func (a actor) astromancy(b *lanes.Builder, reader harn.Reader) {
	reading := lanes.Map(rollD100(b), reader.Reading)
	calculates := lanes.Map(rollDie(b, harn.D10), reader.Calculates)
	steady := lanes.Map(rollD100(b), reader.Steady)
	attentive := lanes.Map(rollD100(b), reader.Attentive)
	omens := lanes.Map3(calculates, steady, attentive, func(calculates, steady, attentive bool) harn.Omens {
		return harn.Omens{Calculates: calculates, Steady: steady, Attentive: attentive}
	})
	given := lanes.Map2(reading, omens, reader.StarDice)
	var dice [harn.MostStarDice]lanes.Var[int]
	for i := range dice {
		dice[i] = rollDie(b, harn.D10)
	}
	a.gain(b, func(points lanes.Var[int]) lanes.Var[int] {
		gained := lanes.Constant(b, 0)
		for i, die := range dice {
			gained = lanes.Map3(gained, given, lanes.Map2(die, points, harn.Restores), func(gained, given int, restores bool) int {
				return gained + harn.OneIf(i < given && restores)
			})
		}
		return gained
	})
}

func (a actor) endSession(b *lanes.Builder) {
	lanes.Add(a.bonus, a.readBonus(b), negated)
	// The d10 is rolled under every rule set, so that variants meet the same dice.
	die := rollDie(b, harn.D10)
	a.gain(b, func(points lanes.Var[int]) lanes.Var[int] {
		return lanes.Map2(points, die, func(held, d10 int) int {
			return a.campaign.Recovery.Recover(held, a.campaign.Start.Points, d10) - held
		})
	})
}
