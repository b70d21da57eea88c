package estimate

import (
	"math"
	"strconv"
)

// negligible is the least chance that is reported for a possible event.
const negligible = 1e-200

// Tidy drops the last digits, which hold only rounding.
func Tidy(x float64) float64 { return toDigits(x, 14) }

func toDigits(x float64, digits int) float64 {
	var text [32]byte
	x, _ = strconv.ParseFloat(string(strconv.AppendFloat(text[:0], x, 'g', digits, 64)), 64)
	return x + 0 // Adding zero turns -0 into 0.
}

// Difference is a - b, or 0 where they differ only by rounding.
func Difference(a, b float64) float64 {
	if math.Abs(a-b) <= Rounding*max(math.Abs(a), math.Abs(b)) {
		return 0
	}
	return a - b
}

// Rounding is the relative difference below which two values count as equal.
const Rounding = 1e-12

// NearlyCertain is the highest chance below 1 that [Tidy] keeps.
const NearlyCertain = 1 - 1e-14

// Chance tidies a probability, without rounding the possible to 0 or the avoidable to 1.
func Chance(p float64, avoidable bool) float64 {
	switch {
	case p <= 0:
		return 0
	case avoidable:
		return min(max(Tidy(p), negligible), NearlyCertain)
	}
	return 1
}

// Net is a sum of terms that may cancel, or 0 if only rounding is left of them.
func Net(sum, gross float64) float64 {
	if math.Abs(sum) <= Rounding*gross {
		return 0
	}
	return sum
}

// Amount tidies an exact mean.
func Amount(x float64) float64 {
	if -negligible < x && x < negligible {
		return 0
	}
	return Tidy(x)
}
