package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

// A grouping collects values under keys, in the order that the keys first appear.
type grouping[V comparable] struct {
	keys   []string
	values map[string][]V
}

func (g *grouping[V]) add(key string, value V) {
	if g.values == nil {
		g.values = map[string][]V{}
	}
	if g.values[key] == nil {
		g.keys = append(g.keys, key)
	}
	g.values[key] = append(g.values[key], value)
}

// crib puts a character's advice in words, one line for all the tests that share it.
func crib(c analysis.CharacterAdvice) []string {
	var byAdvice grouping[occurrence]
	seen := map[string]int{}
	for _, t := range c.Advice {
		seen[t.Label]++
		byAdvice.add(testWords(t, c.MostPoints), occurrence{t.Label, seen[t.Label]})
	}
	return collect(byAdvice.keys, func(advice string) string { return testNames(byAdvice.values[advice], seen) + ": " + advice })
}

// An occurrence is the nth test of the game session with a label, from 1.
type occurrence struct {
	label string
	nth   int
}

// testNames names some tests, numbering them where they are not all that have their label.
func testNames(tests []occurrence, total map[string]int) string {
	var byLabel grouping[int]
	for _, t := range tests {
		byLabel.add(t.label, t.nth)
	}
	return strings.Join(collect(byLabel.keys, func(label string) string {
		if len(byLabel.values[label]) == total[label] {
			return label
		}
		return fmt.Sprintf("%s (%s of %d)", label, phrase(runs(byLabel.values[label], stretch)...), total[label])
	}), "; ")
}

func stretch(from, to int) string {
	if from == to {
		return itoa(from)
	}
	return itoa(from) + " to " + itoa(to)
}

func testWords(t analysis.TestAdvice, mostPoints int) string {
	if t.Barred != "" {
		return "barred (" + t.Barred + ")."
	}
	usual := holdings{least: 1 - harn.OneIf(t.Pooled), most: mostPoints}
	var byAdvice grouping[string]
	type cause struct {
		spent bool
		bonus int
	}
	said := map[cause]string{}
	for _, c := range t.Cases {
		held, when := usual, []string{}
		if c.PoolsSpent {
			held.least, when = 1, append(when, "the rune pools spent")
		}
		if c.RuneBonus > 0 {
			when = append(when, fmt.Sprintf("+%d waiting", c.RuneBonus))
		}
		changes := held.resultsWords(c.Results, func(i int) bool {
			return held.actionWords(c.Results[i]) == usual.actionWords(t.Results[i])
		})
		// Spent pools with a bonus go unsaid if either one alone would lead a reader to the same advice.
		if c.PoolsSpent && c.RuneBonus > 0 {
			alone := slices.DeleteFunc([]string{said[cause{true, 0}], said[cause{false, c.RuneBonus}]}, func(s string) bool { return s == "" })
			if strings.Join(slices.Compact(alone), "; ") != changes {
				byAdvice.add(cmp.Or(changes, "as usual"), names.Join(when, "and"))
			}
		} else if said[cause{c.PoolsSpent, c.RuneBonus}] = changes; changes != "" {
			byAdvice.add(changes, names.Join(when, "and"))
		}
	}
	return usual.resultsWords(t.Results, nil) + "." + strings.Join(collect(byAdvice.keys, func(changes string) string {
		return fmt.Sprintf(" With %s: %s.", names.Join(byAdvice.values[changes], "or"), changes)
	}), "")
}

// holdings are the counts of personal points at which a roll is possible.
type holdings struct{ least, most int }

const never = "never roll"

// resultsWords gives the advice for every result that is worth a roll or, with
// unchanged, for every result that differs from the usual advice.
func (h holdings) resultsWords(results []analysis.ResultAdvice, unchanged func(i int) bool) string {
	order := sequence(len(results))
	slices.SortStableFunc(order, func(a, b int) int { return rank(results[a]) - rank(results[b]) })
	var byAction grouping[int]
	for _, i := range order {
		r := results[i]
		if unchanged == nil && (len(r.Roll) > 0 || r.Opponent == "" && r.Short > 0) || unchanged != nil && !unchanged(i) {
			byAction.add(h.actionWords(r), i)
		}
	}
	if unchanged == nil && (byAction.keys == nil || slices.Equal(byAction.keys, []string{never})) {
		return never
	}
	return strings.Join(collect(byAction.keys, func(action string) string {
		return resultNames(results, byAction.values[action]) + ", " + action
	}), "; ")
}

// rank puts the results that Fate most easily mends first, and wins last.
func rank(r analysis.ResultAdvice) int { return cmp.Or(r.Short, len(shortfalls)) }

func (h holdings) actionWords(r analysis.ResultAdvice) string {
	words := "roll" + h.condition(r.Roll)
	switch {
	case len(r.Roll) == 0:
		return never
	case len(r.Spend) == 0:
		return words
	case len(r.Spend) == len(r.Roll):
		return words + " (spend a CS)"
	default:
		return words + " (spend a CS" + h.condition(r.Spend) + ")"
	}
}

// condition describes a set of counts. It need not be a threshold: with recovery, it often is not.
func (h holdings) condition(counts []int) string {
	if len(counts) == h.most-h.least+1 {
		return ""
	}
	return " if you hold " + names.Join(runs(counts, func(from, to int) string {
		if to == h.most && from < to {
			return itoa(from) + " or more"
		}
		return stretch(from, to)
	}), "or")
}

// runs describes each run of consecutive numbers in a rising list.
func runs(numbers []int, describe func(from, to int) string) []string {
	var words []string
	for from, i := 0, 1; from < len(numbers); i++ {
		if i == len(numbers) || numbers[i] != numbers[i-1]+1 {
			words, from = append(words, describe(numbers[from], numbers[i-1])), i
		}
	}
	return words
}

func resultName(own, opponent, tiebreak string) string {
	if opponent != "" {
		own += " v " + opponent
	}
	if tiebreak != "" {
		own += " (" + tiebreak + ")"
	}
	return own
}

// shortfalls name an opposed test's results by ResultAdvice.Short.
var shortfalls = []string{"already winning", "one level short", "two levels short", "too far behind to win"}

// resultNames names some of a test's results: in words if they are all that
// fall short by so much, and otherwise by their levels.
func resultNames(all []analysis.ResultAdvice, chosen []int) string {
	covers := func(like func(analysis.ResultAdvice) bool) bool {
		for i, r := range all {
			if like(r) && !slices.Contains(chosen, i) {
				return false
			}
		}
		return true
	}
	var words []string
	var opponents grouping[string]
	for _, i := range chosen {
		r := all[i]
		if covers(func(o analysis.ResultAdvice) bool { return o.Result == r.Result && o.Opponent == r.Opponent }) {
			r.Tiebreak = ""
		}
		if r.Opponent != "" && covers(func(o analysis.ResultAdvice) bool { return o.Short == r.Short }) {
			words = slices.Compact(append(words, shortfalls[r.Short]))
		} else if opponent := resultName(r.Opponent, "", r.Tiebreak); !slices.Contains(opponents.values[r.Result], opponent) {
			opponents.add(r.Result, opponent)
		}
	}
	levels := collect(opponents.keys, func(own string) string { return resultName(own, strings.Join(opponents.values[own], "/"), "") })
	if words != nil {
		words[0] = "when " + words[0]
	}
	if len(levels) > 0 {
		levels[0] = "on " + levels[0]
	}
	return names.Join(append(words, levels...), "or")
}
