package report

import (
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
		return "no Fate Roll, since " + t.Barred + "."
	}
	var byAdvice grouping[string]
	for _, c := range cases(t) {
		var when []string
		if c.PoolsSpent {
			when = append(when, "the rune pools spent")
		}
		if c.RuneBonus > 0 {
			when = append(when, fmt.Sprintf("+%d waiting", c.RuneBonus))
		}
		held := holdings{least: 1 - harn.OneIf(t.Pooled && !c.PoolsSpent), most: mostPoints}
		byAdvice.add(held.resultsWords(c.Results), names.Join(when, "and"))
	}
	words := byAdvice.keys[0] + "."
	for _, advice := range byAdvice.keys[1:] {
		words += fmt.Sprintf(" With %s: %s.", strings.Join(byAdvice.values[advice], ", or "), advice)
	}
	return words
}

// holdings are the counts of personal points at which a roll is possible.
type holdings struct{ least, most int }

func (h holdings) resultsWords(results []analysis.ResultAdvice) string {
	var byAction grouping[int]
	var failures []string
	for i, r := range results {
		if len(r.Roll) > 0 {
			byAction.add(h.actionWords(r), i)
		} else if r.Opponent == "" && (r.Result == harn.CF.String() || r.Result == harn.F.String()) {
			failures = append(failures, r.Result)
		}
	}
	if byAction.keys == nil {
		return "never roll"
	}
	// The results most worth a roll come first.
	slices.SortStableFunc(byAction.keys, func(a, b string) int {
		return len(results[byAction.values[b][0]].Roll) - len(results[byAction.values[a][0]].Roll)
	})
	clauses := collect(byAction.keys, func(action string) string {
		return "on " + resultNames(results, byAction.values[action]) + ", " + action
	})
	if failures != nil {
		clauses = append(clauses, "never on "+names.Join(failures, "or"))
	}
	return strings.Join(clauses, "; ")
}

func (h holdings) actionWords(r analysis.ResultAdvice) string {
	words := "roll" + h.condition(r.Roll)
	switch len(r.Spend) {
	case 0:
		return words
	case len(r.Roll):
		return words + " and spend a CS"
	default:
		return words + ", and spend a CS" + h.condition(r.Spend)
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

// resultNames names some of a test's results, as briefly as tells them from the rest.
func resultNames(all []analysis.ResultAdvice, chosen []int) string {
	covers := func(like func(analysis.ResultAdvice) bool) bool {
		for i, r := range all {
			if like(r) && !slices.Contains(chosen, i) {
				return false
			}
		}
		return true
	}
	var opponents grouping[string]
	for _, i := range chosen {
		r := all[i]
		opponent := resultName(r.Opponent, "", r.Tiebreak)
		if covers(func(o analysis.ResultAdvice) bool { return o.Result == r.Result }) {
			opponent = ""
		} else if covers(func(o analysis.ResultAdvice) bool { return o.Result == r.Result && o.Opponent == r.Opponent }) {
			opponent = r.Opponent
		}
		if !slices.Contains(opponents.values[r.Result], opponent) {
			opponents.add(r.Result, opponent)
		}
	}
	return names.Join(collect(opponents.keys, func(own string) string {
		return resultName(own, strings.Join(opponents.values[own], "/"), "")
	}), "or")
}
