// Package exact works out answers without dice: it carries chances through a
// campaign, and finds optimal play. Every transition comes from package harn.
//
// A product that is added to something is written float64(x * y). That rounds
// it, and so forbids the fused multiply-add that only some CPUs would use.
package exact

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/fateroll/fateroll/sim/harn"
)

// A Model is a campaign as a Markov chain over its holdings. It belongs to one goroutine.
type Model struct {
	*harn.Campaign
	space    *harn.Space
	holdings []harn.Holding
	tests    map[*harn.Action]*testModel
	shifts   map[*harn.Action]shift
	payments map[dueToll][]payment
}

// NewModel returns the model of a campaign, over a space that has all its holdings.
func NewModel(c *harn.Campaign, space *harn.Space) *Model {
	return &Model{
		c, space, space.Holdings(), map[*harn.Action]*testModel{}, map[*harn.Action]shift{}, map[dueToll][]payment{},
	}
}

type dueToll struct {
	harn.Funding
	harn.Charge
}

// A payment is where a charge leads from a state.
type payment struct {
	to     int32
	spent  int8
	dipped bool
	// canCall and bonus are the state's own: it has a usable point, and a bonus at that position.
	canCall bool
	bonus   int8
}

func (m *Model) paymentsFor(due dueToll) []payment {
	if m.payments[due] == nil {
		list := make([]payment, len(m.holdings))
		for state, h := range m.holdings {
			c := due.After(h, due.Charge)
			list[state] = payment{
				int32(m.space.Index(c.Holding)), int8(c.Spent), c.Dipped, h.Usable(due.Pools) > 0,
				int8(harn.BonusPosition(h.Bonus)),
			}
		}
		m.payments[due] = list
	}
	return m.payments[due]
}

// A shift is a step other than a test. It leaves the pools alone, so it lists
// the branches from just the states of the first of their states.
type shift [][]branch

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

func (m *Model) shiftFor(a *harn.Action) shift {
	if m.shifts[a] != nil {
		return m.shifts[a]
	}
	s := make(shift, m.space.Size()/len(m.space.PoolStates))
	boons := a.Boons()
	_, sides := a.PointDice()
	for state, h := range m.holdings[:len(s)] {
		restoring := 0
		for face := 1; face <= sides; face++ {
			restoring += harn.OneIf(harn.Restores(face, h.Points))
		}
		restores := float64(restoring) / float64(sides)
		fails := float64(sides-restoring) / float64(sides)
		for _, b := range boons {
			for restored := range b.Dice + 1 {
				chance := b.Chance * float64(combin.Binomial(b.Dice, restored)) *
					math.Pow(restores, float64(restored)) * math.Pow(fails, float64(b.Dice-restored))
				if chance > 0 {
					s[state] = addBranch(s[state], m.space.Index(h.Receive(b.Boon, restored).Holding), chance)
				}
			}
		}
	}
	m.shifts[a] = s
	return s
}

// each visits every transition of the shift.
func (s shift) each(space *harn.Space, visit func(from, to int, chance float64)) {
	for first := 0; first < space.Size(); first += len(s) {
		for state, branches := range s {
			for _, b := range branches {
				visit(first+state, first+b.to, b.chance)
			}
		}
	}
}
