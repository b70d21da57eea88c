package experiment

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Claim is a bound on the party or on one character, and how it was judged.
type Claim struct {
	metric.Bound
	// Who is nil for a metric of the whole party.
	Who    *string         `json:"who"`
	Seat   int             `json:"-"`
	Figure estimate.Figure `json:"value"`
	// Trials are those that decided, or 0 where the exact value did.
	Trials int64 `json:"trials"`
	Met    bool  `json:"met"`
	// TooClose says that the estimate decided, because its interval never cleared the bound.
	TooClose bool `json:"too_close_to_call,omitempty"`

	// TurnedBy names the guesses that would turn the verdict.
	TurnedBy []string `json:"turned_by,omitempty"`
	// Scenario is set where a design is judged in several.
	Scenario string `json:"scenario,omitempty"`

	quantity Quantity
}

// Claims lists what some bounds ask: once of the party, or of each of some characters.
func Claims(bounds []metric.Bound, who []model.Character) (all []*Claim) {
	for _, b := range bounds {
		if b.Metric.Is(metric.Party) {
			all = append(all, &Claim{Bound: b})
			continue
		}
		for _, c := range who {
			all = append(all, &Claim{Bound: b, Who: &c.Name, Seat: c.Seat})
		}
	}
	return all
}

// Decide judges a claim on its figure.
// One from so many trials is too close unless its interval, widened, clears the bound.
func (c *Claim) Decide(trials int64, widened float64) {
	c.Met = c.Figure.Meets(c.Bound)
	if !c.Figure.HasExact() {
		c.Trials = trials
		c.TooClose = c.Figure.Reach() > 0 && !c.Figure.Clears(c.Limit, widened)
	}
}

// Claim asks for the figures of some claims about a case, which [Experiment.Judge] then settles.
func (c *Case) Claim(claims []*Claim) {
	for _, one := range claims {
		one.quantity = c.Measure(one.Metric, one.Seat)
		c.e.Want(one.quantity, &one.Figure)
	}
}

// Judge settles groups of claims that have been played. In a group, all must hold.
// Unless the number of trials was given, those in doubt are played again with more.
func (e *Experiment) Judge(ctx context.Context, groups ...[]*Claim) error {
	// Looking several times gives luck several chances, so all but the last look ask for a wider gap.
	const growth, mostGrowth, earlyWidening = 4, 16, 1.7
	trials, most := e.Trials, e.Trials
	if e.Settings.Trials < 0 {
		most *= mostGrowth
	}
	for open := slices.Concat(groups...); ; {
		widened := earlyWidening
		if trials == most {
			widened = 1
		}
		for _, c := range open {
			c.Decide(trials, widened)
		}
		open = nil
		for _, group := range groups {
			settled := slices.ContainsFunc(group, (*Claim).clearlyFails)
			for _, c := range group {
				if c.TooClose && !settled {
					open = append(open, c)
				}
			}
		}
		if open == nil || trials == most {
			return nil
		}
		for _, c := range open {
			e.Want(c.quantity, &c.Figure)
		}
		trials *= growth
		if err := e.Play(ctx, trials, e.Seed); err != nil {
			return err
		}
	}
}

func (c *Claim) clearlyFails() bool { return !c.Met && !c.TooClose }

// A Verdict says whether all the targets are met.
type Verdict struct {
	Met      bool `json:"meets_target"`
	TooClose bool `json:"too_close_to_call,omitempty"`
	// DecidedBy is Claims, where those were simulated.
	DecidedBy []*Claim `json:"decided_by,omitempty"`
	Claims    []*Claim `json:"-"`
}

// VerdictOf sums up some claims that have been judged. It is nil if there are none.
func VerdictOf(claims []*Claim) *Verdict {
	if claims == nil {
		return nil
	}
	v := &Verdict{
		Met: !slices.ContainsFunc(claims, func(c *Claim) bool { return !c.Met }),
		TooClose: !slices.ContainsFunc(claims, (*Claim).clearlyFails) &&
			slices.ContainsFunc(claims, func(c *Claim) bool { return c.TooClose }),
		Claims: claims,
	}
	if slices.ContainsFunc(claims, func(c *Claim) bool { return c.Trials > 0 }) {
		v.DecidedBy = claims
	}
	return v
}

// A Design is the variants that differ only in Aura and sunsign.
// Those are conditions: it must meet the targets at all of them.
type Design struct {
	Conditions
	*Verdict
	// Variants are their positions.
	Variants []int `json:"variants"`
}

// Designs groups some variants, and has no verdicts yet.
func Designs(all []Conditions) (designs []*Design) {
	type key struct {
		base   *model.Scenario
		rules  *harn.Rules
		policy *harn.Policy
	}
	byKey := map[key]*Design{}
	for i, c := range all {
		k := key{c.Variant.Base, c.Variant.Rules, c.Variant.Policy}
		if byKey[k] == nil {
			c.Aura, c.Sunsign = nil, nil
			byKey[k] = &Design{Conditions: c}
			designs = append(designs, byKey[k])
		}
		byKey[k].Variants = append(byKey[k].Variants, i)
	}
	return designs
}
