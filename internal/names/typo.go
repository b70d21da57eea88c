package names

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Typos returns a function that finds the known name of which a word is so near
// a miss that it can hardly mean anything else, or "". [Nearest] guesses more
// freely, since it is asked only about words that are already wrong.
func Typos(known []string) func(word string) string {
	folded := make([]string, len(known))
	for i, k := range known {
		folded[i] = Keyword(k)
	}
	return func(word string) string {
		word = Keyword(word)
		for i, k := range folded {
			if len(word) <= maxQuoted && (isSlip(Singular(word), Singular(k)) || isSlip(word, k)) {
				return known[i]
			}
		}
		return ""
	}
}

// Singular drops the plural ending of a folded word.
func Singular(word string) string {
	if stem, is := strings.CutSuffix(word, "ives"); is {
		return stem + "ife"
	}
	return strings.TrimSuffix(word, "s")
}

// isSlip allows one wrong, missing or swapped letter, and two in a long word.
func isSlip(a, b string) bool {
	const short, long = 4, 9
	if len(a) > len(b)+long/2 || len(b) > len(a)+long/2 {
		return false
	}
	x, y := []rune(a), []rune(b)
	switch distance := levenshtein.ComputeDistance(a, b); {
	case distance == 0:
		return true
	case max(len(x), len(y)) < short || distance > 2:
		return false
	case distance == 1 || min(len(x), len(y)) >= long:
		return true
	}
	for i := 1; i < len(x); i++ {
		swapped := slices.Clone(x)
		swapped[i-1] = x[i]
		swapped[i] = x[i-1]
		if slices.Equal(swapped, y) {
			return true
		}
	}
	return false
}
