package harn

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// A Sunsign modifies Fate Rolls by skill group. The zero Sunsign modifies nothing.
type Sunsign struct {
	Name string
	// Modifiers are in the order of [MundaneGroups].
	Modifiers [6]int
	// parts are the one or two signs that it is, from 1. A character's own modifiers have none.
	parts [2]int
}

func (s Sunsign) String() string { return cmp.Or(s.Name, "none") }

// Modifier returns the sign's modifier for a group.
func (s Sunsign) Modifier(g Group) int {
	if g < Nature || g > Social {
		return 0
	}
	return s.Modifiers[g-Nature]
}

// Sunsigns lists the twelve signs. Each begins in the month of the same position.
var Sunsigns = []Sunsign{
	{"Ùlándus", [6]int{15, 5, -5, -15, -5, 5}, [2]int{1, 1}},
	{"Arálius", [6]int{10, 10, 0, -10, -10, 0}, [2]int{2, 2}},
	{"Fenéri", [6]int{5, 15, 5, -5, -15, -5}, [2]int{3, 3}},
	{"Áhnù", [6]int{0, 10, 10, 0, -10, -10}, [2]int{4, 4}},
	{"Angberélius", [6]int{-5, 5, 15, 5, -5, -15}, [2]int{5, 5}},
	{"Nadái", [6]int{-10, 0, 10, 10, 0, -10}, [2]int{6, 6}},
	{"Hîrin", [6]int{-15, -5, 5, 15, 5, -5}, [2]int{7, 7}},
	{"Táræl", [6]int{-10, -10, 0, 10, 10, 0}, [2]int{8, 8}},
	{"Tai", [6]int{-5, -15, -5, 5, 15, 5}, [2]int{9, 9}},
	{"Skôrus", [6]int{0, -10, -10, 0, 10, 10}, [2]int{10, 10}},
	{"Masâra", [6]int{5, -5, -15, -5, 5, 15}, [2]int{11, 11}},
	{"Ládo", [6]int{10, 0, -10, -10, 0, 10}, [2]int{12, 12}},
}

// DaysInYear is the number of birthdays.
const DaysInYear = monthsInYear * daysInMonth

const (
	monthsInYear = 12
	daysInMonth  = 30
	cuspDays     = 2
)

var (
	months = []string{
		"Núzyæl", "Peónu", "Kelén", "Nólus", "Laránè", "Ágrazhâr", "Azúra", "Halánè", "Savôr", "Ilvín",
		"Návek", "Morgát",
	}
	firstDays = [monthsInYear]int{4, 4, 3, 4, 5, 7, 6, 5, 4, 3, 3, 2}
)

// BornFrom gives the first day of the sign at that position in [Sunsigns].
func BornFrom(sign int) string { return dateName(firstDate(sign)) }

// CuspFrom gives the first day of the cusp at that position in [Cusps].
func CuspFrom(cusp int) string { return dateName(firstDate((cusp+1)%monthsInYear) - cuspDays) }

// Dates are days of the year, counted from 0.
func firstDate(sign int) int { return sign*daysInMonth + firstDays[sign] - 1 }

func dateName(date int) string { return fmt.Sprint(date%daysInMonth+1, " ", months[date/daysInMonth]) }

// Cusps lists the cusp of each sign with the next.
func Cusps() []Sunsign {
	cusps := make([]Sunsign, len(Sunsigns))
	for i := range cusps {
		cusps[i] = cuspAfter(i)
	}
	return cusps
}

func cuspAfter(sign int) Sunsign {
	first, next := Sunsigns[sign], Sunsigns[(sign+1)%monthsInYear]
	return Sunsign{Name: first.Name + "-" + next.Name, parts: [2]int{first.parts[0], next.parts[0]}}.under(SignTable())
}

// SignTable returns the game's modifiers, by sign.
func SignTable() *[monthsInYear][6]int {
	var table [monthsInYear][6]int
	for i, sign := range Sunsigns {
		table[i] = sign.Modifiers
	}
	return &table
}

// under takes the sign's modifiers from a table. A cusp has the better of its two signs'.
func (s Sunsign) under(table *[monthsInYear][6]int) Sunsign {
	for g := 0; s.parts[0] > 0 && g < len(s.Modifiers); g++ {
		s.Modifiers[g] = max(table[s.parts[0]-1][g], table[s.parts[1]-1][g])
	}
	return s
}

// SunsignNames names some signs or cusps.
func SunsignNames(signs []Sunsign) []string {
	all := make([]string, len(signs))
	for i, sign := range signs {
		all[i] = sign.Name
	}
	return all
}

// ParseSunsign reads a sign, a cusp such as "Hir-Tar", or "none".
func ParseSunsign(text string) (Sunsign, error) {
	words := strings.FieldsFunc(names.Fold(text), func(r rune) bool {
		return r == '-' || r == '/' || unicode.IsSpace(r)
	})
	if len(words) == 0 || len(words) > 2 {
		return Sunsign{}, fault.BadValue.New("%s is not a sunsign", names.Quote(text)).
			Fix("write a sign such as Tai, or a cusp such as Tarael-Tai")
	}
	if slices.Equal(words, []string{"none"}) {
		return Sunsign{}, nil
	}
	known := SunsignNames(Sunsigns)
	if len(words) == 1 && findShortened(words[0], known) < 0 {
		words = splitCusp(words[0], known)
	}
	signs := make([]int, len(words))
	for i, word := range words {
		signs[i] = findShortened(word, known)
		if signs[i] < 0 {
			return Sunsign{}, names.Unknown("sunsign", word, known)
		}
	}
	first, last := signs[0], signs[len(signs)-1]
	switch {
	case len(signs) == 1:
		return Sunsigns[first], nil
	case last == (first+1)%monthsInYear:
		return cuspAfter(first), nil
	case first == (last+1)%monthsInYear:
		return cuspAfter(last), nil
	}
	return Sunsign{}, fault.Conflict.New("%s and %s are not neighbours, so they have no cusp",
		known[first], known[last]).
		Fix("%s lies between %s and %s", known[first], known[(first+monthsInYear-1)%monthsInYear],
			known[(first+1)%monthsInYear])
}

// splitCusp parts two signs that are written as one word.
func splitCusp(word string, known []string) []string {
	const longest = 24
	for at := 3; at < min(len(word), longest); at++ {
		if findShortened(word[:at], known) >= 0 && findShortened(word[at:], known) >= 0 {
			return []string{word[:at], word[at:]}
		}
	}
	return []string{word}
}

// findShortened matches a folded name, or its first three letters or more.
func findShortened(word string, known []string) int {
	return slices.IndexFunc(known, func(name string) bool {
		return len(word) >= 3 && strings.HasPrefix(names.Fold(name), word)
	})
}
