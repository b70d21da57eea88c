package scenarios

import (
	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/harn"
)

// The limits of a scenario.
const (
	MaxBytes      = 1 << 20
	MaxCharacters = 100
	MaxSteps      = 100_000
)

// The ranges of the game's numbers.
var (
	AuraRange       = typed.Between(1, 30)
	MLRange         = typed.Between(0, 200)
	ModifierRange   = typed.Between(-1000, 1000)
	GrantRange      = typed.Between(0, 1000)
	PointsRange     = typed.Between(0, harn.MaxPoints)
	PoolRange       = typed.Between(0, harn.MaxPoolPoints)
	SessionsRange   = typed.Between(1, 1000)
	TimesRange      = typed.Between(1, MaxSteps)
	AttunementRange = typed.Between(0, harn.Index(MLRange.Highest))
	StakesRange     = typed.Between(0, 1_000_000)
	WeightRange     = typed.Between(-1_000_000, 1_000_000)
)

// Parsers for the game's words, shared by files and flags.
var (
	ParsePolicy     = typed.OneOf[harn.Policy]("policy", harn.PolicyNames)
	ParseOnCritical = typed.OneOf[harn.OnCritical]("use of a critical", harn.OnCriticalNames)
	ParseTies       = typed.OneOf[harn.Ties]("way to settle ties", harn.TiesNames)
	ParseGoal       = typed.OneOf[harn.Goal]("goal", harn.GoalNames)
)
