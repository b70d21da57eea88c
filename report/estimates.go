package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
)

// MetricWords turns a record's name into words.
var MetricWords = strings.NewReplacer("_fate", " Fate", ".", ": ", "_", " ")

// Estimates sets a document's simulated figures beside its exact ones. They are those of its tidy records.
func Estimates(d *render.Document) render.Section {
	const mostRows = 40
	var header []string
	var rows [][]string
	metric, all := -1, 0
	d.Records(func(fields ...string) {
		if header == nil {
			header = slices.Clone(fields)
			metric = slices.Index(fields, "metric")
		} else if metric >= 0 && fields[metric+1] != "" && fields[metric+2] != "" {
			all++
			if all <= mostRows {
				rows = append(rows, slices.Clone(fields))
			}
		}
	})
	if rows == nil {
		return render.Section{}
	}
	keys := slices.DeleteFunc(prose.Sequence(metric), func(c int) bool {
		return !slices.ContainsFunc(rows, func(row []string) bool { return row[c] != rows[0][c] })
	})
	s := render.Section{
		Heading: "The check by simulation",
		Reading: "Chances are out of 1. About one exact figure in twenty should fall just outside its interval.",
	}
	if all > mostRows {
		s.Reading += fmt.Sprintf(" These are the first %d figures of %d; the CSV has all.", mostRows, all)
	}
	s.Table = render.Table{Words: 1, Header: []string{"Figure", "Exact", "Simulated", "95% interval"}}
	for _, row := range rows {
		figures := prose.Collect(row[metric+1:metric+5], func(text string) string {
			x, _ := strconv.ParseFloat(text, 64) // These were written as numbers.
			return prose.Fixed(x, 4)
		})
		var labels []string
		for _, c := range keys {
			if _, err := strconv.Atoi(row[c]); err == nil {
				labels = append(labels, prose.Capital(MetricWords.Replace(header[c]))+" "+row[c])
			} else if row[c] != "" {
				labels = append(labels, row[c])
			}
		}
		s.Table.Add(strings.Join(append(labels, MetricWords.Replace(row[metric])), ", "), figures[0], figures[1],
			figures[2]+" to "+figures[3])
	}
	return s
}
