package advise

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/advise"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/sim/harn"
)

// A cribLine is the advice that some tests share.
type cribLine struct {
	tests []*advise.TestAdvice
	// aside bars Fate, or gives the advice for other circumstances.
	aside string
	choiceGrid
}

// Crib puts a character's advice in words, one line for all the tests on which it agrees.
func Crib(c advise.CharacterAdvice) []string {
	const linesTried = 40 // Advice drifts slowly, so older lines seldom fit.
	var lines []*cribLine
	for i := range c.Advice {
		t := &c.Advice[i]
		line := &cribLine{choiceGrid: newChoiceGrid(t.Results, t.Possible, t.Pooled)}
		line.aside = line.casesWords(t)
		if t.Barred != "" {
			line.aside = "barred (" + t.Barred + ")."
			line.choiceGrid = choiceGrid{}
		}
		recent := lines[max(0, len(lines)-linesTried):]
		if like := slices.IndexFunc(recent,
			func(l *cribLine) bool { return l.aside == line.aside && l.agrees(line.choiceGrid) }); like >= 0 {
			recent[like].absorb(line.choiceGrid)
			line = recent[like]
		} else {
			lines = append(lines, line)
		}
		line.tests = append(line.tests, t)
	}
	return prose.Collect(lines, func(l *cribLine) string {
		if l.results == nil {
			return testNames(l.tests) + ": " + l.aside
		}
		return testNames(l.tests) + ": " + l.words() + "." + l.aside
	})
}

// testNames numbers and names some tests, and says which repeats they are if they are not all.
func testNames(tests []*advise.TestAdvice) string {
	var bySteps prose.Grouping[*advise.TestAdvice]
	for _, t := range tests {
		bySteps.Add(fmt.Sprintf("#%d %s", t.Step, t.Label), t)
	}
	return strings.Join(prose.Collect(bySteps.Keys, func(name string) string {
		repeats := bySteps.Values[name]
		if len(repeats) == repeats[0].Times {
			return name
		}
		numbers := prose.Collect(repeats, func(t *advise.TestAdvice) int { return t.Repeat })
		return fmt.Sprintf("%s (%s of %d)", name, prose.Phrase(prose.Runs(numbers, prose.Stretch)...), repeats[0].Times)
	}), "; ")
}

// A choiceGrid is the best choice by result and by the points held, for the amounts that can be held.
type choiceGrid struct {
	results []advise.ResultAdvice
	byHeld  map[int][]harn.Choice
}

func newChoiceGrid(results []advise.ResultAdvice, possible []int, pooled bool) choiceGrid {
	g := choiceGrid{results, map[int][]harn.Choice{}}
	for _, held := range possible {
		if held > 0 || pooled {
			g.byHeld[held] = prose.Collect(results, func(r advise.ResultAdvice) harn.Choice {
				_, rolls := slices.BinarySearch(r.Roll, held)
				_, spends := slices.BinarySearch(r.Spend, held)
				return map[[2]bool]harn.Choice{
					{true, false}: harn.Keep, {true, true}: harn.Spend,
				}[[2]bool{rolls, spends}]
			})
		}
	}
	return g
}

func (g choiceGrid) agrees(other choiceGrid) bool {
	if !slices.EqualFunc(g.results, other.results, advise.ResultAdvice.Alike) {
		return false
	}
	for held, choices := range other.byHeld {
		if ours, has := g.byHeld[held]; has && !slices.Equal(ours, choices) {
			return false
		}
	}
	return true
}

func (g choiceGrid) absorb(other choiceGrid) { maps.Copy(g.byHeld, other.byHeld) }

// casesWords gives the advice for spent pools and a waiting bonus, where they can occur and change it.
func (g choiceGrid) casesWords(t *advise.TestAdvice) string {
	var byAdvice prose.Grouping[string]
	for _, c := range t.Cases {
		other := newChoiceGrid(c.Results, c.Possible, t.Pooled && !c.PoolsSpent)
		if len(other.byHeld) == 0 || g.agrees(other) && (!c.PoolsSpent || c.RuneBonus == 0 || byAdvice.Keys == nil) {
			continue
		}
		var when []string
		if c.PoolsSpent {
			when = append(when, "the rune pools spent")
		}
		if c.RuneBonus > 0 {
			when = append(when, fmt.Sprintf("+%d waiting", c.RuneBonus))
		}
		byAdvice.Add(other.words(), names.Join(when, "and"))
	}
	return strings.Join(prose.Collect(byAdvice.Keys, func(advice string) string {
		return fmt.Sprintf(" With %s: %s.", names.Join(byAdvice.Values[advice], "or"), advice)
	}), "")
}
