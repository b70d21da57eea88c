package analysis

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sync/atomic"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A FairnessResult is the answer of [Fairness]: one Population, or one for each variant.
type FairnessResult struct {
	Sampling
	Name string `json:"name"`
	*Population
	Variants []*Population `json:"variants,omitempty"`
}

// Populations lists the one population, or the variants.
func (r FairnessResult) Populations() []*Population { return oneOrMany(r.Population, r.Variants) }

// A Population is each character, born in every way that they could be.
type Population struct {
	Conditions
	Characters []Births `json:"characters"`
}

// Births describe one character's exact gain, over every Aura and birthday.
type Births struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
	SD   float64 `json:"sd"`
	// Unluckiest and Luckiest are the mean gains of the lowest and the highest tenth.
	Unluckiest float64      `json:"unluckiest_tenth"`
	Luckiest   float64      `json:"luckiest_tenth"`
	ByAura     []BirthGroup `json:"by_aura"`
	BySunsign  []BirthGroup `json:"by_sunsign"`
	// Explained has the shares of the variance, or nil if nothing varies.
	Explained struct {
		Aura    *float64 `json:"aura"`
		Sunsign *float64 `json:"sunsign"`
	} `json:"explained"`
	// All has every birth, in order of gain.
	All []BirthGroup `json:"-"`
}

// A BirthGroup is those who share an Aura, a sunsign or both: their share of all, and their mean gain.
type BirthGroup struct {
	Aura    int     `json:"aura,omitempty"`
	Sunsign string  `json:"sunsign,omitempty"`
	Weight  float64 `json:"weight"`
	Gain    float64 `json:"gain"`
}

// AuraChances gives the chance of each Aura on some dice, or if they are nil on the game's roll for a player character.
func AuraChances(roll *dice.Formula) []float64 {
	if roll == nil {
		const lowestForPlayers = 5
		return dice.Formula{Count: 4, Sides: 6, Kept: 3}.Chances(lowestForPlayers, scenarios.AuraRange.Highest)
	}
	return roll.Chances(scenarios.AuraRange.Lowest, scenarios.AuraRange.Highest)
}

// Fairness finds how much of each character's gain is settled at birth. auras has the chance of each Aura.
func Fairness(ctx context.Context, s Settings, scenario *scenarios.Scenario, auras []float64, variants ...scenarios.Variant) (FairnessResult, error) {
	variants, signs := orAsItStands(variants), slices.Concat(harn.Sunsigns, harn.Cusps())
	days := make([]int, len(signs))
	for date := range harn.DaysInYear {
		days[slices.Index(signs, harn.BornOn(date))]++
	}
	var births []BirthGroup
	for aura, chance := range auras {
		for i := 0; chance > 0 && i < len(signs); i++ {
			births = append(births, BirthGroup{Aura: aura, Sunsign: signs[i].Name, Weight: chance * float64(days[i]) / harn.DaysInYear})
		}
	}
	load := workload{limits: s.limits()}
	var all []*Population
	for _, v := range variants {
		p := &Population{Conditions: conditionsOf(scenario, v)}
		shown := *p.Scenario
		shown.Characters = shown.Cast()
		if err := load.admitAll(&shown); err != nil {
			return FairnessResult{}, err
		}
		if all = append(all, p); load.work*int64(len(births)) > load.limits.RunWork {
			return FairnessResult{}, fault.New("", "over %d births, this job passes the limit of %.0g states × steps per run; use fewer rule sets, characters, game sessions or points",
				len(births), float64(load.limits.RunWork))
		}
	}
	var done atomic.Int64
	for _, p := range all {
		for _, template := range p.Scenario.Cast() {
			own := slices.Clone(births)
			err := s.each(ctx, len(own), func(i int) {
				c := template
				c.Aura, c.Sunsign = own[i].Aura, signs[i%len(signs)]
				if own[i].Gain = modelOf(p.Scenario, c).Solve(ctx).Of(metric.Gain).Exact; s.Progress != nil {
					s.Progress(done.Add(1), int64(len(all)*len(scenario.Cast())*len(own)))
				}
			})
			if err != nil {
				return FairnessResult{}, err
			}
			p.Characters = append(p.Characters, birthsOf(template.Name, own))
		}
	}
	result := FairnessResult{Sampling: Sampling{Seed: s.Seed}, Name: scenario.Name}
	result.Population, result.Variants = split(all)
	return result, nil
}

// moments gives the weighted mean of the gains, and their variance.
func moments(groups []BirthGroup) (weight, mean, variance float64) {
	for _, g := range groups {
		weight, mean = weight+g.Weight, mean+float64(g.Weight*g.Gain)
	}
	mean /= weight
	for _, g := range groups {
		gap := estimate.Difference(g.Gain, mean)
		variance += float64(g.Weight * gap * gap)
	}
	return weight, mean, variance / weight
}

func birthsOf(name string, all []BirthGroup) Births {
	_, mean, variance := moments(all)
	b := Births{Name: name, Mean: estimate.Tidy(mean), SD: estimate.Tidy(math.Sqrt(variance))}
	b.ByAura = groupBirths(all, func(g BirthGroup) BirthGroup { return BirthGroup{Aura: g.Aura} })
	b.BySunsign = groupBirths(all, func(g BirthGroup) BirthGroup { return BirthGroup{Sunsign: g.Sunsign} })
	if variance > 0 {
		_, _, byAura := moments(b.ByAura)
		_, _, bySunsign := moments(b.BySunsign)
		b.Explained.Aura, b.Explained.Sunsign = new(min(1, estimate.Tidy(byAura/variance))), new(min(1, estimate.Tidy(bySunsign/variance)))
	}
	b.All = slices.SortedStableFunc(slices.Values(all), func(a, b BirthGroup) int { return cmp.Compare(a.Gain, b.Gain) })
	b.Unluckiest, b.Luckiest = firstTenth(slices.All(b.All)), firstTenth(slices.Backward(b.All))
	return b
}

func groupBirths(all []BirthGroup, key func(BirthGroup) BirthGroup) (groups []BirthGroup) {
	members := map[BirthGroup][]BirthGroup{}
	for _, g := range all {
		if members[key(g)] = append(members[key(g)], g); len(members[key(g)]) == 1 {
			groups = append(groups, key(g))
		}
	}
	for i, g := range groups {
		weight, mean, _ := moments(members[g])
		groups[i].Weight, groups[i].Gain = estimate.Tidy(weight), estimate.Tidy(mean)
	}
	return groups
}

func firstTenth(births iter.Seq2[int, BirthGroup]) float64 {
	var tenth []BirthGroup
	left := 0.1
	for _, g := range births {
		g.Weight = min(g.Weight, left)
		tenth, left = append(tenth, g), left-g.Weight
	}
	_, mean, _ := moments(tenth)
	return estimate.Tidy(mean)
}
