package advise

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/sim/harn"
)

const (
	never  = "never"
	always = ""
)

// words says when to roll, and then when to spend a CS.
func (g choiceGrid) words() string {
	if len(g.byHeld) == 0 {
		return "no point can be left"
	}
	possible := slices.Sorted(maps.Keys(g.byHeld))
	var rolls, spends prose.Grouping[int]
	for i := range g.results {
		atLeast := func(choice harn.Choice) []int {
			return slices.DeleteFunc(slices.Clone(possible), func(held int) bool { return g.byHeld[held][i] < choice })
		}
		rolled := atLeast(harn.Keep)
		rolls.Add(condition(rolled, possible), i)
		if len(rolled) > 0 {
			spends.Add(condition(atLeast(harn.Spend), rolled), i)
		}
	}
	roll := g.clause("roll", rolls)
	spend := g.clause("Spend a CS", spends)
	switch {
	case roll == "":
		return "never roll"
	case spend == "":
		return roll
	}
	return roll + ". " + spend
}

// condition describes some of the possible amounts. It need not be a threshold: with recovery, it often is not.
func condition(amounts, possible []int) string {
	switch len(amounts) {
	case 0:
		return never
	case len(possible):
		return always
	}
	return " with " + names.Join(prose.Runs(amounts, func(from, to int) string {
		if to == possible[len(possible)-1] {
			return prose.Itoa(from) + "+"
		}
		return prose.Stretch(from, to)
	}), "or")
}

// clause lists results by their condition. What is not listed is never done,
// unless it is shorter to say what is done otherwise.
func (g choiceGrid) clause(verb string, byCondition prose.Grouping[int]) string {
	conditions := slices.Clone(byCondition.Keys)
	slices.SortFunc(conditions, func(a, b string) int {
		return cmp.Or(strings.Compare(prose.Either(a == never, never, ""), prose.Either(b == never, never, "")),
			len(a)-len(b), cmp.Compare(a, b))
	})
	among := slices.Concat(slices.Collect(maps.Values(byCondition.Values))...)
	saying := func(otherwise string) string {
		var parts []string
		for _, c := range conditions {
			switch listed := resultNames(g.results, byCondition.Values[c], among); c {
			case otherwise:
			case never:
				parts = append(parts, "never "+listed)
			default:
				parts = append(parts, listed+c)
			}
		}
		switch {
		case otherwise == never && parts == nil:
			return ""
		case otherwise == never:
			return verb + " " + strings.Join(parts, "; ")
		case parts == nil:
			return verb + cmp.Or(otherwise, " always")
		}
		return verb + cmp.Or(otherwise, " always") + ", but " + strings.Join(parts, "; ")
	}
	if len(conditions) == 1 && len(among) > 2 {
		return saying(conditions[0])
	}
	shortest := saying(never)
	for _, c := range conditions {
		const worthIt = 12 // Exceptions take more thought than a list.
		if words := saying(c); len(words)+worthIt < len(shortest) {
			shortest = words
		}
	}
	return shortest
}

// ResultName names a result, and that of any opponent.
func ResultName(own, opponent, tiebreak string) string {
	if opponent != "" {
		own += " v " + opponent
	}
	if tiebreak != "" {
		own += " (" + tiebreak + ")"
	}
	return own
}

// shortfalls name an opposed test's results by ResultAdvice.Short.
var shortfalls = []string{"winning", "1 short", "2 short", "out of reach"}

// resultNames names the chosen ones among some of a test's results: in words if
// they are all that fall short by so much, and otherwise by their levels.
func resultNames(all []advise.ResultAdvice, chosen, among []int) string {
	covers := func(like func(advise.ResultAdvice) bool) bool {
		return !slices.ContainsFunc(among, func(i int) bool { return like(all[i]) && !slices.Contains(chosen, i) })
	}
	var words []string
	var opponents, owns prose.Grouping[string]
	for _, i := range chosen {
		r := all[i]
		if covers(func(o advise.ResultAdvice) bool { return o.Result == r.Result && o.Opponent == r.Opponent }) {
			r.Tiebreak = ""
		}
		if r.Opponent != "" && covers(func(o advise.ResultAdvice) bool { return o.Short == r.Short }) {
			words = append(words, shortfalls[r.Short])
			continue
		}
		if covers(func(o advise.ResultAdvice) bool { return o.Result == r.Result }) {
			r.Opponent = ""
		}
		if opponent := ResultName(r.Opponent, "", r.Tiebreak); !slices.Contains(opponents.Values[r.Result], opponent) {
			opponents.Add(r.Result, opponent)
		}
	}
	for _, own := range harn.LevelNames {
		if against := opponents.Values[own]; against != nil {
			owns.Add(strings.Join(against, "/"), own)
		}
	}
	levels := prose.Collect(owns.Keys, func(against string) string {
		return ResultName(strings.Join(owns.Values[against], "/"), against, "")
	})
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	if words != nil {
		words[0] = "when " + words[0]
	}
	if len(levels) > 0 {
		levels[0] = "on " + levels[0]
	}
	return names.Join(append(words, levels...), "or")
}
