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
	// A fight has two more, which no file names: roll if one level would give a better result, or if the most that Fate
	// can give would.
	IfOneLevelHelps
	IfBestHelps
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

// A Habit is when a player calls on Fate, and what they do with a CS.
type Habit struct {
	Policy     Policy
	OnCritical OnCritical
}

// Decide is the one rule for when to call on Fate, for a player who has a point to spare.
// sum is the test's ML with its modifiers. worth ranks the levels at which it could end, and is 0 for a lost test.
func (t *Test) Decide(sum int, own Level, habit Habit, worth func(Level) int) Choice {
	var rolls bool
	switch habit.Policy {
	case Always:
		rolls = true
	case CriticalFailures:
		rolls = own == CF
	case Failures:
		rolls = worth(own) == 0
	case IfOneLevelHelps:
		rolls = worth(own+1) > worth(own)
	case IfBestHelps:
		rolls = worth(t.Table.Best(own)) > worth(own)
	}
	after := func(row Level) int { return worth(max(CF, own+Level(t.Table[row].Raise))) }
	switch {
	case !rolls || !t.Allows(sum, own):
		return Pass
	case habit.OnCritical == AlwaysSpend || habit.OnCritical == SpendIfNeeded && after(SpentCS) > after(CS):
		return Spend
	}
	return Keep
}

// Choose is [Test.Decide] for one who wants to win the test.
func (t Test) Choose(s Situation, policy Policy, onCritical OnCritical) Choice {
	return t.Decide(t.EML, s.Own, Habit{policy, onCritical}, func(l Level) int {
		return OneIf(t.Resolve(s, int(l-s.Own)).Won)
	})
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
