package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report/chart"
)

func TestAWideTableIsSplitAndLosesNothing(t *testing.T) {
	table := Table{Header: []string{"#", "Step"}, Words: 2}
	row := []string{"1", strings.Repeat("語", 70) + " and more words"}
	for column := range 30 {
		table.Header, row = append(table.Header, strings.Repeat("x", 3*column)), append(row, itoa(7000+column))
	}
	table.add(row...)
	var text strings.Builder
	if err := (&Document{Title: strings.Repeat("y", 200), Sections: []Section{{Table: table}}}).Write(t.Context(), &text, Text); err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(text.String(), "\n") {
		if twwidth.Width(line) > lineWidth {
			t.Errorf("too wide: %s", line)
		}
	}
	for _, value := range row[2:] {
		if strings.Count(text.String(), value) != 1 {
			t.Errorf("%s is not shown once", value)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{cell("=1+1"), "'=1+1"}, {cell(" \t@x"), "' \ufffd@x"}, {cell("＝1"), "'＝1"}, {cell("-2"), "'-2"}, {cell("Kessa-Tam"), "Kessa-Tam"},
		{escapeLine("- *a* <b> |c| https://d"), `\- \*a\* \<b\> \|c\| https:\//d`}, {escapeLine("1. x"), `1\. x`}, {escapeLine("1.5 wins"), "1.5 wins"},
		{Printable("a\x1b[2J\u202e\n"), "a\ufffd[2J\ufffd\ufffd"}, {slug("points ../Ýs\\:x"), "points-ys-x"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestChartsNeverShareAFile(t *testing.T) {
	d := Document{Sections: []Section{{Charts: []chart.Chart{{Name: "wins ?"}, {Name: "Wins !"}, {Name: "wins 2"}}}}}
	if got := collect(d.Charts(), func(c chart.Chart) string { return c.Name }); !slices.Equal(got, []string{"wins", "wins-2", "wins-2-2"}) {
		t.Errorf("names %v", got)
	}
}

func TestNumbersAreNotRoundedIntoCertainty(t *testing.T) {
	got := []string{percent(0), percent(1e-9), percent(0.99999), percent(1), signed(-1e-9, 2), signed(0.125, 2), count(1234567, "trial")}
	if want := []string{"0.0%", "<0.1%", ">99.9%", "100.0%", "0.00", "+0.13", "1,234,567 trials"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheCribMergesLikeTestsAndKeepsGaps(t *testing.T) {
	test := func(step, repeat int, label string, possible []int, onF ...int) analysis.TestAdvice {
		return analysis.TestAdvice{
			Step: step, Repeat: repeat, Times: 1 + step%2, Label: label, Possible: possible,
			Results: []analysis.ResultAdvice{{Result: "CF", Short: 2}, {Result: "F", Short: 1, Roll: onF}, {Result: "S"}},
		}
	}
	all := []int{0, 1, 2, 3, 4, 5, 6}
	got := crib(analysis.CharacterAdvice{MostPoints: 6, Advice: []analysis.TestAdvice{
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
