// Package prose writes numbers and lists as every report does.
package prose

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/render"
)

// None fills a cell that has no figure.
const None = "–"

// Itoa is short, for tables.
var Itoa = strconv.Itoa

// Fixed writes a number with so many decimals, and never as -0.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) {
		return None
	}
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(math.Round(x*scale*(1+1e-12))/scale+0, 'f', decimals, 64)
}

// Amount has two decimals.
func Amount(x float64) string { return Fixed(x, 2) }

// Signed shows a plus too.
func Signed(x float64, decimals int) string {
	text := Fixed(x, decimals)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// PercentNumber writes a percentage, and never rounds the possible to 0 or the uncertain to 100.
func PercentNumber(x float64, decimals int) string {
	switch text, least := Fixed(x, decimals), math.Pow10(-decimals); {
	case x > 0 && text == Fixed(0, decimals):
		return "<" + Fixed(least, decimals)
	case x < 100 && text == Fixed(100, decimals):
		return ">" + Fixed(100-least, decimals)
	default:
		return text
	}
}

// PercentTo writes a chance with so many decimals.
func PercentTo(p float64, decimals int) string { return PercentNumber(100*p, decimals) + "%" }

// Percent writes a chance with one decimal.
func Percent(p float64) string { return PercentTo(p, 1) }

// OrNaN is NaN for nil, which a chart leaves out.
func OrNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}

// WithCommas groups the thousands.
func WithCommas(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a number with its noun, as in "2 points".
func Count(n int64, noun string) string {
	return WithCommas(n) + " " + noun + Either(n == 1, "", "s")
}

// Phrase joins the parts that are not empty with commas.
func Phrase(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), ", ")
}

// Either picks one of two wordings.
func Either(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}

// Capital is for the tool's own words, which begin in ASCII.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Bar draws a share of the widest bar, to an eighth of a column.
func Bar(share float64) string {
	const widest = 36
	eighths := int(math.Round(share * widest * 8))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// AddCheck says that a document's figures are exact, and how the dice that were rolled agree with them.
func AddCheck(d *render.Document, s experiment.Sampling, per string) {
	d.Notes = append(d.Notes, "The figures are exact.")
	if s.Trials == 0 {
		return
	}
	trials := fmt.Sprintf("%s%s (seed %d)", Count(s.Trials, "simulated trial"), per, s.Seed)
	note := fmt.Sprintf("As a check, %s estimated each chance to within ±%.2g percentage points, at 95%% confidence.",
		trials, 100*estimate.Precision(s.Trials))
	if estimate.Precision(s.Trials) > 0.5 {
		note = trials + " cannot check the exact figures."
	}
	const suspicious = 0.001
	switch a := s.Agreement; {
	case !a.Tested():
	case a.P >= suspicious:
		d.Notes[len(d.Notes)-1] = fmt.Sprintf("The figures are exact, and %s agree.", trials)
		note += fmt.Sprintf(" The two agree (chi-square p = %.2g).", a.P)
	default:
		d.Notes = append(d.Notes, fmt.Sprintf(
			"The dice DISAGREE with them (chi-square p = %.2g). That happens by chance once in a thousand runs; "+
				"if another seed does it too, it is a fault in fateroll.", a.P))
	}
	d.Method = append(d.Method, note)
	if s.Reduced {
		reduced := fmt.Sprintf("To keep this large job quick, it ran %s instead of a million.",
			Count(s.Trials, "trial"))
		d.Notes = append(d.Notes, reduced)
		d.Warnings = append(d.Warnings, reduced)
	}
}

// A Grouping collects values under keys, in the order that the keys first appear.
type Grouping[V comparable] struct {
	Keys   []string
	Values map[string][]V
}

// Add puts a value in the group of its key.
func (g *Grouping[V]) Add(key string, value V) {
	if g.Values == nil {
		g.Values = map[string][]V{}
	}
	if g.Values[key] == nil {
		g.Keys = append(g.Keys, key)
	}
	g.Values[key] = append(g.Values[key], value)
}

// Stretch writes a range of numbers, or just one.
func Stretch(from, to int) string {
	if from == to {
		return Itoa(from)
	}
	return Itoa(from) + " to " + Itoa(to)
}

// Runs describes each run of consecutive numbers in a rising list.
func Runs(numbers []int, describe func(from, to int) string) []string {
	var words []string
	for from, i := 0, 1; from < len(numbers); i++ {
		if i == len(numbers) || numbers[i] != numbers[i-1]+1 {
			words = append(words, describe(numbers[from], numbers[i-1]))
			from = i
		}
	}
	return words
}

// Sequence counts from 0 to below n.
func Sequence(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// Collect maps a slice.
func Collect[Item, Value any](items []Item, f func(Item) Value) []Value {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = f(item)
	}
	return values
}

// Lowered makes a sentence fit within another.
func Lowered(sentence string) string { return string(sentence[0]-'A'+'a') + sentence[1:] }

// Bare drops a figure's interval.
func Bare(text string) string {
	text, _, _ = strings.Cut(text, " ±")
	return text
}

// OrBlank is "" for nil.
func OrBlank(text *string) string { return *cmp.Or(text, new("")) }
