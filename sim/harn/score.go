package harn

import "math"

// Scoring weighs what a test gives beyond a win. The zero Scoring counts wins.
type Scoring struct {
	ExtraStar, LostStar, CriticalFailure, LeftoverPoint float64
}

// A Merit is something about an outcome that can score.
type Merit int

// The merits.
const (
	MeritWin Merit = iota
	MeritExtraStars
	MeritLostStars
	MeritCriticalFailure
	Merits
)

// Count says how many of the merit an outcome has.
func (m Merit) Count(o Outcome) int {
	return [Merits]int{OneIf(o.Won), max(0, o.Stars-1), o.LostStars, OneIf(o.Level == CF)}[m]
}

// Weight is the score of one merit at stakes 1.
func (s Scoring) Weight(m Merit) float64 {
	return [Merits]float64{1, s.ExtraStar, s.LostStar, s.CriticalFailure}[m]
}

// Score is the score of an outcome at stakes 1.
func (s Scoring) Score(o Outcome) float64 {
	score := 0.0
	for m := range Merits {
		score += float64(s.Weight(m) * float64(m.Count(o)))
	}
	return score
}

// Gross is Score with every weight counted as a gain: the scale of its rounding.
func (s Scoring) Gross(o Outcome) float64 {
	return Scoring{math.Abs(s.ExtraStar), math.Abs(s.LostStar), math.Abs(s.CriticalFailure), 0}.Score(o)
}

// OneIf counts a condition.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
