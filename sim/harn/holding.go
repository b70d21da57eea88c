package harn

import "slices"

// The most rune pools of one character, and the most points in each.
const (
	MostPools      = 3
	MostPoolPoints = 5
)

// Pools are the points left in each of a character's rune pools.
type Pools [MostPools]uint8

// A PoolSet says which pools apply to a test.
type PoolSet [MostPools]bool

// A Holding is all that a character carries from one step to the next.
type Holding struct {
	Points int
	Pools  Pools
	// Bonus is the waiting runecasting bonus.
	Bonus int
}

// Pay takes a point from the first pool that applies and has one, or else from
// personal points. It reports false if no point is usable.
func (h Holding) Pay(applying PoolSet) (Holding, bool) {
	for i, applies := range applying {
		if applies && h.Pools[i] > 0 {
			h.Pools[i]--
			return h, true
		}
	}
	if h.Points == 0 {
		return h, false
	}
	h.Points--
	return h, true
}

// A Space numbers the holdings that can arise in a campaign: every amount of
// personal points up to the most, with every state that the pools and the
// runecasting bonus can reach.
type Space struct {
	MostPoints int
	Purses     []Pools
	Bonuses    []int

	purseIndex map[Pools]int
}

// Space works out the campaign's holdings, counting those that follow from also.
func (c *Campaign) Space(also ...Holding) *Space {
	s := &Space{Bonuses: RuneBonuses[:1], purseIndex: map[Pools]int{}}
	var sets []PoolSet
	for _, step := range c.Steps {
		a := step.Action
		if a.Kind == KindRunecasting {
			s.Bonuses = RuneBonuses
		}
		if a.Kind == KindTest && a.Test.Bar == NotBarred && !slices.Contains(sets, a.Pools) {
			sets = append(sets, a.Pools)
		}
	}
	for _, h := range append(also, c.Start) {
		s.MostPoints = max(s.MostPoints, h.Points)
		s.addPurse(h.Pools, sets)
		if h.Bonus > 0 {
			s.Bonuses = RuneBonuses
		}
	}
	for session, before := 0, -1; session < c.Sessions && s.MostPoints > before; session++ {
		before = s.MostPoints
		s.MostPoints = c.mostAfterSession(before)
	}
	return s
}

func (s *Space) addPurse(p Pools, sets []PoolSet) {
	if _, known := s.purseIndex[p]; known {
		return
	}
	s.purseIndex[p], s.Purses = len(s.Purses), append(s.Purses, p)
	for _, set := range sets {
		after, _ := Holding{Pools: p}.Pay(set)
		s.addPurse(after.Pools, sets)
	}
}

// mostAfterSession bounds the points of someone who began with at most so many.
func (c *Campaign) mostAfterSession(most int) int {
	for _, step := range c.Steps {
		switch a := step.Action; a.Kind {
		case KindGrant:
			most = Grant(most, a.Points*step.Times)
		case KindAstromancy:
			dice := a.Reader.StarDice(CS, Omens{a.Reader.Calculates(1), true, true})
			for range min(step.Times, D10) {
				most = max(most, min(most, D10-1)+dice) // No d10 is above 10 points.
			}
		}
	}
	return c.Recovery.Recover(most, c.Start.Points, D10)
}

// Size is the number of holdings.
func (s *Space) Size() int { return len(s.Purses) * len(s.Bonuses) * (s.MostPoints + 1) }

// Purse is the position of pools in s.Purses.
func (s *Space) Purse(p Pools) int { return s.purseIndex[p] }

// State numbers a holding by the positions of its pools and its bonus.
func (s *Space) State(purse, bonus, points int) int {
	return (purse*len(s.Bonuses)+bonus)*(s.MostPoints+1) + points
}

// Index numbers a holding. Points past the most count as the most: they can
// follow only from holdings that cannot occur at that time.
func (s *Space) Index(h Holding) int {
	return s.State(s.Purse(h.Pools), slices.Index(s.Bonuses, h.Bonus), min(h.Points, s.MostPoints))
}

// Holdings lists the holdings in order.
func (s *Space) Holdings() []Holding {
	holdings := make([]Holding, 0, s.Size())
	for _, pools := range s.Purses {
		for _, bonus := range s.Bonuses {
			for points := range s.MostPoints + 1 {
				holdings = append(holdings, Holding{points, pools, bonus})
			}
		}
	}
	return holdings
}
