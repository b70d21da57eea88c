package budget

import (
	"context"
	"math"
	"sort"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// Prices say what three advantages are worth to a character as the
// scenario has them. A rate is nil where the advantage would pass a limit.
type Prices struct {
	FatePoints int   `json:"fate_points"`
	OnePoint   *Rate `json:"one_more_point"`
	TwoAura    *Rate `json:"two_more_aura"`
	// Sunsign is the best sign less the worst, and OwnSunsign the best less the character's own.
	Sunsign      *Rate  `json:"best_sunsign"`
	OwnSunsign   *Rate  `json:"best_sunsign_over_own"`
	BestSunsign  string `json:"best"`
	WorstSunsign string `json:"worst"`
}

// A Rate is an advantage in exact score, and in the ML points on all skills
// that would add as much. ML is nil where no amount of skill would.
type Rate struct {
	Score float64  `json:"score"`
	ML    *float64 `json:"ml"`
}

func exactPrices(ctx context.Context, s *model.Scenario, c model.Character) Prices {
	scoreIf := func(change func(*model.Character)) float64 {
		changed := c
		change(&changed)
		changed.TakeStartingPoints(s.Rules)
		return experiment.ModelOf(s, changed).Score(ctx)
	}
	byTraining := map[int]float64{}
	trained := func(ml int) float64 {
		if _, known := byTraining[ml]; !known {
			byTraining[ml] = scoreIf(func(c *model.Character) { c.Training += ml })
		}
		return byTraining[ml]
	}
	rate := func(better, worse float64) *Rate {
		gain := estimate.Difference(better, worse)
		return &Rate{estimate.Tidy(gain), trainingWorth(gain, trained)}
	}

	e := Prices{FatePoints: c.Points}
	if c.Points < harn.MaxPoints {
		e.OnePoint = rate(scoreIf(func(c *model.Character) { c.SetPoints(c.Points + 1) }), trained(0))
	}
	if c.Aura+2 <= format.AuraRange.Highest {
		e.TwoAura = rate(scoreIf(func(c *model.Character) { c.Aura += 2 }), trained(0))
	}
	best, worst := math.Inf(-1), math.Inf(1)
	for _, sign := range harn.Sunsigns {
		score := scoreIf(func(c *model.Character) { c.Sunsign = sign })
		if score > best {
			best, e.BestSunsign = score, sign.Name
		}
		if score < worst {
			worst, e.WorstSunsign = score, sign.Name
		}
	}
	e.Sunsign = rate(best, worst)
	e.OwnSunsign = rate(best, trained(0))
	return e
}

// trainingWorth finds the ML points that change the score by gain: by
// bisection to a whole number, then along a straight line.
func trainingWorth(gain float64, trained func(ml int) float64) *float64 {
	if gain == 0 {
		return new(0.0)
	}
	const most = 128 // More than takes any EML from its lowest to its highest.
	direction := int(math.Copysign(1, gain))
	share := func(ml int) float64 { return (trained(direction*ml) - trained(0)) / gain }
	enough := 1
	for ; share(enough) < 1; enough *= 2 {
		if enough == most {
			return nil
		}
	}
	tooFew := enough / 2
	enough = tooFew + 1 + sort.Search(enough-tooFew-1, func(i int) bool { return share(tooFew+1+i) >= 1 })
	over := (share(enough) - 1) / (share(enough) - share(enough-1))
	return new(estimate.Tidy(float64(direction) * (float64(enough) - over)))
}
