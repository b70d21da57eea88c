package compare

import (
	"context"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/sim/harn"
)

// A Dimension is something that a sweep can vary.
type Dimension int

// The dimensions. Cells are listed with the last one changing fastest.
const (
	ByRules Dimension = iota
	BySunsign
	ByGroup
	ByAgainst
	ByAura
	ByML
	Dimensions
)

// DimensionNames names the dimensions, in order.
var DimensionNames = []string{"rules", "sunsign", "group", "against", "aura", "ml"}

// A Sweep is every combination of its lists. An empty list leaves Base's value.
type Sweep struct {
	Base     harn.Attempt
	Rules    []harn.Rules
	Sunsigns []harn.Sunsign
	Groups   []harn.Group
	Againsts []int
	Auras    []int
	MLs      []int
}

// A Position picks a cell by its place in each list.
type Position [Dimensions]int

// Sizes gives the number of values in each dimension.
func (s Sweep) Sizes() Position {
	sizes := Position{len(s.Rules), len(s.Sunsigns), len(s.Groups), len(s.Againsts), len(s.Auras), len(s.MLs)}
	for d := range sizes {
		sizes[d] = max(1, sizes[d])
	}
	return sizes
}

// Positions lists every position that varies the given dimensions and is
// otherwise at 0, the last dimension changing fastest.
func (s Sweep) Positions(varying ...Dimension) []Position {
	sizes, all := s.Sizes(), []Position{{}}
	for _, d := range varying {
		var next []Position
		for _, at := range all {
			for at[d] = range sizes[d] {
				next = append(next, at)
			}
		}
		all = next
	}
	return all
}

// At returns the attempt at a position.
func (s Sweep) At(at Position) harn.Attempt {
	a := s.Base
	if len(s.Rules) > 0 {
		a.Rules = s.Rules[at[ByRules]]
	}
	if len(s.Sunsigns) > 0 {
		a.Sunsign = s.Sunsigns[at[BySunsign]]
	}
	if len(s.Groups) > 0 {
		a.Group = s.Groups[at[ByGroup]]
	}
	if len(s.Againsts) > 0 {
		a.Opposed = true
		a.Against = s.Againsts[at[ByAgainst]]
	}
	if len(s.Auras) > 0 {
		a.Aura = s.Auras[at[ByAura]]
	}
	if len(s.MLs) > 0 {
		a.ML = s.MLs[at[ByML]]
	}
	return a
}

// A Grid is a sweep and its cells.
type Grid struct {
	Sweep
	Cells []odds.Cell
}

// Cell returns the cell at a position.
func (g Grid) Cell(at Position) *odds.Cell {
	index := 0
	for d, size := range g.Sizes() {
		index = index*size + at[d]
	}
	return &g.Cells[index]
}

// A Comparison is the answer of [Compare]. Cells holds those of every grid in turn.
type Comparison struct {
	experiment.Sampling
	Cells []odds.Cell `json:"cells"`
	Grids []Grid      `json:"-"`
}

// Compare works out every cell of the sweeps.
func Compare(ctx context.Context, s experiment.Settings, sweeps ...Sweep) (Comparison, error) {
	total := 0.0
	for _, sweep := range sweeps {
		cells := 1.0
		for _, size := range sweep.Sizes() {
			cells *= float64(size)
		}
		total += cells
	}
	if limit := s.Bounds().Cells; total > float64(limit) {
		return Comparison{}, fault.PastLimit.New("the lists make %.0f cells, past the limit of %d", total, limit).
			Fix("shorten a list, or take larger steps as in 10..90:10")
	}
	var attempts []harn.Attempt
	starts := []int{0}
	for _, sweep := range sweeps {
		for _, at := range sweep.Positions(ByRules, BySunsign, ByGroup, ByAgainst, ByAura, ByML) {
			attempts = append(attempts, sweep.At(at))
		}
		starts = append(starts, len(attempts))
	}
	cells, sampling, err := odds.Cells(ctx, s, attempts)
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Sampling: sampling, Cells: cells}
	for i, sweep := range sweeps {
		c.Grids = append(c.Grids, Grid{sweep, cells[starts[i]:starts[i+1]]})
	}
	return c, nil
}

// The values that stand in for an Aura or ML that a comparison leaves open.
var (
	UsualAuras = []int{6, 8, 10, 12, 14, 16, 18}
	UsualMLs   = []int{20, 30, 40, 50, 60, 70, 80, 90}
)

// A middling character, for views that must hold Aura or ML still.
const (
	MiddlingAura = 12
	MiddlingML   = 50
)

// Overview returns the two sweeps that introduce the Fate Roll:
// Aura × ML, and sunsign × skill group for a middling character.
func Overview(base harn.Attempt, rules []harn.Rules) []Sweep {
	base.Aura = MiddlingAura
	base.ML = MiddlingML
	return []Sweep{
		{Base: base, Rules: rules, Auras: UsualAuras, MLs: UsualMLs},
		{Base: base, Rules: rules, Sunsigns: harn.Sunsigns, Groups: harn.MundaneGroups},
	}
}
