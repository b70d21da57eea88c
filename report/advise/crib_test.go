package advise

import (
	"slices"
	"testing"

	"github.com/fateroll/fateroll/analysis/advise"
)

func TestTheCribMergesLikeTestsAndKeepsGaps(t *testing.T) {
	test := func(step, repeat int, label string, possible []int, onF ...int) advise.TestAdvice {
		return advise.TestAdvice{
			Step: step, Repeat: repeat, Times: 1 + step%2, Label: label, Possible: possible,
			Results: []advise.ResultAdvice{{Result: "CF", Short: 2}, {Result: "F", Short: 1, Roll: onF}, {Result: "S"}},
		}
	}
	all := []int{0, 1, 2, 3, 4, 5, 6}
	got := Crib(advise.CharacterAdvice{MaxPoints: 6, Advice: []advise.TestAdvice{
		test(2, 1, "Climb", all[5:], 1, 5, 6), test(3, 1, "Hide", all, 3, 4, 5, 6), test(3, 2, "Hide", all, 1, 2, 5, 6),
		test(4, 1, "Swim", all[:4], 4, 5, 6),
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
