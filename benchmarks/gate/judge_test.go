package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The files in testdata were recorded by the gate in two runs: one of a revision
// against itself, and one against a kernel that was made to roll every die twice.
func recorded(t *testing.T, name string) string {
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestVerdicts(t *testing.T) {
	base := recorded(t, "same-base")
	same := recorded(t, "same-head")
	unslowed := recorded(t, "slowed-base")
	slowed := recorded(t, "slowed-head")
	edit := func(pattern, to string) string { return regexp.MustCompile(pattern).ReplaceAllString(same, to) }
	for _, c := range []struct {
		name, base, head string
		tolerance        float64
		want             status
		words            string
	}{
		{"the same code", base, same, 0.15, passed, "no regression"},
		{"a slowed kernel", unslowed, slowed, 0.15, regressed, "SLOWER"},
		{"a slowdown within the tolerance", unslowed, slowed, 2, passed, "within tolerance"},
		{"a speed-up", slowed, unslowed, 0.15, passed, "faster"},
		{
			"one wild sample", base, same + "BenchmarkLoopTest/avx2-2 1 9000000 ns/op 0 B/op 0 allocs/op\n", 0.15,
			passed, "no regression",
		},
		{
			"an allocation in a loop", base, edit(`(LoopTest/avx2.*)0 allocs`, "${1}1 allocs"), 0.15,
			regressed, "ALLOCATES",
		},
		{
			"allocations elsewhere", base, edit(`(ExactSession.*\s)\d+ allocs`, "${1}999 allocs"), 0.15,
			passed, "no regression",
		},
		{"a new benchmark", edit(`BenchmarkLoopTest.*\n`, ""), same, 0.15, passed, "new"},
		{"a vanished benchmark", base, edit(`BenchmarkLoopTest.*\n`, ""), 0.15, unmeasured, "VANISHED"},
		{"too few samples", base, same[:strings.LastIndex(same[:len(same)/3], "\n")], 0.15, unmeasured, "TOO FEW"},
	} {
		verdicts, err := judge([]byte(c.base), []byte(c.head), c.tolerance)
		if text := summary(verdicts, options{}); err != nil || worst(verdicts) != c.want ||
			!strings.Contains(text, c.words) {
			t.Errorf("%s: status %d (%v)\n%s", c.name, worst(verdicts), err, text)
		}
	}
}

func TestOnlyWhatRegressedIsMeasuredAgain(t *testing.T) {
	verdicts, err := judge([]byte(recorded(t, "slowed-base")), []byte(recorded(t, "slowed-head")), 0.15)
	if got := suspects(verdicts); err != nil || !slices.Equal(got, []string{"BenchmarkLoopTest"}) {
		t.Errorf("suspects %v (%v)", got, err)
	}
}

func TestNothingToCompareIsNoPass(t *testing.T) {
	if _, err := judge([]byte("PASS\n"), []byte("PASS\n"), 0.15); err == nil {
		t.Error("two empty runs were judged")
	}
	if _, err := gate(t.Context(), options{base: "no-such-revision", rounds: fewestSamples}); err == nil {
		t.Error("a missing revision was judged")
	}
}

func TestTolerance(t *testing.T) {
	for text, want := range map[string]float64{"15%": 0.15, "0.2": 0.2, "15": -1, "-1%": -1} {
		if got, err := parseTolerance(text); err == nil && got != want || err != nil && want >= 0 {
			t.Errorf("%s: %v (%v)", text, got, err)
		}
	}
}
