package ask

import (
	"cmp"
	"crypto/sha256"
	"iter"
	"maps"
	"slices"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// refuseInert refuses a flag that can change nothing in any of some jobs: neither with its own values, nor with
// others like them.
func (o *Overrides) refuseInert(jobs ...job) error {
	type check struct {
		field fault.Field
		what  string
		// printsOf gives, for each of some backgrounds, those of the flag's values.
		printsOf func(j job) iter.Seq[iter.Seq[compile.Print]]
	}
	used := map[string]bool{}
	for _, j := range jobs {
		maps.Copy(used, j.used)
	}
	if err := unusedSetting(o.Set, used); err != nil {
		return err
	}
	var checks []check
	for i, s := range o.Set {
		checks = append(checks, check{
			"set", s.name(), func(j job) iter.Seq[iter.Seq[compile.Print]] { return o.setPrints(j, i) },
		})
	}
	add := func(given bool, field fault.Field, what string, probes int, set func(v *model.Variant, nth int)) {
		if given {
			checks = append(checks, check{
				field, what, func(j job) iter.Seq[iter.Seq[compile.Print]] { return variantPrints(j, probes, set) },
			})
		}
	}
	policies := slices.Concat(orUnchanged(o.Policies), []*harn.Policy{nil, new(harn.Failures), new(harn.Always)})
	auras := slices.Concat(o.Auras, []int{format.AuraRange.Lowest, format.AuraRange.Highest})
	add(o.Policies != nil, "policy", "the policy (in a fight only never counts; see fate_on)", len(policies),
		func(v *model.Variant, nth int) { v.Policy = policies[nth] })
	add(o.Auras != nil, "aura", "Aura", len(auras), func(v *model.Variant, nth int) { v.Aura = &auras[nth] })
	add(o.Sunsigns != nil, "sunsign", "the sunsign", len(harn.Sunsigns), func(v *model.Variant, nth int) {
		v.Sunsign = &harn.Sunsigns[nth]
	})
	for _, c := range checks {
		if !slices.ContainsFunc(jobs, func(j job) bool { return anyDiffer(c.printsOf(j)) }) {
			return fault.CannotAct.New(
				"%s can change nothing here, as the file or another flag overrides it or has no use for it", c.what).
				Fix("leave this out").In(c.field)
		}
	}
	return nil
}

func anyDiffer(groups iter.Seq[iter.Seq[compile.Print]]) bool {
	for prints := range groups {
		var first compile.Print
		for one := range prints {
			first = cmp.Or(first, one)
			if one != first {
				return true
			}
		}
	}
	return false
}

// some gives a few items from all over a list.
func some[T model.Variant | []string](all []T) (few []T) {
	const most = 12
	n := min(len(all), most)
	for i := range n {
		few = append(few, all[i*(len(all)-1)/max(1, n-1)])
	}
	return few
}

func variantPrints(j job, probes int, set func(*model.Variant, int)) iter.Seq[iter.Seq[compile.Print]] {
	return func(each func(iter.Seq[compile.Print]) bool) {
		for _, v := range some(j.variants) {
			if !each(func(yield func(compile.Print) bool) {
				for nth := range probes {
					set(&v, nth)
					if !yield(compile.PrintOf(j.scenario.With(v))) {
						return
					}
				}
			}) {
				return
			}
		}
	}
}

// setPrints reads the file again with each value of one setting.
func (o *Overrides) setPrints(j job, nth int) iter.Seq[iter.Seq[compile.Print]] {
	return func(each func(iter.Seq[compile.Print]) bool) {
		for _, texts := range some(combinations(o.Set)) {
			if !each(func(yield func(compile.Print) bool) {
				for _, texts[nth] = range o.Set[nth].probes() {
					variants, err := j.read(texts)
					if err != nil {
						continue
					}
					all := sha256.New()
					for _, v := range some(variants) {
						one := compile.PrintOf(j.scenario.With(v))
						all.Write(one[:])
					}
					if !yield(compile.Print(all.Sum(nil))) {
						return
					}
				}
			}) {
				return
			}
		}
	}
}

// probes are a setting's own values, none at all, and others that its key might take.
func (s Setting) probes() []string {
	all := append(slices.Clone(s.Texts), "")
	if x, _, err := typed.ParsePercent(s.Texts[0]); err == nil {
		for _, other := range []float64{x + 1, x - 1, x / 2, x + 10, x - 10, x + 50, 0} {
			all = append(all, numberText(other))
		}
		return all
	}
	for _, name := range slices.Sorted(maps.Keys(format.Listings)) {
		f, _ := format.Listings[name].Find(s.Edit.Key)
		for _, choice := range f.Choices[:min(len(f.Choices), 12)] {
			all = append(all, choice.Word)
		}
	}
	return append(all, "none", "true", "false")
}
