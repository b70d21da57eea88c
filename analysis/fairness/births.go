package fairness

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
)

// Births describe a metric, called the gain, over every Aura and birthday of one character.
type Births struct {
	Name string          `json:"name"`
	Mean estimate.Number `json:"mean"`
	// Unluckiest and Luckiest are the mean gains of the lowest and the highest tenth.
	Unluckiest estimate.Number `json:"unluckiest_tenth"`
	Luckiest   estimate.Number `json:"luckiest_tenth"`
	// Evenness is the first over the second. It is nil unless the luckiest clearly gain from Fate.
	Evenness *estimate.Number `json:"evenness"`
	// Breakdown is nil for most designs of a simulated search, and for a very large adventure.
	*Breakdown
}

// A Breakdown says where the spread of the gains comes from.
type Breakdown struct {
	SD        estimate.Number `json:"sd"`
	ByAura    []BirthGroup    `json:"by_aura"`
	BySunsign []BirthGroup    `json:"by_sunsign"`
	// Explained has the shares of the variance, or nil if nothing varies.
	Explained struct {
		Aura    *estimate.Number `json:"aura"`
		Sunsign *estimate.Number `json:"sunsign"`
	} `json:"explained"`
	// All has every birth in order of gain, where that is exact.
	All []BirthGroup `json:"-"`
}

// A BirthGroup is those who share an Aura, a sunsign or both: their share of all, and their mean gain.
type BirthGroup struct {
	Aura    int             `json:"aura,omitempty"`
	Sunsign string          `json:"sunsign,omitempty"`
	Weight  float64         `json:"weight"`
	Gain    estimate.Number `json:"gain"`
}

// AuraChances gives the chance of each Aura on some dice, or if they are nil on the game's roll for a player character.
func AuraChances(roll *dice.Formula) []float64 {
	if roll == nil {
		const lowestForPlayers = 5
		return dice.Formula{Count: 4, Sides: 6, Kept: 3}.Chances(lowestForPlayers, format.AuraRange.Highest)
	}
	return roll.Chances(format.AuraRange.Lowest, format.AuraRange.Highest)
}

// A birth is an Aura and a sunsign, with their share of all, and a gain.
type birth struct {
	aura         int
	sunsign      *harn.Sunsign
	weight, gain float64
}

func allBirths(auras []float64) (births []birth) {
	signs := slices.Concat(harn.Sunsigns, harn.Cusps())
	days := make([]int, len(signs))
	for date := range harn.DaysInYear {
		days[slices.Index(signs, harn.BornOn(date))]++
	}
	for aura, chance := range auras {
		for i := 0; chance > 0 && i < len(signs); i++ {
			births = append(births, birth{
				aura: aura, sunsign: &signs[i], weight: chance * float64(days[i]) / harn.DaysInYear,
			})
		}
	}
	return births
}

// moments gives the weighted mean of the gains, and their variance.
func moments(births []birth) (weight, mean, variance float64) {
	for _, b := range births {
		weight += b.weight
		mean += float64(b.weight * b.gain)
	}
	mean /= weight
	for _, b := range births {
		gap := estimate.Difference(b.gain, mean)
		variance += float64(b.weight * gap * gap)
	}
	return weight, mean, variance / weight
}

func exactBirths(name string, all []birth) Births {
	tidy := func(x float64) estimate.Number { return estimate.Exactly(estimate.Tidy(x)) }
	listed := func(births []birth) (groups []BirthGroup) {
		for _, b := range births {
			groups = append(groups, b.group(estimate.Exactly(b.gain)))
		}
		return groups
	}
	_, mean, variance := moments(all)
	auras := grouped(all, byAura)
	signs := grouped(all, bySunsign)
	b := Births{
		Name: name, Mean: tidy(mean), Breakdown: &Breakdown{
			SD: tidy(math.Sqrt(variance)), ByAura: listed(auras), BySunsign: listed(signs),
		},
	}
	if variance > 0 {
		_, _, ofAura := moments(auras)
		_, _, ofSunsign := moments(signs)
		b.Explained.Aura = new(tidy(min(1, ofAura/variance)))
		b.Explained.Sunsign = new(tidy(min(1, ofSunsign/variance)))
	}
	all = slices.SortedStableFunc(slices.Values(all), func(a, b birth) int { return cmp.Compare(a.gain, b.gain) })
	b.All = listed(all)
	b.Unluckiest = tidy(firstTenth(slices.All(all)))
	b.Luckiest = tidy(firstTenth(slices.Backward(all)))
	return b
}

func (b birth) group(gain estimate.Number) BirthGroup {
	return BirthGroup{b.aura, cmp.Or(b.sunsign, &harn.Sunsign{}).Name, b.weight, gain}
}

func byAura(b birth) birth { return birth{aura: b.aura} }

func bySunsign(b birth) birth { return birth{sunsign: b.sunsign} }

func grouped(all []birth, key func(birth) birth) (groups []birth) {
	members := map[birth][]birth{}
	for _, b := range all {
		members[key(b)] = append(members[key(b)], b)
		if len(members[key(b)]) == 1 {
			groups = append(groups, key(b))
		}
	}
	for i, g := range groups {
		weight, mean, _ := moments(members[g])
		groups[i].weight = estimate.Tidy(weight)
		groups[i].gain = estimate.Tidy(mean)
	}
	return groups
}

func firstTenth(births iter.Seq2[int, birth]) float64 {
	var some []birth
	left := tenth
	for _, b := range births {
		b.weight = min(b.weight, left)
		some = append(some, b)
		left -= b.weight
	}
	_, mean, _ := moments(some)
	return mean
}

// born gives the scenario in which one character had a birth.
func (b birth) born(s *model.Scenario, seat int) *model.Scenario {
	return s.With(model.Variant{Aura: &b.aura, Sunsign: b.sunsign, Among: model.Who{seat}})
}
