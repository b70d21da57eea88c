// Package names matches names the way people type them.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/fateroll/fateroll/internal/fault"
)

// Fold reduces a name to what matters for matching: no case, no accents,
// æ as ae, and words parted by single spaces.
func Fold(name string) string {
	var letter rune
	bare := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case r >= 0x300 && r <= 0x36f:
			// In Cyrillic a mark makes another letter, as Й from И. So do other scripts' own marks.
			if unicode.Is(unicode.Cyrillic, letter) {
				return r
			}
			return -1
		case unicode.Is(unicode.Pd, r), r == '−':
			r = '-'
		case r == '’':
			r = '\''
		}
		letter = r
		return r
	}, norm.NFKD.String(name))
	return strings.ReplaceAll(strings.Join(strings.Fields(cases.Fold().String(norm.NFC.String(bare))), " "), "æ", "ae")
}

// OneLine is a name as it is kept and shown: composed, with single spaces between its words.
func OneLine(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

var separators = strings.NewReplacer("_", " ", "-", " ")

// Keyword folds one of the tool's own words, in which a hyphen, an underscore
// and a space are all the same.
func Keyword(word string) string { return separators.Replace(Fold(word)) }

// Find returns the position of a keyword among the known ones, or -1.
func Find(word string, known []string) int {
	for i, k := range known {
		if k == word {
			return i
		}
	}
	folded := Keyword(word)
	for i, k := range known {
		if Keyword(k) == folded {
			return i
		}
	}
	return -1
}

// Pick is [Find] for an enumeration; kind names it in the error.
func Pick[T ~int | ~uint8](kind, word string, known []string) (T, error) {
	i := Find(word, known)
	if i < 0 {
		return 0, Unknown(kind, word, known)
	}
	return T(i), nil
}

// Unknown is the error for a word that is not among the known ones.
func Unknown(kind, word string, known []string) error {
	return UnknownAs(fault.UnknownName, kind, word, known)
}

// UnknownAs is [Unknown] with another code.
func UnknownAs(code fault.Code, kind, word string, known []string) error {
	if near := Nearest(word, known); near != "" {
		return code.New("unknown %s %s", kind, Quote(word)).
			Fix("did you mean %s?", Quote(near))
	}
	const mostListed = 60
	if len(known) > mostListed {
		return code.New("unknown %s %s", kind, Quote(word)).Fix("use one such as %s", Few(known))
	}
	return code.New("unknown %s %s", kind, Quote(word)).Fix("use %s", Join(known, "or"))
}

// Nearest returns the known name that word most likely means, or "".
func Nearest(word string, known []string) string {
	folded := Keyword(word)
	if len(folded) > maxQuoted {
		return ""
	}
	best, bestDistance := "", (len(folded)+2)/3+1
	for _, k := range known {
		candidate := Keyword(k)
		distance := levenshtein.ComputeDistance(folded, candidate)
		if len(folded) >= 3 && strings.HasPrefix(candidate, folded) {
			distance = min(distance, 1)
		}
		if distance < min(bestDistance, len(folded)) {
			best, bestDistance = k, distance
		}
	}
	return best
}

const maxQuoted = 60

// Quote shows a user's text in a message: escaped, and cut if it is long.
func Quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		text = string(runes[:maxQuoted]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

// Join lists words in prose: "a, b or c".
func Join(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Closest lists the n known names that are most like word, the likest first.
func Closest(word string, known []string, n int) []string {
	folded := []rune(Keyword(word))
	word = string(folded[:min(len(folded), maxQuoted)])
	distance := func(name string) int {
		name = Keyword(name)
		if strings.Contains(name, word) || strings.Contains(word, name) {
			return 1
		}
		return levenshtein.ComputeDistance(word, name)
	}
	sorted := slices.SortedStableFunc(slices.Values(known), func(a, b string) int { return distance(a) - distance(b) })
	return sorted[:min(n, len(sorted))]
}

// Few names the first of a list, and counts the rest.
func Few(all []string) string {
	const most = 5
	if len(all) > most {
		all = append(all[:most-1:most-1], fmt.Sprint(len(all)-most+1, " more"))
	}
	return Join(all, "and")
}

// Plural is a name as so many of them are called.
func Plural(name string, n int) string {
	if n == 1 {
		return name
	}
	for _, ending := range [][2]string{{"man", "men"}, {"lf", "lves"}, {"gún", "gún"}, {"s", "s"}} {
		if stem, has := strings.CutSuffix(name, ending[0]); has {
			return stem + ending[1]
		}
	}
	return name + "s"
}
