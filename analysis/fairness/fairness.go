package fairness

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"sync/atomic"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Fairness]: one Population, or one for each variant.
type Result struct {
	experiment.Sampling
	Name string `json:"name"`
	// Metric is nil where it is a linear scenario's gain.
	Metric *metric.Metric `json:"metric,omitempty"`
	*Population
	Variants []*Population `json:"variants,omitempty"`
}

// Populations lists the one population, or the variants.
func (r Result) Populations() []*Population {
	return experiment.OneOrMany(r.Population, r.Variants)
}

// A Population is each character, born in every way that they could be.
type Population struct {
	experiment.Conditions
	Characters []Births `json:"characters"`
}

// Births describe a metric, called the gain, over every Aura and birthday of one character.
type Births struct {
	Name string          `json:"name"`
	Mean estimate.Number `json:"mean"`
	SD   estimate.Number `json:"sd"`
	// Unluckiest and Luckiest are the mean gains of the lowest and the highest tenth.
	Unluckiest estimate.Number `json:"unluckiest_tenth"`
	Luckiest   estimate.Number `json:"luckiest_tenth"`
	ByAura     []BirthGroup    `json:"by_aura"`
	BySunsign  []BirthGroup    `json:"by_sunsign"`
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
	weight, Gain float64
}

func AllBirths(auras []float64) (births []birth) {
	signs := slices.Concat(harn.Sunsigns, harn.Cusps())
	days := make([]int, len(signs))
	for date := range harn.DaysInYear {
		days[slices.Index(signs, harn.BornOn(date))]++
	}
	for aura, chance := range auras {
		for i := 0; chance > 0 && i < len(signs); i++ {
			births = append(births, birth{aura: aura, sunsign: &signs[i], weight: chance * float64(days[i]) / harn.DaysInYear})
		}
	}
	return births
}

// Fairness finds how much of a metric is settled at each character's birth. auras has the chance of each Aura.
func Fairness(ctx context.Context, s experiment.Settings, scenario *model.Scenario, m metric.Metric, auras []float64, variants ...model.Variant) (r Result, err error) {
	conditions, err := experiment.Variants(s, scenario, variants)
	if err != nil {
		return r, err
	}
	var all []*Population
	for _, c := range conditions {
		all = append(all, &Population{Conditions: c})
	}
	work := simulateBirths
	if conditions[0].Scenario.Solvable() {
		work = solveBirths
	}
	if r.Name = scenario.Name; m != metric.Gain {
		r.Metric = &m
	}
	r.Sampling, err = work(ctx, s, m, all, AllBirths(auras))
	r.Population, r.Variants = experiment.Split(all)
	return r, err
}

func solveBirths(ctx context.Context, s experiment.Settings, m metric.Metric, all []*Population, births []birth) (experiment.Sampling, error) {
	load, sampling := experiment.NewWorkload(s), experiment.Sampling{Seed: s.Seed}
	if m.Is(metric.Party) {
		return sampling, fault.CannotAct.New("each character of a linear scenario plays alone").
			Fix("use a metric of one character, such as gain").In("metric")
	}
	for _, p := range all {
		shown := *p.Scenario
		shown.Characters = shown.Cast()
		if err := load.AdmitAll(&shown); err != nil {
			return sampling, err
		}
		if !load.Allows(len(births)) {
			return sampling, fault.PastLimit.New("over %d births, this job passes the limit of %.0g states × steps per run", len(births), float64(s.Bounds().RunWork)).
				Fix("use fewer rule sets, characters, game sessions or points")
		}
	}
	var done atomic.Int64
	for _, p := range all {
		cast := p.Scenario.Cast()
		for _, template := range cast {
			own := slices.Clone(births)
			err := s.Each(ctx, len(own), func(i int) {
				c := template
				c.Aura, c.Sunsign = own[i].aura, *own[i].sunsign
				if own[i].Gain = experiment.ModelOf(p.Scenario, c).Solve(ctx).Of(m).Exact; s.Progress != nil {
					s.Progress(done.Add(1), int64(len(all)*len(cast)*len(own)))
				}
			})
			if err != nil {
				return sampling, err
			}
			p.Characters = append(p.Characters, exactBirths(template.Name, own))
		}
	}
	return sampling, nil
}

// moments gives the weighted mean of the gains, and their variance.
func moments(births []birth) (weight, mean, variance float64) {
	for _, b := range births {
		weight, mean = weight+b.weight, mean+float64(b.weight*b.Gain)
	}
	mean /= weight
	for _, b := range births {
		gap := estimate.Difference(b.Gain, mean)
		variance += float64(b.weight * gap * gap)
	}
	return weight, mean, variance / weight
}

func exactBirths(name string, all []birth) Births {
	tidy := func(x float64) estimate.Number { return estimate.Exactly(estimate.Tidy(x)) }
	listed := func(births []birth) (groups []BirthGroup) {
		for _, b := range births {
			groups = append(groups, b.group(estimate.Exactly(b.Gain)))
		}
		return groups
	}
	_, mean, variance := moments(all)
	auras, signs := grouped(all, byAura), grouped(all, bySunsign)
	b := Births{Name: name, Mean: tidy(mean), SD: tidy(math.Sqrt(variance)), ByAura: listed(auras), BySunsign: listed(signs)}
	if variance > 0 {
		_, _, ofAura := moments(auras)
		_, _, ofSunsign := moments(signs)
		b.Explained.Aura, b.Explained.Sunsign = new(tidy(min(1, ofAura/variance))), new(tidy(min(1, ofSunsign/variance)))
	}
	all = slices.SortedStableFunc(slices.Values(all), func(a, b birth) int { return cmp.Compare(a.Gain, b.Gain) })
	b.All, b.Unluckiest, b.Luckiest = listed(all), tidy(firstTenth(slices.All(all))), tidy(firstTenth(slices.Backward(all)))
	return b
}

func (b birth) group(gain estimate.Number) BirthGroup {
	return BirthGroup{b.aura, cmp.Or(b.sunsign, &harn.Sunsign{}).Name, b.weight, gain}
}

func byAura(b birth) birth    { return birth{aura: b.aura} }
func bySunsign(b birth) birth { return birth{sunsign: b.sunsign} }
func byBoth(b birth) birth    { return birth{aura: b.aura, sunsign: b.sunsign} }

func grouped(all []birth, key func(birth) birth) (groups []birth) {
	members := map[birth][]birth{}
	for _, b := range all {
		if members[key(b)] = append(members[key(b)], b); len(members[key(b)]) == 1 {
			groups = append(groups, key(b))
		}
	}
	for i, g := range groups {
		weight, mean, _ := moments(members[g])
		groups[i].weight, groups[i].Gain = estimate.Tidy(weight), estimate.Tidy(mean)
	}
	return groups
}

func firstTenth(births iter.Seq2[int, birth]) float64 {
	var tenth []birth
	left := 0.1
	for _, b := range births {
		b.weight = min(b.weight, left)
		tenth, left = append(tenth, b), left-b.weight
	}
	_, mean, _ := moments(tenth)
	return mean
}
