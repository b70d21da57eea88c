package sheets

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
)

// A cell is a spreadsheet's, with its line in the file and its column, from 1.
type cell struct {
	text         string
	line, column int
}

// A grid is a row of headings, and a row for each character, however the file lays them out.
type grid struct {
	file     string
	headings []cell
	rows     [][]cell
}

// at places a fault in a cell.
func (g grid) at(c cell, err error) error {
	f := fault.All(err)[0].At(g.file, c.line)
	letters := ""
	for n := c.column; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	f.Key = "column " + letters
	return f
}

// maxSide bounds the rows and the columns that are not empty.
const maxSide = maxSkills

var errTooLarge = fault.PastLimit.New("the sheet is past the limit of %d rows or columns", maxSide).
	Fix("keep just the party")

// split reads the rows that are not empty.
func split(text string, separator rune) (rows [][]cell, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace, r.ReuseRecord = separator, -1, true, separator != '\t', true
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		var row []cell
		for i, text := range record {
			if strings.TrimSpace(text) == "" || names.Fold(text) == "" {
				continue
			}
			if i >= maxSide || len(rows) >= maxSide {
				return nil, errTooLarge
			}
			line, _ := r.FieldPos(i)
			for len(row) < i {
				row = append(row, cell{"", line, len(row) + 1})
			}
			row = append(row, cell{names.OneLine(text), line, i + 1})
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
}

// square gives every row the same length.
func square(rows [][]cell) [][]cell {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	for i := range rows {
		for len(rows[i]) < width {
			rows[i] = append(rows[i], cell{"", rows[i][0].line, len(rows[i]) + 1})
		}
	}
	return rows
}

func transposed(rows [][]cell) (columns [][]cell) {
	for i := 0; len(rows) > 0 && i < len(rows[0]); i++ {
		var column []cell
		for _, row := range rows {
			column = append(column, row[i])
		}
		columns = append(columns, column)
	}
	return columns
}

// findGrid tries each separator, and the headings across and then down, until Name and Aura stand together. Foes need only a weapon or a skill.
func findGrid(file, text string, asFoes bool) (grid, error) {
	var failure error
	for _, separator := range "\t;," {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		rows, err := split(text, separator)
		failure, rows = cmp.Or(failure, err), square(rows)
		for _, layout := range [][][]cell{rows, transposed(rows)} {
			for i, row := range layout {
				has := func(key string) bool {
					return slices.ContainsFunc(row, func(c cell) bool { return keyOf(c.text) == key })
				}
				isSkill := func(c cell) bool { return harn.SkillOf(c.text).Group() != harn.NoGroup }
				if has("name") && (has("aura") || asFoes && (has("weapon") || slices.ContainsFunc(row, isSkill))) {
					return grid{file, row, slices.DeleteFunc(layout[i+1:], func(other []cell) bool { return isBlankOr(other, row) })}, nil
				}
			}
		}
	}
	return grid{}, fault.At(file, 1, cmp.Or[error](failure, fault.Lacking.New("there are no headings Name and %s in one row or column", map[bool]string{false: "Aura", true: "Weapon"}[asFoes]).
		Fix("add them, with a character to each row or column, and save as CSV")))
}

// isBlankOr reports whether a row is empty, or only repeats the headings.
func isBlankOr(row, headings []cell) bool {
	return !slices.ContainsFunc(row, func(c cell) bool { return c.text != "" }) ||
		slices.EqualFunc(row, headings, func(a, b cell) bool { return a.text == b.text })
}
