package harn

// The most rune pools of one character, and the most points in each.
const (
	MaxPools      = 3
	MaxPoolPoints = 5
)

// Pools are the points left in each of a character's rune pools.
type Pools [MaxPools]uint8

// A PoolSet says which pools apply to a test.
type PoolSet [MaxPools]bool

// A Holding is all that a character carries from one step to the next.
type Holding struct {
	Points int
	Pools  Pools
	// Shared is the party's pool.
	Shared int
	// Bonus is the waiting runecasting bonus.
	Bonus int
}

// Usable counts the points that could pay for a test to which some pools apply.
func (h Holding) Usable(applying PoolSet) int { return h.Points + h.Shared + h.Pools.usable(applying) }

func (p Pools) usable(applying PoolSet) (points int) {
	for i, applies := range applying {
		if applies {
			points += int(p[i])
		}
	}
	return points
}

// Dry reports whether the character has no personal point.
func (h Holding) Dry() bool { return h.Points == 0 }

// A Change is what a step does to a holding. A character has run dry if any
// change of theirs has Dipped, or if they are [Holding.Dry] now.
type Change struct {
	Holding
	Spent int
	// Dipped says that they were dry before or during the step, and no longer are.
	Dipped bool
}

// A Charge is all about a turn that bears on a holding.
type Charge struct {
	Rolled bool
	Cost   int
	Earns  bool
}

// Charges is the number of values of [Charge.Index].
const Charges = 2 * (MaxCost + 2)

// Index numbers the charges from 0, that of a test in which nothing happens.
func (t Charge) Index() int { return OneIf(t.Earns)*Charges/2 + OneIf(t.Rolled) + t.Cost }

// Funding says how a test draws on a holding, and adds to it.
type Funding struct {
	Pools PoolSet
	Earn  Earning
}

// Charge is that of a test that ended at a level.
func (t Funding) Charge(e Effect, final Level) Charge {
	return Charge{e.Rolled, e.Cost, t.Earn.On(final)}
}

// Pay makes a Fate Roll's change to a holding, and returns the points spent. They are taken as far
// as there are any: from the pools that apply, then from personal points, then from the party's.
func (t *Funding) Pay(h *Holding, charge Charge) (spent int) {
	if charge.Rolled {
		h.Bonus = 0
	}
	due := charge.Cost
	take := func(held int) int {
		taken := min(held, due)
		due -= taken
		return held - taken
	}
	for i := 0; h.Pools != (Pools{}) && i < MaxPools; i++ {
		if t.Pools[i] {
			h.Pools[i] = uint8(take(int(h.Pools[i])))
		}
	}
	h.Points = take(h.Points)
	h.Shared = take(h.Shared)
	return charge.Cost - due
}

// After is the change that a test makes.
func (t Funding) After(h Holding, charge Charge) Change {
	paid := Change{Holding: h}
	paid.Spent = t.Pay(&paid.Holding, charge)
	if !charge.Earns {
		return paid
	}
	c := paid.Receive(Boon{Add: 1, UpTo: t.Earn.UpTo}, 0)
	c.Spent = paid.Spent
	return c
}

// Simplest cuts each store of a holding down to as much as [Funding.After] can
// tell apart, at charges of at most that cost. Holdings with the same result change alike.
func (t Funding) Simplest(h Holding, highestCost int) Holding {
	for i, applies := range t.Pools {
		h.Pools[i] = uint8(min(int(h.Pools[i]), OneIf(applies)*max(1, highestCost)))
	}
	h.Points = min(h.Points, max(1, t.Earn.UpTo+highestCost))
	h.Shared = min(h.Shared, max(1, highestCost))
	return h
}

// Affords reports whether one who keeps some points back will call on Fate.
func (h *Holding) Affords(applying PoolSet, keepBack int) bool {
	return h.Points > keepBack || h.Usable(applying) > keepBack
}
