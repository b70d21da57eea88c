// Package typed reads numbers and words as people type them.
package typed

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

var (
	decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$`)
	// In much of the world 1.000 is a thousand.
	perhapsThousands = regexp.MustCompile(`^[+-]?\d{1,3}\.000$`)
)

// A Range is the numbers that a key or a flag accepts.
type Range struct{ Lowest, Highest int }

// ParseNumber reads a number as people type it: always in decimal, whatever
// its leading zeros, with any sort of sign.
func ParseNumber(text string) (float64, error) {
	folded := names.Fold(text)
	if !decimal.MatchString(folded) {
		if strings.Contains(folded, ",") {
			return 0, fault.BadValue.New("%s is not a plain number", names.Quote(text)).
				Fix("leave out thousands separators, and use a point for decimals")
		}
		return 0, fault.BadValue.New("%s is not a number", names.Quote(text)).Fix("write it in digits")
	}
	x, err := strconv.ParseFloat(folded, 64)
	if err != nil {
		return 0, fault.PastLimit.New("%s is too large", names.Quote(text)).Fix("use a smaller number")
	}
	return x, nil
}

// ParsePercent reads a number that may end in a percent sign, and says whether it did.
func ParsePercent(text string) (x float64, percent bool, err error) {
	digits, percent := strings.CutSuffix(names.Fold(text), "%")
	x, err = ParseNumber(digits)
	if err != nil || !percent {
		return x, percent, err
	}
	// Moving the point in the text, where x/100 would round twice, makes 7% equal 0.07.
	x, err = strconv.ParseFloat(strconv.FormatFloat(x, 'f', -1, 64)+"e-2", 64)
	return x, true, err
}

// Decimal reads a number within the range.
func (r Range) Decimal(text string) (float64, error) {
	x, err := ParseNumber(text)
	if err == nil && (x < float64(r.Lowest) || x > float64(r.Highest)) {
		return 0, fault.OutOfRange.New("%s is out of range", names.Quote(text)).
			Fix("the limits are %d to %d", r.Lowest, r.Highest)
	}
	return x, err
}

// Whole reads a whole number within the range.
func (r Range) Whole(text string) (int, error) {
	x, err := r.Decimal(text)
	switch {
	case err != nil:
		return 0, err
	case x != math.Trunc(x):
		return 0, fault.BadValue.New("%s is not a whole number", names.Quote(text)).
			Fix("use %.0f or %.0f", math.Floor(x), math.Ceil(x))
	case perhapsThousands.MatchString(names.Fold(text)):
		return 0, fault.Ambiguous.New("%s could mean %.0f or %.0f", names.Quote(text), x, 1000*x).
			Fix("write it without the point")
	}
	return int(x), nil
}

// ParseSwitch reads true or false, or the words that people use for them.
func ParseSwitch(text string) (bool, error) {
	i := names.Find(text, []string{"false", "true", "no", "yes", "off", "on"})
	if i < 0 {
		return false, fault.BadValue.New("%s is neither true nor false", names.Quote(text)).Fix("use one of those")
	}
	return i%2 == 1, nil
}

// OneOf returns a parser for an enumeration; kind names it in errors.
func OneOf[T ~int | ~uint8](kind string, known []string) func(string) (T, error) {
	return func(word string) (T, error) { return names.Pick[T](kind, word, known) }
}

// Between is the range of those ends.
func Between(lowest, highest int) Range { return Range{lowest, highest} }
