package harn

// A Policy says when to make a Fate Roll.
type Policy int

// The policies. Optimal needs a whole campaign to be worked out.
const (
	Failures Policy = iota
	Never
	CriticalFailures
	Always
	Optimal
)

// PolicyNames names the policies, in order, and FixedPolicyNames all but Optimal.
var (
	PolicyNames      = []string{"failures", "never", "critical-failures", "always", "optimal"}
	FixedPolicyNames = PolicyNames[:Optimal]
)

// Policies lists the fixed policies from the thriftiest, then Optimal.
var Policies = []Policy{Never, CriticalFailures, Failures, Always, Optimal}

func (p Policy) String() string { return PolicyNames[p] }

// OnCritical says what to do with a CS on the Fate Roll.
type OnCritical int

// The ways to use a CS.
const (
	SpendIfNeeded OnCritical = iota
	AlwaysKeep
	AlwaysSpend
)

// OnCriticalNames names the ways to use a CS, in order.
var OnCriticalNames = []string{"needed", "keep", "spend"}

func (o OnCritical) String() string { return OnCriticalNames[o] }

// Choose is the choice of a player who has a point and follows a fixed policy.
func (t Test) Choose(s Situation, policy Policy, onCritical OnCritical) Choice {
	rolls := policy == Always ||
		policy == CriticalFailures && s.Own == CF ||
		policy == Failures && !t.Resolve(s, 0).Won
	switch {
	case !rolls || t.BarIn(s) != NotBarred:
		return Pass
	case onCritical == AlwaysSpend:
		return Spend
	case onCritical == AlwaysKeep:
		return Keep
	default:
		return t.Table.Needed(func(raise int) int { return OneIf(t.Resolve(s, raise).Won) })
	}
}

// A Plan is a Choice for every Situation, two bits each. The zero Plan always passes.
type Plan uint64

// Choice returns the plan's choice in s.
func (p Plan) Choice(s Situation) Choice { return Choice(p >> (2 * s.Index()) & 3) }

// With sets the choice in a situation where p passes.
func (p Plan) With(s Situation, c Choice) Plan { return p | Plan(c)<<(2*s.Index()) }

// Plan writes out a fixed policy for this test.
func (t Test) Plan(policy Policy, onCritical OnCritical) Plan {
	var plan Plan
	for own := CF; own <= CS; own++ {
		for opponent := CF; opponent <= CS && (t.Opposed || opponent == CF); opponent++ {
			for _, ahead := range [...]bool{false, true} {
				s := t.Situation(own, opponent, ahead)
				plan = plan.With(s, t.Choose(s, policy, onCritical))
			}
		}
	}
	return plan
}

// A Tactic is a plan for each holding in a campaign's [Space].
type Tactic struct {
	Plans   []Plan
	ByState []uint16 // positions in Plans
}

// A Strategy is a Tactic for each move of a campaign, and nil for moves that
// are not tests. A nil Strategy stands for the actions' own fixed plans.
type Strategy []*Tactic
