package harn

import "slices"

// A Space numbers the holdings that can arise in a campaign: every amount of
// personal points up to the most, with every state that the pools and the
// runecasting bonus can reach.
type Space struct {
	MaxPoints  int
	PoolStates []Pools
	Bonuses    []int

	poolIndex map[Pools]int
}

// Space works out the campaign's holdings, counting those that follow from also.
func (c *Campaign) Space(also ...Holding) *Space {
	s := &Space{Bonuses: RuneBonuses[:1], poolIndex: map[Pools]int{}}
	var sets []PoolSet
	steps := append(slices.Clip(c.Steps), Step{Times: 1, Action: c.Ends.Recovering})
	boons := map[*Action][]LikelyBoon{}
	for _, step := range steps {
		a := step.Action
		if a.Kind != KindTest && boons[a] == nil {
			boons[a] = a.Boons()
		}
		if slices.ContainsFunc(boons[a], func(b LikelyBoon) bool { return b.Bonus > 0 }) {
			s.Bonuses = RuneBonuses
		}
		if a.Kind == KindTest && a.Test.Bar == NotBarred && !slices.Contains(sets, a.Pools) {
			sets = append(sets, a.Pools)
		}
	}
	for _, h := range append(also, c.Start) {
		s.MaxPoints = max(s.MaxPoints, h.Points)
		s.addPools(h.Pools, sets)
		if h.Bonus > 0 {
			s.Bonuses = RuneBonuses
		}
	}
	for session, before := 0, -1; session < c.Sessions && s.MaxPoints > before; session++ {
		before = s.MaxPoints
		for _, step := range steps {
			s.MaxPoints = step.mostAfter(s.MaxPoints, boons[step.Action])
		}
	}
	return s
}

func (s *Space) addPools(p Pools, sets []PoolSet) {
	if _, known := s.poolIndex[p]; known {
		return
	}
	s.poolIndex[p] = len(s.PoolStates)
	s.PoolStates = append(s.PoolStates, p)
	for _, set := range sets {
		s.addPools(Funding{Pools: set}.After(Holding{Pools: p}, Charge{Cost: 1}).Pools, sets)
	}
}

// mostAfter bounds the points of someone who began the step with at most so many.
func (s Step) mostAfter(most int, boons []LikelyBoon) int {
	_, sides := s.Action.PointDice()
	for repeat, before := 0, -1; repeat < s.Times && most > before; repeat++ {
		before = most
		if s.Action.Kind == KindTest {
			most = s.Action.After(Holding{Points: before}, Charge{Earns: true}).Points
		}
		for _, b := range boons {
			// Someone poorer may end up richer, since only the poor gain from dice.
			poorer := Holding{Points: max(0, min(before, sides-1, b.Below-1))}
			most = max(most, Holding{Points: before}.Receive(b.Boon, 0).Points, poorer.Receive(b.Boon, b.Dice).Points)
		}
	}
	return most
}

// Size is the number of holdings.
func (s *Space) Size() int { return len(s.PoolStates) * len(s.Bonuses) * (s.MaxPoints + 1) }

// PoolState is the position of pools in s.PoolStates.
func (s *Space) PoolState(p Pools) int {
	if len(s.PoolStates) == 1 {
		return 0
	}
	return s.poolIndex[p]
}

// State numbers a holding by the positions of its pools and its bonus.
func (s *Space) State(poolState, bonus, points int) int {
	return (poolState*len(s.Bonuses)+bonus)*(s.MaxPoints+1) + points
}

// Index numbers a holding. Points past the most count as the most: they can
// follow only from holdings that cannot occur at that time.
func (s *Space) Index(h Holding) int {
	return s.State(s.PoolState(h.Pools), BonusPosition(h.Bonus), min(h.Points, s.MaxPoints))
}

// Holdings lists the holdings in order.
func (s *Space) Holdings() []Holding {
	holdings := make([]Holding, 0, s.Size())
	for _, pools := range s.PoolStates {
		for _, bonus := range s.Bonuses {
			for points := range s.MaxPoints + 1 {
				holdings = append(holdings, Holding{Points: points, Pools: pools, Bonus: bonus})
			}
		}
	}
	return holdings
}
