package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/fateroll/fateroll/sim/harn"
)

// A model is a campaign as a Markov chain over its holdings.
type model struct {
	*harn.Campaign
	space    *harn.Space
	holdings []harn.Holding
	tests    map[*harn.Action]*testModel
	shifts   map[*harn.Action]*shift
	payments map[harn.PoolSet][]payment
}

func newModel(c *harn.Campaign, space *harn.Space) *model {
	return &model{c, space, space.Holdings(), map[*harn.Action]*testModel{}, map[*harn.Action]*shift{}, map[harn.PoolSet][]payment{}}
}

// A payment says where a Fate Roll leads from a state. Either way the
// runecasting bonus is used up.
type payment struct {
	usable     bool
	bonus      int // the position of the state's own bonus
	kept, paid int
}

func (m *model) paymentsFor(pools harn.PoolSet) []payment {
	if m.payments[pools] == nil {
		for _, h := range m.holdings {
			bonus := slices.Index(m.space.Bonuses, h.Bonus)
			h.Bonus = 0
			after, usable := h.Pay(pools)
			m.payments[pools] = append(m.payments[pools], payment{usable, bonus, m.space.Index(h), m.space.Index(after)})
		}
	}
	return m.payments[pools]
}

// A shift is a step other than a test. It moves points and the bonus
// independently: each list gives the chance of every new value, by the old.
type shift struct{ points, bonus [][]branch }

type branch struct {
	to     int
	chance float64
}

// addBranch counts in one more way of reaching a value.
func addBranch(branches []branch, to int, chance float64) []branch {
	if i := slices.IndexFunc(branches, func(b branch) bool { return b.to == to }); i >= 0 {
		branches[i].chance += float64(chance)
		return branches
	}
	return append(branches, branch{to, chance})
}

func (m *model) shiftFor(a *harn.Action) *shift {
	if m.shifts[a] != nil {
		return m.shifts[a]
	}
	s := &shift{}
	for bonus := range m.space.Bonuses {
		s.bonus = append(s.bonus, m.bonusAfter(a, bonus))
	}
	var starDice []branch
	if a.Kind == harn.KindAstromancy {
		starDice = starDiceChances(a.Reader)
	}
	for points := range m.space.MostPoints + 1 {
		var branches []branch
		for _, b := range m.pointsAfter(a, points, starDice) {
			branches = addBranch(branches, min(b.to, m.space.MostPoints), b.chance)
		}
		s.points = append(s.points, branches)
	}
	m.shifts[a] = s
	return s
}

// each visits every transition of the shift.
func (s *shift) each(space *harn.Space, visit func(from, to int, chance float64)) {
	for purse := range space.Purses {
		for bonus, bonuses := range s.bonus {
			for _, b := range bonuses {
				from, to := space.State(purse, bonus, 0), space.State(purse, b.to, 0)
				for points, branches := range s.points {
					for _, p := range branches {
						visit(from+points, to+p.to, b.chance*p.chance)
					}
				}
			}
		}
	}
}

// throw gives the chance of each value of f over the faces of a die.
func throw(sides int, f func(face int) int) []branch {
	var branches []branch
	for face := 1; face <= sides; face++ {
		branches = addBranch(branches, f(face), 1)
	}
	for i := range branches {
		branches[i].chance /= float64(sides)
	}
	return branches
}

func throwFor(sides int, passes func(face int) bool) []branch {
	return throw(sides, func(face int) int { return harn.OneIf(passes(face)) })
}

func (m *model) bonusAfter(a *harn.Action, bonus int) []branch {
	switch a.Kind {
	case harn.KindSessionEnd:
		return []branch{{0, 1}}
	case harn.KindRunecasting:
		return throw(harn.D100, func(roll int) int {
			return slices.Index(m.space.Bonuses, harn.Runecast(m.space.Bonuses[bonus], a.Reader.Reading(roll)))
		})
	default:
		return []branch{{bonus, 1}}
	}
}

func (m *model) pointsAfter(a *harn.Action, points int, starDice []branch) []branch {
	switch a.Kind {
	case harn.KindGrant:
		return []branch{{harn.Grant(points, a.Points), 1}}
	case harn.KindSessionEnd:
		return throw(harn.D10, func(d10 int) int { return m.Recovery.Recover(points, m.Start.Points, d10) })
	case harn.KindAstromancy:
		return afterStars(points, starDice)
	default:
		return []branch{{points, 1}}
	}
}

func starDiceChances(r harn.Reader) []branch {
	var dice []branch
	calculating, steadiness, attention := throwFor(harn.D10, r.Calculates), throwFor(harn.D100, r.Steady), throwFor(harn.D100, r.Attentive)
	for _, reading := range throw(harn.D100, func(roll int) int { return int(r.Reading(roll)) }) {
		for _, c := range calculating {
			for _, s := range steadiness {
				for _, a := range attention {
					given := r.StarDice(harn.Level(reading.to), harn.Omens{Calculates: c.to == 1, Steady: s.to == 1, Attentive: a.to == 1})
					dice = addBranch(dice, given, reading.chance*c.chance*s.chance*a.chance)
				}
			}
		}
	}
	return dice
}

// afterStars spreads each number of dice binomially over the points restored.
func afterStars(points int, starDice []branch) []branch {
	var fails, restores float64
	for _, b := range throwFor(harn.D10, func(d10 int) bool { return harn.Restores(d10, points) }) {
		fails, restores = fails+float64(b.chance*float64(1-b.to)), restores+float64(b.chance*float64(b.to))
	}
	var branches []branch
	for _, dice := range starDice {
		for gained := range dice.to + 1 {
			chance := dice.chance * float64(combin.Binomial(dice.to, gained)) *
				math.Pow(restores, float64(gained)) * math.Pow(fails, float64(dice.to-gained))
			if chance > 0 {
				branches = addBranch(branches, points+gained, chance)
			}
		}
	}
	return branches
}
