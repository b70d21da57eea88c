package report

import (
	"slices"
	"testing"

	"github.com/fateroll/fateroll/analysis/advice"
	"github.com/fateroll/fateroll/report/cribsheet"
	"github.com/fateroll/fateroll/report/prose"
)

func TestNumbersAreNotRoundedIntoCertainty(t *testing.T) {
	got := []string{prose.Percent(0), prose.Percent(1e-9), prose.Percent(0.99999), prose.Percent(1), prose.Signed(-1e-9, 2), prose.Signed(0.125, 2), prose.Count(1234567, "trial")}
	if want := []string{"0.0%", "<0.1%", ">99.9%", "100.0%", "0.00", "+0.13", "1,234,567 trials"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheCribMergesLikeTestsAndKeepsGaps(t *testing.T) {
	test := func(step, repeat int, label string, possible []int, onF ...int) advice.TestAdvice {
		return advice.TestAdvice{
			Step: step, Repeat: repeat, Times: 1 + step%2, Label: label, Possible: possible,
			Results: []advice.ResultAdvice{{Result: "CF", Short: 2}, {Result: "F", Short: 1, Roll: onF}, {Result: "S"}},
		}
	}
	all := []int{0, 1, 2, 3, 4, 5, 6}
	got := cribsheet.Crib(advice.CharacterAdvice{MaxPoints: 6, Advice: []advice.TestAdvice{
		test(2, 1, "Climb", all[5:], 1, 5, 6), test(3, 1, "Hide", all, 3, 4, 5, 6), test(3, 2, "Hide", all, 1, 2, 5, 6), test(4, 1, "Swim", all[:4], 4, 5, 6),
	}})
	want := []string{
		"#2 Climb; #3 Hide (1 of 2): roll on F with 3+.",
		"#3 Hide (2 of 2): roll on F with 1 to 2 or 5+.",
		"#4 Swim: never roll.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
