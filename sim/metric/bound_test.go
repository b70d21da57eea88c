package metric

import (
	"strings"
	"testing"
)

func TestTargetsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Bound{
		"goal>=75%":          {Goal, AtLeast, 0.75},
		"Anyone died ≤ 0.25": {AnyoneDied, AtMost, 0.25},
		"goal-gain >= -25%":  {GoalGain, AtLeast, -0.25},
		"gain>=+022":         {Gain, AtLeast, 22},
		"strength <= 125 %":  {Strength, AtMost, 1.25},
	} {
		if got, err := ParseTarget(text); err != nil || got != want {
			t.Errorf("%s is %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestAnAmbiguousTargetIsRefusedWithItsCure(t *testing.T) {
	for text, cure := range map[string]string{
		"evenness>=70": "write 70%", "strength>=95": "write 95%", "goal>=90": "0.25 or 25%",
		"gain>=5%": "leave out the % sign", "goal>90%": "<= or >=",
	} {
		if _, err := ParseTarget(text); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("%s: %v; want %q", text, err, cure)
		}
	}
}

func TestABoundForgivesOnlyRounding(t *testing.T) {
	b := Bound{Gain, AtLeast, 0.3}
	if !b.Holds(0.3-1e-15, 0) || b.Holds(0.3-1e-9, 0) {
		t.Errorf("%v is judged wrongly near its limit", b)
	}
}
