// Package report says what each answer of package analysis means, as a document.
package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
)

const none = "–"

var itoa = strconv.Itoa

// fixed writes a number with so many decimals, and never as -0.
func fixed(x float64, decimals int) string {
	if math.IsNaN(x) {
		return none
	}
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(x*scale*(1+1e-12))/scale+0, 'f', decimals, 64)
}

func amount(x float64) string { return fixed(x, 2) }

func signed(x float64, decimals int) string {
	text := fixed(x, decimals)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// percentNumber writes a percentage, and never rounds the possible to 0 or the uncertain to 100.
func percentNumber(x float64, decimals int) string {
	switch text, least := fixed(x, decimals), math.Pow10(-decimals); {
	case x > 0 && text == fixed(0, decimals):
		return "<" + fixed(least, decimals)
	case x < 100 && text == fixed(100, decimals):
		return ">" + fixed(100-least, decimals)
	default:
		return text
	}
}

func percentTo(p float64, decimals int) string { return percentNumber(100*p, decimals) + "%" }

func percent(p float64) string { return percentTo(p, 1) }

func orNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}

func withCommas(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func count(n int64, noun string) string {
	return withCommas(n) + " " + noun + either(n == 1, "", "s")
}

// phrase joins the parts that are not empty with commas.
func phrase(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), ", ")
}

func either(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}

// capital is for the tool's own words, which begin in ASCII.
func capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// bar draws a share of the widest bar, to an eighth of a column.
func bar(share float64) string {
	const widest = 36
	eighths := int(math.Round(share * widest * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// samplingNotes state, once, how far the figures can be trusted.
func samplingNotes(s analysis.Sampling, per string) []string {
	if s.Trials == 0 {
		return []string{"The figures are exact; nothing was simulated."}
	}
	note := fmt.Sprintf("The figures are exact. As a check, %s%s (seed %d) estimated each chance to within ±%.2g percentage points, at 95%% confidence.",
		count(s.Trials, "simulated trial"), per, s.Seed, 100*estimate.Precision(s.Trials))
	if estimate.Precision(s.Trials) > 0.5 {
		note = fmt.Sprintf("The figures are exact. %s%s (seed %d) cannot check them.", count(s.Trials, "simulated trial"), per, s.Seed)
	}
	const suspicious = 0.001
	switch a := s.Agreement; {
	case !a.Tested():
	case a.P >= suspicious:
		note += fmt.Sprintf(" The two agree (chi-square p = %.2g).", a.P)
	default:
		note += fmt.Sprintf(" The two DISAGREE (chi-square p = %.2g). That happens by chance once in a thousand runs; if another seed does it too, it is a fault in fateroll.", a.P)
	}
	if s.Reduced {
		return []string{note, ReducedNote(s)}
	}
	return []string{note}
}

// ReducedNote says that a large job got fewer trials than usual.
func ReducedNote(s analysis.Sampling) string {
	return fmt.Sprintf("To keep this large job quick, it ran %s instead of a million.", count(s.Trials, "trial"))
}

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

func stretch(from, to int) string {
	if from == to {
		return itoa(from)
	}
	return itoa(from) + " to " + itoa(to)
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

func sequence(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func collect[Item, Value any](items []Item, f func(Item) Value) []Value {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = f(item)
	}
	return values
}

func lowered(sentence string) string { return string(sentence[0]-'A'+'a') + sentence[1:] }

// bare drops a figure's interval.
func bare(text string) string {
	text, _, _ = strings.Cut(text, " ±")
	return text
}

func orBlank(text *string) string { return *cmp.Or(text, new("")) }
