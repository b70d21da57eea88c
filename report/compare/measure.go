package compare

import (
	"math"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
)

// A Measure is the figure that a comparison shows in each cell.
type Measure struct {
	// Name is for --metric, which also takes the figure's path in JSON.
	Name, path  string
	Title, unit string
	decimals    int
	of          func(*odds.Cell) float64
}

var (
	winGained = &Measure{"gain", "gain.win", "Win chance gained", report.PercentagePoints, 1,
		func(c *odds.Cell) float64 { return 100 * c.Gain.Win.Exact }}
	winWithFate = &Measure{"win", "with_fate.win", "Win chance with Fate", "%", 1,
		func(c *odds.Cell) float64 { return 100 * c.WithFate.Win.Exact }}
	winWithoutFate = &Measure{"win-without-fate", "without_fate.win", "Win chance without Fate", "%", 1,
		func(c *odds.Cell) float64 { return 100 * c.WithoutFate.Win.Exact }}
	pointsSpent = &Measure{"points-spent", "points_spent", "Points spent", "per test", 3,
		func(c *odds.Cell) float64 { return c.PointsSpent.Exact }}
	winsPerPoint = &Measure{"wins-per-point", "wins_per_point", "Wins bought", "per point", 2,
		func(c *odds.Cell) float64 { return prose.OrNaN(c.WinsPerPoint) }}
	fateEML = &Measure{"fate-eml", "fate_eml", "Fate Roll", "EML", 0, func(c *odds.Cell) float64 {
		if c.FateEML == nil {
			return math.NaN()
		}
		return float64(*c.FateEML)
	}}
	// Measures lists them all, the default first.
	Measures = []*Measure{
		winGained, winWithFate, winWithoutFate, pointsSpent, winsPerPoint, fateEML,
		{"levels", "gain.levels", "Levels gained", "per test", 3, func(c *odds.Cell) float64 {
			return c.Gain.Levels.Exact
		}},
		{"stars", "with_fate.stars", "Stars with Fate", "per test", 2, func(c *odds.Cell) float64 {
			return c.WithFate.Stars.Exact
		}},
		{"defeat", "with_fate.defeat", "Chance of defeat with Fate", "%", 1, func(c *odds.Cell) float64 {
			return 100 * c.WithFate.Defeat.Exact
		}},
	}
)

// MeasureNames lists the names that [ParseMeasure] knows.
func MeasureNames() []string {
	return prose.Collect(Measures, func(m *Measure) string { return m.Name })
}

// ParseMeasure finds a measure by its name or its path in JSON.
func ParseMeasure(name string) (*Measure, error) {
	if i := names.Find(name, prose.Collect(Measures, func(m *Measure) string { return m.path })); i >= 0 {
		return Measures[i], nil
	}
	i, err := names.Pick[int]("metric", name, MeasureNames())
	return Measures[i], err
}

func (m *Measure) write(x float64) string {
	if m.isChance() {
		return prose.PercentNumber(x, m.decimals)
	}
	return prose.Fixed(x, m.decimals)
}

func (m *Measure) label() string { return m.Title + " (" + m.unit + ")" }

// exact is the measure as the JSON has it, where a chance is a fraction of 1.
func (m *Measure) exact(c odds.Cell) *float64 {
	x := m.of(&c)
	if math.IsNaN(x) {
		return nil
	}
	if m.isChance() {
		x = estimate.Tidy(x / 100)
	}
	return &x
}

func (m *Measure) isChance() bool { return m.unit == "%" || m.unit == report.PercentagePoints }
