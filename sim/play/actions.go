package play

import (
	"slices"

	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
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
}

// An actor describes one character's actions to a Builder.
type actor struct {
	holding
	campaign *harn.Campaign
	space    *harn.Space
	counters *counterSet
}

func (a actor) describe(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic, c *cue) {
	switch action.Kind {
	case harn.KindTest:
		c.stakes, c.bank = action.Stakes, a.counters.bank(action.Stakes)
		c.raises = a.counters.count(a.test(b, action, tactic), c.bank)
	case harn.KindGrant:
		a.gain(b, func(r lanes.Register, points lanes.Var[int]) {
			lanes.Add(r, points, func(held int) int { return harn.Grant(held, action.Points) - held })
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

// A payment is what losing a point would do to the registers.
type payment struct {
	usable        bool
	points, purse int
}

// A call is a player's decision, made before the Fate die is read.
type call struct {
	situation harn.Situation
	choice    harn.Choice
	denied    bool
}

type turn struct {
	harn.Turn
	denied bool
}

func (a actor) test(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic) lanes.Var[marks] {
	t := action.Test
	situation := rollSituation(b, t)
	// The Fate die is always rolled, so that every policy meets the same dice.
	bonus := a.readBonus(b)
	fate := lanes.Map2(bonus, rollD100(b), func(bonus, roll int) harn.Level {
		return harn.Grade(roll, t.FateEML(a.space.Bonuses[bonus]))
	})

	pay := a.payment(b, action)
	usable := lanes.Map(pay, func(p payment) bool { return p.usable })
	decision := lanes.Map2(usable, a.intent(b, action, tactic, situation), func(usable bool, c call) call {
		if !usable {
			return call{situation: c.situation, denied: t.WantsPoint(c.situation)}
		}
		return c
	})
	played := lanes.Map2(decision, fate, func(c call, fate harn.Level) marks {
		return marksOf(turn{t.Turn(c.situation, c.choice, fate), c.denied}, a.counters.features)
	})

	if len(a.space.Purses) == 1 || action.Pools == (harn.PoolSet{}) {
		lanes.Add(a.points, played, func(m marks) int { return -harn.OneIf(m.lost) })
	} else {
		paid := lanes.Map2(pay, lanes.Map(played, func(m marks) bool { return m.lost }), func(p payment, lost bool) payment {
			if !lost {
				return payment{}
			}
			return p
		})
		lanes.Add(a.points, paid, func(p payment) int { return p.points })
		lanes.Add(a.purse, paid, func(p payment) int { return p.purse })
	}
	rolled := lanes.Map(decision, func(c call) int { return harn.OneIf(c.choice != harn.Pass) })
	lanes.Add(a.bonus, lanes.Map2(bonus, rolled, func(bonus, rolled int) int { return bonus * rolled }), negated)
	return played
}

func (a actor) payment(b *lanes.Builder, action *harn.Action) lanes.Var[payment] {
	if action.Test.Bar != harn.NotBarred {
		return lanes.Constant(b, payment{})
	}
	oneOrNone := lanes.Map(a.readPoints(b), func(points int) int { return min(points, 1) })
	return lanes.Map2(a.readPurse(b), oneOrNone, func(purse, points int) payment {
		after, usable := harn.Holding{Points: points, Pools: a.space.Purses[purse]}.Pay(action.Pools)
		return payment{usable, after.Points - points, a.space.Purse(after.Pools) - purse}
	})
}

// intent is the call of a player who has a usable point.
func (a actor) intent(b *lanes.Builder, action *harn.Action, tactic *harn.Tactic, s lanes.Var[harn.Situation]) lanes.Var[call] {
	if tactic == nil {
		tactic = &harn.Tactic{Plans: []harn.Plan{action.Plan}}
	}
	// A tactic may hold more plans than a lane can number, so two lanes share the job.
	digit := func(unit int) lanes.Var[int] {
		if len(tactic.Plans) <= unit {
			return lanes.Constant(b, 0)
		}
		return lanes.Map3(a.readPurse(b), a.readBonus(b), a.readPoints(b), func(purse, bonus, points int) int {
			return int(tactic.ByState[a.space.State(purse, bonus, points)]) / unit % kernel.TableSize * unit
		})
	}
	return lanes.Map3(digit(kernel.TableSize), digit(1), s, func(high, low int, s harn.Situation) call {
		return call{situation: s, choice: tactic.Plans[min(high+low, len(tactic.Plans)-1)].Choice(s)}
	})
}

// gain applies a way of gaining points. Points only fall at other times, so
// this is also the moment to see whether the character ran dry.
func (a actor) gain(b *lanes.Builder, add func(r lanes.Register, points lanes.Var[int])) {
	points := a.readPoints(b)
	raiseFlag(b, a.dry, lanes.Map(points, func(points int) bool { return points == 0 }))
	add(a.points, points)
	if a.campaign.Scoring.LeftoverPoint != 0 {
		add(a.idle, lanes.Read(b, a.idle, a.space.MostPoints))
	}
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
	a.gain(b, func(r lanes.Register, points lanes.Var[int]) {
		for i, die := range dice {
			restores := lanes.Map2(die, points, harn.Restores)
			lanes.Add(r, lanes.Map2(given, restores, func(given int, restores bool) bool { return i < given && restores }), harn.OneIf)
		}
	})
}

func (a actor) endSession(b *lanes.Builder) {
	lanes.Add(a.bonus, a.readBonus(b), negated)
	// The d10 is rolled under every rule set, so that variants meet the same dice.
	die := rollDie(b, harn.D10)
	a.gain(b, func(r lanes.Register, points lanes.Var[int]) {
		lanes.Add(r, lanes.Map2(points, die, func(held, d10 int) int {
			return a.campaign.Recovery.Recover(held, a.campaign.Start.Points, d10) - held
		}), identity)
	})
}
