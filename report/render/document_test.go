package render

import (
	"strconv"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"github.com/fateroll/fateroll/report/chart"
)

func TestAWideTableIsSplitAndLosesNothing(t *testing.T) {
	table := Table{Header: []string{"#", "Step"}, Words: 2}
	row := []string{"1", strings.Repeat("語", 70) + " and more words"}
	for column := range 30 {
		table.Header = append(table.Header, strings.Repeat("x", 3*column))
		row = append(row, strconv.Itoa(7000+column))
	}
	table.Add(row...)
	var text strings.Builder
	if err := (&Document{Title: strings.Repeat("y", 200), Sections: []Section{{Table: table}}}).Write(t.Context(),
		&text, Text); err != nil {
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
		{Cell("=1+1"), "'=1+1"}, {Cell(" \t@x"), "' \ufffd@x"}, {Cell("＝1"), "'＝1"}, {Cell("-2"), "'-2"},
		{Cell("Kessa-Tam"), "Kessa-Tam"},
		{escapeLine("- *a* <b> |c| https://d"), `\- \*a\* \<b\> \|c\| https:\//d`}, {escapeLine("1. x"), `1\. x`},
		{escapeLine("1.5 wins"), "1.5 wins"},
		{Printable("a\x1b[2J\u202e\n"), "a\ufffd[2J\ufffd\ufffd"}, {Slug("points ../Ýs\\:x"), "points-ys-x"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestChartsNeverShareAFile(t *testing.T) {
	d := Document{Sections: []Section{{Charts: []chart.Chart{{Name: "wins ?"}, {Name: "Wins !"}, {Name: "wins 2"}}}}}
	if got := d.Charts(); got[0].Name != "wins" || got[1].Name != "wins-2" || got[2].Name != "wins-2-2" {
		t.Errorf("names %v", got)
	}
}
