package branching

import (
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/lanes"
)

// compileOneOf draws one of some steps. Each in turn is drawn by its share of the weight that is left.
func (s *adventureScript) compileOneOf(step *adventure.Step, g guards, last *results) action {
	local := scope{adventureScript: s}
	defer local.close()
	undrawn := local.borrow()
	drawn := local.borrow()
	weightLeft := 0
	for _, choice := range step.Body {
		weightLeft += choice.Weight
	}
	var draws []*lanes.Routine
	var plays []action
	for i, choice := range step.Body {
		chance := float64(choice.Weight) / float64(max(1, weightLeft))
		weightLeft -= choice.Weight
		draws = append(draws, s.program.Build(func(b *lanes.Builder) {
			setFlag(drawn, both(flag(b, undrawn), rollChance(b, &chance)))
		}))
		plays = append(plays, s.compileBranch(step.Body[i:i+1], g.within(drawn), last))
	}
	return func(r *adventureRun, key dice.Key) {
		r.Copy(undrawn, g.own())
		for i, play := range plays {
			r.roll(draws[i], key.With(i).With(chanceKey))
			r.AddTo(undrawn, drawn, -1)
			play(r, key.With(i))
		}
	}
}
